//! Reviews, puzzles and ratings, checked against the solver.

mod common;

use std::cmp::Ordering;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use common::effort;
use fastrand::Rng;
use mancuna::app::{Answer, Question};
use mancuna::coach::{Cause, Commission, Errand, Goal, Mark, Puzzle, Rating, Response, Review};
use mancuna::engine::{Analysis, Engine, Resources, Scope, Skill, Value};
use mancuna::rules::{Board, Game, Rules, Scoresheet, Side, chance};

static NEVER: AtomicBool = AtomicBool::new(false);

/// The first player throws away the win with the fifth sowing, and the draw with the seventh.
const THROWN_AWAY: &str = "[Rules standard] [Start 4x3] 3,1,2,2,4,3,3,1,2,3,1,4";

fn game(record: &str) -> Game {
    record.parse::<Scoresheet>().unwrap().game().clone()
}

fn solve(engine: &mut Engine, game: &Game) -> Analysis {
    engine.analyze(game, Scope { every_hole: true, limit: None }, &NEVER, &mut |_| ())
}

/// The first looks are cut short, so that the later rounds have work to do.
fn reviewed(game: Game, engine: &mut Engine) -> Review {
    let (mut review, mut looks) = (Review::new(game), 0);
    while let Some(Errand { game, scope }) = review.errand(0) {
        let stop = AtomicBool::new(looks < review.plies());
        review.learn(0, engine.analyze(&game, scope, &stop, &mut |_| ()));
        looks += 1;
    }
    review
}

fn after(game: &Game, line: &[usize]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&hole| drop(game.play(hole).unwrap()));
    game
}

#[test]
fn reviews_of_random_games_agree_with_the_value_of_every_hole() {
    let rng = &mut Rng::with_seed(1);
    for rules in Rules::ALL {
        let mut checker = Engine::default();
        for nth in 0..effort(8, 100) {
            let (board, plies) = (Board::start(4, 3).unwrap(), if nth % 4 == 3 { 7 } else { 999 });
            let mut game = Game::kalah(rules, board).with_swap_rule(nth % 3 == 2);
            game.play_out(|g| {
                chance::pick(rng, &g.legal_moves()).filter(|_| g.moves().len() < plies)
            });
            let review = reviewed(game.clone(), &mut Engine::default());
            for (ply, &hole) in game.moves().iter().enumerate() {
                let (truth, verdict) =
                    (solve(&mut checker, &game.at(ply)), review.judge(ply).unwrap());
                let (best, played) = (truth.value.margin, truth.value_of(hole).unwrap().margin);
                assert_eq!(truth.value_of(verdict.best), Some(truth.value));
                assert_eq!(
                    (verdict.worth, verdict.loss, verdict.exact),
                    (best, best - played, true)
                );
                assert_eq!(verdict.mark == Mark::Best, best == played);
                assert_eq!(verdict.mark == Mark::Blunder, best.signum() != played.signum());
                assert_eq!(review.cause(ply).is_some(), best != played);
                if let Some(line) = review.better_line(ply) {
                    let end = after(&game.at(ply), line);
                    let margin = solve(&mut checker, &end).value.margin;
                    let sign = if end.now().mover == review.mover(ply) { 1 } else { -1 };
                    assert_eq!((line[0], sign * margin), (verdict.best, best));
                }
            }
        }
    }
}

#[test]
fn the_turning_point_is_the_blunder_that_lost_and_not_the_largest_loss() {
    let review = reviewed(game(THROWN_AWAY), &mut Engine::default());
    let loser = review.mover(6);
    let is_blunder = |ply| review.judge(ply).unwrap().mark == Mark::Blunder;
    let own = (0..review.plies()).filter(|&ply| review.mover(ply) == loser);
    assert_eq!(Vec::from_iter(own.filter(|&ply| is_blunder(ply))), [4, 6]);
    assert_eq!(review.turning_point(|_| true), Some(6));
    let [lost, costliest] = [6, 7].map(|ply| review.judge(ply).unwrap());
    assert!(costliest.loss > lost.loss && costliest.mark == Mark::Mistake);
}

