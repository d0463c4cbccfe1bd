//! What each player has of their own.

use super::career::Career;
use super::challenge::Challenge;
use super::drafts::Drafts;
use super::journal::{Journal, Kind};
use super::kalah::KalahGame;
use super::record::Record;
use super::series::Series;
use super::shelf::Shelf;
use crate::learner::Memory;
use crate::rules::mancuna::Size;

/// One player's opponent, games, records and progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Belongings {
    /// Their lasting opponent's memory.
    pub memory: Memory,
    /// What their own losses have proved, in the same form.
    pub cards: Memory,
    /// Free play against the lasting opponent.
    pub free_play: Shelf<Series>,
    /// Mancuna between two people.
    pub two_players: Shelf<Series>,
    /// Challenges under way.
    pub challenge: Shelf<Challenge>,
    /// Finished challenges, oldest first.
    pub records: Vec<Record>,
    /// Games of Kalah, finished or not.
    pub kalah: Shelf<KalahGame>,
    /// Their Kalah ratings and puzzles.
    pub career: Career,
    /// The board editor's positions.
    pub drafts: Drafts,
    /// Their puzzles, and what they played last.
    pub journal: Journal,
}

impl Belongings {
    /// How many games of a kind there are to carry on with, on a board if they are Mancuna.
    pub fn waiting(&self, kind: Kind, board: Size) -> usize {
        match kind {
            Kind::FreePlay => self.free_play.on(board).count(),
            Kind::TwoPlayers => self.two_players.on(board).count(),
            Kind::Challenge => self.challenge.on(board).count(),
            Kind::Kalah => self.kalah.games().iter().filter(|game| game.is_under_way()).count(),
        }
    }

    /// The game to carry on with: the one played last, or any other if that one is over.
    pub fn unfinished(&self) -> Option<(Kind, Size)> {
        let kinds = [Kind::Challenge, Kind::FreePlay, Kind::Kalah, Kind::TwoPlayers];
        let others = kinds.into_iter().flat_map(|kind| Size::ALL.map(|board| (kind, board)));
        let mut games = self.journal.latest.into_iter().chain(others);
        games.find(|&(kind, board)| self.waiting(kind, board) > 0)
    }
}
