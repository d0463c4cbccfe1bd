//! Works out endgames in bulk: one moving row against hundreds of waiting rows at once.
//!
//! A move does the same to the mover's row whatever the other holds, and changes every waiting row
//! in the same way. So it is played once, and the rest is a tight loop over a list of ranks.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::table::Endgames;
use crate::engine::limits::{Clock, Halt};
use crate::engine::moves::Moves;
use crate::engine::position::RowPair;
use crate::engine::row::Row;

/// Waiting rows taken at once: enough to pay for playing a move, and few enough to stay in cache.
const BATCH: usize = 512;

/// What a move makes of a waiting row.
#[derive(Clone, Copy)]
struct Changed {
    rank: u32,
    total: u8,
}

/// Room for one move's work, kept from move to move.
struct Scratch<'a> {
    cells: [u8; BATCH],
    lines: Vec<&'a [AtomicU8]>,
}

/// The positions with given totals in the mover's row and in the waiter's.
pub struct Block<'a, R> {
    table: &'a Endgames<R>,
    moves: &'a Moves<R>,
    moving: usize,
    waiting: usize,
    /// Every waiting row after a move, by the chips dropped in it and the hole captured from it.
    changes: Vec<OnceCell<Vec<Changed>>>,
}

impl<'a, R: Row> Block<'a, R> {
    pub fn new(table: &'a Endgames<R>, moves: &'a Moves<R>, moving: usize, waiting: usize) -> Self {
        let changes = vec![OnceCell::new(); (moving + 1) * (moves.holes + 1)];
        Block { table, moves, moving, waiting, changes }
    }

    /// Works out these ranks of mover against these of waiter. Where play can loop, says whether
    /// any value changed.
    pub fn fill(
        &self,
        movers: Range<usize>,
        waiters: Range<usize>,
        clock: Clock,
    ) -> Result<bool, Halt> {
        let rows = self.table.ranks.rows(self.moving);
        let block = self.table.block(self.moving, self.waiting);
        let (mut changed, mut scratch) = (false, Scratch { cells: [0; BATCH], lines: Vec::new() });
        let mut shares = [0; BATCH];
        for first in waiters.clone().step_by(BATCH) {
            let batch = first..waiters.end.min(first + BATCH);
            let shares = &mut shares[..batch.len()];
            for rank in movers.clone() {
                if rank % 64 == 0 {
                    clock.check()?;
                }
                self.best_shares(rows[rank], batch.clone(), shares, &mut scratch);
                let column = &block[first * rows.len() + rank..];
                if self.moves.can_loop() {
                    let differs =
                        |(i, &share): (usize, &u8)| column[i * rows.len()].load(Relaxed) != share;
                    changed = changed || shares.iter().enumerate().any(differs);
                }
                scatter(shares, column, rows.len());
            }
        }
        Ok(changed)
    }

    /// The cell of `mover` against each of a batch of waiters.
    fn best_shares(
        &self,
        mover: R,
        batch: Range<usize>,
        shares: &mut [u8],
        scratch: &mut Scratch<'a>,
    ) {
        let waiter = self.table.ranks.rows(self.waiting)[batch.start];
        if self.moves.result(RowPair { mover, waiter }).is_some() {
            return shares.fill(2 * self.moving as u8);
        }
        shares.fill(0);
        let all = 2 * (self.moving + self.waiting) as u8;
        for hole in mover.occupied() {
            let stored = self.successors(mover, hole, batch.clone(), scratch);
            let pairs = shares.iter_mut().zip(&scratch.cells);
            match stored {
                None => pairs.for_each(|(best, &theirs)| *best = (all - theirs).max(*best)),
                Some(gain) => pairs.for_each(|(best, &own)| *best = (own + 2 * gain).max(*best)),
            }
        }
    }

