use mancuna::app::{Button, Event, Saved};
use mancuna::rules::{Board, Game, Rules};

use crate::common::pilot::{Pilot, Thinker};

fn editor(upright: bool) -> Pilot {
    let mut saved = Saved::default();
    saved.settings.upright = upright;
    let mut pilot = Pilot::open(saved, None, 1);
    pilot.choose_each(&["PLAY KALAH", "EDIT BOARD"]);
    pilot
}

fn draft(pilot: &Pilot) -> String {
    let holes = pilot.saved.settings.setup.holes;
    pilot.saved.drafts.with_holes(holes.into()).unwrap().view().to_string()
}

#[test]
fn counts_typed_as_they_are_seen_give_that_board_with_gaps_or_without() {
    for text in
        ["1 2 3 0 5 6 7 8 9 0 0 2 14 11", "123056 789002 14 11", "1, 2, 3,0,5,6/7,8,9,0,0,2/14,11"]
    {
        for upright in [false, true] {
            let mut pilot = editor(upright);
            pilot.type_in(text);
            assert_eq!(draft(&pilot), "1,2,3,0,5,6/2,0,0,9,8,7/14,11");
            let [seven, eight] = ["7", "8"].map(|count| pilot.find(count));
            assert!(if upright { seven.y < eight.y } else { seven.x < eight.x });
            pilot.expect("68 chips");
        }
    }
}

#[test]
fn typing_starts_anywhere_can_be_rubbed_out_and_stops_at_the_limits() {
    let mut pilot = editor(false);
    pilot.point_at("top hole F");
    pilot.type_in("1 1 1 1 1 12 99");
    pilot.press(Button::Erase);
    pilot.type_in(" 2 2 2 2 2 1005 3 7");
    assert_eq!(draft(&pilot), "9,2,2,2,2,2/12,1,1,1,1,1/3,100");
}

#[test]
fn a_position_is_pasted_and_its_size_and_rules_changed_in_place() {
    let mut pilot = editor(false);
    pilot.clipboard = "2 2 0 3 (9) / 1 2 2 1 (4)".into();
    pilot.choose_each(&["PASTE", "Clockwise", "Holes +"]);
    pilot.expect("40 chips");
    pilot.choose_each(&["Holes -", "PLAY ON"]);
    assert_eq!(pilot.kalah(), Game::kalah(Rules::Standard, "2,2,0,3/1,2,2,1/9,4".parse().unwrap()));
}

#[test]
fn best_move_and_hint_give_the_whole_turn_and_play_it() {
    let mut pilot = editor(true);
    pilot.hear(Event::Pasted("5,1,2,1/1,1,0,7/3,3".into()));
    pilot.choose_each(&["Clockwise", "BEST MOVE"]);
    pilot.expect("Best is D-C-D-B: +0, proved.");
    pilot.choose("PLAY IT");
    pilot.wait(0.4);
    pilot.expect("This is the best");
    pilot.wait_for("Right side to move");
    let after = draft(&pilot);

    for by_hand in [false, true] {
        let mut pilot = Pilot::title();
        let record = "[Rules standard] [Start \"5,1,2,1/1,1,0,7/3,3\"]";
        pilot.hear(Event::Pasted(record.into()));
        pilot.choose("HINT");
        pilot.expect("Hint: D-C-D-B");
        if by_hand {
            pilot.press(Button::Fire);
            pilot.expect("Hint: C-");
        }
        pilot.choose("PLAY IT");
        assert_eq!(pilot.kalah().now().view().to_string(), after);
    }
}

#[test]
fn every_size_and_the_longest_turns_fit_both_ways_up() {
    for upright in [false, true] {
        let mut pilot = editor(upright);
        pilot.thinker = Thinker::Hasty;
        pilot.choose_each(&["Clockwise", "Standard", "Empty Capture"]);
        for (holes, chips) in (1..=12).flat_map(|holes| [(holes, 4), (holes, 12)]) {
            pilot.hear(Event::Pasted(Board::start(holes, chips).unwrap().to_string()));
            pilot.choose("BEST MOVE");
            pilot.expect("Best is");
        }
    }
}

#[test]
fn a_phone_game_is_followed_turn_after_turn_from_its_own_side() {
    let mut pilot = editor(false);
    pilot.choose_each(&["Clockwise", "UPRIGHT"]);
    pilot.type_in("0 0 1 0 2 1 0 3 0 0 1 1");
    assert_eq!(draft(&pilot), "0,0,1,0,2,1/1,1,0,0,3,0/0,0");
    pilot.choose_each(&["BEST MOVE", "PLAY IT"]);
    pilot.type_in("100100 001000");
    pilot.expect("Left side to move");
    assert!(draft(&pilot).starts_with("1,0,0,1,0,0/0,0,0,1,0,0/"));
}
