//! One position in a proof: its question, its moves and what has been found so far.

use std::sync::atomic::AtomicU8;

use arrayvec::ArrayVec;

use super::crew::Crew;
use crate::engine::limits::Halt;
use crate::engine::position::{Bounds, Child, Key, RowPair, UNBOUNDED};
use crate::engine::row::Row;
use crate::rules::MAX_HOLES;

/// A bound that settles a question: a lower one at or above the target, or an upper one below it.
#[derive(Clone, Copy, Default)]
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
#[derive(Default)]
pub struct Goal {
    pub target: i32,
    /// The best of the moves that have fallen short.
    pub best: Finding,
}

impl Goal {
    #[inline]
    fn new(target: i32) -> Goal {
        Goal { target, best: Finding::firm(-UNBOUNDED) }
    }

    /// Takes one move's finding. With `?`, a move that reaches the target ends the node.
    #[inline]
    pub fn offer(&mut self, finding: Finding) -> Result<(), Exit> {
        if finding.value >= self.target {
            return Err(Exit::Cutoff(finding));
        }
        self.best.value = self.best.value.max(finding.value);
        self.best.leans_on = self.best.leans_on.min(finding.leans_on);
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

/// How a node was reached.
#[derive(Clone, Copy, Default)]
pub struct Arrival<R> {
    pub child: Child<R>,
    pub key: Key,
    /// What the tables knew of its position.
    pub known: Bounds,
    /// The search's count of nodes by then.
    pub nodes: u64,
}

#[derive(Default)]
pub struct Node<'a, R> {
    pub arrival: Arrival<R>,
    pub goal: Goal,
    /// The moves into the endgame table, whose cells are on their way from memory.
    pub endings: ArrayVec<(Child<R>, &'a AtomicU8), MAX_HOLES>,
    pub open: ArrayVec<Candidate<R>, MAX_HOLES>,
    /// How many of the open moves have been taken.
    pub tried: usize,
}

impl<R: Row> Node<'_, R> {
    /// The node that a proof starts from.
    pub fn with_one_move(child: Child<R>, target: i32) -> Self {
        let mut node = Node { goal: Goal::new(target), ..Node::default() };
        node.open.push(Candidate { child, key: child.position.key(), slack: 0, ease: 0 });
        node
    }

    /// Starts afresh on another position.
    #[inline]
    pub fn open_for(&mut self, arrival: Arrival<R>, target: i32) {
        self.arrival = arrival;
        self.goal = Goal::new(target);
        self.endings.clear();
        self.open.clear();
        self.tried = 0;
    }

    #[inline]
    pub fn position(&self) -> RowPair<R> {
        self.arrival.child.position
    }

    /// The next open move, putting off any that another thread is busy with.
    #[inline]
    pub fn take_next(&mut self, crew: Option<&Crew>) -> Candidate<R> {
        let untried = &mut self.open[self.tried..];
        // The first move is likely to be the only one needed, so every thread helps with it.
        if let Some(crew) = crew
            && self.tried > 0
            && let Some(free) = untried.iter().position(|next| !crew.is_busy_with(next.key))
        {
            untried[..=free].rotate_right(1);
        }
        self.tried += 1;
        untried[0]
    }
}
