//! The engine's exact values, against the vectors and against the plain rules.

mod common;

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use common::{effort, seeded, vectors};
use mancuna::engine::{Analysis, Engine, Resources, Scope, Skill, Value};
use mancuna::rules::{Board, Capture, End, Game, Path, Rules, Side};
use proptest::prelude::*;
use proptest::sample::select;

static NEVER: AtomicBool = AtomicBool::new(false);

/// Search alone, in the smallest hash table.
const BARE: Resources = Resources { threads: 1, hash_bytes: 0, endgame_bytes: 0 };

fn solve(engine: &mut Engine, game: &Game, every_hole: bool) -> Analysis {
    engine.analyze(game, Scope { every_hole, limit: None }, &NEVER, &mut |_| ())
}

fn exactly(margin: i16) -> Value {
    Value { margin, exact: true }
}

fn game(rules: &str, position: &str) -> Game {
    Game::kalah(rules.parse().unwrap(), position.parse().unwrap())
}

/// Each hole with the board that it leads to, as the next mover sees it, and +1 if that is the same
/// player or -1 if not.
fn moves(rules: Rules, board: Board) -> Vec<(usize, Board, i16)> {
    let game = Game::kalah(rules, board);
    let played = (0..board.holes()).filter_map(|hole| Some((hole, game.preview(hole).ok()?.after)));
    played
        .map(|(hole, after)| (hole, after.view(), if after.mover == Side::Near { 1 } else { -1 }))
        .collect()
}

/// The value of each hole by plain minimax over every position in reach, repeated until nothing
/// changes. Each starts at its lead, which is its value if play never ends.
fn minimax(rules: Rules, start: Board) -> Vec<Option<Value>> {
    let (mut graph, mut values, mut unseen) = (Vec::new(), HashMap::new(), vec![start]);
    while let Some(board) = unseen.pop() {
        if values.insert(board, board.lead(Side::Near)).is_none() {
            let moves = moves(rules, board);
            unseen.extend(moves.iter().map(|&(_, next, _)| next));
            graph.push((board, moves));
        }
    }
    graph.sort_by_key(|(board, _)| board.in_play());
    for layer in graph.chunk_by(|(a, _), (b, _)| a.in_play() == b.in_play()) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (board, moves) in layer {
                let best = moves.iter().map(|(_, next, sign)| sign * values[next]).max();
                changed |= best.is_some_and(|best| values.insert(*board, best) != Some(best));
            }
        }
    }
    let mut holes = vec![None; start.holes()];
    for (hole, next, sign) in moves(rules, start) {
        holes[hole] = Some(exactly(sign * values[&next]));
    }
    holes
}

/// Every rule set that can be declared, but for relays round the ring, which may never finish.
fn declarations() -> Vec<Rules> {
    let mut all = Vec::new();
    for path in [Path::Anticlockwise, Path::Clockwise, Path::Ring] {
        for capture in [Capture::Never, Capture::FacingChips, Capture::Always] {
            for end in [End::MoverEmpty, End::EitherEmpty] {
                for relay in [false, true] {
                    let name = format!("{path:?}, {capture:?}, {end:?}, relay {relay}").leak();
                    all.push(Rules { name, path, capture, end, relay, ..Rules::default() });
                }
            }
        }
    }
    all.retain(|rules| !(rules.relay && rules.path == Path::Ring));
    all
}

/// Plays a line, and gives the first mover's margin if that ends the game.
fn margin_after(game: &Game, line: &[usize]) -> Option<i16> {
    let (mover, mut game) = (game.now().mover, game.clone());
    for &hole in line {
        game.play(hole).unwrap();
    }
    game.ending().map(|_| game.now().board.lead(mover))
}

/// Minimax under the real repetition rule, which is slow but knows the game's history.
fn reaches(game: &mut Game, side: Side, target: i16) -> bool {
    let now = game.now();
    let lead = now.board.lead(side);
    if game.ending().is_some() || lead.abs_diff(target) > now.board.in_play() {
        return lead >= target;
    }
    let mut outcomes = game.legal_moves().into_iter().map(|mv| {
        game.make(mv);
        let reached = reaches(game, side, target);
        game.undo();
        reached
    });
    if now.mover == side {
        outcomes.any(|reached| reached)
    } else {
        outcomes.all(|reached| reached)
    }
}

/// A game of any rules and size that is not over, with few enough chips for [`minimax`].
fn small_game() -> impl Strategy<Value = (Rules, Board)> {
    let rows = (1..=12usize).prop_flat_map(|holes| {
        let most = [0, 60, 30, 14, 10, 8, 7, 6, 5, 5, 4, 4, 4][holes];
        (Just(holes), prop::collection::vec(0..2 * holes, 2..=most))
    });
    (select(&Rules::ALL[..]), rows, [0..20u16, 0..20u16])
        .prop_map(|(rules, (holes, chips), stores)| {
            let mut pits = vec![0; 2 * holes];
            chips.into_iter().for_each(|pit| pits[pit] += 1);
            (rules, Board::new(&pits[..holes], &pits[holes..], stores).unwrap())
        })
        .prop_filter("the game is over", |(rules, board)| {
            Game::kalah(*rules, *board).ending().is_none()
        })
}

