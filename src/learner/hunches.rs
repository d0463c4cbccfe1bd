//! General rules in place of single positions: a weight for "so many counters in this square".

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::lesson::Pace;
use super::way::Learner;
use crate::rules::mancuna::{MAX_SQUARES, Position, Size};
use crate::rules::{Game, Move, Side, chance};

/// The share of its error by which each of a position's weights moves.
const STEP: f64 = 0.04;
/// What a result is worth from one move further off, so that it wins soon and loses late.
const DISCOUNT: f64 = 0.95;

/// The weights for one board. Each is for the player to move, so they serve in either seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Hunches(Vec<Vec<f64>>);

impl Hunches {
    /// No hunch about anything.
    pub fn new(size: Size) -> Hunches {
        Hunches(vec![vec![0.0; usize::from(size.total()) + 1]; 2 * size.squares()])
    }

    /// A square's weight for each number of counters. Squares are in the order of the notation.
    pub fn weights(&self, square: usize) -> &[f64] {
        &self.0[square]
    }

    /// What it guesses a position to be worth to its mover, from -1 to 1. Panics if the position
    /// is on a larger board.
    pub fn worth(&self, position: Position) -> f64 {
        if let Some(winner) = position.winner() {
            return if winner == Side::Near { 1.0 } else { -1.0 };
        }
        let weight = |(weights, counters): (&Vec<f64>, u8)| weights[usize::from(counters)];
        libm::tanh(self.0.iter().zip(position.squares()).map(weight).sum())
    }

    /// The moves that leave the opponent worst off, and what that is worth to the opponent.
    fn best_moves(&self, position: Position) -> (ArrayVec<Move, MAX_SQUARES>, f64) {
        let (mut best, mut least) = (ArrayVec::new(), f64::INFINITY);
        for (mv, next) in position.moves() {
            let worth = self.worth(next);
            if worth < least {
                best.clear();
                least = worth;
            }
            if worth == least {
                best.push(mv);
            }
        }
        (best, least)
    }
}

impl Learner for Hunches {
    fn pick(&self, position: Position, rng: &mut Rng) -> Move {
        chance::pick(rng, &self.best_moves(position).0).expect("the game is not over")
    }

    fn reflect(&mut self, game: &Game, _: &[Side], _: Pace) {
        let positions = game.history().iter().rev().map(|state| state.position());
        for position in positions.filter(|position| position.winner().is_none()) {
            let (_, least) = self.best_moves(position);
            let gap = -DISCOUNT * least - self.worth(position);
            for (weights, counters) in self.0.iter_mut().zip(position.squares()) {
                weights[usize::from(counters)] += STEP * gap;
            }
        }
    }
}
