//! Modern pads, as Linux's drivers present them, and Atari-style sticks beside them.

use std::time::Duration;

use mancuna::app::{Button, Event};
use mancuna::video::Canvas;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, WindowClass};

use crate::common::desktop::{Desktop, Process};
use crate::common::pilot::Pilot;
use crate::stick::{self, HAT_X, Model, Stick};

const SOUTH: u16 = 0x130;
const EAST: u16 = 0x131;
const SHOULDER: u16 = 0x136;
const START: u16 = 0x13B;
const GUIDE: u16 = 0x13C;

/// Before Linux 6.17, its D-pad is both a hat and the buttons from 704 on.
const WIRELESS_360: Model = Model {
    id: [3, 0x045E, 0x0719, 0x100],
    axes: &[0, 1, 2, 3, 4, 5, 16, 17],
    range: [-32768, 32767],
    buttons: &[0x130..0x132, 0x133..0x135, 0x136..0x138, 0x13A..0x13F, 704..708],
};
const WIRELESS_360_SINCE_6_17: Model = Model {
    buttons: &[0x130..0x132, 0x133..0x135, 0x136..0x138, 0x13A..0x13F, 0x220..0x224],
    ..WIRELESS_360
};
const UNLISTED: Model = Model { id: [3, 0x1234, 0x567A, 0x100], ..WIRELESS_360 };
const DUALSHOCK_4: Model = Model {
    id: [3, 0x054C, 0x09CC, 0x8111],
    range: [0, 255],
    buttons: &[0x130..0x132, 0x133..0x135, 0x136..0x13F],
    ..WIRELESS_360
};
const SWITCH_PRO: Model = Model {
    id: [3, 0x057E, 0x2009, 0x8111],
    axes: &[0, 1, 3, 4, 16, 17],
    range: [-32767, 32767],
    buttons: &[0x130..0x132, 0x133..0x13F],
};

struct Player {
    _game: Process,
    pad: Stick,
    desktop: Desktop,
    twin: Pilot,
}

impl Player {
    fn with(model: Model) -> Player {
        let (desktop, twin) = (Desktop::start("1280x720"), crate::mancuna());
        let (game, mut pad) = Stick::run(&desktop, model, crate::MANCUNA);
        desktop.expect(&twin.frame());
        pad.plug();
        let mut player = Player { _game: game, pad, desktop, twin };
        player.hear(1);
        player
    }

    #[track_caller]
    fn hear(&mut self, sticks: usize) {
        let before = self.twin.frame();
        self.twin.app.hear(Event::Sticks(sticks));
        self.settle(&before);
    }

    fn tap(&mut self, code: u16) {
        self.pad.button(code, true);
        self.pad.button(code, false);
    }

    fn push(&mut self, axis: u16, lean: isize) {
        self.pad.axis(axis, lean);
        self.pad.axis(axis, 0);
    }

    /// Checks that what the pad has done so far amounts to this.
    #[track_caller]
    fn expect(&mut self, button: Button) {
        let before = self.twin.frame();
        self.twin.press(button);
        self.settle(&before);
    }

    #[track_caller]
    fn settle(&mut self, before: &Canvas) {
        self.twin.wait(10.0);
        assert!(self.twin.frame().pixels() != before.pixels(), "that cannot be seen");
        self.desktop.expect(&self.twin.frame());
    }
}

/// `echoes` are the buttons that the driver presses with the hat's left and right.
fn works_as_its_owner_expects(model: Model, echoes: &[u16]) {
    let mut player = Player::with(model);
    for (side, lean, direction) in [(1, 1, Button::Right), (0, -1, Button::Left)] {
        let echo = echoes.get(side);
        echo.inspect(|&&code| player.pad.button(code, true));
        player.push(HAT_X, lean);
        echo.inspect(|&&code| player.pad.button(code, false));
        player.expect(direction);
    }
    player.tap(GUIDE);
    player.tap(SHOULDER);
    player.push(0, 1);
    player.expect(Button::Right);
    for (code, button) in [(START, Button::Menu), (EAST, Button::Back), (SOUTH, Button::Fire)] {
        player.tap(code);
        player.expect(button);
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_wireless_xbox_360_pad_works_under_either_driver() {
    works_as_its_owner_expects(WIRELESS_360, &[704, 705]);
    works_as_its_owner_expects(WIRELESS_360_SINCE_6_17, &[0x222, 0x223]);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn playstation_switch_and_unlisted_pads_work() {
    works_as_its_owner_expects(DUALSHOCK_4, &[]);
    works_as_its_owner_expects(SWITCH_PRO, &[]);
    works_as_its_owner_expects(UNLISTED, &[704, 705]);
}

/// A Genesis Mini pad, which is mapped on Linux as many cheap pads are on Windows and macOS.
#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_d_pad_on_the_halves_of_two_odd_axes_goes_all_four_ways() {
    let odd = Model { id: [3, 0x0CA3, 0x0025, 0x111], axes: &[0, 1, 2, 3, 4], ..stick::GENERIC };
    let mut player = Player::with(odd);
    player.push(3, 1);
    player.expect(Button::Right);
    player.push(3, -1);
    player.expect(Button::Left);
    player.push(4, 1);
    player.expect(Button::Down);
    player.push(4, -1);
    player.expect(Button::Up);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn every_button_of_an_atari_style_stick_fires() {
    for model in [stick::GENERIC, stick::HAT, stick::COMPETITION_PRO, stick::HALF_AXIS] {
        let mut player = Player::with(model);
        for _ in model.buttons[0].clone() {
            player.pad.tap(Button::Fire);
            player.expect(Button::Fire);
        }
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut player = Player::with(DUALSHOCK_4);
    let (x, root) = (&player.desktop.x, player.desktop.root());
    let (other, plain) = (x.generate_id().unwrap(), CreateWindowAux::new());
    x.create_window(0, other, root, 0, 0, 9, 9, 0, WindowClass::INPUT_OUTPUT, 0, &plain).unwrap();
    x.map_window(other).unwrap().check().unwrap();
    player.desktop.xdotool(&format!("windowfocus --sync {other}"));
    player.tap(SOUTH);
    // Time to be misheard. The unplugging then shows that the press is no longer on its way.
    std::thread::sleep(Duration::from_millis(500));
    player.pad.unplug();
    player.hear(0);
    player.desktop.focus();
    player.pad.plug();
    player.hear(1);
    player.push(HAT_X, 1);
    player.expect(Button::Right);
}
