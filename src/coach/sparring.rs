//! A learner playing game after game against a partner.

use fastrand::Rng;

use super::solved;
use crate::learner::{Choice, Learner, Memory, Pace};
use crate::rules::mancuna::Size;
use crate::rules::{Game, Move, Side, Tally};

/// Who the learner spars with.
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
pub enum Partner {
    /// Plays any square
    Random,
    /// Takes the shortest win, else a draw, else the longest loss
    Perfect,
}

impl Partner {
    /// The partner's move in a game of Mancuna. Panics if the game is over.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Move {
        let known = |position| solved::fact(position).filter(|_| self == Partner::Perfect);
        Choice::best(game.now().position(), known, rng).mv
    }
}

/// A run of games, the first move alternating and the partner having the first.
#[derive(Clone, Debug)]
pub struct Sparring<L = Memory> {
    /// What the learner has learned so far.
    pub memory: L,
    /// The learner's results so far.
    pub tally: Tally,
    size: Size,
    pace: Pace,
    partner: Option<Partner>,
}

impl Sparring {
    /// Where the learner sits.
    pub const LEARNER: Side = Side::Far;
}

impl<L: Learner> Sparring<L> {
    /// A run on the classic board, with no game played yet.
    ///
    /// With no partner the learner plays itself. It then learns in both seats, and the tally is
    /// that of its usual one.
    pub fn new(memory: L, pace: Pace, partner: impl Into<Option<Partner>>) -> Self {
        let (tally, size, partner) = (Tally::default(), Size::Classic, partner.into());
        Sparring { memory, tally, size, pace, partner }
    }

    /// The same run on another board.
    pub fn on(self, size: Size) -> Self {
        Sparring { size, ..self }
    }

    /// How much a memory takes from each loss.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The next game, at its start.
    pub fn next_game(&self) -> Game {
        Game::mancuna_on(self.size, self.tally.next_to_start())
    }

    /// The move for whichever of the two is to move. Panics if the game is over.
    pub fn choose(&self, game: &Game, rng: &mut Rng) -> Move {
        match self.partner {
            Some(partner) if game.now().mover != Sparring::LEARNER => partner.choose(game, rng),
            _ => self.memory.pick(game.now().position(), rng),
        }
    }

    /// Plays a game to its end, counts it, and learns from it.
    pub fn finish(&mut self, game: &mut Game, rng: &mut Rng) {
        let ending = game.play_out(|game| Some(self.choose(game, rng)));
        self.tally = self.tally.with(ending.and_then(|ending| ending.winner), Sparring::LEARNER);
        let sides = if self.partner.is_some() { &[Sparring::LEARNER][..] } else { &Side::BOTH };
        self.memory.reflect(game, sides, self.pace);
    }

    /// Plays the next game from start to finish.
    pub fn play_game(&mut self, rng: &mut Rng) -> Game {
        let mut game = self.next_game();
        self.finish(&mut game, rng);
        game
    }
}
