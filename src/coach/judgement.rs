//! The verdict on one move. An estimate accuses only by as much as its own error cannot explain.

use crate::engine::{Analysis, Value};
use crate::rules::{Board, Rules};

/// An estimate shallower than this says nothing of who is to blame.
pub const TRUSTED_DEPTH: u8 = 8;
/// The chips in play from which relay sowing has not been measured.
const FULL_BOARD: i16 = 40;
/// A smaller loss is one chip in the wrong store.
const MISTAKE: i16 = 4;

/// The most by which a trusted estimate is taken to be wrong about a move's loss, on this board.
/// `cargo bench --bench tuning -- doubt` measures it.
pub fn doubt(rules: &Rules, board: &Board) -> i16 {
    let chips = board.in_play().cast_signed();
    // One avalanche can turn a full board over, and those were too hard to prove and so to measure.
    if rules.relay && chips >= FULL_BOARD { chips } else { 4 + chips / 8 }
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    /// No move has been shown to be better.
    Best,
    /// It loses under four chips of the margin.
    Slip,
    /// It loses more, but not the result.
    Mistake,
    /// It changes the result under best play, whatever its size.
    Blunder,
}

impl Mark {
    /// What it counts towards a player's accuracy, out of 100.
    pub(super) fn credit(self) -> usize {
        match self {
            Mark::Best => 100,
            Mark::Slip => 70,
            Mark::Mistake => 40,
            Mark::Blunder => 0,
        }
    }
}

/// What is known of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The best hole, counted from 0, or [`SWAP`](crate::rules::SWAP). Among equals it is the one
    /// that was played.
    pub best: usize,
    /// What the position was worth to its mover. In Mancuna a win is 1 and a loss is -1.
    pub worth: i16,
    /// How much worse the move was than the best. An estimated loss that is in doubt counts as 0.
    pub loss: i16,
    /// The loss is proved, and not an estimate.
    pub exact: bool,
    /// How bad the move was, at the least.
    pub mark: Mark,
}

impl Judgement {
    /// Judges the move `hole` by an analysis of its position, whose estimates are in some `doubt`.
    pub(super) fn of(hole: usize, analysis: &Analysis, doubt: i16) -> Option<Judgement> {
        let (value, played) = (analysis.value, analysis.value_of(hole)?);
        let (gap, exact) = ((value.margin - played.margin).max(0), value.exact && played.exact);
        let best = if gap == 0 { hole } else { analysis.best? };
        let sure = match exact {
            true => gap,
            false if analysis.depth < TRUSTED_DEPTH => 0,
            false => gap - doubt,
        };
        let error = |value: Value| if value.exact { 0 } else { doubt };
        let (at_least, at_most) = (value.margin - error(value), played.margin + error(played));
        let mark = match sure {
            ..=0 => Mark::Best,
            _ if at_least.signum() > at_most.signum() => Mark::Blunder,
            1..MISTAKE => Mark::Slip,
            _ => Mark::Mistake,
        };
        let loss = if mark == Mark::Best { 0 } else { gap };
        Some(Judgement { best, worth: value.margin, loss, exact, mark })
    }
}
