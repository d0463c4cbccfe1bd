use mancuna::app::{Button, Device, Event, Host, Input, Launch, Opening, Saved, Tempo};
use mancuna::coach::Partner;
use mancuna::video::Point;

use crate::after_losses;
use crate::common::pilot::Pilot;

/// The way into each screen, something that it says, and the way out.
const TOURS: &[(&[&str], &str, &[&str])] = &[
    (&["PLAY MANCUNA"], "Your turn", &["MENU", "SAVE AND LEAVE"]),
    (&["MORE", "TWO PLAYERS"], "Player 1's turn", &["MENU", "SAVE AND LEAVE"]),
    (&["MORE", "BIGGER BOARDS"], "5 traps 31% done", &["BACK", "BACK"]),
    (&["MORE", "BIGGER BOARDS", "GRAND"], "GRAND MANCUNA", &["MENU", "SAVE AND LEAVE"]),
    (
        &["PLAY MANCUNA", "MENU", "CHANGE BOARD", "WIDE"],
        "WIDE MANCUNA",
        &["MENU", "SAVE AND LEAVE"],
    ),
    (&["MORE", "TRAP PUZZLES"], "0 of 14 solved", &["BACK", "BACK"]),
    (&["MORE", "YOUR CARDS"], "0 of 16 traps", &["BACK", "BACK"]),
    (&["MORE", "FOR A CLASS", "ADD PLAYERS", "POOL"], "knows 5 traps", &["BACK", "BACK", "BACK"]),
    (&["PLAYERS"], "WHO IS PLAYING?", &["BACK"]),
    (&["PLAYERS", "NEW", "Z", "o", "RUB OUT"], "Z_", &["BACK", "BACK"]),
    (&["PLAYERS", "RENAME", "A", "DONE"], "PLAY KALAH", &[]),
    (&["FIRST TO 10"], "Draws do not count", &["BACK"]),
    (&["FIRST TO 10", "START WITH HELP"], "TRAPS 0/16", &["MENU", "SAVE AND LEAVE"]),
    (&["FIRST TO 10", "NO HELP"], "TRAPS 0/16", &["MENU", "SAVE AND LEAVE"]),
    (&["PLAY KALAH"], "Time per Move", &["BACK"]),
    (&["PLAY KALAH", "START GAME"], "You to move", &["MENU", "NEW SETUP", "BACK"]),
    (&["PLAY KALAH", "EDIT BOARD"], "BOARD EDITOR", &["BACK", "BACK"]),
    (&["PLAY KALAH", "EDIT BOARD", "UPRIGHT"], "Left side to move", &["BACK", "BACK"]),
    (&["PLAY KALAH", "GAMES"], "0 games", &["BACK", "BACK"]),
    (&["PLAY KALAH", "PUZZLES"], "Only one move is right", &["BACK", "BACK"]),
    (&["MORE", "KALAH PUZZLES", "AT MY LEVEL"], "Just one hole", &["BACK", "BACK", "BACK"]),
    (&["MORE", "KALAH GAMES", "PASTE"], "NOTHING TO OPEN", &["OK", "BACK", "BACK"]),
    (&["PLAY KALAH", "MORE", "Swap Rule", "BACK"], "With the swap rule", &["BACK"]),
    (
        &["PLAY KALAH", "MORE", "PLAY A FRIEND BY LINK", "MENU", "SHARE"],
        "COPY ITS RECORD",
        &["BACK", "MENU", "SAVE AND LEAVE"],
    ),
    (&["MORE", "ITS MEMORY", "Traps"], "Dead ends", &["BACK", "BACK"]),
    (&["TRAINING ROOM"], "games played", &["BACK"]),
    (&["MORE", "RECORDS"], "Nothing here yet", &["BACK", "BACK"]),
    (&["HOW TO PLAY", "MANCUNA"], "Page 1 of 5", &["CLOSE"]),
    (&["HOW TO PLAY", "KALAH"], "CLOCKWISE KALAH", &["CLOSE"]),
    (&["OPTIONS"], "Scanlines", &["BACK"]),
    (&["OPTIONS", "FILES"], "IMPORT A FILE", &["BACK", "BACK"]),
    (&["MORE", "ITS MEMORY", "FILES"], "SAVE ITS MEMORY", &["BACK", "BACK", "BACK"]),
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
    tour(|pilot, name| pilot.click(pilot.find(name)));
}

#[test]
fn every_screen_is_reached_and_left_by_tapping_on_words() {
    tour(|pilot, name| pilot.tap(pilot.find(name)));
}

#[test]
fn a_puzzle_and_a_card_are_opened_by_every_device() {
    let devices: [fn(&mut Pilot, Point); 3] =
        [|pilot, _| pilot.press(Button::Fire), Pilot::click, Pilot::tap];
    for press in devices {
        for (door, says) in [("TRAP PUZZLES", "YOUR TASK"), ("ITS MEMORY", "Taught by loss 5")] {
            let mut pilot = Pilot::open(after_losses(5), None, 1);
            pilot.choose_each(&["MORE", door]);
            let first = pilot.app.cursor().0.centre();
            press(&mut pilot, first);
            pilot.expect(says);
            pilot.choose_each(&["BACK", "BACK", "BACK", "QUIT"]);
            assert!(pilot.quit);
        }
    }
}

