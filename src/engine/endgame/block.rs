//! Works out endgames in bulk: one moving row against hundreds of waiting rows at once.
//!
//! A move does the same to the mover's row whatever the other holds, and changes every waiting row
//! in the same way. So it is played once, and the rest is a tight loop over a list of ranks.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::changes::Changes;
use super::table::Endgames;
use crate::engine::limits::{Clock, Halt};
use crate::engine::memory::try_collect;
use crate::engine::moves::{Moves, Sowing};
use crate::engine::position::{Child, RowPair};
use crate::engine::row::Row;
use crate::rules::Capture;

/// Waiting rows taken at once: enough to pay for playing a move, and few enough to stay in cache.
const BATCH: usize = 512;

/// Moving rows between looks at the clock.
const POLL: usize = 64;

/// What a move makes of a waiting row.
#[derive(Clone, Copy)]
struct Changed {
    rank: u32,
    total: u8,
}

/// Room for one move's work, kept from move to move.
struct Scratch<'a> {
    /// What the move leads to, against each waiter.
    cells: [u8; BATCH],
    lines: Vec<&'a [AtomicU8]>,
}

/// Whose shares a move's successors hold.
enum Whose {
    Opponent,
    /// The mover goes again, having stored so many chips.
    Own {
        stored: u8,
    },
}

/// The positions with given totals in the mover's row and in the waiter's.
pub struct Block<'a, R> {
    table: &'a Endgames<R>,
    moves: &'a Moves<R>,
    moving: usize,
    waiting: usize,
    /// Every waiting row after a move, by the chips dropped in it and the hole captured from it.
    /// A list is missing if there was no memory for it.
    changes: Vec<OnceCell<Option<Vec<Changed>>>>,
}

impl<'a, R: Row> Block<'a, R> {
    pub fn new(table: &'a Endgames<R>, moves: &'a Moves<R>, moving: usize, waiting: usize) -> Self {
        let changes = vec![OnceCell::new(); (moving + 1) * (moves.holes + 1)];
        Block { table, moves, moving, waiting, changes }
    }

    /// Works out these ranks of mover against these of waiter. Where play can loop, it lists the
    /// values that change.
    pub fn fill(
        &self,
        movers: Range<usize>,
        waiters: Range<usize>,
        changes: &mut Changes<R>,
        clock: Clock,
    ) -> Result<(), Halt> {
        let rows = self.table.ranks.rows(self.moving);
        let block = self.table.block(self.moving, self.waiting);
        let mut scratch = Scratch { cells: [0; BATCH], lines: Vec::new() };
        let mut shares = [0; BATCH];
        for first in waiters.clone().step_by(BATCH) {
            let batch = first..waiters.end.min(first + BATCH);
            let shares = &mut shares[..batch.len()];
            for rank in movers.clone() {
                if rank % POLL == 0 {
                    clock.check()?;
                }
                self.best_shares(rows[rank], batch.clone(), shares, &mut scratch)?;
                let column = &block[first * rows.len() + rank..];
                if self.moves.can_loop() {
                    let differs = |&i: &usize| column[i * rows.len()].load(Relaxed) != shares[i];
                    let waiters = &self.table.ranks.rows(self.waiting)[first..];
                    let position = |i| RowPair { mover: rows[rank], waiter: waiters[i] };
                    changes.extend((0..shares.len()).filter(differs).map(position));
                }
                scatter(shares, column, rows.len());
            }
        }
        Ok(())
    }

    /// The cell of `mover` against each of a batch of waiters.
    fn best_shares(
        &self,
        mover: R,
        batch: Range<usize>,
        shares: &mut [u8],
        scratch: &mut Scratch<'a>,
    ) -> Result<(), Halt> {
        let waiter = self.table.ranks.rows(self.waiting)[batch.start];
        if self.moves.result(RowPair { mover, waiter }).is_some() {
            shares.fill(2 * self.moving as u8);
            return Ok(());
        }
        shares.fill(0);
        let all = self.all();
        for hole in mover.occupied() {
            let whose = self.successors(mover, hole, batch.clone(), scratch)?;
            let pairs = shares.iter_mut().zip(&scratch.cells);
            match whose {
                Whose::Opponent => {
                    pairs.for_each(|(best, &theirs)| *best = (all - theirs).max(*best))
                }
                Whose::Own { stored } => {
                    pairs.for_each(|(best, &own)| *best = (own + 2 * stored).max(*best))
                }
            }
        }
        Ok(())
    }