#[test]
fn an_error_is_explained_in_the_terms_of_the_game() {
    for (record, cause) in [
        ("[Start 1,0,0,2/0,5,9,1] D", Cause::MissedCapture(10)),
        ("[Start 6x3] [Swap yes] A swap", Cause::WrongSwap),
        ("[Start 4x2] [Swap yes] C-D A", Cause::MissedSwap),
    ] {
        let review = reviewed(game(&format!("[Rules standard] {record}")), &mut Engine::default());
        assert_eq!(review.cause(review.plies() - 1), Some(cause), "{record}");
    }
}

#[test]
fn accuracy_counts_only_the_moves_that_were_choices() {
    let mut engine = Engine::default();
    let start = Game::kalah(Rules::Standard, Board::start(4, 3).unwrap());
    let perfect = after(&start, &solve(&mut engine, &start).line);
    let review = reviewed(perfect, &mut engine);
    assert_eq!(Side::BOTH.map(|side| review.accuracy(side)), [Some(100); 2]);
    assert_eq!(review.turning_point(|_| true), None);
    assert!(reviewed(game(THROWN_AWAY), &mut engine).accuracy(Side::Near) < Some(70));
    let forced = reviewed(game("[Rules standard] [Start 1x2] A"), &mut engine);
    assert_eq!(forced.accuracy(Side::Near), None);
}

#[test]
fn an_estimate_accuses_only_beyond_its_doubt() {
    let judge = |best, played, depth| {
        let [best, played] = [best, played].map(|margin| Value { margin, exact: false });
        let (holes, line) = (vec![Some(played), Some(best)], vec![1]);
        let mut review = Review::new(game("[Rules standard] A"));
        review.learn(0, Analysis { best: Some(1), value: best, holes, line, nodes: 0, depth });
        review.judge(0).map(|verdict| (verdict.mark, verdict.loss)).unwrap()
    };
    assert_eq!(judge(2, -2, 20), (Mark::Best, 0));
    assert_eq!(judge(30, -30, 2), (Mark::Best, 0));
    // The best move might have lost too.
    assert_eq!(judge(1, -40, 20), (Mark::Mistake, 41));
    assert_eq!(judge(30, -30, 20), (Mark::Blunder, 60));
}

fn batch(rules: Rules, count: u32) -> Vec<Puzzle> {
    let mut engine = Engine::default();
    let commission = |seed| Commission::Fresh { rules, seed, near: None };
    (0..count.into()).map(|seed| commission(seed).fulfil(&mut engine, &NEVER).unwrap()).collect()
}

#[test]
fn every_puzzle_has_one_right_move_and_the_harder_ones_are_failed_more() {
    for rules in Rules::ALL {
        let (mut puzzles, mut checker) = (batch(rules, effort(60, 1000)), Engine::default());
        puzzles.iter().for_each(|puzzle| check(puzzle, &mut checker));

        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        let third = puzzles.len() / 3;
        let (easy, hard) = (&puzzles[..third], &puzzles[puzzles.len() - third..]);
        let [weak, middling, strong] = [2, 5, 8]
            .map(|level| [easy, hard].map(|puzzles| failures(puzzles, level, &mut checker)));
        assert!(weak[0] < weak[1] && middling[0] < middling[1], "{rules} {weak:?} {middling:?}");
        assert!(strong[1] < weak[1], "{rules} {strong:?} {weak:?}");
    }
}

/// Solves the position after each move, and plays out the response to it.
fn check(puzzle: &Puzzle, engine: &mut Engine) {
    let (moves, needed) = (puzzle.game().legal_moves(), i16::from(puzzle.goal == Goal::Win));
    assert!(moves.len() >= 3, "{puzzle:?}");
    for mv in moves {
        let mut game = after(&puzzle.game(), &[mv.hole()]);
        match puzzle.respond(&game, &solve(engine, &game)).unwrap() {
            Response::Refutation { line, margin } => {
                let end = after(&game, &line);
                assert!(mv.hole() != puzzle.best && margin < needed, "{puzzle:?}");
                assert!(end.ending().is_some() && end.now().board.lead(Side::Near) == margin);
            }
            Response::Defence(mut defence) => {
                assert_eq!(mv.hole(), puzzle.best, "{puzzle:?}");
                loop {
                    game = after(&game, &defence);
                    let Some(best) = solve(engine, &game).best else { break };
                    assert_eq!(game.play(best).unwrap().before.mover, Side::Near);
                    match puzzle.respond(&game, &solve(engine, &game)) {
                        Some(Response::Defence(next)) => defence = next,
                        other => panic!("{puzzle:?}: {other:?}"),
                    }
                }
                assert_eq!(game.now().board.lead(Side::Near).signum(), needed, "{puzzle:?}");
            }
        }
    }
}

