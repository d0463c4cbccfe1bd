use mancuna::app::{Button, Device, Event, Face, Input, Launch, Saved, Tempo};
use mancuna::coach::Partner;

use crate::after_losses;
use crate::common::pilot::Pilot;

fn type_in(pilot: &mut Pilot, text: &str) {
    text.chars().for_each(|letter| pilot.input(Device::Keyboard, Input::Char(letter)));
}

fn add(pilot: &mut Pilot, name: &str) {
    pilot.choose_each(&["PLAYERS", "NEW"]);
    type_in(pilot, name);
    pilot.press(Button::Fire);
}

fn names(saved: &Saved) -> Vec<String> {
    saved.roster.present().map(|player| player.name.to_string()).collect()
}

fn as_player(saved: Saved, name: &str) -> Pilot {
    let launch = Launch { tempo: Some(Tempo::Instant), ..Launch::default() };
    Pilot::launch(saved, launch.with_choices(&format!("player={name}")))
}

#[test]
fn each_player_has_an_opponent_and_games_of_their_own_and_switching_takes_two_presses() {
    let mut pilot = Pilot::open(after_losses(5), None, 1);
    pilot.choose_each(&["PLAY MANCUNA", "bottom left", "MENU", "SAVE AND LEAVE"]);
    let first = (*pilot.saved).clone();
    add(&mut pilot, "ann");
    assert!(!pilot.text().contains("CARRY ON"));
    pilot.choose("PLAY MANCUNA");
    pilot.expect("TRAPS 0/16");
    pilot.expect("Ann");
    pilot.play_mancuna(Partner::Perfect);
    pilot.choose_each(&["MENU", "SAVE AND LEAVE"]);
    assert_eq!(Pilot::open(pilot.saved.clone(), None, 1).saved.roster.latest(), pilot.saved.player);

    pilot.point_at("PLAYERS");
    for name in ["Player 1", "Ann", "Player 1"] {
        (0..2).for_each(|_| pilot.press(Button::Fire));
        assert_eq!(pilot.app.spoken_cursor(), format!("PLAYERS, {name}"));
    }
    assert_eq!(*pilot.saved, first);
    type_in(&mut pilot, "p2");
    pilot.expect("Ann");
}

#[test]
fn a_name_is_spelled_by_stick_by_touch_or_by_keys_and_m_is_only_a_letter() {
    let mut pilot = Pilot::title();
    pilot.choose_each(&["PLAYERS", "RENAME", "Z", "o", "more letters", "ë", "face: Cat", "DONE"]);
    for words in ["Zoë", "NEW", "A", "l", "Aa", "DONE"] {
        pilot.tap(pilot.find(words));
    }
    pilot.choose_each(&["PLAYERS", "NEW"]);
    type_in(&mut pilot, "mary-annx");
    pilot.input(Device::Keyboard, Input::Press(Button::Erase));
    pilot.press(Button::Fire);
    assert_eq!(names(&pilot.saved), ["Zoë", "AL", "Mary-Ann"]);
    assert_eq!(
        (pilot.saved.roster.players()[0].face, pilot.app.settings().muted),
        (Face::Cat, false)
    );
}

#[test]
fn a_name_that_is_empty_taken_or_too_long_is_refused_with_a_reason() {
    let mut pilot = as_player(Saved::default(), "ANN");
    pilot.choose_each(&["PLAYERS", "NEW", "GAP", "DONE"]);
    pilot.expect("Spell a name first.");
    type_in(&mut pilot, "ann");
    pilot.choose("DONE");
    pilot.expect("Another player has that name.");
    type_in(&mut pilot, &"w".repeat(30));
    pilot.expect("no more room");
    assert_eq!(names(&pilot.saved), ["Player 1", "ANN"]);
    for nonsense in ["", "%00", "%20", &"w".repeat(17)] {
        assert_eq!(as_player(Saved::default(), nonsense).saved, Saved::default());
    }
}

