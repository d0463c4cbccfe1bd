//! A learner playing game after game against a partner.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::solved;
use crate::learner::{Choice, Memory, Pace};
use crate::rules::{Game, Side};

/// Who the learner spars with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Partner {
    /// Plays any square
    Random,
    /// Takes the shortest win, else a draw, else the longest loss
    Perfect,
}

impl Partner {
    /// The partner's square in a game of Mancuna. Panics if the game is over.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> usize {
        let known = |position| solved::fact(position).filter(|_| self == Partner::Perfect);
        Choice::best(game.now().position(), known, rng).square
    }
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    /// The results with one more game, which `side` played and `winner` won.
    pub fn with(mut self, winner: Option<Side>, side: Side) -> Tally {
        let column = match winner {
            None => &mut self.draws,
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
        };
        *column = column.saturating_add(1);
        self
    }

    /// The game of Mancuna that follows these: the first move alternates, near side first.
    pub fn next_game(&self) -> Game {
        Game::mancuna(Side::BOTH[self.games() as usize % 2])
    }

    /// Games played.
    pub fn games(&self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }
}

/// A run of games, the first move alternating and the partner having the first.
#[derive(Clone, Debug)]
pub struct Sparring {
    /// What the learner knows so far.
    pub memory: Memory,
    /// The learner's results so far.
    pub tally: Tally,
    pace: Pace,
    partner: Partner,
}

impl Sparring {
    /// Where the learner sits.
    pub const LEARNER: Side = Side::Far;

    /// A run with no game played yet.
    pub fn new(memory: Memory, pace: Pace, partner: Partner) -> Sparring {
        Sparring { memory, tally: Tally::default(), pace, partner }
    }

    /// The next game, at its start.
    pub fn next_game(&self) -> Game {
        self.tally.next_game()
    }

    /// The square for whichever of the two is to move. Panics if the game is over.
    pub fn choose(&self, game: &Game, rng: &mut Rng) -> usize {
        match game.now().mover {
            Sparring::LEARNER => self.memory.choose(game.now().position(), rng).square,
            _ => self.partner.choose(game, rng),
        }
    }

    /// Plays a game to its end, counts it, and learns from it if it was lost.
    pub fn finish(&mut self, game: &mut Game, rng: &mut Rng) {
        let winner = loop {
            match game.ending() {
                Some(ending) => break ending.winner,
                None => drop(game.play(self.choose(game, rng)).expect("a square with counters")),
            }
        };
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