/// These tries are not the ones that measured the difficulty.
fn failures(puzzles: &[Puzzle], level: u8, engine: &mut Engine) -> usize {
    let (skill, rng) = (Skill::new(level).unwrap(), &mut Rng::with_seed(1986));
    let fails = |puzzle: &&Puzzle| {
        let mv = engine.choose(&puzzle.game(), skill, Duration::MAX, rng.u64(..), &NEVER);
        mv.unwrap().hole() != puzzle.best
    };
    puzzles.repeat(20).iter().filter(fails).count()
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let mut found = Vec::new();
    for rules in Rules::ALL {
        let mut veteran = Engine::new(Resources { threads: 3, ..Resources::default() });
        let yesterday = Commission::daily(rules, 20_821).fulfil(&mut veteran, &NEVER);
        let today = Commission::daily(rules, 20_822);
        let puzzle = today.fulfil(&mut Engine::new(Resources::PHONE), &NEVER);
        assert!(puzzle == today.fulfil(&mut veteran, &NEVER) && puzzle != yesterday);
        assert_eq!(today.fulfil(&mut veteran, &AtomicBool::new(true)), None);
        found.push(puzzle.unwrap().board.to_string());
    }
    // If these change, players of different versions no longer share a puzzle.
    assert_eq!(
        found,
        [
            "2,1,1,0,6,3/0,0,0,0,0,1/11,23",
            "2,1,0,3,1,1/1,0,1,0,14,0/11,13",
            "0,3,3,0,0,4/1,0,1,3,4,0/14,15",
            "0,1,4,2,2,6/1,1,0,0,1,0/15,15"
        ]
    );
}

#[test]
fn a_blunder_comes_back_as_a_puzzle() {
    let mut engine = Engine::default();
    let review = reviewed(game(THROWN_AWAY), &mut engine);
    let given = |board| Commission::Given { rules: Rules::Standard, board, limit: Duration::MAX };
    let mut answer = None;
    let question = Question::puzzle(given(*review.puzzles(review.mover(6)).last().unwrap()));
    question.answer(&mut engine, &NEVER, &mut |reply| answer = Some(reply));
    let Some(Answer::Puzzle(Some(puzzle))) = answer else { panic!("{answer:?}") };
    check(&puzzle, &mut engine);
    assert!([4, 6].map(|ply| review.game().history()[ply].view()).contains(&puzzle.board));

    // Two of this start's holes win.
    assert_eq!(given(Board::start(4, 3).unwrap()).fulfil(&mut engine, &NEVER), None);
}

#[test]
fn a_rating_moves_by_the_surprise_and_settles() {
    let new = Rating { points: 1000, results: 0 };
    let old = Rating { results: 100, ..new };
    let points = |rating: Rating, opponent, result| rating.after(opponent, result).points;
    assert_eq!([Ordering::Less, Ordering::Equal].map(|r| points(old, 1000, r)), [984, 1000]);
    assert_eq!([600, 1400].map(|other| points(old, other, Ordering::Greater)), [1003, 1029]);
    assert_eq!(new.after(1000, Ordering::Greater), Rating { points: 1120, results: 1 });
    let damaged = Rating { points: i32::MAX, results: u32::MAX };
    assert!(points(damaged, i32::MIN, Ordering::Greater) < 4000);
}

#[test]
fn the_next_level_is_a_step_towards_the_players_match() {
    for rules in Rules::ALL {
        let next = |points, level| {
            Rating { points, results: 9 }.next_level(rules, Skill::new(level).unwrap()).level()
        };
        let points = Skill::new(5).unwrap().rating(rules);
        assert_eq!([2, 4, 5, 6, 20].map(|level| next(points, level)), [3, 5, 5, 5, 19]);
        assert_eq!((next(100, 0), next(3500, 17), next(3500, 20)), (0, 18, 20));
    }
}