    /// Reads the cell that a move leads to against each of a batch of waiters. They are the
    /// opponent's shares, unless the mover goes again after storing the chips returned.
    #[inline]
    fn successors(
        &self,
        mover: R,
        hole: usize,
        batch: Range<usize>,
        Scratch { cells, lines }: &mut Scratch<'a>,
    ) -> Option<u8> {
        let (table, moves) = (self.table, self.moves);
        let mut sown = RowPair { mover, waiter: R::EMPTY };
        let child = moves.play(sown, hole);
        let sowing = moves.sow(&mut sown, hole);
        let after = if child.again { child.position } else { child.position.turned() };
        let waiting = self.waiting + usize::from(after.waiter.total());

        if moves.relays() && child.gain > u8::from(child.again) {
            // An avalanche that runs on past the store goes its own way in each waiting row.
            let all = 2 * (self.moving + self.waiting) as u8;
            for (cell, &waiter) in cells.iter_mut().zip(&table.ranks.rows(self.waiting)[batch]) {
                let child = moves.play(RowPair { mover, waiter }, hole);
                let share = table.cell(child.position).load(Relaxed);
                *cell = if child.again { all - share - 2 * child.gain } else { share };
            }
        } else if !moves.relays()
            && sowing.takes.mover != R::EMPTY
            && sowing.lands_alone(sown.mover)
        {
            // What is left of the waiter's row says which layer a capture leads to.
            let untouched = self.waiting + usize::from(sown.waiter.total());
            lines.clear();
            lines.extend((0..untouched).map(self.lines(sown.mover & !sowing.takes.mover)));
            lines.push(self.lines(after.mover)(untouched));
            let changes = &self.changes(sown.waiter, sowing.takes.waiter)[batch];
            let lines = &lines[..];
            gather(cells, changes, move |to| &lines[usize::from(to.total)][to.rank as usize]);
        } else if child.again {
            let moving = usize::from(after.mover.total());
            let column = &table.block(moving, waiting)[table.ranks.rank(after.mover)..];
            let stride = table.ranks.rows(moving).len();
            gather(cells, &self.changes(after.waiter, R::EMPTY)[batch], move |to| {
                &column[to.rank as usize * stride]
            });
            return Some(child.gain);
        } else if after.waiter == R::EMPTY {
            gather(cells, &self.lines(after.mover)(waiting)[batch], |cell| cell);
        } else {
            let line = self.lines(after.mover)(waiting);
            gather(cells, &self.changes(after.waiter, R::EMPTY)[batch], move |to| {
                &line[to.rank as usize]
            });
        }
        None
    }

    /// The line in which `waiter` waits, for any total of the mover's row.
    #[inline]
    fn lines(&self, waiter: R) -> impl Fn(usize) -> &'a [AtomicU8] + use<'a, R> {
        let (table, rank, waiting) = (self.table, self.table.ranks.rank(waiter), waiter.total());
        move |moving| {
            let length = table.ranks.rows(moving).len();
            &table.block(moving, waiting.into())[rank * length..][..length]
        }
    }

    /// Every waiting row with `dropped` added and then the hole under the mask `captured` emptied.
    #[inline]
    fn changes(&self, dropped: R, captured: R) -> &[Changed] {
        // Chips always enter a row at the same end, so their number says where they fall.
        let hole = captured.occupied().next().unwrap_or(self.moves.holes);
        self.changes[usize::from(dropped.total()) * (self.moves.holes + 1) + hole].get_or_init(
            || {
                let rows = self.table.ranks.rows(self.waiting).iter();
                rows.map(|&row| (row + dropped) & !captured)
                    .map(|row| Changed {
                        rank: self.table.ranks.rank(row) as u32,
                        total: row.total(),
                    })
                    .collect()
            },
        )
    }
}

// These loops are most of the work. Out of line, they get the registers to themselves.

#[inline(never)]
fn gather<'a, T>(values: &mut [u8; BATCH], places: &'a [T], cell: impl Fn(&'a T) -> &'a AtomicU8) {
    for (value, place) in values.iter_mut().zip(places) {
        *value = cell(place).load(Relaxed);
    }
}

#[inline(never)]
fn scatter(values: &[u8], column: &[AtomicU8], stride: usize) {
    for (i, &value) in values.iter().enumerate() {
        column[i * stride].store(value, Relaxed);
    }
}
