use mancuna::app::{Change, Event, Opening, Revision, Saved};
use mancuna::rules::Scoresheet;

use crate::common::pilot::{Pilot, with_games};

const RECORD: &str =
    "[Rules \"standard\"]\r\n[Start 4x3]\r\n[Event \"<b>Tea\"]\r\n\r\n3,1,2,2,4,3,3,1,2,3,1,4";

fn paste(pilot: &mut Pilot, text: &str) {
    pilot.hear(Event::Pasted(text.into()));
}

#[test]
fn a_finished_game_is_kept_to_replay_and_review() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.hear(Event::Today(20_822));
    pilot.play_kalah();
    let game = pilot.kalah();
    pilot.choose_each(&["REMATCH", "hole A"]);
    let mut pilot = Pilot::open(pilot.saved, None, 2);
    pilot.choose_each(&["PLAY KALAH", "GAMES"]);
    pilot.expect("2 games Unfinished");
    pilot.expect("skill 3, rated Clockwise 6x4 2027-01-04");
    pilot.choose("game 2");
    pilot.expect("THIS GAME");
    pilot.choose_each(&["REPLAY", "LATER"]);
    pilot.wait(5.0);
    pilot.expect(&format!("1 of {} moves", game.moves().len()));
    pilot.choose("GO ON");
    pilot.wait(60.0);
    pilot.wait_for("It ends");
    pilot.choose("EARLIER");
    pilot.expect(&format!("{} of", game.moves().len() - 1));
    pilot.choose_each(&["BACK", "game 2", "REVIEW"]);
    pilot.expect("ACCURACY");
    pilot.choose_each(&["BACK", "game 1", "CARRY ON"]);
    pilot.expect("RATED KALAH");
    assert_eq!(pilot.saved.kalah.games()[0].game(), game);
}

#[test]
fn deleting_is_undone_in_place() {
    let saved = with_games(9);
    let mut pilot = Pilot::open(saved.clone(), None, 1);
    pilot.choose_each(&["MORE", "KALAH GAMES", "game 2", "DELETE", "page on", "game 1", "DELETE"]);
    assert_eq!(pilot.saved.kalah.games().len(), 7);
    pilot.choose_each(&["UNDO", "UNDO", "UNDO"]);
    assert_eq!(pilot.saved.kalah, saved.kalah);
}

#[test]
fn deleting_is_undone_though_a_longer_twin_is_kept() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.choose("hole A");
    pilot.wait_for("You to move");
    let shorter = pilot.saved.kalah.games()[0].clone();
    pilot.play_kalah();
    pilot.saved.apply(Change::kalah(Revision::adding(shorter)));
    let mut again = Pilot::open(pilot.saved.clone(), None, 1);
    again.choose_each(&["MORE", "KALAH GAMES", "game 1", "DELETE"]);
    assert_eq!(again.saved.kalah.games().len(), 1);
    again.choose("UNDO");
    assert_eq!(again.saved.kalah, pilot.saved.kalah);
}

#[test]
fn playing_on_from_a_finished_record_makes_a_copy_with_its_tags() {
    let mut pilot = Pilot::title();
    paste(&mut pilot, RECORD);
    let finished = pilot.kalah();
    finished.moves().iter().for_each(|_| pilot.choose("UNDO"));
    pilot.choose("hole A");
    let [old, new] = pilot.saved.kalah.games() else { panic!("not two games") };
    assert!(old.game() == finished && old.id != new.id && old.tags == new.tags);
}

#[test]
fn ten_thousand_games_are_paged_saved_and_merged() {
    let saved = with_games(10_000);
    let mut pilot = Pilot::open(saved.clone(), None, 1);
    pilot.choose_each(&["MORE", "KALAH GAMES", "leap on", "page on"]);
    pilot.expect("10000 games");
    pilot.expect("42/1667");
    let bytes = mancuna::storage::encode(&saved.kalah).unwrap();
    assert!(bytes.len() < 1_000_000);

    let mut other = with_games(3);
    other.missing(&saved).into_iter().for_each(|change| other.apply(change));
    assert_eq!(other.kalah.games().len(), 10_000);
    assert!(other.missing(&saved).iter().all(|change| matches!(change, Change::Settings(..))));
}

#[test]
fn a_record_goes_out_and_comes_back_with_its_tags_and_its_players() {
    let mut pilot = Pilot::title();
    paste(&mut pilot, RECORD);
    pilot.expect("REMATCH");
    pilot.choose_each(&["MENU", "SHARE", "COPY ITS RECORD"]);
    let sheet: Scoresheet = pilot.clipboard.parse().unwrap();
    assert_eq!((sheet.game(), sheet.tag("event")), (&pilot.kalah(), Some("<b>Tea")));
    for text in [RECORD.to_string(), pilot.clipboard.clone()] {
        paste(&mut pilot, &text);
        assert_eq!(pilot.saved.kalah.games().len(), 1);
    }

    pilot.choose_each(&["MENU", "NEW SETUP", "Skill Level +", "START GAME", "hole C"]);
    pilot.wait_for("You to move");
    pilot.choose_each(&["MENU", "SHARE", "SAVE ITS RECORD"]);
    let (name, bytes) = pilot.exported.pop().unwrap();
    let mut elsewhere = Pilot::title();
    elsewhere.hear(Event::Imported(name, bytes));
    elsewhere.expect("Clockwise  Skill 4");
    assert_eq!(elsewhere.kalah(), pilot.kalah());
}

#[test]
fn a_wrong_text_is_named_and_changes_nothing() {
    let long_tag = format!("[Rules standard] [Note \"{}\"]", "x".repeat(5000));
    for (text, says) in [
        ("[Rules standard]\nC F C C A", "line 2: move 4, C, cannot be played"),
        ("[Rules chess]", "the rules are"),
        ("4,4,4/4,4", "That is not a position"),
        ("3,1,2,2,4,3,3,1,2,3,1,4", "[Rules"),
        ("hello", "NOTHING TO OPEN"),
        (&"4 ".repeat(200_000), "NOTHING TO OPEN"),
        (&long_tag, "tags are over"),
    ] {
        let mut pilot = Pilot::title();
        paste(&mut pilot, text);
        pilot.expect(says);
        assert_eq!(pilot.saved, Saved::default());
    }
}

#[test]
fn a_game_that_is_over_before_it_starts_has_nothing_to_review() {
    let mut pilot = Pilot::title();
    paste(&mut pilot, "[Rules standard] [Start \"0,0/1,2/3,4\"]");
    pilot.choose_each(&["REVIEW", "REMATCH", "MENU", "NEW SETUP", "GAMES", "game 1"]);
    assert_eq!(pilot.cursor(), "COPY ITS RECORD");
}
