//! Games of Mancuna one after another.

use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
use crate::rules::mancuna::Size;
use crate::rules::{Game, Side, Tally, Variant};
use crate::storage::{Fault, Kept, Payload};

/// A game of Mancuna and the results before it. The near side began the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The near side's results in the earlier games.
    pub earlier: Tally,
    /// The latest game, finished or not.
    pub game: Game,
}

impl Series {
    /// A series that has yet to begin.
    pub fn on(board: Size) -> Series {
        Series::after(board, Tally::default())
    }

    /// The series that goes on from these results with a new game.
    pub fn after(board: Size, earlier: Tally) -> Series {
        Series { earlier, game: Game::mancuna_on(board, earlier.next_to_start()) }
    }

    /// The board that it is played on.
    pub fn board(&self) -> Size {
        self.game.now().position().size()
    }

    /// Whether anyone has moved in it.
    pub fn is_begun(&self) -> bool {
        *self != Series::on(self.board())
    }

    /// The series with a game to play: this one if it is unfinished, else the next.
    pub fn resumed(self) -> Series {
        let Some(ending) = self.game.ending() else { return self };
        Series::after(self.board(), self.earlier.with(ending.winner, Side::Near))
    }
}

impl Default for Series {
    fn default() -> Series {
        Series::on(Size::Classic)
    }
}

impl Shelf<Series> {
    /// The series on one board, the most recently played first.
    pub fn on(&self, board: Size) -> impl Iterator<Item = &Series> {
        self.games().iter().rev().filter(move |series| series.board() == board)
    }
}

impl Kept for Shelf<Series> {
    const NAME: &str = "free-play";
    const KIND: u8 = b'F';
    /// Version 3 adds the larger boards.
    const VERSION: u16 = 3;

    fn migrate(version: u16, payload: Payload) -> Result<Self, Fault> {
        if version == 1 { Ok(Some(payload.read()?).into()) } else { payload.read() }
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|series| series.game.variant() == Variant::Mancuna)
    }
}
