//! Adds a layer to the table: what that costs, and the order in which its blocks are filled.

use std::sync::atomic::Ordering::Relaxed;

use super::block::Block;
use super::changes::Changes;
use super::ranks::arrangements;
use super::retrace::can_retrace;
use super::table::{Endgames, Layer};
use crate::engine::limits::{Clock, Halt};
use crate::engine::memory::Pages;
use crate::engine::moves::Moves;
use crate::engine::row::Row;
use crate::engine::workers::Workers;

/// Twice this still fits a cell.
const MOST_CHIPS: usize = 127;

/// Below this many positions, a layer is done before a thread could start.
const WORTH_SHARING: usize = 100_000;

/// Retracing beats another pass once no split has changed more than one in this many of the layer.
const FEW_CHANGES: usize = 256;
/// The changes that a thread retraces at a time.
const RETRACED: usize = 512;

impl<R: Row> Endgames<R> {
    /// The positions, and so the bytes, that the table would hold with another layer.
    pub fn next_size(&self, moves: &Moves<R>) -> f64 {
        match self.layers.len() {
            chips @ ..=MOST_CHIPS => arrangements(chips, 2 * moves.holes + 1),
            _ => f64::INFINITY,
        }
    }

    /// The nodes of search that would take about as long as building a table of the next size.
    pub fn next_cost(&self, moves: &Moves<R>) -> f64 {
        let positions_a_node = if moves.rules.relay { 1.0 } else { 5.0 };
        self.next_size(moves) * self.passes as f64 / positions_a_node
    }

    /// Adds a layer, unless time or memory runs out.
    pub fn grow(&mut self, moves: &Moves<R>, workers: &Workers, clock: Clock) -> Result<(), Halt> {
        let chips = self.layers.len();
        let cells = Pages::spare(arrangements(chips, 2 * moves.holes) as usize).ok_or(Halt)?;
        self.ranks.extend_to(chips).ok_or(Halt)?;
        let workers = if cells.len() < WORTH_SHARING { &Workers::new(1) } else { workers };
        let size = |moving| self.ranks.rows(moving).len() * self.ranks.rows(chips - moving).len();
        let blocks = (0..=chips + 1).map(|next| (0..next).map(size).sum()).collect();
        self.layers.push(Layer { cells, blocks });
        self.passes =
            self.solve(moves, workers, clock).inspect_err(|_| self.layers.truncate(chips))?;
        Ok(())
    }

    /// Fills the last layer, and counts the passes.
    ///
    /// Where play can loop, every value starts at 0, which is what endless play is worth, and
    /// leaves it only when a player can force something else. That settles on the true values.
    fn solve(&self, moves: &Moves<R>, workers: &Workers, clock: Clock) -> Result<usize, Halt> {
        let chips = self.layers.len() - 1;
        if moves.can_loop() {
            for cells in self.layers[chips].cells.chunks(1 << 20) {
                clock.check()?;
                cells.iter().for_each(|cell| cell.store(chips as u8, Relaxed));
            }
        }
        // A pass is due whenever some changes have gone unlisted.
        let (mut passes, mut changed) = (0, None::<Vec<Vec<_>>>);
        loop {
            let changes = match changed {
                None => {
                    passes += 1;
                    // The evenest splits of the chips are the biggest jobs, so they go first.
                    workers.map(chips.div_ceil(2)..=chips, |more| self.split(moves, more, clock))
                }
                Some(lists) if lists.iter().all(Vec::is_empty) => return Ok(passes),
                Some(lists) => {
                    let jobs = lists.iter().flat_map(|list| list.chunks(RETRACED));
                    workers.map(jobs, |changed| self.retrace(moves, changed, clock))
                }
            };
            let lists = changes.into_iter().map(|changes| Ok(changes?.list));
            changed = lists.collect::<Result<Vec<_>, Halt>>()?.into_iter().collect();
        }
    }

    /// Works out the positions in which one row, moving or waiting, has `more` of the chips.
    ///
    /// An anticlockwise move that stores nothing only brings the mover's row to an earlier run, so
    /// taking that row's runs in order, moving and then waiting, finds every successor ready.
    fn split(&self, moves: &Moves<R>, more: usize, clock: Clock) -> Result<Changes<R>, Halt> {
        let chips = self.layers.len() - 1;
        let fewer = chips - more;
        let moving = Block::new(self, moves, more, fewer);
        let waiting = Block::new(self, moves, fewer, more);
        let all = self.ranks.rows(fewer).len();
        let few = self.layers[chips].cells.len() / FEW_CHANGES;
        let mut changes = Changes::up_to(if can_retrace(moves) { few } else { 0 });
        for run in self.ranks.runs(more) {
            // An even split is one block, which fills outwards from a corner.
            let (before, through) = if more == fewer { (run.start, run.end) } else { (all, all) };
            moving.fill(run.clone(), 0..before, &mut changes, clock)?;
            waiting.fill(0..through, run, &mut changes, clock)?;
        }
        Ok(changes)
    }
}
