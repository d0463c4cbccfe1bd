//! A learner playing game after game against a partner.

use fastrand::Rng;

use super::solved;
use crate::learner::{Choice, Memory, Pace};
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
pub struct Sparring {
    /// What the learner knows so far.
    pub memory: Memory,
    /// The learner's results so far.
    pub tally: Tally,
    size: Size,
    pace: Pace,
    partner: Partner,
}

impl Sparring {
    /// Where the learner sits.
    pub const LEARNER: Side = Side::Far;

    /// A run on the classic board, with no game played yet.
    pub fn new(memory: Memory, pace: Pace, partner: Partner) -> Sparring {
        Sparring { memory, tally: Tally::default(), size: Size::Classic, pace, partner }
    }

    /// The same run on another board.
    pub fn on(self, size: Size) -> Sparring {
        Sparring { size, ..self }
    }

    /// The next game, at its start.
    pub fn next_game(&self) -> Game {
        Game::mancuna_on(self.size, self.tally.next_to_start())
    }

    /// The move for whichever of the two is to move. Panics if the game is over.
    pub fn choose(&self, game: &Game, rng: &mut Rng) -> Move {
        match game.now().mover {
            Sparring::LEARNER => self.memory.choose(game.now().position(), rng).mv,
            _ => self.partner.choose(game, rng),
        }
    }

    /// Plays a game to its end, counts it, and learns from it if it was lost.
    pub fn finish(&mut self, game: &mut Game, rng: &mut Rng) {
        let ending = game.play_out(|game| Some(self.choose(game, rng)));
        let winner = ending.and_then(|ending| ending.winner);
        self.tally = self.tally.with(winner, Sparring::LEARNER);
        if winner == Some(!Sparring::LEARNER) {
            self.memory.study(game, self.pace);
        }
    }

    /// Plays the next game from start to finish.
    pub fn play_game(&mut self, rng: &mut Rng) -> Game {
        let mut game = self.next_game();
        self.finish(&mut game, rng);
        game
    }
}
