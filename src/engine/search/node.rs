//! One position in a proof: its question, its moves and what has been found so far.

use std::sync::atomic::AtomicU8;

use arrayvec::ArrayVec;

use crate::engine::cache::Forecast;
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
    /// The node has come to look harder than another way to the answer.
    PutOff,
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
    /// What its answers are expected to take, as the node's mover sees them.
    pub forecast: Forecast,
    /// The chips by which it is likely to clear the node's target.
    pub slack: f32,
}

impl<R> Candidate<R> {
    #[inline]
    pub fn new(child: Child<R>, key: Key) -> Self {
        Candidate { child, key, forecast: Forecast::default(), slack: 0.0 }
    }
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
    /// The forecast past which a high node is put off, and the nodes that it has had before.
    pub patience: Forecast,
    /// The chips by which its mover is likely to clear the target.
    pub slack: f32,
    /// The sowings since a chip was last stored.
    pub lull: u32,
}

impl<R> Arrival<R> {
    /// The lull after a move from here.
    #[inline]
    pub fn lull_after(&self, child: &Child<R>) -> u32 {
        if child.gain == 0 { self.lull + 1 } else { 0 }
    }
}

#[derive(Default)]
pub struct Node<'a, R> {
    pub arrival: Arrival<R>,
    pub goal: Goal,
    /// The moves into the endgame table, whose cells are on their way from memory.
    pub endings: ArrayVec<(Child<R>, &'a AtomicU8), MAX_HOLES>,
    /// The moves still to be settled. The last is the one being searched.
    pub open: ArrayVec<Candidate<R>, MAX_HOLES>,
    /// It turns from move to move by their forecasts. A low node takes each to its end.
    pub is_high: bool,
}

impl<R: Row> Node<'_, R> {
    /// The node that a proof starts from, which is never put off.
    pub fn with_moves(moves: impl Iterator<Item = Candidate<R>>, target: i32) -> Self {
        let mut node = Node::default();
        node.open_for(
            Arrival { patience: Forecast::UNLIMITED, ..Arrival::default() },
            target,
            true,
        );
        node.open.extend(moves);
        node
    }

    /// Starts afresh on another position.
    #[inline]
    pub fn open_for(&mut self, arrival: Arrival<R>, target: i32, is_high: bool) {
        self.arrival = arrival;
        self.goal = Goal::new(target);
        self.endings.clear();
        self.open.clear();
        self.is_high = is_high;
    }

    #[inline]
    pub fn position(&self) -> RowPair<R> {
        self.arrival.child.position
    }

    /// Puts last the move that looks cheapest.
    #[inline]
    pub fn take_cheapest(&mut self) {
        // Positive floats are in the order of their bits, below which a move's place can ride.
        let each = self.open.iter().zip(0..);
        let cheapest = each.map(|(next, place)| next.forecast.reach.to_bits() & !15 | place).min();
        let last = self.open.len() - 1;
        self.open.swap(cheapest.map_or(last, |bits| bits as usize & 15), last);
    }

    /// The move being searched.
    #[inline]
    pub fn current(&mut self) -> &mut Candidate<R> {
        self.open.last_mut().expect("a node with no open move is closed")
    }

    /// Is done with the current move, given the finding about the position after it.
    #[inline]
    pub fn settle(&mut self, finding: Finding) -> Result<(), Exit> {
        let value = self.current().child.worth(finding.value, 1);
        self.open.pop();
        self.goal.offer(Finding { value, ..finding })
    }

    /// The nodes that it has had in all its visits, when the search's count is `nodes`.
    #[inline]
    pub fn spent(&self, nodes: u64) -> u64 {
        let earlier = if self.is_high { self.arrival.patience.spent as u64 } else { 0 };
        earlier.saturating_add(nodes - self.arrival.nodes)
    }

    /// One move is enough to reach the target, but every move has to miss it.
    #[inline]
    pub fn forecast(&self) -> Forecast {
        let each = self.open.iter().map(|next| next.forecast);
        let reach = each.clone().map(|next| next.reach).fold(Forecast::ENDLESS, f32::min);
        let miss = each.map(|next| next.miss).sum::<f32>().min(Forecast::ENDLESS);
        Forecast { reach, miss, spent: 0.0 }
    }
}
