use mancuna::app::{Button, Saved};
use mancuna::coach::solved;
use mancuna::rules::Rules;

use crate::after_losses;
use crate::common::pilot::Pilot;

#[test]
fn the_gallery_plays_out_every_proof() {
    let mut pilot = Pilot::open(after_losses(16), None, 1);
    pilot.choose("ITS MEMORY");
    for fact in solved::facts() {
        pilot.choose(&fact.position.to_string());
        pilot.expect(&format!(
            "Taught by loss {}",
            pilot.saved.memory.taught_by(fact.position).unwrap()
        ));
        while pilot.cursor() == "hurry" {
            pilot.choose("hurry");
        }
        pilot.expect(if fact.is_trap() { "BOTTOM WINS!" } else { "TOP WINS!" });
        pilot.expect(&format!("Move {0} of {0}", fact.moves));
        pilot.choose("BACK");
    }
}

#[test]
fn unlearned_cards_are_face_down() {
    let mut pilot = Pilot::open(after_losses(5), None, 1);
    pilot.choose("ITS MEMORY");
    assert_eq!(pilot.text().matches('?').count(), 27 - pilot.saved.memory.facts().count());
    pilot.expect("Taught by loss 5, the newest");
}

#[test]
fn forgetting_asks_first_and_can_be_undone() {
    let mut pilot = Pilot::open(after_losses(10), None, 1);
    pilot.choose("ITS MEMORY");
    pilot.choose("FORGET");
    pilot.press(Button::Fire);
    assert_eq!(pilot.saved.memory.traps(), 10);
    pilot.choose("FORGET");
    pilot.choose("YES");
    assert_eq!(pilot.saved.memory.traps(), 0);
    pilot.choose("UNDO FORGETTING");
    assert_eq!(pilot.saved.memory, after_losses(10).memory);
}

#[test]
fn the_demonstration_learns_in_silence_and_teaches_the_real_memory_nothing() {
    let mut pilot = Pilot::title();
    pilot.sounds.clear();
    pilot.wait_for("DEMONSTRATION");
    pilot.wait_for("NEW LESSON");
    pilot.press(Button::Fire);
    pilot.expect("PLAY MANCUNA");
    assert_eq!((pilot.saved, pilot.sounds), (Saved::default(), Vec::new()));
}

#[test]
fn how_to_play_is_offered_first_and_ends_with_a_move_to_find() {
    let mut pilot = Pilot::title();
    pilot.expect("New here?");
    pilot.press(Button::Fire);
    pilot.choose("MANCUNA");
    for shown in [None, Some("YOU WIN!"), Some("YOU WIN!"), Some("A DRAW")] {
        shown.into_iter().for_each(|text| pilot.wait_for(text));
        pilot.choose("NEXT");
    }
    for name in ["bottom right", "RETRY", "bottom left"] {
        pilot.choose(name);
    }
    pilot.wait_for("WELL PLAYED!");
    while pilot.cursor() == "hurry" {
        pilot.expect("WELL PLAYED!");
        pilot.wait(0.02);
    }
    pilot.expect("YOU WIN!");
    pilot.choose("PLAY");
    pilot.expect("Your turn");
    assert_eq!(Pilot::open(pilot.saved, None, 1).cursor(), "PLAY MANCUNA");
}

#[test]
fn how_to_play_kalah_shows_what_each_rule_set_does() {
    for rules in Rules::ALL {
        let mut saved = Saved::default();
        saved.settings.setup.rules = rules;
        let mut pilot = Pilot::open(saved, None, 1);
        for name in ["HOW TO PLAY", "KALAH", "NEXT"] {
            pilot.choose(name);
        }
        let mut hear = |cue| {
            pilot.sounds.clear();
            pilot.wait(4.0);
            let heard = pilot.sounds.contains(&cue);
            pilot.choose("NEXT");
            heard
        };
        assert!(hear(mancuna::audio::Cue::ExtraTurn));
        assert_eq!(hear(mancuna::audio::Cue::Capture), rules != Rules::Avalanche);
        pilot.wait_for("YOU WIN!");
        pilot.choose("NEXT");
        pilot.choose("hole C");
        pilot.wait_for("EXTRA TURN");
        pilot.expect("WELL PLAYED!");
    }
}

#[test]
fn how_to_play_keeps_its_buttons_under_the_mouse_and_fire_only_hurries() {
    let mut pilot = Pilot::title();
    ["HOW TO PLAY", "MANCUNA"].into_iter().for_each(|name| pilot.choose(name));
    let (previous, next) = (pilot.find("PREV"), pilot.find("NEXT"));
    (0..9).for_each(|_| pilot.click(next));
    pilot.expect("Page 5 of 5");
    for (square, onward) in [("bottom right", "RETRY"), ("bottom left", "PLAY")] {
        pilot.choose(square);
        assert_eq!(pilot.find("PREV"), previous);
        let mut presses = 0;
        while pilot.cursor() != onward {
            pilot.press(Button::Fire);
            pilot.expect("Page 5 of 5");
            presses += 1;
        }
        assert!((1..=3).contains(&presses));
        pilot.press(Button::Fire);
    }
    pilot.expect("Your turn");
}
