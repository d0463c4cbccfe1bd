//! Layouts, chords and held keys.

use std::time::Duration;

use mancuna::app::{Button, Device, Input};
use x11rb::protocol::xproto::{KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt;

use crate::TITLE;
use crate::common::desktop::{Desktop, PROGRAM, Process};
use crate::common::pilot::Pilot;

// Keys by their place on an American keyboard.
const TWO: u8 = 11;
const SIX: u8 = 15;
const RIGHT_BRACKET: u8 = 35;
const CONTROL: u8 = 37;
const SEMICOLON: u8 = 47;
const SHIFT: u8 = 50;
const M: u8 = 58;
const ALT: u8 = 64;
const CAPS_LOCK: u8 = 66;
const F4: u8 = 70;
const NUM_LOCK: u8 = 77;
const KEYPAD_SEVEN: u8 = 79;
const KEYPAD_PLUS: u8 = 86;
const ALT_GR: u8 = 108;
const SUPER: u8 = 133;

struct Typist {
    _game: Process,
    desktop: Desktop,
    twin: Pilot,
    /// What takes the cursor to the next place.
    onward: &'static [Button],
}

impl Typist {
    /// In the board editor, holding a hole, which digits, `+` and `-` change.
    fn editing() -> Typist {
        let (desktop, mut twin) = (Desktop::start("1280x720"), Pilot::title());
        let game = desktop.run(TITLE);
        ["PLAY KALAH", "EDIT BOARD", "top hole"].into_iter().for_each(|name| twin.choose(name));
        desktop.keys(&twin.pressed);
        twin.input(Device::Keyboard, Input::Char('x'));
        Typist { _game: game, desktop, twin, onward: &[Button::Fire, Button::Right, Button::Fire] }
    }

    /// In the options, which show whether `m` has turned the sound off.
    fn in_the_options() -> Typist {
        let (desktop, mut twin) = (Desktop::start("1280x720"), Pilot::title());
        let game = desktop.run(TITLE);
        desktop.xdotool("key F2");
        twin.input(Device::Keyboard, Input::Press(Button::Option));
        Typist { _game: game, desktop, twin, onward: &[Button::Right] }
    }

    fn layout(&self, arguments: &str) {
        let mut command = self.desktop.command("setxkbmap");
        assert!(command.args(arguments.split(' ')).status().unwrap().success());
    }

    fn send(&self, event: u8, code: u8) {
        self.desktop.x.xtest_fake_input(event, code, 0, 0, 0, 0, 0).unwrap().check().unwrap();
    }

    fn chord(&self, codes: &[u8]) {
        codes.iter().for_each(|&code| self.send(KEY_PRESS_EVENT, code));
        codes.iter().rev().for_each(|&code| self.send(KEY_RELEASE_EVENT, code));
    }

    /// Checks that the keys so far have typed exactly this.
    #[track_caller]
    fn expect(&mut self, typed: &str) {
        for shortcut in typed.chars() {
            let before = self.twin.frame();
            self.twin.input(Device::Keyboard, Input::Char(shortcut));
            assert!(self.twin.frame().pixels() != before.pixels(), "{shortcut} cannot be seen");
        }
        self.desktop.keys(self.onward);
        for &button in self.onward {
            self.twin.input(Device::Keyboard, Input::Press(button));
            self.twin.input(Device::Keyboard, Input::Release(button));
        }
        self.twin.wait(10.0);
        self.desktop.expect(&self.twin.frame());
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::start("1280x720");
    let mut command = desktop.command(PROGRAM);
    command.env("XMODIFIERS", "@im=ibus").args(crate::MANCUNA.split(' '));
    let _game = Process(command.spawn().unwrap());
    desktop.expect(&crate::mancuna().frame());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_types_once() {
    let mut typist = Typist::editing();
    typist.send(KEY_PRESS_EVENT, KEYPAD_PLUS);
    // The server starts repeating after two thirds of this.
    std::thread::sleep(Duration::from_secs(1));
    typist.send(KEY_RELEASE_EVENT, KEYPAD_PLUS);
    typist.expect("+");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_with_control_alt_or_super_does_nothing() {
    let mut typist = Typist::editing();
    for modifier in [CONTROL, ALT, SUPER] {
        typist.chord(&[modifier, KEYPAD_PLUS]);
        typist.chord(&[modifier, F4]);
    }
    typist.chord(&[KEYPAD_PLUS]);
    typist.expect("+");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn digits_and_signs_are_where_the_layout_has_them() {
    let mut typist = Typist::editing();
    let strokes: [(&str, &[u8], &str); _] = [
        ("fr", &[SHIFT, TWO], "2"),
        ("fr", &[SIX], "-"),
        ("de", &[RIGHT_BRACKET], "+"),
        ("fr", &[TWO], ""),
        ("lt", &[ALT_GR, SIX], "6"),
        ("us", &[NUM_LOCK, KEYPAD_SEVEN], "7"),
    ];
    for (layout, chord, typed) in strokes {
        typist.layout(layout);
        typist.chord(chord);
        typist.expect(typed);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_letter_goes_by_a_latin_layout_and_by_its_place_in_any_other() {
    let mut typist = Typist::in_the_options();
    for (layout, key) in [("ru", M), ("gr", M), ("fr", SEMICOLON)] {
        typist.layout(layout);
        typist.chord(&[key]);
        typist.expect("m");
    }
    typist.layout("ru,us,fr -option grp:caps_toggle");
    typist.chord(&[CAPS_LOCK]);
    typist.chord(&[CAPS_LOCK]);
    for (key, typed) in [(M, ""), (SEMICOLON, "m")] {
        typist.chord(&[key]);
        typist.expect(typed);
    }
}