#[test]
fn boards_with_more_chips_than_a_byte_counts_are_solved() {
    for rules in Rules::ALL {
        // The engine has small tables by the time that it meets them.
        let mut engine = Engine::default();
        for position in [
            "3/3",
            "144/144",
            "288/0",
            "287/1",
            "1/287",
            "256/30/1,1",
            "1,1/1,1",
            "1,0/280,7",
            "0,1/1,286",
        ] {
            let game = game(rules.name, position);
            if game.ending().is_none()
                && (game.now().board.holes() == 1 || rules == Rules::Standard)
            {
                let expected = minimax(rules, game.now().board);
                assert_eq!(solve(&mut engine, &game, true).holes, expected, "{rules} {position}");
            }
        }
    }
}

#[test]
fn small_values_match_the_vectors_hole_by_hole() {
    for resources in [Resources::default(), BARE] {
        for [rules, position, value, by_hole] in vectors("values") {
            let found = solve(&mut Engine::new(resources), &game(&rules, &position), true);
            let holes: Vec<_> =
                by_hole.split(',').map(|value| value.parse().ok().map(exactly)).collect();
            assert_eq!(
                (found.value, found.holes),
                (exactly(value.parse().unwrap()), holes),
                "{rules} {position}"
            );
        }
    }
}

#[test]
fn clockwise_values_match_the_vectors() {
    let mut engine = Engine::default();
    for [rules, position, value, _] in vectors("clockwise") {
        let game = game(&rules, &position);
        let found = solve(&mut engine, &game, false);
        assert_eq!(found.value, exactly(value.parse().unwrap()), "{position}");
        assert_eq!(margin_after(&game, &found.line), Some(found.value.margin), "{position}");
    }
}

#[test]
fn search_and_table_each_get_endless_play_right_alone() {
    let (mut search, mut table) = (Engine::new(BARE), Engine::default());
    assert!(table.prepare(Rules::Clockwise, 4, 14));
    let endless =
        vectors("clockwise").into_iter().filter(|[.., note]: &[_; 4]| note.contains("endless"));
    for [rules, position, value, _] in endless {
        let [searched, looked_up] =
            [&mut search, &mut table].map(|engine| solve(engine, &game(&rules, &position), true));
        assert_eq!(searched.value, exactly(value.parse().unwrap()), "{position}");
        assert_eq!(searched.holes, looked_up.holes, "{position}");
        assert!(looked_up.nodes <= 4 && searched.nodes > 4);
    }
}

#[test]
fn midgame_values_match_the_vectors() {
    let mut engine = Engine::default();
    for [rules, position, value] in vectors("midgame") {
        let game = game(&rules, &position);
        let found = solve(&mut engine, &game, false);
        assert_eq!(found.value, exactly(value.parse().unwrap()), "{rules} {position}");
        assert_eq!(
            margin_after(&game, &found.line),
            Some(found.value.margin),
            "{rules} {position}"
        );
    }
}

#[test]
fn the_six_hole_starts_have_their_published_values() {
    let mut engine = Engine::default();
    for (rules, chips, value, best) in
        [(Rules::Standard, 3, 2, 4), (Rules::Standard, 4, 8, 2), (Rules::EmptyCapture, 4, 10, 2)]
    {
        let found = solve(&mut engine, &Game::kalah(rules, Board::start(6, chips).unwrap()), false);
        assert_eq!((found.value, found.best), (exactly(value), Some(best)), "{rules} 6x{chips}");
    }
}

#[test]
fn values_do_not_depend_on_threads_memory_or_earlier_searches() {
    for (rules, holes, chips) in [
        (Rules::Standard, 5, 3),
        (Rules::EmptyCapture, 4, 5),
        (Rules::Avalanche, 4, 4),
        (Rules::Clockwise, 4, 2),
    ] {
        let mut game = Game::kalah(rules, Board::start(holes, chips).unwrap());
        let mut veteran = Engine::default();
        let expected = solve(&mut veteran, &game, true);
        for (threads, hash_bytes, endgame_bytes) in
            [(1, 1 << 18, 0), (3, 1 << 20, 10_000), (8, 1 << 26, 1 << 26)]
        {
            let found = solve(
                &mut Engine::new(Resources { threads, hash_bytes, endgame_bytes }),
                &game,
                true,
            );
            assert_eq!(found.holes, expected.holes, "{rules} on {threads} threads");
        }
        game.play(0).unwrap();
        assert_eq!(
            solve(&mut veteran, &game, true).holes,
            solve(&mut Engine::default(), &game, true).holes
        );
    }
}

