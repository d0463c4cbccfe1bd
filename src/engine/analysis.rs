//! What can be asked of the engine, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Game, SWAP};

/// How much to work out.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Scope {
    /// Value every hole, and not the best alone.
    pub every_hole: bool,
    /// When to settle for an estimate.
    pub limit: Option<Duration>,
}

/// The mover's final store minus the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    /// In chips, those already in the stores included.
    pub margin: i16,
    /// Proved, and not an estimate.
    pub exact: bool,
}

/// What is known about a position so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Analysis {
    /// The hole to play, counted from 0, or [`SWAP`], unless the game is over.
    pub best: Option<usize>,
    /// The result of best play by both.
    pub value: Value,
    /// The value of playing each hole, where it has chips and was worked out.
    pub holes: Vec<Option<Value>>,
    /// The expected sowings, each hole counted from its own mover's left.
    ///
    /// It covers at least the mover's whole turn. Once an analysis returns with an exact value, it
    /// runs to the end of the game, unless the limit or the stop flag cut it short. Under the swap
    /// rule, the first turn's line ends with that turn.
    pub line: Vec<usize>,
    /// Positions searched.
    pub nodes: u64,
    /// The sowings that any estimates look ahead.
    pub depth: u8,
}

impl Analysis {
    /// The mover's whole turn in the game that was analysed, or its first move while the search
    /// has not got as far as a line.
    pub fn turn(&self, game: &Game) -> &[usize] {
        if self.line.first() == self.best.as_ref() {
            game.turn_in(&self.line)
        } else {
            self.best.as_slice()
        }
    }

    /// The value of a legal move, given by its hole or as [`SWAP`], if it was worked out.
    pub fn value_of(&self, hole: usize) -> Option<Value> {
        match hole {
            SWAP if self.best == Some(SWAP) => Some(self.value),
            SWAP => Some(Value { margin: -self.value.margin, ..self.value }),
            _ => *self.holes.get(hole)?,
        }
    }
}
