use mancuna::app::{Button, Device, Event, Input, Launch, Opening, Saved, Tempo};
use mancuna::coach::Partner;

use crate::after_losses;
use crate::common::pilot::Pilot;

/// The way into each screen, something that it says, and the way out.
const TOURS: [(&[&str], &str, &[&str]); 13] = [
    (&["PLAY MANCUNA"], "Your turn", &["MENU", "SAVE AND LEAVE"]),
    (&["TWO PLAYERS"], "Player 1's turn", &["MENU", "SAVE AND LEAVE"]),
    (&["FIRST TO 10"], "Draws do not count", &["BACK"]),
    (&["FIRST TO 10", "START"], "TRAPS 0/16", &["MENU", "SAVE AND LEAVE"]),
    (&["PLAY KALAH"], "Time per Move", &["BACK"]),
    (&["PLAY KALAH", "START GAME"], "You to move", &["MENU", "NEW SETUP", "BACK"]),
    (&["PLAY KALAH", "EDIT BOARD"], "BOARD EDITOR", &["BACK", "BACK"]),
    (&["ITS MEMORY"], "DEAD ENDS", &["BACK"]),
    (&["TRAINING ROOM"], "games played", &["BACK"]),
    (&["RECORDS"], "Nothing here yet", &["BACK"]),
    (&["HOW TO PLAY", "MANCUNA"], "Page 1 of 5", &["CLOSE"]),
    (&["HOW TO PLAY", "KALAH"], "CLOCKWISE KALAH", &["CLOSE"]),
    (&["OPTIONS"], "Scanlines", &["BACK"]),
];

fn tour(choose: impl Fn(&mut Pilot, &str)) {
    for (way_in, says, way_out) in TOURS {
        let mut pilot = Pilot::open(after_losses(5), None, 1);
        way_in.iter().for_each(|name| choose(&mut pilot, name));
        pilot.expect(says);
        way_out.iter().for_each(|name| choose(&mut pilot, name));
        choose(&mut pilot, "QUIT");
        assert!(pilot.quit);
    }
}

#[test]
fn every_screen_is_reached_and_left_with_left_right_and_fire() {
    tour(Pilot::choose);
}

#[test]
fn every_screen_is_reached_and_left_by_clicking_on_words() {
    tour(|pilot, name| {
        let frame = pilot.frame();
        let (area, _) = frame.words().iter().rfind(|(_, text)| text == name).unwrap();
        pilot.click(area.centre());
    });
}

#[test]
fn the_console_keys_are_option_select_and_start() {
    let mut pilot = Pilot::title();
    pilot.press(Button::Option);
    pilot.press(Button::Option);
    pilot.expect("Scanlines");
    pilot.press(Button::Back);
    (0..4).for_each(|_| pilot.press(Button::Select));
    pilot.press(Button::Start);
    pilot.point_at("Rules");
    pilot.press(Button::Start);
    pilot.expect("You to move");
}

#[test]
fn a_held_stick_repeats_at_a_sane_rate_and_stops_at_the_last_hole() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.input(Device::Stick, Input::Press(Button::Right));
    pilot.wait(0.4);
    assert_eq!(pilot.cursor(), "hole B");
    pilot.wait(0.35);
    assert_eq!(pilot.cursor(), "hole D");
    pilot.wait(3.0);
    assert_eq!(pilot.cursor(), "hole F");
}

#[test]
fn plugging_a_stick_in_and_out_is_shown() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    for (sticks, news, fire) in
        [(1, "Joystick plugged in", "FIRE"), (0, "Joystick unplugged", "SPACE")]
    {
        pilot.app.hear(Event::Sticks(sticks));
        pilot.expect(news);
        pilot.expect(fire);
    }
}

#[test]
fn options_persist_but_a_run_s_overrides_do_not() {
    let launch = Launch { tempo: Some(Tempo::Instant), mute: true, ..Launch::default() };
    let mut pilot = Pilot::launch(Saved::default(), launch);
    for name in ["OPTIONS", "Volume -", "Window Size +", "Scanlines"] {
        pilot.choose(name);
    }
    let kept = pilot.saved.settings;
    assert_eq!((kept.volume, kept.scale, kept.scanlines), (5, 4, true));
    assert_eq!((kept.tempo, kept.muted, pilot.sounds.len()), (Tempo::Normal, false, 0));
    pilot.choose("Speed");
    assert_eq!(pilot.saved.settings.tempo, Tempo::Slow);
}

#[test]
fn a_seed_and_the_inputs_replay_pixel_for_pixel() {
    let frames = |seed| {
        let mut pilot = Pilot::open(Saved::default(), Some(Opening::Challenge), seed);
        pilot.play_challenge(Partner::Random);
        pilot.wait(1.0);
        pilot.frame().pixels().to_vec()
    };
    assert!(frames(7) == frames(7) && frames(7) != frames(8));
}
