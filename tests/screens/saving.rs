use mancuna::app::{Belongings, Button, Device, Event, Host, Input, Launch, Opening, Saved, Tempo};
use mancuna::coach::Partner;
use mancuna::learner::Memory;
use mancuna::storage::{decode, encode};

use crate::after_losses;
use crate::common::pilot::Pilot;

/// Two windows that open on the same saved game, and each make a different move in it.
fn forked(opening: Opening, names: [&str; 2]) -> (Saved, [Saved; 2]) {
    let mut first = Pilot::open(Saved::default(), Some(opening), 1);
    first.press(Button::Fire);
    while first.cursor() == "hurry" {
        first.wait(0.1);
    }
    let mut shared = first.saved.clone();
    let alone = names.map(|name| {
        let mut window = Pilot::open(first.saved.clone(), Some(opening), 1);
        window.choose(name);
        let mut sharing = Pilot::open(first.saved.clone(), Some(opening), 1);
        sharing.saved = shared.clone();
        sharing.choose(name);
        shared = sharing.saved;
        window.saved
    });
    (shared, alone)
}

#[test]
fn two_windows_games_both_survive_and_can_be_found() {
    let squares = ["bottom left", "bottom right"];
    let (shared, [older, _]) = forked(Opening::Mancuna, squares);
    let mut pilot = Pilot::open(shared, None, 1);
    pilot.choose("PLAY MANCUNA");
    pilot.expect("WHICH GAME? 2, newest first");
    pilot.choose("game 2");
    assert_eq!(pilot.saved.free_play.latest(), older.free_play.latest());

    let (shared, [older, newer]) = forked(Opening::Challenge, squares);
    let mut pilot = Pilot::open(shared, None, 1);
    for name in ["FIRST TO 10", "CARRY ON", "game 1"] {
        pilot.choose(name);
    }
    let both = [older.challenge.games(), newer.challenge.games()].concat();
    assert_eq!(pilot.saved.challenge.games(), both);

    let (shared, [older, _]) = forked(Opening::Kalah, ["hole E", "hole F"]);
    let mut pilot = Pilot::open(shared, Some(Opening::Kalah), 1);
    pilot.expect("Your other games are in the MENU");
    pilot.wait_for("You to move");
    for name in ["MENU", "OTHER GAMES", "DROP", "NO"] {
        pilot.choose(name);
    }
    assert_eq!(pilot.saved.kalah.games().len(), 2);
    ["DROP", "YES"].into_iter().for_each(|name| pilot.choose(name));
    assert_eq!(pilot.saved.kalah, older.kalah);
}

#[test]
fn files_read_before_the_latest_lesson_do_not_hide_it() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    let before = |changes| Event::Saved { saved: Box::new(after_losses(5)), changes };
    pilot.hear(before(0));
    pilot.expect("TRAPS 5/16");
    while pilot.saved.memory.traps() == 0 {
        pilot.press(Button::Fire);
        pilot.play_mancuna(Partner::Perfect);
    }
    pilot.hear(before(1));
    pilot.expect("TRAPS 6/16");
}

#[test]
fn a_sign_stands_while_a_save_fails_and_quitting_asks() {
    let complaint = "Cannot save kalah.bin: No space left on device.";
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.hear(Event::Unsaved(Some(complaint.into())));
    pilot.expect("No space left");
    pilot.wait(60.0);
    pilot.expect("NOT SAVED");
    pilot.press(Button::Back);
    pilot.expect("NOT SAVED");
    (0..2).for_each(|_| pilot.hear(Event::CannotQuit(complaint.into())));
    pilot.press(Button::Fire);
    assert!(!pilot.quit && !pilot.text().contains("QUIT WITHOUT SAVING?"));
    pilot.hear(Event::CannotQuit(complaint.into()));
    pilot.choose("QUIT ANYWAY");
    assert!(pilot.quit);
    pilot.hear(Event::Unsaved(None));
    pilot.wait(5.0);
    assert!(!pilot.text().contains("NOT SAVED"));
}

#[test]
fn a_page_that_cannot_save_offers_a_download() {
    let mut pilot =
        Pilot::launch(after_losses(5), Launch { host: Host::Page, ..Launch::default() });
    pilot.hear(Event::Unsaved(Some("Cannot save memory.bin: it is full.".into())));
    pilot.choose("DOWNLOAD A BACKUP");
    let mut elsewhere = Pilot::title();
    elsewhere.hear(Event::Imported("b.bin".into(), pilot.exported.remove(0).1));
    assert_eq!(elsewhere.saved.memory, after_losses(5).memory);
    pilot.hear(Event::Unsaved(None));
    assert!(!pilot.text().contains("NOT SAVED"));
}

fn export(saved: &Saved, name: &str) -> Vec<u8> {
    let mut pilot = Pilot::open(saved.clone(), None, 1);
    ["OPTIONS", "FILES", name].into_iter().for_each(|name| pilot.choose(name));
    pilot.exported.remove(0).1
}

