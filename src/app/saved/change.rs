//! The changes that can be made to what is saved.

use super::career::Milestone;
use super::challenge::Challenge;
use super::journal::Kind;
use super::kalah::KalahGame;
use super::record::Record;
use super::roster::{Enrolment, PlayerId};
use super::series::Series;
use super::settings::Settings;
use super::shelf::Revision;
use crate::learner::Lesson;
use crate::rules::State;
use crate::rules::mancuna::{Position, Size};

/// A change to one saved file.
///
/// It says what is different and not what the file should hold, so that two windows keep each
/// other's work and neither writes back what the other forgot.
#[derive(Clone, Debug)]
pub enum Change {
    /// Changes the options that differ between the first settings and the second.
    Settings(Settings, Settings),
    /// Changes the roster.
    Enrol(Enrolment),
    /// Makes one of the changes below for this player. Without it they are the first player's.
    For(PlayerId, Box<Change>),
    /// Adds to the opponent's memory.
    Learn(Vec<Lesson>),
    /// Empties the opponent's memory of a board.
    Forget(Size),
    /// Adds to the player's own cards.
    Earn(Vec<Lesson>),
    /// Adds to the records.
    Record(Record),
    /// Revises a free-play series.
    FreePlay(Revision<Series>),
    /// Revises a two-player series.
    TwoPlayers(Revision<Series>),
    /// Revises a challenge.
    Challenge(Box<Revision<Challenge>>),
    /// Revises a game of Kalah.
    Kalah(Box<Revision<KalahGame>>),
    /// Puts games of Kalah on the shelf with this many older ones behind them, unless they are on it.
    Shelve(usize, Vec<KalahGame>),
    /// Adds to the player's career.
    Career(Milestone),
    /// Replaces the editor's position of the same size.
    Draft(State),
    /// Marks a puzzle as solved.
    Solve(Position),
    /// Notes what was played last.
    Visit(Kind, Size),
    /// Turns the warnings of free play on or off.
    Warn(bool),
}

impl Change {
    /// A revision of a challenge, which is too large to be passed about unboxed.
    pub fn challenge(revision: Revision<Challenge>) -> Change {
        Change::Challenge(Box::new(revision))
    }

    /// The same for a game of Kalah.
    pub fn kalah(revision: Revision<KalahGame>) -> Change {
        Change::Kalah(Box::new(revision))
    }

    /// The player that it is for, and the change itself.
    pub fn unwrapped(&self) -> (PlayerId, &Change) {
        match self {
            Change::For(player, change) => (*player, change.unwrapped().1),
            change => (PlayerId::FIRST, change),
        }
    }

    /// The file that it is made to, from the folder of saved files.
    pub fn file(&self) -> String {
        let (player, change) = self.unwrapped();
        match change {
            Change::Settings(..) => "settings.bin".into(),
            Change::Enrol(_) => "players.bin".into(),
            Change::For(_, change) => change.file(),
            Change::Learn(_) | Change::Forget(_) => player.path("memory.bin"),
            Change::Earn(_) => player.path("cards.bin"),
            Change::Record(_) => player.path("records.bin"),
            Change::FreePlay(_) => player.path("free-play.bin"),
            Change::TwoPlayers(_) => player.path("two-players.bin"),
            Change::Challenge(_) => player.path("challenge.bin"),
            Change::Kalah(_) | Change::Shelve(..) => player.path("kalah.bin"),
            Change::Career(_) => player.path("career.bin"),
            Change::Draft(_) => player.path("editor.bin"),
            Change::Solve(_) | Change::Visit(..) | Change::Warn(_) => player.path("journal.bin"),
        }
    }
}
