//! Every position's fate under best play. A board is solved when it is first asked about.

use std::sync::OnceLock;

use crate::learner::Fact;
use crate::rules::mancuna::{Chart, Position, Size};
use crate::rules::{Game, Move, Side, State};

/// A solved board.
#[derive(Debug)]
pub struct Solution {
    /// The positions that are won or lost. The rest are draws.
    decided: Chart<Fact>,
    facts: Vec<Fact>,
    traps: Vec<Fact>,
}

impl Solution {
    /// Each round proves the positions one move further from the end.
    fn of(size: Size) -> Solution {
        let mut open = Vec::from_iter(size.reachable().iter().copied());
        let (mut decided, mut facts) = (Chart::default(), Vec::new());
        loop {
            let known = |position| decided.get(position).copied();
            let prove =
                |&position| Fact::at_end(position).or_else(|| Fact::deduce(position, known));
            let round: Vec<Fact> = open.iter().filter_map(prove).collect();
            if round.is_empty() {
                let traps = facts.iter().copied().filter(Fact::is_trap).collect();
                return Solution { decided, facts, traps };
            }
            for &fact in &round {
                decided.insert(fact.position, fact);
            }
            open.retain(|&position| decided.get(position).is_none());
            facts.extend(round.into_iter().filter(|fact| fact.moves > 0));
        }
    }

    /// The traps and dead ends, shortest first.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The traps, shortest first.
    pub fn traps(&self) -> &[Fact] {
        &self.traps
    }
}

/// The solution of a board.
pub fn on(size: Size) -> &'static Solution {
    static SOLVED: [OnceLock<Solution>; Size::ALL.len()] = [const { OnceLock::new() }; _];
    SOLVED[size as usize].get_or_init(|| Solution::of(size))
}

/// The truth about a position that play can reach, on any board; `None` for a draw.
pub fn fact(position: Position) -> Option<Fact> {
    on(position.size()).decided.get(position).copied()
}

/// The classic board's traps and dead ends, shortest first.
pub fn facts() -> impl Iterator<Item = Fact> {
    on(Size::Classic).facts().iter().copied()
}

/// The classic board's traps, shortest first.
pub fn traps() -> impl Iterator<Item = Fact> {
    on(Size::Classic).traps().iter().copied()
}

/// How many traps the classic board has.
pub fn trap_count() -> usize {
    on(Size::Classic).traps().len()
}

/// What `side` gets from a state under best play: 1 for a win, 0 for a draw, -1 for a loss.
pub fn prospect(state: State, side: Side) -> i16 {
    fact(state.position()).map_or(0, |f| if f.is_trap() == (state.mover == side) { 1 } else { -1 })
}

/// The moves, counted from 0, with which `side` threw away a win or a draw.
pub fn mistakes(game: &Game, side: Side) -> impl Iterator<Item = usize> {
    (game.history().windows(2).enumerate())
        .filter(move |(_, pair)| prospect(pair[1], side) < prospect(pair[0], side))
        .map(|(ply, _)| ply)
}

/// The quickest win, else a draw, else the longest defence, with the position that it leaves.
///
/// It is the same move every time, as a puzzle needs. `None` if the game is over.
pub fn best_move(position: Position) -> Option<(Move, Position)> {
    position.moves().max_by_key(|&(_, next)| Fact::appeal(&fact(next)))
}

/// The squares that play a trap or dead end out: the quickest win against the longest defence.
pub fn proof(mut position: Position) -> Vec<usize> {
    let mut squares = Vec::new();
    while fact(position).is_some()
        && let Some((mv, next)) = best_move(position)
    {
        squares.push(mv.hole());
        position = next;
    }
    squares
}
