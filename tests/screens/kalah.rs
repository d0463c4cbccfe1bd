use mancuna::app::{Button, Device, Event, Input, KalahGame, Launch, Opening, Saved, Setup};
use mancuna::engine::{LONGEST_MOVE, Skill};
use mancuna::rules::{Game, Path, Rules, Side};

use crate::common::pilot::{Pilot, Thinker};

fn set_up(setup: Setup) -> Saved {
    let mut saved = Saved::default();
    saved.settings.setup = setup;
    saved
}

/// Two people at a position, at the normal speed.
fn friends_at(rules: Rules, position: &str) -> Pilot {
    let game = Game::kalah(rules, position.parse().unwrap());
    let holes = game.now().board.holes() as u8;
    let setup = Setup { rules, holes, computers: [false; 2], ..Setup::default() };
    let mut saved = Saved::default();
    saved.kalah = Some(KalahGame::of(1, setup, &game)).into();
    Pilot::launch(saved, Launch { opening: Some(Opening::Kalah), ..Launch::default() })
}

#[test]
fn the_setup_remembers_its_choices_and_refuses_an_hour_a_move() {
    let mut pilot = Pilot::title();
    pilot.choose("PLAY KALAH");
    (0..7).for_each(|_| pilot.choose("Holes per Side +"));
    pilot.expect("a row has 1 to 12 holes");
    (0..17).for_each(|_| pilot.choose("Skill Level +"));
    pilot.expect("over 60 minutes");
    for name in ["Chips per Hole -", "Player 1", "Which Player First +", "Rules"] {
        pilot.choose(name);
    }
    let setup = pilot.saved.settings.setup;
    let expected = Setup {
        holes: 12,
        chips: 3,
        computers: [true; 2],
        second_starts: true,
        rules: Rules::Standard,
        skill: setup.skill,
        ..Setup::default()
    };
    assert_eq!(setup, expected);
    assert!(setup.time_per_move(Default::default()) <= LONGEST_MOVE && setup.skill < Skill::MAX);
}

#[test]
fn every_size_pairing_and_rule_set_plays_out_with_no_text_clipped() {
    let pairings = [[false, true], [true, false], [false, false], [true, true]];
    for (holes, chips) in (1..=12).flat_map(|holes| [1, 4, 12].map(|chips| (holes, chips))) {
        let nth = usize::from(holes + chips);
        let (rules, computers) = (Rules::ALL[nth % 4], pairings[nth / 4 % 4]);
        let setup = Setup {
            holes,
            chips,
            rules,
            computers,
            skill: Skill::new(1).unwrap(),
            second_starts: holes % 2 == 0,
            shuffled: holes % 3 == 0,
            swap_rule: holes % 5 < 2,
        };
        let mut pilot = Pilot::open(set_up(setup), Some(Opening::Kalah), 1);
        pilot.play_kalah();
        assert!(pilot.kalah().ending().is_some());
        pilot.thinker = Thinker::Hasty;
        pilot.choose("REVIEW");
        pilot.wait_for("Move ");
    }
}

#[test]
fn a_hundred_chips_in_a_hole_and_the_fullest_store_fit() {
    let mut pilot =
        friends_at(Rules::Standard, "100,0,0,0,0,0,0,0,0,0,0,1/1,0,0,0,0,0,0,0,0,0,0,2/150,1");
    pilot.thinker = Thinker::Hasty;
    pilot.choose("VALUES");
    pilot.expect("100");
    pilot.choose("hole A");
    pilot.wait_for("Player 2 to move");
}

#[test]
fn a_capture_an_extra_turn_and_the_sweep_are_named_before_the_result() {
    let mut pilot = friends_at(Rules::Standard, "1,0,1/2,4,0/0,0");
    pilot.point_at("hole C");
    pilot.expect("C ends in the store: extra turn!");
    pilot.press(Button::Fire);
    pilot.wait_for("EXTRA TURN");
    pilot.point_at("hole A");
    pilot.expect("captures 5!");
    pilot.press(Button::Fire);
    pilot.wait_for("CAPTURE");
    pilot.expect("captured 5");
    pilot.wait_for("SWEEP");
    assert!(!pilot.text().contains("wins"));
    pilot.wait_for("Player 1 wins! 6 to 2");
    pilot.expect("Captured 5");
}

#[test]
fn a_loop_is_warned_of_and_then_ends_the_game() {
    let mut pilot = friends_at(Rules::Clockwise, "0,2/0,1/1,0");
    for (ply, hole) in ["B", "B", "A", "A", "B", "B", "A", "A"].into_iter().enumerate() {
        assert_eq!(pilot.text().contains("A third ends it"), ply >= 4);
        pilot.choose(&format!("hole {hole}"));
        pilot.press(Button::Fire);
    }
    pilot.expect("Player 1 wins! 1 to 0");
}

