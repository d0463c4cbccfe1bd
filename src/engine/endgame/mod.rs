//! The exact value of every position with few chips, built a layer of one more chip at a time.
//!
//! A position's cell holds its value plus its chips: twice the mover's *share* of them. A move
//! that passes the turn leaves the mover whatever the opponent does not get, so the builder never
//! has to count what a move stored or captured.

mod block;
mod ranks;

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use block::Block;
use ranks::Ranks;
pub use ranks::arrangements;

use super::limits::{Clock, Halt, share_out};
use super::memory::Pages;
use super::moves::Moves;
use super::position::RowPair;
use super::row::Row;

/// Twice this still fits a cell.
const MOST_CHIPS: usize = 127;

/// Below this many positions, a layer is done before a thread could start.
const WORTH_SHARING: usize = 100_000;

/// The positions with the same number of chips in play.
struct Layer {
    cells: Pages<AtomicU8>,
    /// Where the block begins for each total of the mover's row. A block has a line for each
    /// waiting row, and a line has a cell for each moving row.
    blocks: Vec<usize>,
}

pub struct Endgames<R> {
    ranks: Ranks<R>,
    layers: Vec<Layer>,
    /// The passes that the last layer needed.
    passes: usize,
}

impl<R: Row> Endgames<R> {
    pub fn new(moves: &Moves<R>) -> Self {
        Endgames { ranks: Ranks::new(moves), layers: Vec::new(), passes: 1 }
    }

    /// The fewest chips in play that the table does not cover.
    #[inline]
    pub fn reach(&self) -> i32 {
        self.layers.len() as i32
    }

    /// The cell of a position within reach.
    #[inline]
    pub fn cell(&self, RowPair { mover, waiter }: RowPair<R>) -> &AtomicU8 {
        let (moving, waiting) = (usize::from(mover.total()), usize::from(waiter.total()));
        let layer = &self.layers[moving + waiting];
        let line = layer.blocks[moving] + self.ranks.rank(waiter) * self.ranks.rows(moving).len();
        &layer.cells[line + self.ranks.rank(mover)]
    }

    /// The value of a position, if it is within reach.
    #[inline]
    pub fn value(&self, position: RowPair<R>) -> Option<i32> {
        let chips = position.chips();
        (chips < self.reach()).then(|| i32::from(self.cell(position).load(Relaxed)) - chips)
    }

    /// The positions, and so the bytes, that the table would hold with another layer.
    pub fn next_size(&self, moves: &Moves<R>) -> f64 {
        match self.layers.len() {
            chips @ ..=MOST_CHIPS => arrangements(chips, 2 * moves.holes + 1),
            _ => f64::INFINITY,
        }
    }

    /// The nodes of search that would take about as long as building a table of the next size.
    pub fn next_cost(&self, moves: &Moves<R>) -> f64 {
        let positions_a_node = if moves.relays() { 1.0 } else { 5.0 };
        self.next_size(moves) * self.passes as f64 / positions_a_node
    }

    /// Adds a layer, unless time or memory runs out.
    pub fn grow(&mut self, moves: &Moves<R>, threads: usize, clock: Clock) -> Result<(), Halt> {
        let chips = self.layers.len();
        let cells = Pages::new(arrangements(chips, 2 * moves.holes) as usize).ok_or(Halt)?;
        let threads = if cells.len() < WORTH_SHARING { 1 } else { threads };
        self.ranks.extend_to(chips);
        let size = |moving| self.ranks.rows(moving).len() * self.ranks.rows(chips - moving).len();
        let blocks = (0..=chips + 1).map(|next| (0..next).map(size).sum()).collect();
        self.layers.push(Layer { cells, blocks });
        self.passes =
            self.solve(moves, threads, clock).inspect_err(|_| self.layers.truncate(chips))?;
        Ok(())
    }

    /// Fills the last layer, and counts the passes.
    ///
    /// Where play can loop, every value starts at 0, which is what endless play is worth, and
    /// leaves it only when a player can force something else. That settles on the true values.
    fn solve(&self, moves: &Moves<R>, threads: usize, clock: Clock) -> Result<usize, Halt> {
        let chips = self.layers.len() - 1;
        if moves.can_loop() {
            for cells in self.layers[chips].cells.chunks(1 << 20) {
                clock.check()?;
                cells.iter().for_each(|cell| cell.store(chips as u8, Relaxed));
            }
        }
        let mut passes = 1;
        while self.pass(moves, threads, clock)? {
            passes += 1;
        }
        Ok(passes)
    }

    /// Works out every position of the last layer, and says whether that must be done again.
    fn pass(&self, moves: &Moves<R>, threads: usize, clock: Clock) -> Result<bool, Halt> {
        let chips = self.layers.len() - 1;
        // The evenest splits of the chips are the biggest jobs, so they go first.
        let splits =
            share_out(threads, chips.div_ceil(2)..=chips, |more| self.split(moves, more, clock));
        splits.into_iter().try_fold(false, |any, changed| Ok(any | changed?))
    }

    /// Works out the positions in which one row, moving or waiting, has `more` of the chips.
    ///
    /// An anticlockwise move that stores nothing only brings the mover's row to an earlier run, so
    /// taking that row's runs in order, moving and then waiting, finds every successor ready.
    fn split(&self, moves: &Moves<R>, more: usize, clock: Clock) -> Result<bool, Halt> {
        let fewer = self.layers.len() - 1 - more;
        let moving = Block::new(self, moves, more, fewer);
        let waiting = Block::new(self, moves, fewer, more);
        let (all, mut changed) = (self.ranks.rows(fewer).len(), false);
        for run in self.ranks.runs(more) {
            // An even split is one block, which fills outwards from a corner.
            let (before, through) = if more == fewer { (run.start, run.end) } else { (all, all) };
            changed |= moving.fill(run.clone(), 0..before, clock)?;
            changed |= waiting.fill(0..through, run, clock)?;
        }
        Ok(changed)
    }

    /// The cells in which the mover has `moving` chips and the waiter `waiting`.
    #[inline]
    fn block(&self, moving: usize, waiting: usize) -> &[AtomicU8] {
        let layer = &self.layers[moving + waiting];
        &layer.cells[layer.blocks[moving]..layer.blocks[moving + 1]]
    }
}
