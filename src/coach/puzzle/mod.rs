//! Puzzles: positions with at least three moves, of which exactly one keeps a win or saves a draw.

mod difficulty;
mod setter;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};
pub use setter::Commission;

use crate::engine::{Analysis, Engine, Scope};
use crate::rules::{Board, Game, Link, Rules, Side};

/// With fewer moves, a guess would do.
pub(super) const FEWEST_MOVES: usize = 3;

/// What the right move keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// Every other move draws or loses.
    Win,
    /// Every other move loses.
    Draw,
}

/// A proved puzzle, for the near side to solve. A [`Commission`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The rules.
    pub rules: Rules,
    /// The position.
    pub board: Board,
    /// The right hole, counted from 0.
    pub best: usize,
    /// What that keeps.
    pub goal: Goal,
    /// The [rating](super::Rating) of a player who would find it half of the time.
    pub difficulty: i32,
}

/// What a try at a puzzle leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// The goal is kept. These holes are the best defence's whole turn, and there are none if the
    /// solver moves again or the game is over.
    Defence(Vec<usize>),
    /// The goal is lost.
    Refutation {
        /// Best play by both from here on.
        line: Vec<usize>,
        /// The solver's final store minus the other's, after that.
        margin: i16,
    },
}

impl Puzzle {
    /// The game to play it in.
    pub fn game(&self) -> Game {
        Game::kalah(self.rules, self.board)
    }

    /// Its link.
    pub fn link(&self) -> Link {
        Link::Puzzle(self.rules, self.board)
    }

    /// Whether a game of it that has had no wrong move has nothing left to show.
    pub fn is_played_out(&self, game: &Game) -> bool {
        game.ending().is_some() || is_decided(&game.now().board)
    }

    /// Answers the solver's latest sowing in [`Puzzle::game`], given an analysis of the position
    /// after it. There is no answer unless that is exact, so ask for it with no time limit.
    ///
    /// After the first sowing, any move that keeps the goal is right.
    pub fn respond(&self, game: &Game, analysis: &Analysis) -> Option<Response> {
        let Analysis { value, line, .. } = Some(analysis).filter(|found| found.value.exact)?;
        let margin = if game.now().mover == Side::Near { value.margin } else { -value.margin };
        if margin < i16::from(self.goal == Goal::Win) {
            return Some(Response::Refutation { line: line.clone(), margin });
        }
        let (mut game, mut defence) = (game.clone(), Vec::new());
        for &hole in line {
            if game.now().mover == Side::Near {
                break;
            }
            defence.push(game.play(hole).ok()?.hole);
        }
        Some(Response::Defence(defence))
    }

    /// The puzzle that a position is, if it is proved to be one within `limit`.
    fn prove(
        (rules, board): (Rules, Board),
        limit: Option<Duration>,
        engine: &mut Engine,
        stop: &AtomicBool,
    ) -> Option<Puzzle> {
        let game = Game::kalah(rules, board);
        if game.legal_moves().len() < FEWEST_MOVES || is_decided(&board) {
            return None;
        }
        let found = engine.analyze(&game, Scope { every_hole: true, limit }, stop, &mut |_| ());
        let (result, values) = (found.value.margin.signum(), found.holes.iter().flatten());
        let right = values.clone().filter(|value| value.margin.signum() == result).count();
        if right != 1 || values.clone().any(|value| !value.exact) {
            return None;
        }
        // In a lost position every move has the same result, so this one is not lost.
        let (best, goal) = (found.best?, if result > 0 { Goal::Win } else { Goal::Draw });
        let difficulty = difficulty::measure(&game, best, engine);
        Some(Puzzle { rules, board, best, goal, difficulty })
    }
}

/// Whether the chips in play are too few to change the result.
fn is_decided(board: &Board) -> bool {
    board.lead(Side::Near).unsigned_abs() > board.in_play()
}
