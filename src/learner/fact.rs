//! What can be proved about one position, and the single step of reasoning that proves it.

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::rules::mancuna::Position;

/// How a position ends for the player to move, under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A trap: whoever moved into it has lost.
    Win,
    /// A dead end: every move loses.
    Loss,
}

/// A position that is won or lost by force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    /// The position as its mover sees it.
    pub position: Position,
    /// The mover's fate.
    pub verdict: Verdict,
    /// Moves to the end, counting both players'. A learner's proof is not always the shortest.
    pub moves: u8,
}

impl Fact {
    /// What the rules alone say of a position: something only if the game is over.
    pub fn at_end(position: Position) -> Option<Fact> {
        let verdict = if position.winner()? == Side::Near { Verdict::Win } else { Verdict::Loss };
        Some(Fact { position, verdict, moves: 0 })
    }

    /// Won if one move reaches a known loss; lost if every move reaches a known win.
    pub fn deduce(position: Position, known: impl Fn(Position) -> Option<Fact>) -> Option<Fact> {
        let best = position.moves().map(|(_, next)| known(next)).max_by_key(Fact::appeal)??;
        let verdict = if best.verdict == Verdict::Loss { Verdict::Win } else { Verdict::Loss };
        Some(Fact { position, verdict, moves: best.moves.checked_add(1)? })
    }

    /// How much a player wants to hand the opponent a position of which this is known.
    ///
    /// Their quickest loss ranks highest, then the unknown at 0, then their slowest win.
    pub fn appeal(known: &Option<Fact>) -> i16 {
        match known {
            Some(Fact { verdict: Verdict::Loss, moves, .. }) => 256 - i16::from(*moves),
            Some(Fact { verdict: Verdict::Win, moves, .. }) => i16::from(*moves) - 256,
            None => 0,
        }
    }

    /// Whether the mover wins by force.
    pub fn is_trap(&self) -> bool {
        self.verdict == Verdict::Win
    }
}
