use std::collections::BTreeMap;

use mancuna::app::{Button, Launch, Saved};
use mancuna::coach::solved;
use mancuna::learner::Fact;
use mancuna::rules::mancuna::{Position, Size};
use mancuna::rules::{Game, Rules, Side};
use mancuna::video::Rect;

use crate::after_losses;
use crate::common::pilot::Pilot;
use crate::common::position;

#[test]
fn the_gallery_plays_out_every_proof() {
    let mut pilot = Pilot::open(after_losses(16), None, 1);
    pilot.choose_each(&["MORE", "ITS MEMORY", "Newest"]);
    let facts = solved::on(Size::Classic).facts().iter();
    let (traps, dead_ends): (Vec<Fact>, _) = facts.partition(|fact| fact.is_trap());
    for (kind, facts) in [("Traps", traps), ("Dead ends", dead_ends)] {
        let mut unseen = BTreeMap::from_iter(facts.iter().map(|f| (f.position.to_string(), f)));
        while !unseen.is_empty() {
            if !pilot.seek(|name| unseen.contains_key(name)) {
                pilot.point_at("page on");
                assert_eq!(pilot.app.spoken_cursor(), "page on");
                pilot.press(Button::Fire);
                continue;
            }
            let fact = unseen.remove(&pilot.cursor()).unwrap();
            pilot.press(Button::Fire);
            let loss = pilot.saved.memory.taught_by(fact.position).unwrap();
            pilot.expect(&format!("Taught by loss {loss}"));
            while pilot.cursor() == "hurry" {
                pilot.choose("hurry");
            }
            pilot.expect(if fact.is_trap() { "BOTTOM WINS!" } else { "TOP WINS!" });
            pilot.expect(&format!("Move {0} of {0}", fact.moves));
            pilot.choose("BACK");
        }
        pilot.choose(kind);
    }
}

#[test]
fn unlearned_cards_are_face_down() {
    let mut pilot = Pilot::open(after_losses(5), None, 1);
    pilot.choose_each(&["MORE", "ITS MEMORY"]);
    pilot.expect("Loss 5:");
    let mut face_down = 0;
    for _ in 0..3 {
        face_down += pilot.text().matches('?').count();
        pilot.choose("page on");
    }
    assert_eq!(face_down, 16 - 5);
}

/// The board on the screen, with the near side to move.
fn position_shown(pilot: &Pilot) -> Position {
    let frame = pilot.frame();
    let on_board = |(area, text): &&(Rect, String)| {
        (73..223).contains(&area.x) && (15..143).contains(&area.y) && text.parse::<u8>().is_ok()
    };
    let counts = Vec::from_iter(frame.words().iter().filter(on_board).map(|(_, text)| &**text));
    let (near, far) = counts.split_at(counts.len() / 2);
    position(&format!("{}/{}", near.join(","), far.join(",")))
}

#[test]
fn every_puzzle_is_solved_by_its_proof_and_spoiled_by_a_slip_and_the_stars_are_kept() {
    for (board, puzzles) in Size::ALL.into_iter().zip([14, 22, 24]) {
        let mut pilot = Pilot::title();
        pilot.choose_each(&["HOW TO PLAY", "TRAP PUZZLES"]);
        pilot.choose_each(&["Classic", "Wide"][..board as usize]);
        pilot.expect(&format!("0 of {puzzles} solved"));
        pilot.choose("puzzle 1");
        let mut lengths = Vec::new();
        for _ in 0..puzzles {
            let start = position_shown(&pilot);
            let game = Game::mancuna_from(start, Side::Near);
            lengths.push(solved::fact(start).unwrap().moves);
            let keeps_win = |next| solved::fact(next).is_some_and(|fact| !fact.is_trap());
            let (slip, _) = start.moves().find(|&(_, next)| !keeps_win(next)).unwrap();
            pilot.choose(&Pilot::square(&game, slip.hole()));
            pilot.expect("Oh no!");
            pilot.press(Button::Fire);
            let mut moves = 0;
            while !pilot.text().contains("Solved!") {
                let (best, _) = solved::best_move(position_shown(&pilot)).unwrap();
                pilot.choose(&Pilot::square(&game, best.hole()));
                moves += 2;
            }
            assert_eq!(Some(&moves), lengths.last(), "the defence lasts as long as it can");
            pilot.press(Button::Fire);
        }
        assert!(lengths.is_sorted());
        pilot.expect(&format!("{puzzles} of {puzzles} solved"));
        assert_eq!(pilot.saved.journal.solved.len(), puzzles);
    }
}

#[test]
fn forgetting_asks_first_and_can_be_undone() {
    let mut pilot = Pilot::open(after_losses(10), None, 1);
    pilot.choose_each(&["MORE", "ITS MEMORY"]);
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
fn how_to_play_has_a_move_on_every_page_and_ends_with_one_to_find() {
    let mut pilot = Pilot::launch(Saved::default(), Launch::default());
    pilot.expect("New here?");
    pilot.choose_each(&["HOW TO PLAY", "MANCUNA"]);
    for shown in ["called sowing", "YOU WIN!", "YOU WIN!", "A DRAW"] {
        assert!(pilot.cursor().starts_with("bottom"));
        let waiting = pilot.frame();
        pilot.wait(5.0);
        assert!(pilot.frame().pixels() == waiting.pixels(), "nothing moves by itself");
        while pilot.cursor() != "NEXT" {
            match pilot.cursor().as_str() {
                "hurry" => pilot.wait(0.1),
                _ => pilot.press(Button::Fire),
            }
        }
        pilot.expect(shown);
        pilot.press(Button::Fire);
    }
    pilot.choose("bottom right");
    pilot.wait_for("NOT THAT ONE");
    pilot.choose_each(&["RETRY", "bottom left"]);
    pilot.wait_for("WELL PLAYED!");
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
            pilot.choose("hole");
            pilot.wait(4.0);
            let heard = pilot.sounds.contains(&cue);
            pilot.choose("NEXT");
            heard
        };
        assert!(hear(mancuna::audio::Cue::ExtraTurn));
        assert_eq!(hear(mancuna::audio::Cue::Capture), rules != Rules::Avalanche);
        pilot.choose("hole");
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
