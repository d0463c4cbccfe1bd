//! Which moves are legal and what each one does. Both are decided here alone, for every game.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::board::{Board, MAX_HOLES, Pit, Side};
use super::kalah::{End, Rules};
use super::sowing::{Step, Then, sow};

/// A board and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    /// The board as the near side sees it.
    pub board: Board,
    /// Whose turn it is.
    pub mover: Side,
}

impl State {
    /// The board as the mover sees it, which is how positions are written.
    pub fn view(&self) -> Board {
        self.board.seen_by(self.mover)
    }
}

/// Stands for a swap wherever a move is given as the number of its hole. No board has such a hole.
pub const SWAP: usize = u8::MAX as usize;

/// A legal move, which only a position can give: a sowing or a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    /// The hole that it sows, counted from 0 at the mover's left, or else [`SWAP`].
    pub fn hole(self) -> usize {
        self.0.into()
    }

    /// Whether it changes sides, and sows nothing.
    pub fn is_swap(self) -> bool {
        self.hole() == SWAP
    }
}

/// Why a move or a start was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Nothing can be played.
    #[error("the game is over")]
    Over,
    /// The hole, counted from 0, is off the board.
    #[error("there is no hole {}", .0.saturating_add(1))]
    NoSuchHole(usize),
    /// The hole, counted from 0, has no chips.
    #[error("hole {} is empty", .0 + 1)]
    Empty(usize),
    /// A swap in a game without the rule.
    #[error("this game has no swap rule")]
    NoSwapRule,
    /// A swap at any time but the one allowed.
    #[error("a swap can only answer the first turn")]
    UntimelySwap,
    /// Mancuna was started on some other board.
    #[error("that is not a Mancuna board")]
    NotMancuna,
}

/// Whether the player who started is the only one to have been on the move.
pub(super) fn is_first_turn(history: &[State]) -> bool {
    history.iter().all(|state| state.mover == history[0].mover)
}

impl Rules {
    /// Whether the game has ended, with `mover` to move. Repetition is for [`Game`](super::Game).
    pub(super) fn is_over(&self, board: &Board, mover: Side) -> bool {
        board.row_total(mover) == 0
            || (self.end == End::EitherEmpty && board.row_total(!mover) == 0)
    }

    /// The move that sows a hole, if there is one.
    pub(super) fn sowing(&self, state: &State, hole: usize) -> Result<Move, IllegalMove> {
        match state.board.row(state.mover).get(hole) {
            _ if self.is_over(&state.board, state.mover) => Err(IllegalMove::Over),
            None => Err(IllegalMove::NoSuchHole(hole)),
            Some(0) => Err(IllegalMove::Empty(hole)),
            Some(_) => Ok(Move(hole as u8)),
        }
    }

    /// The move that changes sides at the end of `history`, if there is one.
    pub(super) fn swap(&self, history: &[State], swap_rule: bool) -> Result<Move, IllegalMove> {
        let (now, earlier) = history.split_last().expect("a game has a start");
        if self.is_over(&now.board, now.mover) {
            Err(IllegalMove::Over)
        } else if !swap_rule {
            Err(IllegalMove::NoSwapRule)
        } else if is_first_turn(earlier) && !is_first_turn(history) {
            Ok(Move(SWAP as u8))
        } else {
            Err(IllegalMove::UntimelySwap)
        }
    }

    /// Every sowing, from the mover's left.
    pub(super) fn moves(&self, state: &State) -> ArrayVec<Move, MAX_HOLES> {
        (0..state.board.holes()).filter_map(|hole| self.sowing(state, hole).ok()).collect()
    }

    /// Makes a move, short of any final sweep, and shows `watch` each step.
    pub(super) fn make(&self, state: &mut State, mv: Move, watch: &mut impl FnMut(Step)) -> Then {
        let (board, mover) = (&mut state.board, state.mover);
        if mv.is_swap() {
            Step::Swap.take(board, watch);
            state.mover = !mover;
            return Then::Pass;
        }
        let mut last = sow(board, self.path, mover, Pit::Hole(mover, mv.hole()), watch);
        while self.relay && last != Pit::Store(mover) && board[last] > 1 {
            last = sow(board, self.path, mover, last, watch);
        }
        if let Pit::Hole(side, hole) = last
            && side == mover
            && board[last] == 1
            && self.capture.takes(board[board.facing(side, hole)])
        {
            Step::Capture(side, hole).take(board, watch);
        }
        let again = last == Pit::Store(mover);
        let next = if again { mover } else { !mover };
        if self.is_over(board, next) {
            state.mover = !mover;
            return Then::Over;
        }
        state.mover = next;
        if again { Then::Again } else { Then::Pass }
    }

    /// Counts the sequences of exactly `depth` sowings with the near side to move.
    ///
    /// An extra turn is a sowing of its own, a finished game has none, and repetition is ignored.
    pub fn perft(self, board: &Board, depth: u32) -> u64 {
        self.sequences(&State { board: *board, mover: Side::Near }, depth)
    }

    fn sequences(&self, state: &State, depth: u32) -> u64 {
        let after = |mv| {
            let mut next = *state;
            match self.make(&mut next, mv, &mut |_| ()) {
                Then::Over => 0,
                Then::Pass | Then::Again => self.sequences(&next, depth - 1),
            }
        };
        match depth {
            0 => 1,
            1 => self.moves(state).len() as u64,
            _ => self.moves(state).into_iter().map(after).sum(),
        }
    }
}