#[test]
fn a_backup_carries_everything_and_importing_it_only_adds() {
    let mut pilot = Pilot::open(after_losses(5), Some(Opening::Challenge), 1);
    pilot.play_challenge(Partner::Perfect);
    for name in ["PLAY AGAIN", "bottom left", "MENU", "SAVE AND LEAVE", "OPTIONS", "Speed"] {
        pilot.choose(name);
    }
    for name in ["BACK", "PLAY KALAH", "EDIT BOARD", "MOVER", "PLAY ON"] {
        pilot.choose(name);
    }
    let (whole, backup) = (pilot.saved.clone(), export(&pilot.saved, "SAVE A BACKUP"));
    assert_eq!(decode::<Memory>(&export(&whole, "SAVE ITS MEMORY")).unwrap(), whole.memory);

    let mut fresh = Pilot::title();
    for outcome in ["adds 5 traps, 1 record, 2", "adds nothing new"] {
        fresh.hear(Event::Imported("b.bin".into(), backup.clone()));
        fresh.expect(outcome);
        fresh.choose("OK");
        assert_eq!(fresh.saved, whole);
    }

    let mut own = after_losses(10);
    own.settings.tempo = Tempo::Fast;
    let mut busy = Pilot::open(own, Some(Opening::Kalah), 1);
    busy.choose("hole B");
    busy.hear(Event::Imported("b.bin".into(), backup));
    let (Belongings { memory, kalah, .. }, settings) = (&*busy.saved, busy.saved.settings);
    assert_eq!((memory.traps(), kalah.games().len(), settings.tempo), (10, 2, Tempo::Fast));
}

#[test]
fn a_wrong_file_gets_a_message_and_changes_nothing() {
    let mut damaged = export(&after_losses(5), "SAVE A BACKUP");
    damaged[40] ^= 1;
    for (bytes, why) in [
        (Vec::new(), "is not a Mancuna memory or"),
        (encode(&Saved::default().settings).unwrap(), "is not a Mancuna memory or"),
        (damaged, "is damaged"),
    ] {
        let mut pilot = Pilot::title();
        pilot.hear(Event::Imported("x".into(), bytes.clone()));
        pilot.expect(why);
        pilot.hear(Event::Imported("<b>Zoë\n".repeat(100), bytes));
        pilot.expect("Nothing has");
        assert_eq!(pilot.saved, Saved::default());
    }
}

#[test]
fn an_older_backup_goes_behind_the_game_in_hand() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    pilot.press(Button::Fire);
    let backup = export(&pilot.saved, "SAVE A BACKUP");
    pilot.play_mancuna(Partner::Perfect);
    let current = pilot.saved.free_play.latest().cloned();
    pilot.hear(Event::Imported("b.bin".into(), backup));
    assert_eq!(pilot.saved.free_play.games().len(), 2);
    assert_eq!(pilot.saved.free_play.latest(), current.as_ref());
}

#[test]
fn a_stranger_s_backup_leaves_a_named_player_alone_and_a_memory_bears_their_name() {
    let mut pilot = Pilot::title();
    pilot.choose_each(&["PLAYERS", "RENAME"]);
    "../Zoë".chars().for_each(|letter| pilot.input(Device::Keyboard, Input::Char(letter)));
    pilot.choose("DONE");
    pilot.hear(Event::Imported("b.bin".into(), export(&after_losses(5), "SAVE A BACKUP")));
    pilot.expect("adds 1 player, 5 traps");
    assert_eq!(pilot.saved.memory.traps(), 0);
    pilot.choose_each(&["OK", "OPTIONS", "FILES", "SAVE ITS MEMORY"]);
    assert_eq!(pilot.exported[0].0, "mancuna-Zoë.bin");
}

#[test]
fn a_race_s_lessons_are_on_offer_until_its_verdict_is_left() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Challenge), 1);
    pilot.play_challenge(Partner::Perfect);
    let mut reopened = Pilot::open(pilot.saved, None, 1);
    reopened.choose_each(&["CARRY ON", "KEEP LESSONS", "YES"]);
    reopened.press(Button::Back);
    let saved = reopened.saved;
    assert_eq!(
        (saved.memory.traps(), saved.records.len(), saved.challenge.latest()),
        (10, 1, None)
    );
}

#[test]
fn work_that_is_not_saved_is_not_left_by_one_press() {
    let mut pilot = Pilot::title();
    pilot.choose_each(&["MORE", "FOR A CLASS"]);
    let file = || Event::Imported("ann.bin".into(), encode(&after_losses(5).memory).unwrap());
    (0..2).for_each(|_| pilot.hear(file()));
    pilot.expect("in the table already");
    (0..3).for_each(|_| pilot.press(Button::Back));
    pilot.expect("1 computer");
    pilot.choose_each(&["BACK", "CLOSE", "TRAINING ROOM", "+1000"]);
    pilot.wait(5.0);
    pilot.press(Button::Back);
    pilot.expect("LEAVE THIS?");
}
