//! Two rows of holes and two stores. A board knows no rules and no turn.

use std::ops::{Index, IndexMut, Not};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::chance;

/// The most holes that one side can have.
pub const MAX_HOLES: usize = 12;
/// The most chips that each hole can start with.
pub const MAX_START_CHIPS: u8 = 12;
/// The most chips on a board: those of the largest start. Any one pit may come to hold them all.
pub const MAX_CHIPS: usize = 2 * MAX_HOLES * MAX_START_CHIPS as usize;

/// One of the two players. In notation the mover is [`Side::Near`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Owns the bottom row.
    Near,
    /// Owns the top row.
    Far,
}

impl Side {
    /// Near, then far.
    pub const BOTH: [Side; 2] = [Side::Near, Side::Far];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Near => Side::Far,
            Side::Far => Side::Near,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Anywhere that a chip can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pit {
    /// A hole, counted from 0 at its owner's left.
    Hole(Side, usize),
    /// The store on its owner's right.
    Store(Side),
}

/// Why some counts do not make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The lengths of the two rows.
    #[error("the rows differ in length: {0} and {1} holes")]
    UnevenRows(usize, usize),
    /// The holes asked for.
    #[error("a row has 1 to {MAX_HOLES} holes, not {0}")]
    Holes(usize),
    /// The chips a hole asked for.
    #[error("a hole starts with 1 to {MAX_START_CHIPS} chips, not {0}")]
    StartChips(u8),
    /// The chips counted.
    #[error("a board holds at most {MAX_CHIPS} chips, not {0}")]
    Chips(usize),
}

/// The chips in every pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    holes: u8,
    rows: [[u16; MAX_HOLES]; 2],
    stores: [u16; 2],
}

impl Board {
    /// The holes a side of a game whose size is not given.
    pub const USUAL_HOLES: usize = 6;
    /// The chips that each of them starts with.
    pub const USUAL_CHIPS: u8 = 4;

    /// The start of a game whose size is not given.
    pub fn usual() -> Board {
        Board::start(Board::USUAL_HOLES, Board::USUAL_CHIPS).expect("a legal size")
    }

    /// A board from its rows, each left to right as its owner sees it, and its stores, near first.
    pub fn new(near: &[u16], far: &[u16], stores: [u16; 2]) -> Result<Board, BoardError> {
        let holes = near.len();
        if holes != far.len() {
            return Err(BoardError::UnevenRows(holes, far.len()));
        }
        if !(1..=MAX_HOLES).contains(&holes) {
            return Err(BoardError::Holes(holes));
        }
        let chips = near.iter().chain(far).chain(&stores).map(|&n| usize::from(n)).sum();
        if chips > MAX_CHIPS {
            return Err(BoardError::Chips(chips));
        }
        let mut rows = [[0; MAX_HOLES]; 2];
        rows[0][..holes].copy_from_slice(near);
        rows[1][..holes].copy_from_slice(far);
        Ok(Board { holes: holes as u8, rows, stores })
    }

    /// The start of a game, with the same number of chips in every hole.
    pub fn start(holes: usize, chips: u8) -> Result<Board, BoardError> {
        if !(1..=MAX_START_CHIPS).contains(&chips) {
            return Err(BoardError::StartChips(chips));
        }
        let row = [chips.into(); MAX_HOLES];
        let row = row.get(..holes).ok_or(BoardError::Holes(holes))?;
        Board::new(row, row, [0, 0])
    }

    /// The same start with its chips dealt unevenly: at least one a hole, and both rows alike.
    /// With one hole or one chip a hole there is only the even deal.
    pub fn shuffled(holes: usize, chips: u8, rng: &mut Rng) -> Result<Board, BoardError> {
        let even = Board::start(holes, chips)?;
        let mut board = even;
        while board == even && holes > 1 && chips > 1 {
            let mut row = vec![1; holes];
            for _ in 0..holes * usize::from(chips - 1) {
                row[chance::below(rng, holes)] += 1;
            }
            board = Board::new(&row, &row, [0, 0])?;
        }
        Ok(board)
    }

    /// Holes on each side.
    pub fn holes(&self) -> usize {
        usize::from(self.holes)
    }

    /// A side's holes, left to right as that side sees them.
    pub fn row(&self, side: Side) -> &[u16] {
        &self.rows[side][..self.holes()]
    }

    /// The chips in a side's holes.
    pub fn row_total(&self, side: Side) -> u16 {
        self.row(side).iter().sum()
    }

    /// The chips still in holes.
    pub fn in_play(&self) -> u16 {
        self.row_total(Side::Near) + self.row_total(Side::Far)
    }

    /// The chips in a side's store.
    pub fn store(&self, side: Side) -> u16 {
        self.stores[side]
    }

    /// A side's store minus the other's.
    pub fn lead(&self, side: Side) -> i16 {
        self.store(side).cast_signed() - self.store(!side).cast_signed()
    }

    /// Every pit: the near row and store, then the far.
    pub fn pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let holes = self.holes();
        Side::BOTH.into_iter().flat_map(move |side| {
            (0..holes).map(move |hole| Pit::Hole(side, hole)).chain([Pit::Store(side)])
        })
    }

    /// The hole across the board from a side's hole.
    pub fn facing(&self, side: Side, hole: usize) -> Pit {
        Pit::Hole(!side, self.holes() - 1 - hole)
    }

    /// The board turned, if need be, so that `side` is near.
    pub fn seen_by(mut self, side: Side) -> Board {
        if side == Side::Far {
            self.rows.reverse();
            self.stores.reverse();
        }
        self
    }

    /// The board with one pit's count changed.
    pub fn with(mut self, pit: Pit, chips: u16) -> Result<Board, BoardError> {
        *self.pit_mut(pit) = chips;
        Board::new(self.row(Side::Near), self.row(Side::Far), self.stores)
    }

    pub(super) fn pit_mut(&mut self, pit: Pit) -> &mut u16 {
        match pit {
            Pit::Hole(side, hole) => &mut self.rows[side][hole],
            Pit::Store(side) => &mut self.stores[side],
        }
    }
}

impl Index<Pit> for Board {
    type Output = u16;

    fn index(&self, pit: Pit) -> &u16 {
        match pit {
            Pit::Hole(side, hole) => &self.rows[side][hole],
            Pit::Store(side) => &self.stores[side],
        }
    }
}
