//! Any of the three learners, chosen by name.

use fastrand::Rng;

use super::beads::Beads;
use super::hunches::Hunches;
use super::lesson::Pace;
use super::memory::Memory;
use super::way::Learner;
use crate::rules::mancuna::{Position, Size};
use crate::rules::{Game, Move, Side};

/// A way to learn.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::EnumMessage,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Method {
    /// Proves and remembers the positions that beat it
    Memory,
    /// Draws its move from a box of beads, which wins fill and losses empty
    Beads,
    /// Weighs up the counters on each square, even in a position that is new to it
    Hunches,
}

/// A learner of any method.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each holds the learner of its name")]
pub enum Mind {
    Memory(Memory),
    Beads(Beads),
    Hunches(Hunches),
}

impl Mind {
    /// A learner that knows only the rules of a board.
    pub fn new(method: Method, size: Size) -> Mind {
        match method {
            Method::Memory => Mind::Memory(Memory::default()),
            Method::Beads => Mind::Beads(Beads::default()),
            Method::Hunches => Mind::Hunches(Hunches::new(size)),
        }
    }

    /// How it learns.
    pub fn method(&self) -> Method {
        match self {
            Mind::Memory(_) => Method::Memory,
            Mind::Beads(_) => Method::Beads,
            Mind::Hunches(_) => Method::Hunches,
        }
    }

    /// What it has proved, if it is the kind that proves anything.
    pub fn memory(&self) -> Option<&Memory> {
        if let Mind::Memory(memory) = self { Some(memory) } else { None }
    }
}

impl Learner for Mind {
    fn pick(&self, position: Position, rng: &mut Rng) -> Move {
        match self {
            Mind::Memory(memory) => memory.pick(position, rng),
            Mind::Beads(beads) => beads.pick(position, rng),
            Mind::Hunches(hunches) => hunches.pick(position, rng),
        }
    }

    fn reflect(&mut self, game: &Game, sides: &[Side], pace: Pace) {
        match self {
            Mind::Memory(memory) => memory.reflect(game, sides, pace),
            Mind::Beads(beads) => beads.reflect(game, sides, pace),
            Mind::Hunches(hunches) => hunches.reflect(game, sides, pace),
        }
    }
}
