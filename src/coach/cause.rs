//! Why a move of Kalah was worse than another, told from what happens after each.

use std::fmt;

use crate::rules::{Game, SWAP, Then};

/// The plainest difference between the move that was played and the best. It prints as the end of
/// a sentence about that move, in at most 27 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The other side stood better, and could have been taken.
    MissedSwap,
    /// It took the side that stood worse.
    WrongSwap,
    /// A first turn that lets the opponent choose a side that stands clearly better.
    UnevenOpening,
    /// The best turn captures this many chips, which is more.
    MissedCapture(u16),
    /// The opponent's best reply captures this many chips, which is more.
    AllowedCapture(u16),
    /// The best move ends in the store.
    MissedExtraTurn,
    /// The opponent's best reply earns more extra turns.
    AllowedExtraTurn,
    /// The best move plays on.
    EndedEarly,
    /// The best turn stores this many more chips.
    StoredLess(u16),
    /// The opponent's best reply stores this many chips, which is more.
    AllowedHaul(u16),
    /// It stores more at once than the best turn.
    Greed,
    /// It sows more chips onto the opponent's row.
    FedOpponent,
    /// The difference shows only after both turns.
    LongRun,
}

/// What one turn does.
#[derive(Clone, Copy, Default)]
struct Turn {
    extra_turns: usize,
    captured: u16,
    /// Sown into the store or captured.
    stored: u16,
    /// The chips on the opponent's row afterwards.
    opposite: u16,
    ends_game: bool,
}

/// The mover's turn and the reply, as far as a line goes.
fn exchange(game: &Game, line: &[usize]) -> [Turn; 2] {
    let (mut game, mut turns) = (game.clone(), [Turn::default(); 2]);
    let mut line = line.iter();
    for turn in &mut turns {
        while let Some(played) = line.next().and_then(|&hole| game.play(hole).ok()) {
            let captured = played.captured().unwrap_or(0);
            turn.captured += captured;
            turn.stored += captured + played.stored() as u16;
            turn.opposite = played.after.board.row_total(!played.before.mover);
            turn.ends_game = game.ending().is_some();
            if played.then != Then::Again {
                break;
            }
            turn.extra_turns += 1;
        }
    }
    turns
}

impl Cause {
    /// Compares two lines from a game's present position, each with best play after its first move.
    pub(super) fn of(game: &Game, played: &[usize], better: &[usize]) -> Cause {
        let ([own, reply], [best, best_reply]) = (exchange(game, played), exchange(game, better));
        if better.first() == Some(&SWAP) {
            Cause::MissedSwap
        } else if played.first() == Some(&SWAP) {
            Cause::WrongSwap
        } else if game.swap_is_ahead() && !own.ends_game && !best.ends_game {
            Cause::UnevenOpening
        } else if reply.captured > best_reply.captured.max(best.captured) {
            Cause::AllowedCapture(reply.captured)
        } else if best.captured > own.captured {
            Cause::MissedCapture(best.captured)
        } else if best.extra_turns > 0 && own.extra_turns == 0 {
            Cause::MissedExtraTurn
        } else if own.ends_game && !best.ends_game {
            Cause::EndedEarly
        } else if best.stored > own.stored {
            Cause::StoredLess(best.stored - own.stored)
        } else if reply.extra_turns > best_reply.extra_turns {
            Cause::AllowedExtraTurn
        } else if reply.stored > best_reply.stored + 1 {
            Cause::AllowedHaul(reply.stored)
        } else if own.stored > best.stored {
            Cause::Greed
        } else if own.opposite > best.opposite {
            Cause::FedOpponent
        } else {
            Cause::LongRun
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cause::MissedSwap => write!(f, "keeps the worse side"),
            Cause::WrongSwap => write!(f, "takes the worse side"),
            Cause::UnevenOpening => write!(f, "leaves the sides uneven"),
            Cause::MissedCapture(chips) => write!(f, "misses a capture of {chips}"),
            Cause::AllowedCapture(chips) => write!(f, "allows a capture of {chips}"),
            Cause::MissedExtraTurn => write!(f, "misses an extra turn"),
            Cause::AllowedExtraTurn => write!(f, "allows an extra turn"),
            Cause::EndedEarly => write!(f, "ends the game too soon"),
            Cause::StoredLess(chips) => write!(f, "stores {chips} fewer this turn"),
            Cause::AllowedHaul(chips) => write!(f, "lets the reply store {chips}"),
            Cause::Greed => write!(f, "gains now, but loses later"),
            Cause::FedOpponent => write!(f, "feeds the other row"),
            Cause::LongRun => write!(f, "loses chips in the long run"),
        }
    }
}
