//! Where puzzles come from: games between middling levels, and positions that are offered.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Puzzle, is_decided};
use crate::engine::{Engine, Skill};
use crate::rules::{Board, Game, Path, Rules, Side};

/// Both are good enough to be plausible, and careless enough for no two games to be alike. Whoever
/// leads plays worse, which keeps the result open until the position can be proved.
const LEADER: Skill = Skill::new(3).expect("a level");
const CHASER: Skill = Skill::new(6).expect("a level");
/// Rules that give no puzzle in this many games are taken to have none.
const MOST_GAMES: usize = 2000;
/// A puzzle of a given difficulty is the nearest of this many, unless one comes close enough first.
const CANDIDATES: usize = 6;
const CLOSE_ENOUGH: u32 = 100;
/// A daily puzzle aims to be a match for this level.
const DAILY_LEVEL: Skill = Skill::new(7).expect("a level");
/// Keeps the days' seeds apart from the small ones that people choose.
const DAILY_SEEDS: u64 = 1 << 32;

/// The most chips in play with which a proof is sure to be quick. A count, unlike a time limit,
/// gives every machine the same puzzles.
fn reach(rules: Rules) -> u16 {
    match rules {
        // Play can wander for long and store nothing.
        Rules { path: Path::Clockwise, .. } => 14,
        Rules { relay: true, .. } => 18,
        _ => 24,
    }
}

/// What kind of puzzle is wanted.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use mancuna::coach::Commission;
/// use mancuna::engine::Engine;
/// use mancuna::rules::Rules;
///
/// let today = Commission::daily(Rules::Standard, 20_822);
/// let puzzle = today.fulfil(&mut Engine::default(), &AtomicBool::new(false)).unwrap();
/// assert!(puzzle.game().sowing(puzzle.best).is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Commission {
    /// One from plausible play on the usual board. It is the same on every machine.
    Fresh {
        /// The rules.
        rules: Rules,
        /// Decides which.
        seed: u64,
        /// A difficulty to aim for, such as the player's rating.
        near: Option<i32>,
    },
    /// A position from a link or a blunder, if it is proved to be a puzzle.
    Given {
        /// The rules.
        rules: Rules,
        /// The position, with the near side to move.
        board: Board,
        /// The time that the proof may take.
        limit: Duration,
    },
}

impl Commission {
    /// The puzzle of a day, counted from 1 January 1970.
    pub fn daily(rules: Rules, day: u32) -> Commission {
        let (seed, near) = (DAILY_SEEDS + u64::from(day), Some(DAILY_LEVEL.rating(rules)));
        Commission::Fresh { rules, seed, near }
    }

    /// Makes the puzzle, unless there is none or `stop` is set.
    pub fn fulfil(&self, engine: &mut Engine, stop: &AtomicBool) -> Option<Puzzle> {
        match *self {
            Commission::Fresh { rules, seed, near } => fresh(rules, seed, near, engine, stop),
            Commission::Given { rules, board, limit } => {
                Puzzle::prove((rules, board), Some(limit), engine, stop)
            }
        }
    }
}

fn fresh(
    rules: Rules,
    seed: u64,
    near: Option<i32>,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let miss = |puzzle: &Puzzle| near.map_or(0, |near| puzzle.difficulty.abs_diff(near));
    let (mut rng, mut candidates) = (Rng::with_seed(seed), Vec::new());
    for _ in 0..MOST_GAMES {
        candidates.extend(from_a_game(rules, &mut rng, engine, stop));
        // A search that was cut short would make the puzzle differ from other machines'.
        if stop.load(Relaxed) {
            return None;
        }
        let is_close = candidates.last().is_some_and(|puzzle| miss(puzzle) <= CLOSE_ENOUGH);
        if is_close || candidates.len() == CANDIDATES {
            break;
        }
    }
    candidates.into_iter().min_by_key(miss)
}

/// The first puzzle within reach in a new game.
fn from_a_game(
    rules: Rules,
    rng: &mut Rng,
    engine: &mut Engine,
    stop: &AtomicBool,
) -> Option<Puzzle> {
    let mut game = Game::kalah(rules, Board::usual());
    while !is_decided(&game.now().board) {
        let skill = if game.now().view().lead(Side::Near) > 0 { LEADER } else { CHASER };
        game.make(engine.choose(&game, skill, Duration::MAX, rng.u64(..), stop)?);
        let board = game.now().view();
        if board.in_play() <= reach(rules)
            && let Some(puzzle) = Puzzle::prove((rules, board), None, engine, stop)
        {
            return Some(puzzle);
        }
    }
    None
}
