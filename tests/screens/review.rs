use mancuna::app::{KalahGame, Opening, Saved, Setup};
use mancuna::rules::{Board, Game, Rules};

use crate::common::pilot::{Pilot, Thinker};

/// Perfect play by both sides in `clockwise` 4x4.
const PERFECT: &str = "4,2,2,1,1,3,2,1,4,2,3,4,3,4,4,3,2,1,4,4,2,2,1,2,3,4,4,3";

/// Two people who have just finished a game on four holes.
fn at_the_end(rules: Rules, chips: u8, moves: &str) -> Pilot {
    let holes = Board::read_moves(moves).unwrap();
    let (&last, earlier) = holes.split_last().unwrap();
    let mut game = Game::kalah(rules, Board::start(4, chips).unwrap());
    earlier.iter().for_each(|&hole| drop(game.play(hole).unwrap()));
    let setup = Setup { holes: 4, computers: [false; 2], ..Setup::default() };
    let mut saved = Saved::default();
    saved.kalah = Some(KalahGame::of(1, setup, &game)).into();
    let mut pilot = Pilot::open(saved, Some(Opening::Kalah), 1);
    pilot.choose(&format!("hole {}", char::from(b'A' + last as u8)));
    pilot
}

#[test]
fn perfect_play_is_never_accused_and_is_proved_in_the_end() {
    let mut pilot = at_the_end(Rules::Clockwise, 4, PERFECT);
    pilot.thinker = Thinker::Hasty;
    pilot.choose("REVIEW");
    pilot.wait_for("proved");
    pilot.thinker = Thinker::Thorough;
    while pilot.text().contains("proved") {
        assert!(!pilot.text().contains("worse"), "{}", pilot.text());
        pilot.wait(0.02);
    }
    pilot.thinker = Thinker::Hasty;
    for _ in PERFECT.split(',') {
        pilot.expect("No move was better.");
        pilot.choose("LATER");
    }
}

#[test]
fn it_opens_on_the_turning_point_with_its_mark_and_its_cause() {
    let mut pilot = at_the_end(Rules::Standard, 3, "3,1,2,2,4,3,3,1,2,3,1,4");
    pilot.choose("REVIEW");
    pilot.wait_for("Move 7 of 12");
    pilot.expect("C gave up a draw. Best: D BLUNDER: It ");
    pilot.choose("LATER");
    pilot.expect("10 worse than B");
    pilot.expect("MISTAKE: It allows a capture of 3.");
    pilot.choose("TURNING POINT");
    pilot.expect("Move 7 of 12");
}

#[test]
fn the_better_line_is_played_and_a_second_try_leaves_the_game_alone() {
    let mut pilot = at_the_end(Rules::Standard, 3, "3,1,2,2,4,3,3,1,2,3,1,4");
    let kept = pilot.saved.kalah.games()[0].clone();
    pilot.choose("REVIEW");
    pilot.wait_for("Move 7 of 12");
    pilot.choose("BETTER");
    pilot.expect("BEST PLAY, PROVED");
    pilot.wait_for("It ends 12 to 12.");
    pilot.choose_each(&["BACK", "TRY AGAIN"]);
    pilot.expect("Last time: C. Can you do better?");
    pilot.choose("hole C");
    pilot.wait_for("That is the same move.");
    pilot.choose_each(&["UNDO", "hole D"]);
    pilot.wait_for("Yes! No move was better.");
    pilot.expect("SECOND TRY");
    pilot.choose_each(&["MENU", "BACK TO THE REVIEW"]);
    pilot.expect("Move 7 of 12");
    assert_eq!((&pilot.saved.kalah.games()[0], pilot.saved.kalah.games().len()), (&kept, 2));
}