#[test]
fn a_hint_and_the_values_point_at_the_best_hole() {
    let mut pilot = friends_at(Rules::Standard, "1,0,0,5,0,0/0,2,0,0,1,0/27,12");
    pilot.choose("VALUES");
    pilot.expect("+16 +14");
    pilot.choose("VALUES");
    pilot.choose("HINT");
    pilot.expect("Hint: hole A");
    assert_eq!(pilot.cursor(), "hole A");
}

#[test]
fn undo_redo_and_quitting_keep_the_game() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    let start = pilot.kalah().now();
    pilot.choose("hole C");
    pilot.wait_for("You to move");
    let later = pilot.kalah().now();
    pilot.choose("UNDO");
    assert_eq!(pilot.kalah().now(), start);
    pilot.expect("Move taken back.");
    let mut pilot = Pilot::open(pilot.saved, Some(Opening::Kalah), 2);
    pilot.choose("REDO");
    assert_eq!(pilot.kalah().now(), later);
    assert_ne!(later, start);
}

#[test]
fn a_new_game_keeps_an_unfinished_one_and_starting_again_asks_first() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.choose("hole C");
    pilot.wait_for("You to move");
    let unfinished = pilot.kalah();
    for name in ["MENU", "NEW SETUP", "START GAME", "MENU", "NEW SETUP", "CARRY ON"] {
        pilot.choose(name);
    }
    assert_eq!(pilot.kalah(), unfinished);
    ["MENU", "START IT AGAIN", "NO"].into_iter().for_each(|name| pilot.choose(name));
    assert_eq!(pilot.kalah(), unfinished);
    ["START IT AGAIN", "YES"].into_iter().for_each(|name| pilot.choose(name));
    assert!(pilot.kalah().moves().is_empty() && pilot.saved.kalah.games().len() == 1);
    pilot.choose_each(&["MENU", "NEW SETUP", "GAMES", "UNDO"]);
    assert_eq!(pilot.saved.kalah.games()[0].game(), unfinished);
}

#[test]
fn a_long_thought_shows_and_can_be_cut_short_or_left() {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.thinker = Thinker::Endless;
    pilot.choose("hole A");
    pilot.wait_for("Thinking for 0:02");
    pilot.point_at("MENU");
    pilot.choose("MOVE NOW");
    pilot.wait(0.1);
    assert_eq!(pilot.kalah().moves().len(), 2);
}

#[test]
fn two_computers_can_be_paused() {
    let mut pilot = Pilot::open(
        set_up(Setup { computers: [true; 2], ..Setup::default() }),
        Some(Opening::Kalah),
        1,
    );
    pilot.wait(1.0);
    pilot.choose("PAUSE");
    let moves = pilot.kalah().moves().len();
    pilot.wait(2.0);
    assert!(moves > 0 && pilot.kalah().moves().len() == moves);
    pilot.choose("GO ON");
    pilot.wait_for("REMATCH");
}

#[test]
fn the_review_jumps_to_the_turning_point() {
    let mut pilot = friends_at(Rules::Clockwise, "2,2/2,2/0,0");
    pilot.choose("hole A");
    pilot.play_kalah();
    pilot.choose("REVIEW");
    pilot.wait_for("Move 8 of");
    pilot.expect("BLUNDER: It allows a capture of 4.");
}

#[test]
fn a_position_can_be_edited_asked_about_and_played_on() {
    let mut pilot = Pilot::open(set_up(Setup { holes: 3, ..Setup::default() }), None, 1);
    for name in ["PLAY KALAH", "EDIT BOARD", "EMPTY", "PLAY ON"] {
        pilot.choose(name);
    }
    pilot.expect("With an empty row the game is over");
    for (pit, chips) in
        [("bottom hole A", 3), ("bottom hole C", 1), ("top hole C", 8), ("right store", 1)]
    {
        pilot.choose(pit);
        (0..chips).for_each(|_| pilot.press(Button::Right));
        pilot.press(Button::Fire);
    }
    pilot.point_at("left store");
    "11".chars().for_each(|digit| pilot.input(Device::Keyboard, Input::Char(digit)));
    pilot.choose("BEST MOVE");
    pilot.expect("Best is hole C: +0, proved.");
    pilot.choose("PLAY ON");
    let resumed = Pilot::open(pilot.saved, Some(Opening::Kalah), 1);
    assert_eq!(resumed.kalah().now().view().to_string(), "3,0,1/0,0,8/1,11");
}

#[test]
fn redo_says_so_even_with_more_to_redo() {
    let mut pilot = friends_at(Rules::Standard, "4,4,5/4,4,4");
    for name in ["hole B", "hurry", "hole B", "hurry", "UNDO", "UNDO", "REDO"] {
        pilot.choose(name);
    }
    pilot.expect("Move played again.");
}

