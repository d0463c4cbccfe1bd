//! Why a text is not the record of a game.

use crate::rules::{IllegalMove, MAX_HOLES};

/// The most characters of somebody's text that a message repeats.
const EXCERPT: usize = 24;

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct RecordError {
    /// The line at fault, counted from 1.
    pub line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a record is at most {0} bytes long")]
    TooLong(usize),
    #[error("a record has at most {0} moves")]
    TooManyMoves(usize),
    #[error("a tag is a name and a value in brackets, on one line, as in [Rules \"standard\"]")]
    Tag,
    #[error("a tag follows the moves, but a record holds one game")]
    LateTag,
    #[error("there are two {0} tags")]
    Twice(&'static str),
    #[error("the {0} tag: {1}")]
    Value(&'static str, String),
    #[error("a record starts by naming its rules, as in [Rules \"standard\"]")]
    NoRules,
    #[error("this comment has no closing }}")]
    Comment,
    #[error(
        "{:?} is not a move: give a hole from 1 to {MAX_HOLES}, its letter, or swap",
        .0.chars().take(EXCERPT).collect::<String>()
    )]
    NotAMove(String),
    #[error("move number {0} is out of order; put spaces or commas between holes")]
    Numbering(usize),
    #[error("move {number}, {name}, cannot be played: {why}")]
    Illegal { number: usize, name: String, why: IllegalMove },
}

impl Fault {
    pub fn at(self, line: usize) -> RecordError {
        RecordError { line, fault: self }
    }
}
