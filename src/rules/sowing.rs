//! The one act that every game here is made of.

use std::mem::take;

use super::board::{Board, Pit, Side};

/// The way that chips travel round the board. None enters the opponent's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Path {
    /// Rightwards round the holes alone.
    Ring,
    /// Rightwards: your row, your store, their row.
    Anticlockwise,
    /// Leftwards: your row, their row, your store.
    Clockwise,
}

impl Path {
    /// The pit after `pit` when `mover` sows on a board of `holes` holes a side.
    pub fn next(self, pit: Pit, mover: Side, holes: usize) -> Pit {
        let last = holes - 1;
        match (self, pit) {
            (Path::Clockwise, Pit::Store(_)) => Pit::Hole(mover, last),
            (Path::Clockwise, Pit::Hole(side, 0)) if side != mover => Pit::Store(mover),
            (Path::Clockwise, Pit::Hole(side, 0)) => Pit::Hole(!side, last),
            (Path::Clockwise, Pit::Hole(side, hole)) => Pit::Hole(side, hole - 1),
            (_, Pit::Hole(side, hole)) if hole < last => Pit::Hole(side, hole + 1),
            (Path::Anticlockwise, Pit::Hole(side, _)) if side == mover => Pit::Store(mover),
            (_, Pit::Hole(side, _) | Pit::Store(side)) => Pit::Hole(!side, 0),
        }
    }
}

/// One thing that happens during a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The mover picks up every chip in a hole.
    Lift(Pit),
    /// One chip falls from the mover's hand.
    Drop(Pit),
    /// A side's hole and the one that faces it go to that side's store.
    Capture(Side, usize),
    /// The game is over, and a side's row goes to its store.
    Sweep(Side),
    /// The players exchange rows and stores.
    Swap,
}

impl Step {
    /// Changes the board by this step, so that a move can be replayed a step at a time.
    pub fn apply(self, board: &mut Board) {
        match self {
            Step::Lift(pit) => *board.pit_mut(pit) = 0,
            Step::Drop(pit) => *board.pit_mut(pit) += 1,
            Step::Capture(side, hole) => {
                bank(board, side, [Pit::Hole(side, hole), board.facing(side, hole)]);
            }
            Step::Sweep(side) => {
                bank(board, side, (0..board.holes()).map(|hole| Pit::Hole(side, hole)));
            }
            Step::Swap => *board = board.seen_by(Side::Far),
        }
    }

    pub(super) fn take(self, board: &mut Board, watch: &mut impl FnMut(Step)) {
        self.apply(board);
        watch(self);
    }
}

fn bank(board: &mut Board, side: Side, pits: impl IntoIterator<Item = Pit>) {
    for pit in pits {
        *board.pit_mut(Pit::Store(side)) += take(board.pit_mut(pit));
    }
}

/// Sends the chips left over to the store of the row's owner.
pub(super) fn sweep(board: &mut Board, watch: &mut impl FnMut(Step)) {
    for side in Side::BOTH {
        if board.row_total(side) > 0 {
            Step::Sweep(side).take(board, watch);
        }
    }
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// The other side moves.
    Pass,
    /// The same side moves again.
    Again,
    /// The game is over.
    Over,
}

/// Lifts the chips in `from`, drops them one by one along `path`, and returns the last pit reached.
pub fn sow(
    board: &mut Board,
    path: Path,
    mover: Side,
    from: Pit,
    watch: &mut impl FnMut(Step),
) -> Pit {
    let chips = board[from];
    Step::Lift(from).take(board, watch);
    (0..chips).fold(from, |pit, _| {
        let next = path.next(pit, mover, board.holes());
        Step::Drop(next).take(board, watch);
        next
    })
}
