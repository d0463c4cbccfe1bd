//! What was last typed into the board editor.

use serde::{Deserialize, Serialize};

use crate::rules::State;
use crate::storage::Kept;

/// A position for each size of board that has been edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts(pub(super) Vec<State>);

impl Drafts {
    /// The position with this many holes a side.
    pub fn with_holes(&self, holes: usize) -> Option<State> {
        self.0.iter().copied().find(|draft| draft.board.holes() == holes)
    }

    pub(super) fn put(&mut self, new: State) {
        self.0.retain(|draft| draft.board.holes() != new.board.holes());
        self.0.push(new);
    }
}

impl Kept for Drafts {
    const NAME: &str = "editor";
    const KIND: u8 = b'E';
}
