//! The mouse, the window's size, and its dealings with the desktop.

use mancuna::app::{Button, Device, Event, Input, Settings};
use mancuna::video::Television;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::common::desktop::{Desktop, eventually};
use crate::{MANCUNA, mancuna};

#[track_caller]
fn expect_size(desktop: &Desktop, size: (usize, usize)) {
    let window = desktop.window();
    eventually(&format!("a window of {size:?}"), || {
        desktop.size(window).filter(|&now| now == size)
    });
}

#[track_caller]
fn expect_saved(desktop: &Desktop, full_screen: bool) {
    let saved = || desktop.saved::<Settings>().full_screen;
    eventually("the option to be saved", || (saved() == full_screen).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn no_click_is_too_short() {
    for managed in [false, true] {
        let (desktop, mut twin) = (Desktop::start("1280x720"), mancuna());
        let _manager = managed.then(|| desktop.openbox());
        let _game = desktop.run(MANCUNA);
        desktop.expect(&twin.frame());
        for _ in 0..3 {
            twin.point_at("MENU");
            let point = twin.app.cursor().0.centre();
            desktop.click(point);
            twin.click(point);
            desktop.expect(&twin.frame());
            desktop.xdotool("click 3");
            twin.input(Device::Mouse, Input::Press(Button::Back));
            desktop.expect(&twin.frame());
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_never_outgrows_the_work_area() {
    let desktop = Desktop::start("1920x1080");
    let (root, area) = (desktop.root(), desktop.atom("_NET_WORKAREA"));
    let above_a_panel = [0, 0, 1920, 660];
    let set = desktop.x.change_property32(
        PropMode::REPLACE,
        root,
        area,
        AtomEnum::CARDINAL,
        &above_a_panel,
    );
    set.unwrap().check().unwrap();
    let (_game, mut twin) = (desktop.run(MANCUNA), mancuna());
    assert_eq!(desktop.size(desktop.window()), Some(Television::window_for(2)));

    twin.app.hear(Event::LargestScale(2));
    desktop.xdotool("key F2");
    twin.input(Device::Keyboard, Input::Press(Button::Option));
    for (name, scale) in [("Window Size +", 2), ("Window Size -", 1), ("Window Size +", 2)] {
        twin.choose(name);
        desktop.keys(&std::mem::take(&mut twin.pressed));
        twin.input(Device::Keyboard, Input::Char('x'));
        expect_size(&desktop, Television::window_for(scale));
        desktop.expect(&twin.frame());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn f11_fills_the_screen_and_is_remembered() {
    for managed in [false, true] {
        let desktop = Desktop::start("1366x768");
        let _manager = managed.then(|| desktop.openbox());
        let mut game = desktop.run(MANCUNA);
        desktop.xdotool("key F11");
        expect_size(&desktop, (1366, 768));
        desktop.expect(&mancuna().frame());
        desktop.close();
        game.finish();
        expect_saved(&desktop, true);

        let _game = desktop.run(MANCUNA);
        expect_size(&desktop, (1366, 768));
        desktop.xdotool("key F11");
        expect_size(&desktop, Television::window_for(3));
        expect_saved(&desktop, false);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn the_option_follows_the_window_manager() {
    let desktop = Desktop::start("1366x768");
    let (_manager, _game) = (desktop.openbox(), desktop.run(MANCUNA));
    for on in [true, false] {
        let wish = [on.into(), desktop.atom("_NET_WM_STATE_FULLSCREEN"), 0, 2, 0];
        let message =
            ClientMessageEvent::new(32, desktop.window(), desktop.atom("_NET_WM_STATE"), wish);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT;
        desktop.x.send_event(false, desktop.root(), manager, message).unwrap().check().unwrap();
        expect_saved(&desktop, on);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_has_the_desktop_entrys_class_and_an_icon() {
    let desktop = Desktop::start("1280x720");
    let game = desktop.run(MANCUNA);
    desktop.expect(&mancuna().frame());
    assert_eq!(desktop.property("WM_CLASS"), b"mancuna\0Mancuna\0");
    assert!(include_str!("../../packaging/mancuna.desktop").contains("StartupWMClass=mancuna\n"));
    assert_eq!(desktop.property("_NET_WM_PID"), game.0.id().to_ne_bytes());

    let icon = desktop.property("_NET_WM_ICON");
    let icon: Vec<_> = icon.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect();
    let colours: std::collections::HashSet<_> =
        icon[2..][..(icon[0] * icon[1]) as usize].iter().collect();
    let drawing = include_str!("../../packaging/mancuna.svg");
    assert_eq!(colours.len(), drawing.matches("fill=").count());
    assert!(colours.iter().all(|&&argb| drawing.contains(&format!("#{:06x}", argb - 0xFF00_0000))));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_the_game_keeps_open_can_be_closed_later() {
    let (desktop, mut twin) = (Desktop::start("1280x720"), mancuna());
    let mut game = desktop.run(MANCUNA);
    desktop.expect(&twin.frame());
    let obstacle = desktop.home().join("free-play.bin");
    std::fs::create_dir(&obstacle).unwrap();
    desktop.keys(&[Button::Fire]);
    twin.input(Device::Keyboard, Input::Press(Button::Fire));
    let complaint = "Cannot save free-play.bin: Is a directory (os error 21).";
    twin.hear(Event::Unsaved(Some(complaint.into())));
    twin.wait(20.0);
    desktop.expect(&twin.frame());

    for _ in 0..2 {
        desktop.close();
        twin.hear(Event::CannotQuit(complaint.into()));
        desktop.expect(&twin.frame());
        desktop.focus();
        desktop.keys(&[Button::Fire]);
        twin.input(Device::Keyboard, Input::Press(Button::Fire));
        desktop.expect(&twin.frame());
    }
    std::fs::remove_dir(&obstacle).unwrap();
    desktop.close();
    assert_eq!(game.finish(), "");
}
