//! Kalah's search: the computer player, hints and analysis, for every size and rule set.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use mancuna::engine::{Engine, Scope, Value};
//! use mancuna::rules::{Board, Game, Rules};
//!
//! let game = Game::kalah(Rules::Standard, Board::start(6, 3)?);
//! let stop = AtomicBool::new(false);
//! let analysis = Engine::default().analyze(&game, Scope::default(), &stop, &mut |_| ());
//! assert_eq!(analysis.value, Value { margin: 2, exact: true });
//! assert_eq!(analysis.best, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod cache;
#[cfg(not(target_family = "wasm"))]
mod checkpoint;
mod choose;
mod duel;
mod endgame;
mod fit;
mod guide;
mod judge;
mod limits;
mod line;
mod manner;
mod memory;
mod moves;
mod multiply;
mod network;
mod opening;
mod position;
#[cfg(not(target_family = "wasm"))]
mod pursuit;
mod ratings;
mod report;
mod resources;
mod root;
mod row;
mod schedule;
mod search;
mod skill;
mod solver;
mod speed;
mod tables;
mod tune;
mod vector;
mod workers;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use analysis::{Analysis, Scope, Value};
pub use cache::MAX_DEPTH;
#[cfg(not(target_family = "wasm"))]
pub use checkpoint::Checkpoint;
pub use duel::{duel, paired, random_opening};
pub use fit::{fit, fit_only};
use limits::Clock;
use manner::Manner;
#[cfg(not(target_family = "wasm"))]
pub use pursuit::{News, Pursuit, Standing};
pub use resources::Resources;
pub use skill::Skill;
use solver::{Solver, seated};
pub use speed::{LONGEST_MOVE, Speed, time_per_move};
pub use tune::tune;

use crate::rules::chance::pick;
use crate::rules::{Game, Move, Rules, Side, Variant};

/// Plays and analyses Kalah. It keeps what it has proved until the rules or the size change.
#[derive(Default)]
pub struct Engine {
    resources: Resources,
    solver: Option<Box<dyn Solver>>,
    /// The lower levels' own, which proves nothing. With the other's tables, they would play as
    /// well as the last hint.
    novice: Option<Box<dyn Solver>>,
}

impl Engine {
    /// An engine that keeps within `resources`.
    pub fn new(resources: Resources) -> Engine {
        Engine { resources, solver: None, novice: None }
    }

    /// The move to make, unless the game is over or is not Kalah.
    ///
    /// It answers within `limit`, and at once when `stop` is set. `seed` decides its lapses and picks among equal moves,
    /// and gives the same one each time unless the search is cut short.
    pub fn choose(
        &mut self,
        game: &Game,
        skill: Skill,
        limit: Duration,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Move> {
        self.choose_showing(game, skill, limit, seed, stop, &mut |_| ())
    }

    /// As [`Engine::choose`], for a caller that cannot set `stop` and must keep an answer ready.
    ///
    /// `progress` is shown a move before the search starts, and then each move that replaces it.
    /// The last is the one returned.
    pub fn choose_showing(
        &mut self,
        game: &Game,
        skill: Skill,
        limit: Duration,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(Move),
    ) -> Option<Move> {
        // The margin is for being descheduled just as time runs out.
        let clock = Clock::start(Some(limit - (limit / 5).min(Duration::from_millis(100))), stop);
        let (rules, holes) = (rules_in_play(game)?, game.now().board.holes());
        let chips = game.now().board.in_play();
        let (rng, moves) = (&mut fastrand::Rng::with_seed(seed), game.legal_moves());
        let mut shown = None;
        let show = &mut |hole| {
            let mv = game.sowing(hole).expect("the search plays legal moves");
            if shown.replace(mv) != Some(mv) {
                progress(mv);
            }
        };
        let manner = Manner::of(skill, game);
        let hole = if skill.level() == 0 || moves.len() == 1 {
            pick(rng, &moves)?.hole()
        } else if skill == Skill::MAX {
            self.solver(rules, holes, chips).choose(game, manner, rng, clock, show)
        } else {
            let novice = seated(&mut self.novice, rules, holes, chips, self.resources);
            novice.reset(manner.insight);
            novice.choose(game, manner, rng, clock, show)
        };
        show(hole);
        shown
    }

    /// Searches until the position is solved, the time is up or `stop` is set, and shows
    /// `progress` each improvement on the way.
    pub fn analyze(
        &mut self,
        game: &Game,
        scope: Scope,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (board, clock) = (game.now().view(), Clock::start(scope.limit, stop));
        match rules_in_play(game) {
            Some(rules) => self.solver(rules, board.holes(), board.in_play()).analyze(
                game,
                scope.every_hole,
                clock,
                progress,
            ),
            None => Analysis {
                best: None,
                value: Value { margin: board.lead(Side::Near), exact: true },
                holes: vec![None; board.holes()],
                line: Vec::new(),
                nodes: 0,
                depth: 0,
            },
        }
    }

    /// As [`Engine::analyze`], on further terms and going on from a checkpoint.
    #[cfg(not(target_family = "wasm"))]
    pub fn pursue(
        &mut self,
        from: &Checkpoint,
        terms: Pursuit,
        stop: &AtomicBool,
        tell: &mut dyn FnMut(News),
    ) -> Standing {
        let (board, clock) = (from.game().now().board, Clock::start(terms.scope.limit, stop));
        let Some(rules) = rules_in_play(from.game()) else {
            let analysis = self.analyze(from.game(), terms.scope, stop, &mut |_| ());
            return Standing { bounds: analysis.value.margin..=analysis.value.margin, analysis };
        };
        self.solver(rules, board.holes(), board.in_play()).pursue(from, terms, clock, tell)
    }

    /// Builds the endgame table up to `chips` in play now, and not as searches come to need it.
    /// Says whether there was memory for all of it.
    pub fn prepare(&mut self, rules: Rules, holes: usize, chips: u8) -> bool {
        self.solver(rules, holes, chips.into()).prepare(chips)
    }

    fn solver(&mut self, rules: Rules, holes: usize, chips: u16) -> &mut dyn Solver {
        seated(&mut self.solver, rules, holes, chips, self.resources)
    }
}

/// The rules of a game of Kalah that is not over.
fn rules_in_play(game: &Game) -> Option<Rules> {
    match (game.variant(), game.ending()) {
        (Variant::Kalah(rules), None) => Some(rules),
        _ => None,
    }
}
