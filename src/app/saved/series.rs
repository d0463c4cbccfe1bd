//! Games of Mancuna one after another.

use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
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
    /// The series that goes on from these results with a new game.
    pub fn after(earlier: Tally) -> Series {
        Series { earlier, game: Game::mancuna(earlier.next_to_start()) }
    }

    /// The series with a game to play: this one if it is unfinished, else the next.
    pub fn resumed(self) -> Series {
        match self.game.ending() {
            Some(ending) => Series::after(self.earlier.with(ending.winner, Side::Near)),
            None => self,
        }
    }
}

impl Default for Series {
    fn default() -> Series {
        Series::after(Tally::default())
    }
}

impl Kept for Shelf<Series> {
    const NAME: &str = "free-play";
    const KIND: u8 = b'F';
    const VERSION: u16 = 2;

    fn migrate(_: u16, payload: Payload) -> Result<Self, Fault> {
        Ok(Some(payload.read()?).into())
    }

    fn is_sound(&self) -> bool {
        self.games().iter().all(|series| series.game.variant() == Variant::Mancuna)
    }
}