#[test]
fn a_whole_turn_is_reported_and_an_avalanche_by_all_its_handfuls() {
    let mut pilot = friends_at(Rules::Standard, "1,0,2,1/2,2,4,1");
    for name in ["hole D", "hurry", "hole C", "hurry", "hole A", "hurry"] {
        pilot.choose(name);
    }
    pilot.expect("Player 1: D-C-A, stored 2, captured 5!");

    let mut pilot = friends_at(Rules::Avalanche, "1,3,1/1,0,2");
    pilot.choose("hole A");
    pilot.expect("an avalanche!");
    pilot.choose("hurry");
    pilot.expect("2 handfuls, stored 1.");
}

fn computer_thinking() -> Pilot {
    let mut pilot = Pilot::open(Saved::default(), Some(Opening::Kalah), 1);
    pilot.thinker = Thinker::Endless;
    pilot.choose("hole A");
    pilot.wait_for("Thinking for 0:02");
    pilot
}

#[test]
fn the_computer_thinks_on_under_the_menu_and_its_answer_waits() {
    let mut pilot = computer_thinking();
    let search = pilot.searching().unwrap();
    ["MENU", "OPTIONS"].into_iter().for_each(|name| pilot.choose(name));
    pilot.wait(3.0);
    pilot.choose("BACK");
    pilot.expect("Thinking for 0:05");
    assert_eq!((pilot.searching(), pilot.searches), (Some(search), 1));

    pilot.choose("MENU");
    pilot.thinker = Thinker::Thorough;
    pilot.wait(1.0);
    assert_eq!(pilot.kalah().moves().len(), 1);
    pilot.thinker = Thinker::Endless;
    pilot.choose("BACK TO THE GAME");
    assert_eq!(pilot.kalah().moves().len(), 2);
}

#[test]
fn a_search_that_breaks_down_is_retried_and_then_played_without() {
    let mut pilot = computer_thinking();
    pilot.hear(Event::EngineFailed(pilot.searching().unwrap()));
    pilot.expect("The engine broke down");
    assert_eq!(pilot.searches, 2);
    pilot.hear(Event::EngineFailed(pilot.searching().unwrap()));
    pilot.wait(0.1);
    assert_eq!(pilot.kalah().moves().len(), 2);
    pilot.wait_for("Play goes");
}

#[test]
fn a_typed_position_outlasts_escape_and_quitting() {
    let mut pilot = Pilot::title();
    ["PLAY KALAH", "EDIT BOARD"].into_iter().for_each(|name| pilot.choose(name));
    "17".chars().for_each(|digit| pilot.input(Device::Keyboard, Input::Char(digit)));
    pilot.press(Button::Back);
    let mut pilot = Pilot::open(pilot.saved, None, 1);
    for name in ["PLAY KALAH", "Holes per Side -", "EDIT BOARD", "EMPTY", "BACK"] {
        pilot.choose(name);
    }
    ["Holes per Side +", "EDIT BOARD"].into_iter().for_each(|name| pilot.choose(name));
    pilot.expect("61 chips");
    pilot.choose("FILL");
    pilot.expect("48 chips");
}

/// The mover's final margin under best play, by trying everything.
fn minimax(game: &mut Game) -> i16 {
    let now = game.now();
    let mut best = None;
    for mv in game.legal_moves() {
        let again = game.make(mv).after.mover == now.mover;
        best = best.max(Some(if again { minimax(game) } else { -minimax(game) }));
        game.undo();
    }
    best.unwrap_or(now.board.lead(now.mover))
}

#[test]
fn a_fifth_rule_set_needs_only_its_declaration() {
    const WIDDERSHINS: Rules = Rules {
        name: "widdershins",
        title: "Widdershins",
        summary: "Sow leftwards. A capture needs chips in the facing hole.",
        path: Path::Clockwise,
        ..Rules::Standard
    };
    let setup =
        Setup { rules: WIDDERSHINS, holes: 2, chips: 3, skill: Skill::MAX, ..Setup::default() };
    let value = minimax(&mut Game::kalah(WIDDERSHINS, setup.board().unwrap()));

    let mut pilot = Pilot::open(set_up(setup), None, 1);
    for name in ["HOW TO PLAY", "KALAH", "NEXT", "NEXT"] {
        pilot.choose(name);
    }
    pilot.expect("WIDDERSHINS KALAH");
    pilot.choose("hole");
    pilot.wait_for("CAPTURE CAPTURE");
    ["CLOSE", "PLAY KALAH"].into_iter().for_each(|name| pilot.choose(name));
    pilot.expect("Sow leftwards.");
    ["EDIT BOARD", "BEST MOVE"].into_iter().for_each(|name| pilot.choose(name));
    pilot.expect(&format!("{value:+}, proved."));
    ["BACK", "Player 1", "START GAME"].into_iter().for_each(|name| pilot.choose(name));
    pilot.wait_for("REMATCH");
    assert_eq!(pilot.kalah().now().board.lead(Side::Near), value);
}