#[test]
fn a_newcomer_is_one_press_from_the_game_and_then_one_from_carrying_on() {
    let mut pilot = Pilot::title();
    assert!(!pilot.text().contains("CARRY ON"));
    pilot.press(Button::Fire);
    pilot.expect("TRAPS 0/16");
    assert_eq!(pilot.cursor(), "bottom left");
    for (way, says) in [
        (&["PLAY MANCUNA", "bottom left"][..], "MANCUNA Game 1"),
        (&["FIRST TO 10", "Board", "NO HELP", "bottom middle"], "WIDE FIRST TO 10"),
        (&["PLAY KALAH", "START GAME", "hole A"], "KALAH"),
    ] {
        pilot = Pilot::open(pilot.saved, None, 1);
        pilot.choose_each(way);
        pilot = Pilot::open(pilot.saved, None, 1);
        assert_eq!(pilot.cursor(), "CARRY ON");
        pilot.press(Button::Fire);
        pilot.expect(says);
        pilot.expect("MENU");
    }
}

#[test]
fn a_finger_previews_a_hole_before_it_sows_and_may_just_miss_a_button() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    let first = pilot.app.cursor().0.centre();
    pilot.point_at("hole C");
    let third = pilot.app.cursor().0.centre();
    let moves = |pilot: &Pilot| pilot.saved.kalah.latest().unwrap().game().moves().to_vec();
    for (hole, forecast) in [(third, "C ends in"), (first, "A ends in"), (third, "C ends in")] {
        pilot.tap(hole);
        pilot.expect(forecast);
        pilot.expect("TAP it again to sow");
        assert!(moves(&pilot).is_empty());
    }
    pilot.tap(third);
    assert_eq!(moves(&pilot), [2]);
    pilot.wait_for("TAP one to try it");
    let menu = pilot.find("MENU");
    pilot.tap(Point::new(menu.x, menu.y - 14));
    pilot.expect("BACK TO THE GAME");
}

#[test]
fn a_screen_reader_is_told_of_the_cursor_and_of_each_move() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Mancuna), 1);
    assert_eq!(pilot.app.spoken_cursor(), "bottom left, 2 counters");
    pilot.press(Button::Fire);
    assert_eq!(
        pilot.announced[0],
        "You sowed 2 from the bottom left. Top row 2 3. Bottom row 0 3. Computer's turn."
    );
    assert!(pilot.announced[1].starts_with("Computer sowed"));
    pilot.press(Button::Option);
    assert_eq!(pilot.app.spoken_cursor(), "Speed, Instant");
}

#[test]
fn reduced_motion_has_no_travel_no_confetti_and_no_demonstration() {
    let mut pilot = Pilot::launch(Saved::default(), Launch { calm: true, ..Launch::default() });
    pilot.wait(40.0);
    pilot.choose("PLAY MANCUNA");
    pilot.press(Button::Fire);
    pilot.expect("Computer's turn");
    while !pilot.text().contains("YOU WIN!") {
        pilot.press(Button::Fire);
        pilot.play_mancuna(Partner::Perfect);
    }
    let frame = pilot.frame();
    pilot.wait(0.5);
    assert!(pilot.frame().pixels() == frame.pixels());
}

#[test]
fn a_page_has_full_screen_for_quit_and_takes_its_choices_from_its_address() {
    let page = Launch { host: Host::Page, ..Launch::default() };
    let (opening, tempo) = (Some(Opening::Kalah), Some(Tempo::Fast));
    assert_eq!(
        page.with_choices("#Play=Kalah&speed=fast&mute&seed=7&what=ever"),
        Launch { opening, tempo, mute: true, seed: 7, ..page }
    );
    assert_eq!(page.with_choices("#play=chess&speed=&seed=-1&=&<b>"), page);
    let mut pilot = Pilot::launch(Saved::default(), page);
    (0..3).for_each(|_| pilot.press(Button::Back));
    assert!(!pilot.quit && !pilot.text().contains("QUIT"));
    pilot.choose("FULL SCREEN");
    assert!(pilot.app.settings().full_screen);
}

#[test]
fn the_console_keys_are_option_select_and_start() {
    let mut pilot = Pilot::title();
    pilot.press(Button::Option);
    pilot.press(Button::Option);
    pilot.expect("Scanlines");
    pilot.press(Button::Back);
    (0..2).for_each(|_| pilot.press(Button::Select));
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

#[test]
fn kalah_s_list_review_links_and_editor_are_worked_by_touch_alone() {
    let mut pilot = Pilot::title();
    pilot.clipboard = "[Rules standard] [Start 4x3] 3,1,2,2,4,3,3,1,2,3,1,4".into();
    for (taps, says) in [
        (&["PLAY KALAH", "GAMES", "PASTE", "MENU", "NEW SETUP", "GAMES"][..], "1 game"),
        (&["Standard 4x3", "DELETE", "UNDO", "Standard 4x3", "REVIEW"], "Move 7 of 12"),
        (&["BETTER", "LATER", "BACK", "TRY AGAIN"], "Can you do better?"),
        (&["HINT", "PLAY IT", "MENU", "NEW SETUP", "EDIT BOARD", "UPRIGHT", "EMPTY"], "0 chips"),
        (&["0", "+", "+"], "2 chips"),
        (&["BACK", "MORE", "PLAY A FRIEND BY LINK", "4", "MENU", "SHARE"], "COPY THIS POSITION"),
    ] {
        taps.iter().for_each(|words| pilot.tap(pilot.find(words)));
        pilot.wait_for(says);
    }
}