#[test]
fn values_allow_for_positions_that_have_stood_twice() {
    let (mut engine, mut rng, mut altered) = (Engine::default(), fastrand::Rng::with_seed(1), 0);
    for _ in 0..3000 {
        let mut row = || [(); 2].map(|()| rng.u8(..3).into());
        let mut game = Game::kalah(Rules::Clockwise, Board::new(&row(), &row(), [0, 0]).unwrap());
        while game.ending().is_none() {
            let now = game.now();
            if game.appearances() == 2 {
                let Analysis { value: Value { margin: value, .. }, line, .. } =
                    solve(&mut engine, &game, false);
                assert_eq!(margin_after(&game, &line), Some(value), "{game:?}");
                assert!(reaches(&mut game.clone(), now.mover, value), "{game:?}");
                assert!(!reaches(&mut game.clone(), now.mover, value + 1), "{game:?}");
                let fresh = solve(&mut engine, &Game::kalah(Rules::Clockwise, now.view()), true);
                altered += usize::from(fresh.holes != solve(&mut engine, &game, true).holes);
            }
            game.make(rng.choice(game.legal_moves()).unwrap());
        }
    }
    assert!(altered > 0, "no history made a difference");
}

#[test]
fn the_top_level_gets_its_proven_margin_where_play_can_loop() {
    let mut engine = Engine::default();
    for [rules, position, value, _] in
        vectors("clockwise").into_iter().filter(|row: &[_; 4]| row[3].contains("endless"))
    {
        for seed in 0..20 {
            let mut game = game(&rules, &position);
            while game.ending().is_none() {
                game.make(engine.choose(&game, Skill::MAX, Duration::MAX, seed, &NEVER).unwrap());
            }
            assert_eq!(game.now().board.lead(Side::Near).to_string(), value, "{position}");
        }
    }
}

#[test]
fn every_declaration_agrees_with_plain_minimax() {
    let rng = &mut fastrand::Rng::with_seed(1986);
    for rules in declarations() {
        for (holes, most) in [(1, 20), (2, 12), (3, 7), (4, 5), (9, 2)] {
            let (mut search, mut table) = (Engine::new(BARE), Engine::default());
            assert!(table.prepare(rules, holes, most));
            for _ in 0..effort(8, 100) {
                let mut pits = vec![0; 2 * holes];
                (0..rng.u8(most / 2..=most)).for_each(|_| pits[rng.usize(..2 * holes)] += 1);
                let board = Board::new(&pits[..holes], &pits[holes..], [0, 0]).unwrap();
                let (game, expected) = (Game::kalah(rules, board), minimax(rules, board));
                for engine in [&mut search, &mut table] {
                    let found = solve(engine, &game, true);
                    assert_eq!(found.holes, expected, "{rules}: {board}");
                    let margin = margin_after(&game, &found.line);
                    assert_eq!(margin, Some(found.value.margin), "{rules}: {board}");
                }
            }
        }
    }
}

#[test]
fn a_line_that_is_costly_to_prove_again_still_runs_to_the_end() {
    let standard: &[usize] = &[2, 5, 0, 4, 3, 5, 1, 5];
    for (rules, moves, every_hole) in
        [(Rules::Avalanche, &[][..], false), (Rules::Standard, standard, true)]
    {
        let mut game = Game::kalah(rules, Board::start(6, 4).unwrap());
        for &hole in moves {
            game.play(hole).unwrap();
        }
        let found = solve(&mut Engine::default(), &game, every_hole);
        assert_eq!(margin_after(&game, &found.line), Some(found.value.margin), "{rules}");
    }
}

proptest! {
    #![proptest_config(seeded(effort(60, 1000)))]

    /// The hash table is too small to remember these proofs.
    #[test]
    fn a_forgotten_proof_still_has_a_whole_line(
        rules in select(&Rules::ALL[..]), seed: u64, threads in 1..=2usize, every_hole: bool,
    ) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut game = Game::kalah(rules, Board::start(5, 4).unwrap());
        let chips = if rules.path == Path::Clockwise { 15 } else { 28 };
        while game.now().board.in_play() > chips && game.ending().is_none() {
            game.make(rng.choice(game.legal_moves()).unwrap());
        }
        let engine = &mut Engine::new(Resources { threads, hash_bytes: 0, endgame_bytes: 100_000 });
        let found = solve(engine, &game, every_hole);
        prop_assert_eq!(margin_after(&game, &found.line), Some(found.value.margin));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_hole_agrees_with_plain_minimax((rules, board) in small_game()) {
        let expected = minimax(rules, board);
        let mut table = Engine::default();
        prop_assert!(table.prepare(rules, board.holes(), board.in_play() as u8));
        for mut engine in [Engine::new(BARE), table] {
            prop_assert_eq!(&solve(&mut engine, &Game::kalah(rules, board), true).holes, &expected);
        }
    }

    #[test]
    fn a_proved_line_ends_in_the_proved_value((rules, board) in small_game()) {
        let game = Game::kalah(rules, board);
        for resources in [Resources::default(), BARE] {
            let found = solve(&mut Engine::new(resources), &game, false);
            prop_assert_eq!(margin_after(&game, &found.line), Some(found.value.margin));
        }
    }
}
