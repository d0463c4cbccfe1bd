//! The graded opponent, its clock, and analysis that is cut short.

mod common;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use common::seeded;
use mancuna::engine::{Analysis, Engine, Scope, Skill, Speed, Value, duel, time_per_move};
use mancuna::rules::{Board, Game, MAX_HOLES, Rules, Side, Then};
use proptest::prelude::*;
use proptest::sample::select;
use serde::Serialize;
use serde::de::DeserializeOwned;

static NEVER: AtomicBool = AtomicBool::new(false);
const HOUR: Duration = Duration::from_secs(3600);

fn skill(level: u8) -> Skill {
    Skill::new(level).unwrap()
}

fn start(rules: Rules, holes: usize, chips: u8) -> Game {
    Game::kalah(rules, Board::start(holes, chips).unwrap())
}

/// The holes that a level picks over many seeds.
fn picks(game: &Game, skill: Skill) -> HashSet<usize> {
    let mut engine = Engine::default();
    (0..60).map(|seed| engine.choose(game, skill, HOUR, seed, &NEVER).unwrap().hole()).collect()
}

#[test]
fn a_careful_level_varies_among_equal_moves_and_no_others() {
    let game = start(Rules::Standard, 6, 4);
    assert_eq!(picks(&game, skill(0)).len(), 6);
    // The careless levels will try anything now and then, and a careful one only the best.
    assert_eq!(picks(&game, skill(1)).len(), 6);
    assert_eq!(picks(&game, skill(10)), HashSet::from([2]));
    // The holes are worth +12, +12, +14, nothing, +12 and +14.
    let ending = Game::kalah(Rules::Avalanche, "2,1,2,0,1,1/0,0,0,1,1,0/24,15".parse().unwrap());
    assert_eq!(picks(&ending, Skill::MAX), HashSet::from([2, 5]));
}

#[test]
fn a_move_depends_on_the_seed_and_not_on_earlier_searches() {
    let (game, mut veteran) = (start(Rules::Standard, 5, 3), Engine::default());
    veteran.analyze(&game, Scope { every_hole: true, limit: None }, &NEVER, &mut |_| ());
    for level in 0..=20 {
        let [fresh, again] = [&mut Engine::default(), &mut veteran]
            .map(|engine| engine.choose(&game, skill(level), HOUR, 7, &NEVER));
        assert_eq!(fresh, again, "level {level}");
    }
}

#[test]
fn a_move_that_repeats_a_position_for_the_third_time_ends_the_game() {
    // The first hole brings back the start for the third time, with the stores level.
    let mut game = Game::kalah(Rules::Clockwise, "0,2/0,1/0,0".parse().unwrap());
    for hole in [1, 1, 0, 0, 1, 1, 0] {
        game.play(hole).unwrap();
    }
    let found = Engine::default().analyze(
        &game,
        Scope { every_hole: true, limit: None },
        &NEVER,
        &mut |_| (),
    );
    assert_eq!(found.holes[0], Some(Value { margin: 0, exact: true }));
}

#[test]
fn higher_levels_beat_lower_ones_in_every_rule_set() {
    let mut engine = Engine::default();
    for rules in Rules::ALL {
        for levels in [[3, 0], [4, 1], [8, 4]] {
            let choose = |player: usize, game: &Game, seed| {
                engine.choose(game, skill(levels[player]), HOUR, seed, &NEVER)
            };
            let score = duel(rules, Board::start(6, 4).unwrap(), 100, 1, choose).last().unwrap();
            assert!(
                score.games() == 100 && score.percent() > 60.0,
                "{rules} {levels:?}: {score:?}"
            );
        }
    }
}

#[test]
fn an_analysis_that_is_stopped_is_an_estimate() {
    let (game, stop, mut reports) = (start(Rules::Clockwise, 12, 10), AtomicBool::new(false), 0);
    let found = Engine::default().analyze(
        &game,
        Scope { every_hole: true, limit: None },
        &stop,
        &mut |so_far| {
            reports += 1;
            stop.store(so_far.depth >= 4, Relaxed);
        },
    );
    assert!(reports >= 4 && !found.value.exact);
    assert!(found.holes.iter().all(|hole| hole.is_some_and(|value| !value.exact)));
    assert_eq!(found.line.first(), found.best.as_ref());
}

#[test]
fn a_move_shows_a_hole_at_once_and_the_one_that_it_plays_last() {
    let game = start(Rules::Standard, 5, 3);
    for level in 0..=20 {
        let mut shown = Vec::new();
        let show = &mut |mv| shown.push(mv);
        let mv = Engine::default().choose_showing(&game, skill(level), HOUR, 7, &NEVER, show);
        assert_eq!(mv, Engine::default().choose(&game, skill(level), HOUR, 7, &NEVER));
        assert_eq!(shown.last(), mv.as_ref());
        assert!(shown.windows(2).all(|pair| pair[0] != pair[1]), "{shown:?}");
    }
    // This search would never end, if the first hole came only after it.
    let (game, stop) = (start(Rules::Clockwise, 12, 10), AtomicBool::new(false));
    let show = &mut |_| stop.store(true, Relaxed);
    Engine::default().choose_showing(&game, Skill::MAX, Duration::MAX, 7, &stop, show);
}

#[test]
fn a_seed_gives_the_same_moves_on_every_platform() {
    let (mut game, mut engine) = (start(Rules::Standard, 6, 4), Engine::default());
    for seed in 0..16 {
        game.make(engine.choose(&game, skill(seed as u8 % 4), HOUR, seed, &NEVER).unwrap());
    }
    assert_eq!(game.moves(), [3, 3, 5, 1, 0, 5, 1, 5, 1, 2, 4, 3, 2, 0, 3, 3]);
}

