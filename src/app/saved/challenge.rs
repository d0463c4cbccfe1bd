//! First to 10, under way or finished.

use serde::{Deserialize, Serialize};

use super::series::Series;
use super::shelf::Shelf;
use crate::coach::solved;
use crate::learner::{Lesson, Memory, Pace};
use crate::rules::{Game, Side, Tally, Variant};
use crate::storage::{Fault, Kept, Payload};

/// One game of a challenge. The person is near and the computer far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Round {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Each side's moves that threw away a win or a draw.
    pub mistakes: [u8; 2],
}

/// How a challenge has gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    /// The pace that the computer learned at.
    pub pace: Pace,
    /// The traps that it learned.
    pub traps: u8,
    /// The games finished.
    pub rounds: Vec<Round>,
}

impl Record {
    /// The wins that take a challenge.
    pub const TARGET: u32 = 10;

    /// The person's results.
    pub fn tally(&self) -> Tally {
        self.rounds.iter().fold(Tally::default(), |sum, round| sum.with(round.winner, Side::Near))
    }

    /// Whether the computer can never be beaten again.
    pub fn mastered(&self) -> bool {
        usize::from(self.traps) == solved::trap_count()
    }

    /// Who has taken the challenge, if it is over.
    pub fn winner(&self) -> Option<Side> {
        let Tally { wins, losses, .. } = self.tally();
        match wins >= Record::TARGET {
            true => Some(Side::Near),
            false => (losses >= Record::TARGET || self.mastered()).then_some(Side::Far),
        }
    }

    /// A side's mistakes in the first half of the games and in the second.
    pub fn mistakes(&self, side: Side) -> [u32; 2] {
        let (first, second) = self.rounds.split_at(self.rounds.len() / 2);
        [first, second].map(|half| half.iter().map(|round| u32::from(round.mistakes[side])).sum())
    }

    /// Who made fewer mistakes in the second half, or failing that in the first.
    pub fn quicker_learner(&self) -> Option<Side> {
        let latest_first = |side| (self.mistakes(side)[1], self.mistakes(side)[0]);
        Side::BOTH.into_iter().find(|&side| latest_first(side) < latest_first(!side))
    }
}

impl Kept for Vec<Record> {
    const NAME: &str = "records";
    const KIND: u8 = b'R';
}

/// A challenge under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The games finished.
    pub record: Record,
    /// What this challenge's computer has learned.
    pub memory: Memory,
    /// The latest game, finished or not.
    pub game: Game,
}

impl Challenge {
    /// A challenge against a naive computer.
    pub fn new(pace: Pace) -> Challenge {
        let record = Record { pace, traps: 0, rounds: Vec::new() };
        Challenge { record, memory: Memory::default(), game: Series::default().game }
    }

    /// Enters a finished game in the record, and returns what the computer learned from it.
    pub fn conclude(&mut self, game: &Game) -> Option<Lesson> {
        let winner = game.ending()?.winner;
        let count = |side| solved::mistakes(game, side).count().try_into().unwrap_or(u8::MAX);
        self.record.rounds.push(Round { winner, mistakes: Side::BOTH.map(count) });
        let lesson =
            (winner == Some(Side::Near)).then(|| self.memory.study(game, self.record.pace));
        self.record.traps = self.memory.traps() as u8;
        lesson
    }

    /// The challenge's score, with a game to play.
    pub fn series(&self) -> Series {
        let next = Series::after(self.record.tally());
        if self.game.ending().is_some() { next } else { Series { game: self.game.clone(), ..next } }
    }
}

impl Kept for Shelf<Challenge> {
    const NAME: &str = "challenge";
    const KIND: u8 = b'C';
    const VERSION: u16 = 2;

    fn migrate(_: u16, payload: Payload) -> Result<Self, Fault> {
        payload.read::<Option<Challenge>>().map(Shelf::from)
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|challenge| challenge.game.variant() == Variant::Mancuna)
    }
}
