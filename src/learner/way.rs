//! What every way of learning has in common.

use fastrand::Rng;

use super::lesson::Pace;
use crate::rules::mancuna::Position;
use crate::rules::{Game, Move, Side};

/// A player that starts with the rules alone, and changes with the games that it plays.
pub trait Learner {
    /// Its move. Panics if the game is over.
    fn pick(&self, position: Position, rng: &mut Rng) -> Move;

    /// Learns from a finished game in which it played `sides`. Only a memory heeds the pace.
    fn reflect(&mut self, game: &Game, sides: &[Side], pace: Pace);
}
