//! Where each position's cell is.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::ranks::Ranks;
use crate::engine::memory::Pages;
use crate::engine::moves::Moves;
use crate::engine::position::RowPair;
use crate::engine::row::Row;

/// The positions with the same number of chips in play.
pub(super) struct Layer {
    pub(super) cells: Pages<AtomicU8>,
    /// Where the block begins for each total of the mover's row. A block has a line for each
    /// waiting row, and a line has a cell for each moving row.
    pub(super) blocks: Vec<usize>,
}

pub struct Endgames<R> {
    pub(super) ranks: Ranks<R>,
    pub(super) layers: Vec<Layer>,
    /// The passes that the last layer needed.
    pub(super) passes: usize,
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

    /// The cells in which the mover has `moving` chips and the waiter `waiting`.
    #[inline]
    pub(super) fn block(&self, moving: usize, waiting: usize) -> &[AtomicU8] {
        let layer = &self.layers[moving + waiting];
        &layer.cells[layer.blocks[moving]..layer.blocks[moving + 1]]
    }
}