#[test]
fn an_analysis_and_a_speed_survive_being_sent_as_bytes() {
    fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
        let format = bincode::config::standard();
        let bytes = bincode::serde::encode_to_vec(value, format).unwrap();
        bincode::serde::decode_from_slice(&bytes, format).unwrap().0
    }
    let scope = sent(&Scope { every_hole: true, limit: Some(HOUR) });
    let found =
        Engine::default().analyze(&start(Rules::Standard, 3, 2), scope, &NEVER, &mut |_| ());
    assert_eq!(format!("{:?}", sent(&found)), format!("{found:?}"));
    let speed = Speed::measure();
    assert_eq!(sent(&speed), speed);
}

#[test]
fn a_finished_game_has_its_result_and_no_move() {
    let game = Game::kalah(Rules::Standard, "0,0/1,2/5,1".parse().unwrap());
    let found = Engine::default().analyze(&game, Scope::default(), &NEVER, &mut |_| ());
    assert_eq!((found.best, found.value), (None, Value { margin: 1, exact: true }));
    assert_eq!(Engine::default().choose(&game, Skill::default(), HOUR, 0, &NEVER), None);
}

#[test]
fn time_per_move_never_falls_and_passes_an_hour_only_on_big_boards() {
    let time = |level, holes| time_per_move(skill(level), holes, Speed::default());
    for holes in 1..=MAX_HOLES {
        for level in 0..=20 {
            assert!(level == 0 || time(level, holes) >= time(level - 1, holes));
            assert!(holes == 1 || time(level, holes) >= time(level, holes - 1));
        }
    }
    assert!(time(20, 6) <= Duration::from_secs(60) && time(20, 12) > HOUR);
}

/// A game's value to `side` by plain minimax through the first turn and the swap, and by the solver
/// from there on.
fn fair_value(game: &Game, side: Side, engine: &mut Engine) -> i16 {
    let sign = if game.now().mover == side { 1 } else { -1 };
    if !game.swap_is_ahead() && game.swap().is_err() {
        let plain = Game::kalah(*game.variant().rules(), game.now().view());
        return sign * engine.analyze(&plain, Scope::default(), &NEVER, &mut |_| ()).value.margin;
    }
    let values = game.legal_moves().into_iter().map(|mv| {
        let mut after = game.clone();
        after.make(mv);
        sign * fair_value(&after, side, engine)
    });
    sign * values.max().unwrap()
}

#[test]
fn under_the_swap_rule_the_top_level_and_the_analysis_agree_with_minimax() {
    let (mut engine, mut checker) = (Engine::default(), Engine::default());
    for rules in Rules::ALL {
        for (holes, chips) in [(1, 1), (2, 3), (3, 3), (4, 2), (3, 4)] {
            let mut game = start(rules, holes, chips).with_swap_rule(true);
            let value = fair_value(&game, Side::Near, &mut checker);
            let found = engine.analyze(&game, Scope::default(), &NEVER, &mut |_| ());
            assert_eq!(found.value, Value { margin: value, exact: true }, "{game:?}");
            game.play_out(|game| engine.choose(game, Skill::MAX, HOUR, 1, &NEVER));
            assert_eq!(game.now().board.lead(Side::Near), value, "{game:?}");
        }
    }
}

#[test]
fn every_level_swaps_a_winning_opening_alone_and_does_not_offer_one() {
    let (mut engine, start) =
        (Engine::default(), start(Rules::Standard, 6, 4).with_swap_rule(true));
    for skill in (1..=12).map(skill) {
        // These first turns are worth +8 and -14.
        for (turn, swaps) in [(&[2, 5][..], true), (&[0], false)] {
            let mut game = start.clone();
            turn.iter().for_each(|&hole| drop(game.play(hole).unwrap()));
            assert_eq!(engine.choose(&game, skill, HOUR, 1, &NEVER).unwrap().is_swap(), swaps);
        }
        let mut game = start.clone();
        while game.swap_is_ahead() {
            game.make(engine.choose(&game, skill, HOUR, 1, &NEVER).unwrap());
        }
        assert!(game.moves() != [2, 5] && game.moves() != [0], "{skill:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn with_no_time_or_told_to_stop_it_still_plays_whole_games(
        rules in select(&Rules::ALL[..]), holes in 1..=MAX_HOLES, chips in 1..=10u8, level in 0..=20u8, stopped: bool, swap_rule: bool,
    ) {
        let (mut game, mut engine) = (start(rules, holes, chips).with_swap_rule(swap_rule), Engine::default());
        let limit = if stopped { HOUR } else { Duration::ZERO };
        while game.ending().is_none() {
            let mv = engine.choose(&game, skill(level), limit, 0, &AtomicBool::new(stopped));
            prop_assert!(game.play(mv.unwrap().hole()).is_ok());
        }
    }

    #[test]
    fn every_line_covers_the_whole_turn(
        rules in select(&Rules::ALL[..]), holes in 1..=MAX_HOLES, chips in 1..=10u8, reports in 0..12usize, every_hole: bool,
    ) {
        let (game, stop, mut lines) = (start(rules, holes, chips), AtomicBool::new(reports == 0), Vec::new());
        let show = &mut |so_far: &Analysis| {
            lines.push(so_far.line.clone());
            stop.store(lines.len() >= reports || so_far.nodes > 100_000, Relaxed);
        };
        let last = Engine::default().analyze(&game, Scope { every_hole, limit: None }, &stop, show);
        for line in lines.iter().chain([&last.line]) {
            let mut after = game.clone();
            let ends_the_turn = |&hole: &usize| after.play(hole).unwrap().then != Then::Again;
            prop_assert!(line.iter().any(ends_the_turn), "{line:?}");
        }
    }
}
