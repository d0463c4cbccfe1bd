//! One position in a proof: its question, its moves and the answer so far.

use std::sync::atomic::AtomicU8;

use arrayvec::ArrayVec;

use crate::engine::limits::Halt;
use crate::engine::position::{Child, Key, RowPair, UNBOUNDED};
use crate::rules::MAX_HOLES;

/// A bound that settles a question: a lower one at or above the target, or an upper one below it.
#[derive(Clone, Copy)]
pub struct Finding {
    pub value: i32,
    /// The earliest ply that the proof counts on coming round to again. Until the search is back
    /// at that ply, the answer holds only for the path taken and must stay out of the hash table.
    pub leans_on: u32,
}

impl Finding {
    /// An answer that holds however the position was reached.
    #[inline]
    pub fn firm(value: i32) -> Finding {
        Finding { value, leans_on: u32::MAX }
    }
}

/// Why a node's search ends before its last move.
pub enum Exit {
    /// A move reaches the target.
    Cutoff(Finding),
    Halt,
}

impl From<Halt> for Exit {
    fn from(_: Halt) -> Exit {
        Exit::Halt
    }
}

/// The question of whether any move gains `target` chips.
pub struct Goal {
    pub target: i32,
    /// The best of the moves that have fallen short.
    pub best: Finding,
}

impl Goal {
    /// Takes one move's answer. With `?`, a move that reaches the target ends the node.
    #[inline]
    pub fn offer(&mut self, answer: Finding) -> Result<(), Exit> {
        if answer.value >= self.target {
            return Err(Exit::Cutoff(answer));
        }
        self.best.value = self.best.value.max(answer.value);
        self.best.leans_on = self.best.leans_on.min(answer.leans_on);
        Ok(())
    }
}

/// A move that may have to be searched.
#[derive(Clone, Copy)]
pub struct Candidate<R> {
    pub child: Child<R>,
    pub key: Key,
    /// By how much it is thought to beat the target, in parts of a chip.
    pub slack: i32,
    /// How cheap its proof is thought to be.
    pub ease: i32,
}

pub struct Node<'a, R> {
    pub position: RowPair<R>,
    pub goal: Goal,
    /// The moves into the endgame table, whose cells are on their way from memory.
    pub endings: ArrayVec<(Child<R>, &'a AtomicU8), MAX_HOLES>,
    pub open: ArrayVec<Candidate<R>, MAX_HOLES>,
}

impl<R> Node<'_, R> {
    #[inline]
    pub fn new(position: RowPair<R>, target: i32) -> Self {
        let goal = Goal { target, best: Finding::firm(-UNBOUNDED) };
        Node { position, goal, endings: ArrayVec::new(), open: ArrayVec::new() }
    }
}
