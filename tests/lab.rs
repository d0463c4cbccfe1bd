//! The lab, through its screens.

mod common;

use common::pilot::{FRAME, Pilot};
use fastrand::Rng;
use mancuna::app::{Belongings, Button, Device, Input, Saved};
use mancuna::storage::decode;

const LEARNERS: [&str; 4] = ["Memory", "Quick", "Beads", "Hunches"];

fn enter(saved: Saved, seed: u64) -> Pilot {
    let mut pilot = Pilot::open(saved, None, seed);
    pilot.choose("TRAINING ROOM");
    pilot
}

fn lab() -> Pilot {
    enter(Saved::default(), 1)
}

/// Turns a row of the form until it says `value`.
fn set(pilot: &mut Pilot, row: &str, value: &str) {
    pilot.point_at(row);
    for _ in 0..4 {
        if pilot.app.spoken_cursor().ends_with(value) {
            return;
        }
        pilot.press(Button::Fire);
    }
    panic!("{row} is never {value}");
}

fn start(pilot: &mut Pilot, board: &str, partner: &str, learners: &[&str]) {
    pilot.choose("SETUP");
    set(pilot, "Board", board);
    set(pilot, "Partner", partner);
    for learner in LEARNERS {
        set(pilot, learner, if learners.contains(&learner) { "Plays" } else { "Sits out" });
    }
    pilot.choose("START");
}

fn sprint(pilot: &mut Pilot) {
    pilot.choose("+1000");
    pilot.wait(2.6);
}

fn lost(pilot: &mut Pilot, learner: &str) -> u32 {
    pilot.point_at(learner);
    pilot.app.spoken_cursor().rsplit(' ').next().unwrap().parse().unwrap()
}

/// Plays a person's side at random, to the end of a game.
fn play_a_game(pilot: &mut Pilot) {
    while pilot.cursor() != "NEXT GAME" {
        if pilot.cursor().starts_with("bottom") {
            let home = pilot.cursor();
            if pilot.rng.bool() {
                pilot.press(Button::Right);
            }
            if !pilot.cursor().starts_with("bottom") {
                pilot.point_at(&home);
            }
            pilot.press(Button::Fire);
        }
        pilot.pass(FRAME);
        pilot.frame();
    }
}

#[test]
fn it_is_learning_before_anything_is_pressed() {
    let mut pilot = lab();
    pilot.expect("Memory learns one trap when it loses.");
    pilot.wait_for("It has no card for this, so it guesses.");
    pilot.wait_for("The loss taught it 1 new trap.");
    for words in ["1 trap card", "Where it fell in", "TRAP"] {
        pilot.expect(words);
    }
    pilot.wait_for("2 games played");
}

#[test]
fn it_steps_by_a_move_and_by_a_game_and_waits_in_between() {
    let mut pilot = lab();
    pilot.expect("Perfect to move");
    for turn in ["Memory to move", "Perfect to move"] {
        pilot.choose("MOVE");
        pilot.wait(10.0);
        pilot.expect(turn);
    }
    for played in ["1 game played", "2 games played"] {
        pilot.choose("GAME");
        pilot.wait(10.0);
        pilot.expect(played);
    }
    pilot.choose("GO");
    pilot.wait_for("3 games played");
}

#[test]
fn the_lesson_s_three_results_can_be_found_whatever_the_seed() {
    for seed in 1..=3 {
        let mut pilot = enter(Saved::default(), seed);
        for (board, winner) in [("Classic", "Memory"), ("Grand", "Hunches")] {
            start(&mut pilot, board, "Random", &["Memory", "Beads", "Hunches"]);
            sprint(&mut pilot);
            pilot.expect(&format!("{winner} has lost the fewest games."));
        }
        start(&mut pilot, "Classic", "Perfect", &["Memory", "Beads", "Hunches"]);
        sprint(&mut pilot);
        let before = lost(&mut pilot, "Hunches");
        sprint(&mut pilot);
        pilot.expect("Nobody can beat it");
        assert_eq!(lost(&mut pilot, "Memory"), 16);
        assert!(lost(&mut pilot, "Hunches") > before + 500);
    }
}

#[test]
fn both_paces_learn_everything_and_your_own_opponent_is_left_alone() {
    let memory = decode(include_bytes!("../memory/after-5-losses.bin")).unwrap();
    let mut pilot = enter(Belongings { memory, ..Belongings::default() }.into(), 1);
    let saved = pilot.saved.clone();
    start(&mut pilot, "Classic", "Perfect", &["Memory", "Quick"]);
    pilot.expect("0 trap cards");
    (0..11).for_each(|_| sprint(&mut pilot));
    pilot.expect("10000 GAMES");
    pilot.expect("Quick has lost the fewest games.");
    for (learner, losses) in [("Memory", 16..=16), ("Quick", 9..=13)] {
        pilot.choose(learner);
        pilot.expect("16 trap cards");
        assert!(losses.contains(&lost(&mut pilot, learner)));
    }
    assert_eq!(pilot.saved, saved);
}

