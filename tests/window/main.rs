//! The wiring: the real program under Xvfb. `tests/all` installs what these need and runs them.
//!
//! A windowless twin with the same seed works out what to press, and what the window must then show.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod saving;
mod stick;

use std::fs;

use common::desktop::{Desktop, eventually};
use common::pilot::Pilot;
use mancuna::app::{
    Belongings, Button, Change, Device, Event, Input, KalahGame, Opening, Saved, Settings, Shelf,
};
use mancuna::coach::Partner;
use mancuna::learner::Memory;
use mancuna::platform::Files;
use mancuna::rules::{Rules, Side};
use stick::Stick;

const MANCUNA: &str = "play mancuna --speed instant --seed 1";

fn twin() -> Pilot {
    Pilot::open(Saved::default(), Some(Opening::Mancuna), 1)
}

/// Plays until the computer has lost, and returns the buttons that did it.
fn beat(twin: &mut Pilot) -> Vec<Button> {
    twin.play_mancuna(Partner::Perfect);
    while twin.saved.memory.traps() == 0 {
        twin.press(Button::Fire);
        twin.play_mancuna(Partner::Perfect);
    }
    twin.wait(10.0);
    std::mem::take(&mut twin.pressed)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn by_keyboard_beat_the_computer_quit_and_find_the_lesson() {
    let (desktop, mut twin) = (Desktop::start("1920x1080"), twin());
    let mut game = desktop.run(MANCUNA);
    desktop.keys(&beat(&mut twin));
    twin.input(Device::Keyboard, Input::Char('x'));
    desktop.expect(&twin.frame());
    desktop.keys(&[Button::Back; 3]);
    assert_eq!(game.finish(), "", "no sound card, and no noise about it");
    assert_eq!(desktop.saved::<Memory>(), twin.saved.memory);
    assert_eq!(desktop.saved::<Memory>().traps(), 1);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn by_each_joystick_beat_the_computer_quit_and_find_the_lesson() {
    for model in [stick::GENERIC, stick::HAT, stick::COMPETITION_PRO, stick::HALF_AXIS] {
        let (desktop, mut twin) = (Desktop::start("1280x720"), twin());
        let (mut game, mut stick) = Stick::run(&desktop, model, MANCUNA);
        desktop.expect(&twin.frame());
        stick.plug();
        twin.app.hear(Event::Sticks(1));
        desktop.expect(&twin.frame());
        twin.wait(5.0);
        for button in [Button::Right, Button::Left] {
            twin.press(button);
        }
        beat(&mut twin).into_iter().for_each(|button| stick.tap(button));
        desktop.expect(&twin.frame());
        ["MENU", "SAVE AND LEAVE", "QUIT"].into_iter().for_each(|name| twin.choose(name));
        twin.pressed.iter().for_each(|&button| stick.tap(button));
        game.finish();
        assert_eq!(desktop.saved::<Memory>(), twin.saved.memory);
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_stick_unplugged_while_held_lets_go() {
    let (desktop, mut twin) = (Desktop::start("1280x720"), twin());
    let (_game, mut stick) = Stick::run(&desktop, stick::GENERIC, MANCUNA);
    desktop.expect(&twin.frame());
    stick.plug();
    twin.app.hear(Event::Sticks(1));
    twin.wait(5.0);
    desktop.expect(&twin.frame());
    stick.hold(Button::Right);
    twin.press(Button::Right);
    desktop.expect(&twin.frame());
    stick.unplug();
    twin.app.hear(Event::Sticks(0));
    desktop.expect(&twin.frame());
    stick.plug();
    twin.app.hear(Event::Sticks(1));
    twin.wait(5.0);
    desktop.expect(&twin.frame());
    // If "right" were still held from before, this push would go unnoticed.
    stick.tap(Button::Right);
    twin.press(Button::Right);
    desktop.expect(&twin.frame());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn by_mouse_set_up_kalah_and_play_it_to_the_end_in_a_resized_window() {
    let (desktop, mut twin) = (Desktop::start("1920x1080"), Pilot::title());
    let mut game = desktop.run("play --speed instant --seed 1");
    desktop
        .xdotool(&format!("windowmove {0} 0 0 windowsize --sync {0} 1501 903", desktop.window()));
    desktop.expect(&twin.frame());
    let click = |twin: &mut Pilot, name: &str| {
        twin.point_at(name);
        desktop.click(twin.app.cursor().0.centre());
        twin.press(Button::Fire);
    };
    for name in [
        "PLAY KALAH",
        "Holes per Side -",
        "Holes per Side -",
        "Chips per Hole -",
        "Rules",
        "START GAME",
    ] {
        click(&mut twin, name);
    }
    let setup = desktop.saved::<Settings>().setup;
    assert_eq!((setup.holes, setup.chips, setup.rules), (4, 3, Rules::Standard));
    loop {
        let waiting = |saved: &KalahGame| {
            saved.game().ending().is_some() || saved.game().now().mover == Side::Near
        };
        let saved = eventually("our turn", || {
            desktop.saved::<Shelf<KalahGame>>().latest().cloned().filter(waiting)
        });
        if saved.game().ending().is_some() {
            assert_eq!(
                saved.game().now().board.store(Side::Near)
                    + saved.game().now().board.store(Side::Far),
                24
            );
            break;
        }
        twin.saved.kalah = Some(saved).into();
        let mut twin = Pilot::open(twin.saved.clone(), Some(Opening::Kalah), 1);
        click(&mut twin, "hole");
    }
    desktop.xdotool("mousedown 3 sleep 0.15 mouseup 3");
    click(&mut Pilot::title(), "QUIT");
    game.finish();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_damaged_memory_is_restored_with_a_notice_and_forgetting_reaches_an_open_window() {
    let desktop = Desktop::start("1280x720");
    let command = |arguments: &[&str]| {
        desktop.command(common::desktop::PROGRAM).args(arguments).output().unwrap()
    };
    command(&[
        "memory",
        "import",
        concat!(env!("CARGO_MANIFEST_DIR"), "/memory/after-5-losses.bin"),
    ]);
    let memory = desktop.saved::<Memory>();
    fs::write(desktop.home().join("memory.bin"), "rubbish").unwrap();
    let _game = desktop.run(MANCUNA);
    let saved = Belongings { memory, ..Belongings::default() }.into();
    let mut informed = Pilot::open(saved, Some(Opening::Mancuna), 1);
    let notice = "memory.bin was damaged, and its backup is restored. The damaged file is kept as memory.bin.damaged-1.";
    informed.app.hear(Event::Notice(notice.into()));
    desktop.expect(&informed.frame());
    desktop.keys(&[Button::Fire]);
    command(&["memory", "forget"]);
    let mut twin = twin();
    desktop.expect(&twin.frame());
    desktop.keys(&beat(&mut twin));
    eventually("the new lesson alone", || {
        (desktop.saved::<Memory>() == twin.saved.memory).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_name_is_typed_and_the_next_run_is_that_player_s() {
    let (desktop, mut twin) = (Desktop::start("1280x720"), Pilot::title());
    let mut game = desktop.run("play --speed instant --seed 1");
    desktop.expect(&twin.frame());
    desktop.xdotool("key p Return e m m x BackSpace a Return Escape Escape");
    assert_eq!(game.finish(), "");
    assert!(!desktop.saved::<Settings>().muted);
    twin = Pilot::open(Files::new(desktop.home()).load(), Some(Opening::Mancuna), 1);
    twin.expect("Emma");
    let _game = desktop.run(MANCUNA);
    desktop.expect(&twin.frame());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_counter_ticks_at_the_pitch_of_its_note() {
    let desktop = Desktop::start("1280x720");
    let recording = desktop.home().join("sound.raw");
    let card = format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {recording:?}; format \"raw\" }}"
    );
    fs::write(desktop.home().join("asound.conf"), card).unwrap();
    // Between two people there is no reply, whose tick could start in the middle of this one.
    let (old, mut friends) = (Settings::default(), Settings::default());
    friends.setup.computers = [false; 2];
    assert!(Files::new(desktop.home()).save([Change::Settings(old, friends)]));
    let _game = desktop.run("play kalah --speed instant");
    desktop.keys(&[Button::Fire]);
    eventually("the move", || {
        desktop.saved::<Shelf<KalahGame>>().latest()?.game().moves().first().copied()
    });
    let bytes = eventually("a second of sound", || {
        fs::read(&recording).ok().filter(|bytes| bytes.len() > 8 * 48_000)
    });
    let left =
        bytes.as_chunks::<8>().0.iter().map(|frame| f32::from_le_bytes(frame.as_chunks().0[0]));
    let tick: Vec<f32> = left.skip_while(|&level| level == 0.0).take(48 * 35).collect();
    let flips: Vec<_> = (1..tick.len()).filter(|&at| tick[at] * tick[at - 1] < 0.0).collect();
    let hertz =
        48_000.0 * (flips.len() - 1) as f32 / (2 * (flips[flips.len() - 1] - flips[0])) as f32;
    assert!((hertz - 63_921.0 / (2.0 * 61.0)).abs() < 2.0, "{hertz} Hz");
}
