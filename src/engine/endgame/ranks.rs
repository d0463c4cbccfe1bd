//! Numbers the rows that hold the same chips, in an order that moves can only descend.

use std::iter::repeat;
use std::ops::Range;

use crate::engine::memory::{has_headroom, try_collect};
use crate::engine::moves::Moves;
use crate::engine::row::Row;
use crate::rules::{MAX_HOLES, Path};

/// Every row of up to some number of chips.
pub struct Ranks<R> {
    holes: usize,
    path: Path,
    /// By total, the rows in order of rank.
    rows: Vec<Vec<R>>,
    /// Each row's rank, at its place in the combinatorial number system.
    ranks: Vec<u32>,
    /// What a running total at a hole adds to that place.
    binomials: Box<[[u32; 256]; MAX_HOLES]>,
}

impl<R: Row> Ranks<R> {
    pub fn new(moves: &Moves<R>) -> Self {
        let (holes, path) = (moves.holes, moves.rules.path);
        let binomials = Box::new([[0; 256]; MAX_HOLES]);
        Ranks { holes, path, rows: vec![vec![R::EMPTY]], ranks: vec![0], binomials }
    }

    /// Numbers the rows of up to `chips` chips, unless there is no memory to spare for that.
    pub fn extend_to(&mut self, chips: usize) -> Option<()> {
        for total in self.rows.len()..=chips {
            let rows = self.next_rows()?;
            let places = self.ranks.iter().copied().chain(repeat(0));
            let ranks = try_collect(self.ranks.len() + rows.len(), places)?;
            if !has_headroom() {
                return None;
            }
            self.ranks = ranks;
            for hole in 0..self.holes {
                self.binomials[hole][total] = arrangements(total - 1, hole + 2) as u32;
            }
            for (&row, rank) in rows.iter().zip(0..) {
                let place = self.place(row);
                self.ranks[place] = rank;
            }
            self.rows.push(rows);
        }
        Some(())
    }

    /// The rows with a chip more than any so far, those with least far to travel first.
    fn next_rows(&self) -> Option<Vec<R>> {
        let total = self.rows.len();
        // Adding a chip no further left than the last one makes each row just once.
        let rows = self.rows[total - 1].iter().flat_map(|&row| {
            let last = row.occupied().next().unwrap_or(0);
            (last..self.holes).map(move |hole| row + R::only(hole, 1))
        });
        // Numbering them keeps ties in order, without the memory that a stable sort would take.
        let keyed = rows.zip(0u32..).map(|(row, made)| ((self.travel(row) as u32, made), row));
        let mut keyed = try_collect(arrangements(total, self.holes) as usize, keyed)?;
        keyed.sort_unstable_by_key(|&(key, _)| key);
        try_collect(keyed.len(), keyed.iter().map(|&(_, row)| row))
    }

    /// The rows of `total` chips, in order of rank.
    #[inline]
    pub fn rows(&self, total: usize) -> &[R] {
        &self.rows[total]
    }

    #[inline]
    pub fn rank(&self, row: R) -> usize {
        self.ranks[self.place(row)] as usize
    }

    /// The runs of ranks whose rows have equally far to travel. A move that keeps all of its chips
    /// in the row leads to an earlier run.
    pub fn runs(&self, total: usize) -> impl Iterator<Item = Range<usize>> {
        let runs = self.rows[total].chunk_by(|&a, &b| self.travel(a) == self.travel(b));
        runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end))
    }

    /// The steps that would bring all of a row's chips to the hole that they leave it by.
    fn travel(&self, row: R) -> usize {
        let steps = |hole| if self.path == Path::Clockwise { hole } else { self.holes - 1 - hole };
        (0..self.holes).map(|hole| steps(hole) * usize::from(row.get(hole))).sum()
    }

    #[inline]
    fn place(&self, row: R) -> usize {
        let terms = self.binomials[..self.holes].iter().zip(row.running_totals().counts());
        terms.map(|(binomials, total)| binomials[usize::from(total)]).sum::<u32>() as usize
    }
}

/// The ways to put exactly `chips` chips in `holes` holes.
pub fn arrangements(chips: usize, holes: usize) -> f64 {
    (1..holes).fold(1.0, |ways, hole| ways * (chips + hole) as f64 / hole as f64)
}
