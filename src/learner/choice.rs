//! Choosing a move from what is known.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::fact::{Fact, Verdict};
use super::lesson::Pace;
use super::memory::Memory;
use super::way::Learner;
use crate::rules::mancuna::{MAX_SQUARES, Position};
use crate::rules::{Game, Move, Side, chance};

/// The memory that decided a move. Its fact has the opponent to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Another square led into this trap.
    Avoids(Fact),
    /// The move leaves the opponent in this dead end.
    Steers(Fact),
    /// Every move loses, and this trap takes longest.
    HoldsOut(Fact),
}

/// A move, and why it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// `None` if no memory bore on it.
    pub reason: Option<Reason>,
}

impl Choice {
    /// The best move for a player who knows only what `known` says, at random among equals.
    ///
    /// Panics if the game is over.
    pub fn best(
        position: Position,
        known: impl Fn(Position) -> Option<Fact>,
        rng: &mut Rng,
    ) -> Choice {
        let mut options: ArrayVec<_, MAX_SQUARES> =
            position.moves().map(|(mv, next)| (mv, known(next))).collect();
        chance::shuffle(rng, &mut options);
        options.sort_by_key(|(_, fact)| -Fact::appeal(fact));
        // That a move ends the game is seen from the rules, not remembered.
        let remembered = |option: usize| options.get(option)?.1.filter(|fact| fact.moves > 0);
        let reason = match remembered(0) {
            Some(fact) if fact.verdict == Verdict::Loss => Some(Reason::Steers(fact)),
            Some(fact) => Some(Reason::HoldsOut(fact)),
            None => (1..options.len()).find_map(remembered).map(Reason::Avoids),
        };
        Choice { mv: options[0].0, reason }
    }
}

impl Memory {
    /// The learner's move. Panics if the game is over.
    pub fn choose(&self, position: Position, rng: &mut Rng) -> Choice {
        Choice::best(position, |next| self.recall(next), rng)
    }
}

impl Learner for Memory {
    fn pick(&self, position: Position, rng: &mut Rng) -> Move {
        self.choose(position, rng).mv
    }

    fn reflect(&mut self, game: &Game, sides: &[Side], pace: Pace) {
        let winner = game.ending().and_then(|ending| ending.winner);
        if winner.is_some_and(|winner| sides.contains(&!winner)) {
            self.study(game, pace);
        }
    }
}
