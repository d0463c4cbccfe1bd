//! Saving, in real windows.

use std::fs;
use std::process::Command;

use mancuna::app::{Button, Device, Event, Input, KalahGame, Series, Shelf};
use mancuna::learner::Memory;
use mancuna::storage::SaveFile;

use crate::common::desktop::{Desktop, Process, eventually};
use crate::common::pilot::Pilot;
use crate::{MANCUNA, beat, twin};

fn signal(game: &Process, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", game.0.id())]).status().unwrap();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_windows_keep_both_of_their_games() {
    let (one, other) = (Desktop::start("1280x720"), Desktop::start("1280x720"));
    fs::remove_dir(other.home()).unwrap();
    std::os::unix::fs::symlink(one.home(), other.home()).unwrap();
    let _games = [&one, &other].map(|desktop| desktop.run("play kalah --speed instant --seed 1"));
    eventually("a game", || one.saved::<Shelf<KalahGame>>().latest().map(drop));
    one.keys(&[Button::Fire]);
    other.keys(&[Button::Right, Button::Fire]);
    eventually("both games", || {
        let shelf = one.saved::<Shelf<KalahGame>>();
        let answered = shelf.games().iter().filter(|saved| saved.game().moves().len() > 1);
        let mut openings: Vec<_> = answered.map(|saved| saved.game().moves()[0]).collect();
        openings.sort();
        (openings == [0, 1] && shelf.games().len() == 2).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_record_is_opened_copied_and_pasted_through_the_system_s_clipboard() {
    let desktop = Desktop::start("1280x720");
    let record = desktop.home().join("game.txt");
    fs::write(&record, "[Rules standard] [Event Tea] C-F D").unwrap();
    let _game = desktop.run(&format!("play kalah --speed instant --record {}", record.display()));
    let mut twin = Pilot::title();
    twin.hear(Event::Pasted(fs::read_to_string(record).unwrap()));
    twin.choose_each(&["MENU", "SHARE", "COPY ITS RECORD", "hole"]);
    desktop.keys(&twin.pressed);
    let lengths = || {
        let shelf = desktop.saved::<Shelf<KalahGame>>();
        Vec::from_iter(
            shelf.games().iter().map(|kept| (kept.game().moves().len(), kept.tags.len())),
        )
    };
    eventually("the move", || (lengths() == [(4, 1)]).then_some(()));
    desktop.xdotool("key ctrl+v");
    eventually("the copy", || (lengths() == [(4, 1), (3, 1)]).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_failed_save_is_shown_asked_about_and_retried_unprompted() {
    let (desktop, mut twin) = (Desktop::start("1280x720"), twin());
    let mut game = desktop.run(MANCUNA);
    desktop.expect(&twin.frame());
    let obstacle = desktop.home().join("memory.bin");
    fs::create_dir(&obstacle).unwrap();
    desktop.keys(&beat(&mut twin));
    let complaint = "Cannot save memory.bin: Is a directory (os error 21).";
    twin.hear(Event::Unsaved(Some(complaint.into())));
    twin.wait(20.0);
    twin.input(Device::Keyboard, Input::Char('x'));
    desktop.expect(&twin.frame());

    desktop.keys(&[Button::Back; 3]);
    (0..3).for_each(|_| twin.input(Device::Keyboard, Input::Press(Button::Back)));
    twin.hear(Event::CannotQuit(complaint.into()));
    desktop.expect(&twin.frame());

    fs::remove_dir(&obstacle).unwrap();
    eventually("the lesson", || (desktop.saved::<Memory>().traps() == 1).then_some(()));
    desktop.keys(&[Button::Right, Button::Fire]);
    assert_eq!(game.finish(), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_saves_first() {
    for name in ["INT", "TERM", "HUP"] {
        let (desktop, mut twin) = (Desktop::start("1280x720"), twin());
        let mut game = desktop.run(MANCUNA);
        desktop.expect(&twin.frame());
        // A lock that must be waited out keeps the move unsaved until after the signal.
        fs::write(desktop.home().join(".mancuna-free-play.bin.lock"), "").unwrap();
        desktop.keys(&[Button::Fire]);
        twin.input(Device::Keyboard, Input::Press(Button::Fire));
        desktop.expect(&twin.frame());
        signal(&game, name);
        game.finish();
        assert_eq!(desktop.saved::<Shelf<Series>>(), twin.saved.free_play);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and zenity"]
fn a_memory_comes_in_and_goes_out_through_the_file_dialogs() {
    let (desktop, mut twin) = (Desktop::start("1280x720"), crate::Pilot::title());
    let _game = desktop.run("play --speed instant");
    let mut choose = |names: &[&str]| {
        names.iter().for_each(|name| twin.choose(name));
        desktop.xdotool(&format!("windowfocus --sync {}", desktop.window()));
        desktop.keys(&std::mem::take(&mut twin.pressed));
    };
    let name_in_dialog = |path: &str| {
        let found = || {
            desktop.xdotool("search --onlyvisible --class zenity").lines().next().map(String::from)
        };
        let dialog = eventually("the file dialog", found);
        desktop
            .xdotool(&format!("windowfocus --sync {dialog} sleep 1 key ctrl+l ctrl+a type {path}"));
        eventually("the dialog to close", || {
            desktop.xdotool("sleep 0.5 key Return sleep 1");
            found().is_none().then_some(())
        });
    };
    choose(&["OPTIONS", "FILES", "IMPORT A FILE"]);
    name_in_dialog(concat!(env!("CARGO_MANIFEST_DIR"), "/memory/after-5-losses.bin"));
    eventually("the lessons", || (desktop.saved::<Memory>().traps() == 5).then_some(()));
    desktop.xdotool(&format!("windowfocus --sync {}", desktop.window()));
    desktop.keys(&[Button::Fire]);

    let copy = desktop.home().join("copy.bin");
    choose(&["SAVE ITS MEMORY"]);
    name_in_dialog(copy.to_str().unwrap());
    let saved = eventually("the copy", || SaveFile::<Memory>::at(&copy).read().unwrap());
    assert_eq!(saved, desktop.saved::<Memory>());
}
