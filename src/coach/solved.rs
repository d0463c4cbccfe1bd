//! Every position's fate under best play.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::learner::Fact;
use crate::rules::mancuna::{Position, Size};
use crate::rules::{Game, Side, State};

static DECIDED: LazyLock<BTreeMap<Position, Fact>> = LazyLock::new(|| solve(Size::CLASSIC));

/// Every position of a board that is won or lost. The rest are draws.
///
/// Each round proves the positions one move further from the end.
pub fn solve(size: Size) -> BTreeMap<Position, Fact> {
    let mut open = size.reachable();
    let mut decided = BTreeMap::new();
    loop {
        let known = |position| decided.get(&position).copied();
        let prove = |&position| Fact::at_end(position).or_else(|| Fact::deduce(position, known));
        let round: Vec<Fact> = open.iter().filter_map(prove).collect();
        if round.is_empty() {
            return decided;
        }
        for fact in round {
            open.remove(&fact.position);
            decided.insert(fact.position, fact);
        }
    }
}

/// The truth about a position that play can reach; `None` for a draw.
pub fn fact(position: Position) -> Option<Fact> {
    DECIDED.get(&position).copied()
}

/// The traps and dead ends, shortest first.
pub fn facts() -> impl Iterator<Item = Fact> {
    let mut facts: Vec<Fact> = DECIDED.values().copied().filter(|fact| fact.moves > 0).collect();
    facts.sort_by_key(|fact| fact.moves);
    facts.into_iter()
}

/// The traps, shortest first.
pub fn traps() -> impl Iterator<Item = Fact> {
    facts().filter(Fact::is_trap)
}

/// How many traps there are.
pub fn trap_count() -> usize {
    DECIDED.values().filter(|fact| fact.is_trap() && fact.moves > 0).count()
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

/// The squares that play a trap or dead end out: the quickest win against the longest defence.
pub fn proof(mut position: Position) -> Vec<usize> {
    let mut squares = Vec::new();
    while fact(position).is_some()
        && let Some((mv, next)) = position.moves().max_by_key(|m| Fact::appeal(&fact(m.1)))
    {
        squares.push(mv.hole());
        position = next;
    }
    squares
}
