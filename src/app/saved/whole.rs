//! All that is saved, the files that it is kept in, and the changes that can be made to it.

use super::challenge::{Challenge, Record};
use super::drafts::Drafts;
use super::series::Series;
use super::settings::Settings;
use super::setup::KalahGame;
use super::shelf::{Revision, Shelf};
use crate::learner::{Lesson, Memory};
use crate::rules::State;
use crate::storage::Kept;

/// The saved files' contents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// The lasting opponent's memory.
    pub memory: Memory,
    /// Options, and the Kalah setup.
    pub settings: Settings,
    /// Free play against the lasting opponent.
    pub free_play: Shelf<Series>,
    /// Mancuna between two people.
    pub two_players: Shelf<Series>,
    /// Challenges under way.
    pub challenge: Shelf<Challenge>,
    /// Finished challenges, oldest first.
    pub records: Vec<Record>,
    /// Games of Kalah: those under way, and the latest in any case.
    pub kalah: Shelf<KalahGame>,
    /// The board editor's positions.
    pub drafts: Drafts,
}

/// A change to one saved file.
///
/// It says what is different and not what the file should hold, so that two windows keep each
/// other's work and neither writes back what the other forgot.
#[derive(Clone, Debug)]
pub enum Change {
    /// Adds to the memory.
    Learn(Vec<Lesson>),
    /// Empties the memory.
    Forget,
    /// Adds to the records.
    Record(Record),
    /// Changes the options that differ between the first settings and the second.
    Settings(Settings, Settings),
    /// Revises a free-play series.
    FreePlay(Revision<Series>),
    /// Revises a two-player series.
    TwoPlayers(Revision<Series>),
    /// Revises a challenge.
    Challenge(Revision<Challenge>),
    /// Revises a game of Kalah.
    Kalah(Revision<KalahGame>),
    /// Replaces the editor's position of the same size.
    Draft(State),
}

impl Change {
    /// The file that it is made to.
    pub fn file(&self) -> &'static str {
        match self {
            Change::Learn(_) | Change::Forget => "memory.bin",
            Change::Record(_) => "records.bin",
            Change::Settings(..) => "settings.bin",
            Change::FreePlay(_) => "free-play.bin",
            Change::TwoPlayers(_) => "two-players.bin",
            Change::Challenge(_) => "challenge.bin",
            Change::Kalah(_) => "kalah.bin",
            Change::Draft(_) => "editor.bin",
        }
    }
}

/// Something that is done for every saved file, whatever it holds.
pub trait EachFile {
    /// Does it for the file of this name, which keeps this part of what is saved.
    fn file<T: Kept + PartialEq>(&mut self, name: &'static str, part: fn(&mut Saved) -> &mut T);
}

impl Saved {
    /// Goes through the files. A challenge's record is written before the challenge is cleared.
    pub fn each_file(each: &mut impl EachFile) {
        each.file("memory.bin", |saved| &mut saved.memory);
        each.file("records.bin", |saved| &mut saved.records);
        each.file("settings.bin", |saved| &mut saved.settings);
        each.file("free-play.bin", |saved| &mut saved.free_play);
        each.file("two-players.bin", |saved| &mut saved.two_players);
        each.file("challenge.bin", |saved| &mut saved.challenge);
        each.file("kalah.bin", |saved| &mut saved.kalah);
        each.file("editor.bin", |saved| &mut saved.drafts);
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Learn(lessons) => self.memory.learn(&lessons),
            Change::Forget => self.memory = Memory::default(),
            Change::Record(record) => self.records.push(record),
            Change::Settings(old, new) => self.settings.follow(old, new),
            Change::FreePlay(revision) => self.free_play.revise(revision),
            Change::TwoPlayers(revision) => self.two_players.revise(revision),
            Change::Challenge(revision) => self.challenge.revise(revision),
            Change::Kalah(revision) => {
                self.kalah.retain(KalahGame::is_under_way);
                self.kalah.revise(revision);
            }
            Change::Draft(state) => self.drafts.put(state),
        }
    }
}
