//! Everything that outlives the window. Changing a type here changes a file format.

mod challenge;
mod series;
mod settings;
mod setup;

pub use challenge::{Challenge, Record, Round};
pub use series::Series;
pub use settings::{Settings, Tempo};
pub use setup::{KalahGame, Setup};

use crate::learner::{Lesson, Memory};

/// The saved files' contents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// The lasting opponent's memory.
    pub memory: Memory,
    /// Options, and the Kalah setup.
    pub settings: Settings,
    /// Free play against the lasting opponent.
    pub free_play: Series,
    /// Mancuna between two people.
    pub two_players: Series,
    /// The challenge under way.
    pub challenge: Option<Challenge>,
    /// Finished challenges, oldest first.
    pub records: Vec<Record>,
    /// The last game of Kalah.
    pub kalah: Option<KalahGame>,
}

/// A change to one saved file.
///
/// Lessons and records are sent as additions, so that two windows keep each other's and neither
/// writes back what the other forgot.
#[derive(Clone, Debug)]
pub enum Change {
    /// Adds to the memory.
    Learn(Vec<Lesson>),
    /// Empties the memory.
    Forget,
    /// Adds to the records.
    Record(Record),
    /// Replaces the settings.
    Settings(Settings),
    /// Replaces the free-play series.
    FreePlay(Series),
    /// Replaces the two-player series.
    TwoPlayers(Series),
    /// Replaces the challenge.
    Challenge(Option<Challenge>),
    /// Replaces the game of Kalah.
    Kalah(KalahGame),
}

impl Change {
    /// Whether it is the memory that changes.
    pub fn is_to_memory(&self) -> bool {
        matches!(self, Change::Learn(_) | Change::Forget)
    }
}

impl Saved {
    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Learn(lessons) => self.memory.learn(&lessons),
            Change::Forget => self.memory = Memory::default(),
            Change::Record(record) => self.records.push(record),
            Change::Settings(settings) => self.settings = settings,
            Change::FreePlay(series) => self.free_play = series,
            Change::TwoPlayers(series) => self.two_players = series,
            Change::Challenge(challenge) => self.challenge = challenge,
            Change::Kalah(game) => self.kalah = Some(game),
        }
    }
}