#[test]
fn awkward_names_stay_text_on_the_screen_and_in_a_spreadsheet() {
    let mut saved = Saved::default();
    for name in ["..%2Fx", "=1+1", "%3Cb%3E", "Zo%C3%AB", "a,%22b%22", "100%"] {
        let mut pilot = as_player(saved, name);
        pilot.choose_each(&["FIRST TO 10", "NO HELP"]);
        pilot.play_challenge(Partner::Perfect);
        saved = pilot.saved;
    }
    let mut pilot = as_player(saved, "ZO%C3%8B");
    pilot.choose("PLAYERS");
    pilot.expect("../x taught 0 traps =1+1 taught 0 traps <b> taught 0 traps Zoë ★ playing now");
    pilot.choose_each(&["BACK", "MORE", "RECORDS", "CSV"]);
    let (file, bytes) = pilot.exported.remove(0);
    let rows =
        Vec::from_iter(csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap));
    let cells = Vec::from_iter(rows.iter().map(|row| &row[0]));
    assert_eq!(
        (file, cells),
        ("mancuna-records.csv".into(), vec!["../x", "'=1+1", "<b>", "Zoë", "a,\"b\"", "100%"])
    );
    assert_eq!(Vec::from_iter(&rows[0])[1..6], ["1", "classic", "no", "classic", "10"]);
}

#[test]
fn an_accent_is_drawn() {
    let picture = |name| as_player(Saved::default(), name).frame().pixels().to_vec();
    let [accented, plain, unknown] = ["Zoë", "Zoe", "Zo?"].map(picture);
    assert!(accented != plain && accented != unknown);
}

#[test]
fn a_removed_player_is_brought_back_whole_and_the_last_cannot_be_removed() {
    let mut pilot = Pilot::open(after_losses(5), None, 1);
    add(&mut pilot, "ann");
    pilot.choose_each(&["PLAYERS", "Player 1", "PLAYERS", "REMOVE", "Player 1", "NO"]);
    assert_eq!(names(&pilot.saved).len(), 2);
    pilot.choose_each(&["Player 1", "YES"]);
    pilot.expect("Ann ★ playing now");
    pilot.point_at("REMOVE");
    assert_eq!(
        (names(&pilot.saved), pilot.app.spoken_cursor()),
        (vec!["Ann".into()], "REMOVE, unavailable".into())
    );
    let mut pilot = Pilot::open(pilot.saved, None, 1);
    pilot.choose_each(&["PLAYERS", "BRING BACK", "Player 1", "PLAY MANCUNA"]);
    pilot.expect("TRAPS 5/16");
}

#[test]
fn a_class_of_players_is_listed_a_page_at_a_time() {
    let saved =
        (2..=25).fold(Saved::default(), |saved, n| as_player(saved, &format!("Pupil {n}")).saved);
    let mut pilot = Pilot::open(saved, None, 1);
    pilot.choose_each(&["PLAYERS", "page on", "page on", "Pupil 23"]);
    assert_eq!(pilot.app.spoken_cursor(), "PLAYERS, Pupil 23");
}

#[test]
fn a_backup_holds_every_player_and_adds_each_to_their_namesake() {
    let mut home = Pilot::open(after_losses(5), None, 1);
    home.choose_each(&["PLAYERS", "RENAME", "A", "DONE"]);
    add(&mut home, "b");
    let lessons = mancuna::storage::encode(&after_losses(10).memory).unwrap();
    home.hear(Event::Imported("m.bin".into(), lessons));
    home.choose_each(&["OK", "OPTIONS", "FILES", "SAVE A BACKUP"]);
    let backup = home.exported.remove(0).1;
    let traps = |saved: &Saved| {
        Vec::from_iter(saved.roster.present().map(|one| saved.of(one.id).memory.traps()))
    };

    let mut fresh = Pilot::title();
    fresh.hear(Event::Imported("b.bin".into(), backup.clone()));
    assert_eq!(
        (&fresh.saved.roster.players(), traps(&fresh.saved)),
        (&home.saved.roster.players(), vec![5, 10])
    );

    let mut moved = as_player(Saved::default(), "a");
    moved.hear(Event::Imported("b.bin".into(), backup.clone()));
    assert_eq!(traps(&moved.saved), [0, 5, 10]);

    let mut school = as_player(after_losses(16), "B");
    for outcome in ["adds 1 player, 15 traps", "adds nothing new"] {
        school.hear(Event::Imported("b.bin".into(), backup.clone()));
        school.expect(outcome);
        school.choose("OK");
        assert_eq!(names(&school.saved), ["Player 1", "B", "A"]);
        assert_eq!(traps(&school.saved), [16, 10, 5]);
    }
}
