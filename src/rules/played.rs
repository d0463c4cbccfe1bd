//! The story of one move, which screens tell and animate.

use super::board::Pit;
use super::moves::{SWAP, State};
use super::sowing::{Step, Then};

/// Everything that happened in one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The state that it was played from.
    pub before: State,
    /// The state that it led to.
    pub after: State,
    /// The mover's hole, or [`SWAP`].
    pub hole: usize,
    /// What was lifted, dropped, captured and swept, in order.
    pub steps: Vec<Step>,
    /// Who moves next, leaving repetition aside.
    pub then: Then,
}

impl Played {
    /// Whether the mover changed sides, and sowed nothing.
    pub fn is_swap(&self) -> bool {
        self.hole == SWAP
    }

    /// Where the last chip landed. For a swap, it is the store that the mover took over.
    pub fn last_pit(&self) -> Pit {
        let drop = |step: &Step| if let Step::Drop(pit) = *step { Some(pit) } else { None };
        self.steps.iter().rev().find_map(drop).unwrap_or(Pit::Store(self.before.mover))
    }

    /// The chips that it captured, its own last chip among them.
    pub fn captured(&self) -> Option<u16> {
        let mut board = self.before.board;
        for step in &self.steps {
            let before = board.store(self.before.mover);
            step.apply(&mut board);
            if let Step::Capture(side, _) = *step {
                return Some(board.store(side) - before);
            }
        }
        None
    }

    /// How many times chips were lifted: more than once in an avalanche.
    pub fn handfuls(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Lift(_))).count()
    }

    /// The chips that it sowed into the mover's store.
    pub fn stored(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step, Step::Drop(Pit::Store(_)))).count()
    }
}
