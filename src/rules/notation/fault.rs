//! Why a text is not a position, or not a list of moves.

use crate::rules::{BoardError, MAX_CHIPS, MAX_HOLES};

/// What is wrong with a position or a list of moves, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {fault}")]
pub struct NotationError {
    /// The character at fault, counted from 1.
    pub column: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a position is at most {0} characters long")]
    TooLong(usize),
    #[error("{0:?} is neither a number of chips nor a separator")]
    Stray(char),
    #[error("a number is missing here")]
    Missing,
    #[error("a pit holds at most {MAX_CHIPS} chips")]
    TooMany,
    #[error(
        "this row mixes separators, {0:?} and {1:?}; a store goes after its row in brackets, as \
         in 4,4,4 (0)/4,4,4 (0), or last, as in 4,4,4/4,4,4/0,0"
    )]
    Mixed(char, char),
    #[error(
        "brackets or quotes part a row here; they may hold a whole row, the store after each \
         row, or both stores at the end"
    )]
    SplitRow,
    #[error(
        "put a / between the two rows, as in 4,4,4/4,4,4/0,0; a flat list of row, store, row, \
         store has {} numbers for {holes} holes a side, not {found}", .holes.saturating_add(1).saturating_mul(2)
    )]
    Flat { holes: usize, found: usize },
    #[error("a board in angle brackets is the holes a side, the two stores, then the two rows")]
    Protocol,
    #[error("the stores are two numbers, the mover's and the opponent's, not {0}")]
    Stores(usize),
    #[error("nothing follows the two rows and the stores")]
    Extra,
    #[error("this position has {found} holes a side, not the {asked} asked for")]
    OtherSize { found: usize, asked: usize },
    #[error(transparent)]
    Board(BoardError),
    #[error("{0:?} is not a hole: give a number from 1 to {MAX_HOLES}, or its letter")]
    NotAHole(String),
    #[error("a move is missing here")]
    MissingMove,
}

impl Fault {
    pub fn at(self, column: usize) -> NotationError {
        NotationError { column, fault: self }
    }
}