    /// Reads the cell that a move leads to against each of a batch of waiters.
    #[inline]
    fn successors(
        &self,
        mover: R,
        hole: usize,
        batch: Range<usize>,
        scratch: &mut Scratch<'a>,
    ) -> Result<Whose, Halt> {
        // Played against an empty row, a move shows what it adds to any other.
        let mut sown = RowPair { mover, waiter: R::EMPTY };
        let child = self.moves.play(sown, hole);
        let sowing = self.moves.sow(&mut sown, hole);
        let relay = self.moves.rules.relay;

        if relay && self.meets_the_waiter(&child) {
            self.play_against_each(mover, hole, batch, &mut scratch.cells);
        } else if !relay && sowing.may_capture(sown.mover) {
            self.after_capture(sown, sowing, &child, batch, scratch)?;
        } else if child.again {
            self.after_extra_turn(child.position, batch, &mut scratch.cells)?;
            return Ok(Whose::Own { stored: child.gain as u8 });
        } else {
            self.after_pass(child.position, batch, &mut scratch.cells)?;
        }
        Ok(Whose::Opponent)
    }

    /// Whether a relay, played against an empty row, might have gone another way against chips.
    #[inline]
    fn meets_the_waiter(&self, child: &Child<R>) -> bool {
        let waiter = if child.again { child.position.waiter } else { child.position.mover };
        let leaves_the_row = waiter != R::EMPTY || child.gain > u16::from(child.again);
        leaves_the_row || (!child.again && self.moves.rules.capture != Capture::Never)
    }

    /// The slow way, for a move that goes its own way in each waiting row.
    #[inline]
    fn play_against_each(
        &self,
        mover: R,
        hole: usize,
        batch: Range<usize>,
        cells: &mut [u8; BATCH],
    ) {
        let (table, moves, all) = (self.table, self.moves, self.all());
        for (cell, &waiter) in cells.iter_mut().zip(&table.ranks.rows(self.waiting)[batch]) {
            let child = moves.play(RowPair { mover, waiter }, hole);
            let share = table.cell(child.position).load(Relaxed);
            *cell = if child.again { all - share - 2 * child.gain as u8 } else { share };
        }
    }

    /// What is left of the waiter's row says which layer a capture leads to.
    #[inline]
    fn after_capture(
        &self,
        sown: RowPair<R>,
        sowing: &Sowing<R>,
        child: &Child<R>,
        batch: Range<usize>,
        Scratch { cells, lines }: &mut Scratch<'a>,
    ) -> Result<(), Halt> {
        let untouched = self.waiting + usize::from(sown.waiter.total());
        lines.clear();
        lines.extend((0..untouched).map(self.lines(sown.mover & !sowing.takes.mover)));
        // The last total is for an empty facing hole, and `child` has what the rules make of that.
        lines.push(self.lines(child.position.waiter)(untouched));
        let (lines, changes) =
            (&lines[..], &self.changes(sown.waiter, sowing.takes.waiter)?[batch]);
        gather(cells, changes, move |to| &lines[usize::from(to.total)][to.rank as usize]);
        Ok(())
    }

    /// The mover's row moves again, so the successors lie down one column.
    #[inline]
    fn after_extra_turn(
        &self,
        RowPair { mover, waiter: dropped }: RowPair<R>,
        batch: Range<usize>,
        cells: &mut [u8; BATCH],
    ) -> Result<(), Halt> {
        let moving = usize::from(mover.total());
        let block = self.table.block(moving, self.waiting + usize::from(dropped.total()));
        let column = &block[self.table.ranks.rank(mover)..];
        let stride = self.table.ranks.rows(moving).len();
        let changes = &self.changes(dropped, R::EMPTY)?[batch];
        gather(cells, changes, move |to| &column[to.rank as usize * stride]);
        Ok(())
    }

    /// The mover's row now waits, so the successors lie along one line.
    #[inline]
    fn after_pass(
        &self,
        RowPair { mover: dropped, waiter }: RowPair<R>,
        batch: Range<usize>,
        cells: &mut [u8; BATCH],
    ) -> Result<(), Halt> {
        let line = self.lines(waiter)(self.waiting + usize::from(dropped.total()));
        if dropped == R::EMPTY {
            gather(cells, &line[batch], |cell| cell);
        } else {
            let changes = &self.changes(dropped, R::EMPTY)?[batch];
            gather(cells, changes, move |to| &line[to.rank as usize]);
        }
        Ok(())
    }

    /// The two players' shares together.
    #[inline]
    fn all(&self) -> u8 {
        2 * (self.moving + self.waiting) as u8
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
    fn changes(&self, dropped: R, captured: R) -> Result<&[Changed], Halt> {
        // Chips always enter a row at the same end, so their number says where they fall.
        let hole = captured.occupied().next().unwrap_or(self.moves.holes);
        let slot = &self.changes[usize::from(dropped.total()) * (self.moves.holes + 1) + hole];
        let list = || {
            let ranks = &self.table.ranks;
            let rows = ranks.rows(self.waiting).iter().map(|&row| (row + dropped) & !captured);
            let changes =
                rows.map(|row| Changed { rank: ranks.rank(row) as u32, total: row.total() as u8 });
            try_collect(changes.len(), changes)
        };
        slot.get_or_init(list).as_deref().ok_or(Halt)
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
