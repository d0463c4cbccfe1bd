//! The best move, and the reason for it.

use super::solved;
use crate::learner::Fact;
use crate::rules::Move;
use crate::rules::mancuna::Position;

/// Why a move is best. Moves are counted to the end, both players', this one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// It wins in so many moves, whatever the opponent does.
    Wins(u8),
    /// It keeps the draw, where this other move walks into this trap, the quickest there is. A trap
    /// of no moves is the end of the game.
    Avoids(Move, Fact),
    /// Every move keeps the draw.
    Safe,
    /// Every move loses, and this one lasts so many moves.
    HoldsOut(u8),
}

/// Advice for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The best move.
    pub mv: Move,
    /// The reason.
    pub why: Why,
}

impl Hint {
    /// The hint for a position on any board, unless the game is over there.
    pub fn of(position: Position) -> Option<Hint> {
        let (mv, _) = solved::best_move(position)?;
        let why = match solved::fact(position) {
            Some(fact) if fact.is_trap() => Why::Wins(fact.moves),
            Some(fact) => Why::HoldsOut(fact.moves),
            None => {
                let traps = position.moves().filter_map(|(mv, at)| Some((mv, solved::fact(at)?)));
                let quickest = traps.min_by_key(|(_, trap)| trap.moves);
                quickest.map_or(Why::Safe, |(mv, trap)| Why::Avoids(mv, trap))
            }
        };
        Some(Hint { mv, why })
    }
}
