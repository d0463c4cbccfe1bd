//! First to 10, under way.

use serde::{Deserialize, Serialize};

use super::record::{FirstRecord, Record, Round, Terms};
use super::series::Series;
use super::shelf::Shelf;
use crate::coach::{Progress, solved};
use crate::learner::{Lesson, Memory, Pace};
use crate::rules::mancuna::Size;
use crate::rules::{Game, Side, Variant};
use crate::storage::{Fault, Kept, Payload};

/// A challenge under way. Both sides begin it knowing nothing, whatever they know elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The games finished.
    pub record: Record,
    /// What this challenge's computer has learned.
    pub memory: Memory,
    /// The latest game, finished or not.
    pub game: Game,
    /// What the person's losses have proved, if they are helped.
    pub cards: Memory,
}

impl Challenge {
    /// A challenge against a naive computer.
    pub fn new(terms: Terms) -> Challenge {
        let record = Record { terms, traps: 0, mastered: false, rounds: Vec::new() };
        let (memory, cards) = Default::default();
        Challenge { record, memory, game: Series::on(terms.board).game, cards }
    }

    /// Enters a finished game in the record, and returns what its loser learned from it.
    pub fn conclude(&mut self, game: &Game) -> Option<Lesson> {
        let (winner, terms) = (game.ending()?.winner, self.record.terms);
        let count = |side| solved::mistakes(game, side).count().try_into().unwrap_or(u8::MAX);
        self.record.rounds.push(Round { winner, mistakes: Side::BOTH.map(count) });
        if winner? == Side::Far {
            return terms.helped.then(|| self.cards.study(game, Pace::Classic));
        }
        let lesson = self.memory.study(game, terms.pace);
        let progress = Progress::of(&self.memory, terms.board);
        self.record.traps = progress.known.try_into().unwrap_or(u16::MAX);
        self.record.mastered = progress.is_finished();
        Some(lesson)
    }

    /// The challenge's score, with a game to play.
    pub fn series(&self) -> Series {
        let next = Series::after(self.record.terms.board, self.record.tally());
        if self.game.ending().is_some() { next } else { Series { game: self.game.clone(), ..next } }
    }
}

impl Shelf<Challenge> {
    /// The challenges on one board, the most recently played first.
    pub fn on(&self, board: Size) -> impl Iterator<Item = &Challenge> {
        self.games().iter().rev().filter(move |challenge| challenge.record.terms.board == board)
    }
}

impl Kept for Shelf<Challenge> {
    const NAME: &str = "challenge";
    const KIND: u8 = b'C';
    const VERSION: u16 = 3;

    fn migrate(version: u16, payload: Payload) -> Result<Self, Fault> {
        let old: Vec<(FirstRecord, Memory, Game)> = match version {
            1 => Vec::from_iter(payload.read::<Option<_>>()?),
            _ => payload.read()?,
        };
        let unhelped = |(record, memory, game): (FirstRecord, _, _)| Challenge {
            record: record.into(),
            memory,
            game,
            cards: Memory::default(),
        };
        Ok(old.into_iter().map(unhelped).collect())
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|Challenge { record, game, .. }| {
            game.variant() == Variant::Mancuna && game.now().position().size() == record.terms.board
        })
    }
}