#[test]
fn a_finished_grand_board_is_not_called_safe_for_the_first_mover() {
    let mut pilot = lab();
    start(&mut pilot, "Grand", "Perfect", &["Quick"]);
    (0..2).for_each(|_| sprint(&mut pilot));
    pilot.expect("Safe going second");
}

#[test]
fn every_mind_is_shown_whole_on_every_board_with_every_partner() {
    let mut pilot = lab();
    for board in ["Classic", "Wide", "Grand"] {
        for partner in ["Perfect", "Random", "Itself"] {
            start(&mut pilot, board, partner, &LEARNERS);
            for (learner, mind) in
                LEARNERS.into_iter().zip(["trap card", "trap card", "of beads", "likes"])
            {
                pilot.choose(learner);
                for button in ["MOVE", "MOVE", "MOVE", "GAME", "GAME"] {
                    pilot.choose(button);
                    pilot.expect(mind);
                }
            }
            sprint(&mut pilot);
            LEARNERS.into_iter().for_each(|learner| pilot.choose(learner));
            pilot.choose("GRAPH");
            pilot.expect(&format!("{board} board, against {partner}"));
            pilot.choose("BACK");
        }
    }
}

#[test]
fn you_can_teach_one_learner_and_the_others_wait_their_turn() {
    let mut pilot = lab();
    start(&mut pilot, "Wide", "You", &["Memory", "Beads"]);
    while !pilot.text().contains("1 trap card") {
        play_a_game(&mut pilot);
        pilot.press(Button::Fire);
    }
    assert_eq!(lost(&mut pilot, "Memory"), 1);
    pilot.choose("Beads");
    pilot.expect("0 games played");
}

#[test]
fn what_was_trained_can_be_played_and_learns_nothing_from_it() {
    let mut pilot = lab();
    sprint(&mut pilot);
    pilot.choose("GRAPH");
    pilot.choose("SAVE CSV");
    pilot.choose("PLAY IT");
    for _ in 0..6 {
        play_a_game(&mut pilot);
        pilot.press(Button::Fire);
    }
    pilot.expect("You won 0,");
    assert!(!pilot.text().contains("drew 0, lost 0"));
    pilot.press(Button::Back);
    pilot.choose("SAVE CSV");
    assert_eq!(pilot.exported[0], pilot.exported[1]);
}

#[test]
fn a_run_is_exported_as_it_stands_on_the_screen() {
    let mut pilot = lab();
    sprint(&mut pilot);
    pilot.choose("GRAPH");
    pilot.choose("SAVE CSV");
    let (name, bytes) = pilot.exported.pop().unwrap();
    let rows = Vec::from_iter(csv::Reader::from_reader(&*bytes).into_records().map(Result::unwrap));
    assert_eq!((name.as_str(), rows.len()), ("mancuna-lab.csv", 3000));
    for (learner, rows) in ["Memory", "Beads", "Hunches"].into_iter().zip(rows.chunks(1000)) {
        assert!(rows.iter().all(|row| row[2].eq_ignore_ascii_case(learner)));
        let losses = rows.iter().filter(|row| &row[6] == "loss").count();
        assert_eq!(losses as u32, lost(&mut pilot, learner));
    }
}

#[test]
fn a_test_needs_a_learner_and_one_that_is_not_started_changes_nothing() {
    let mut pilot = lab();
    pilot.choose("GAME");
    start(&mut pilot, "Grand", "Random", &[]);
    pilot.expect("Let somebody play.");
    pilot.choose("BACK");
    pilot.expect("1 game played");
}

#[test]
fn a_mouse_and_a_finger_reach_everything() {
    for device in [Device::Mouse, Device::Touch] {
        let mut pilot = lab();
        for (words, then) in [
            ("Beads", "0 boxes of beads"),
            ("GAME", "1 game played"),
            ("SETUP", "Set up a test"),
            ("Classic", "292 different ways"),
            ("Sits out", "Quick learns"),
            ("START", "Quick"),
            ("+1000", "1000 GAMES"),
            ("GRAPH", "Wide board"),
            ("PLAY IT", "You to move"),
            ("BACK", "Games lost"),
        ] {
            pilot.input(device, Input::Click(pilot.find(words)));
            pilot.wait_for(then);
        }
    }
}

#[test]
fn no_order_of_presses_breaks_it() {
    let (mut pilot, mut rng) = (lab(), Rng::with_seed(1));
    for _ in 0..common::effort(6000, 300_000) {
        let leaves = pilot.text().contains("are not kept");
        match rng.u8(..8) {
            0..3 if !leaves => pilot.press(Button::Fire),
            0..5 => pilot.press(Button::Right),
            5 => pilot.press(Button::Left),
            _ => pilot.wait(rng.f32() / 2.0),
        }
        pilot.expect("THE LAB");
    }
}
