//! Where a player has got to.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::mancuna::{Position, Size};
use crate::storage::Kept;

/// The kinds of game that are saved as they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Kind {
    FreePlay,
    TwoPlayers,
    Challenge,
    Kalah,
}

/// A player's puzzles, and what to carry on with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// The traps that they have won from, as puzzles.
    pub solved: BTreeSet<Position>,
    /// The kind of game that they played last, and the Mancuna board that they were using.
    pub latest: Option<(Kind, Size)>,
    /// They have turned off the warnings that their cards give in free play.
    pub unwarned: bool,
}

impl Journal {
    /// The Mancuna board that they were using.
    pub fn board(&self) -> Size {
        self.latest.map_or(Size::Classic, |(_, board)| board)
    }
}

impl Kept for Journal {
    const NAME: &str = "journal";
    const KIND: u8 = b'J';
}
