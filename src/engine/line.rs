//! The sowings that an analysis expects, starting with its best move.

use super::limits::{Clock, Halt};
use super::position::Child;
use super::root::{Claim, Root, WORTH_A_THREAD};
use super::row::Row;
use super::tables::Tables;
use crate::rules::Game;

/// How much more each attempt may search than the last.
const BUDGET_GROWTH: u64 = 4;

/// The moves that the estimates expect, as far as the hash table remembers them.
pub fn expected<R: Row>(tables: &Tables<R>, root: &Root<R>, game: &Game) -> Vec<usize> {
    // An estimate's moves need not keep a value that has been proved since.
    let mut left = if root.bounds().is_exact() { 0 } else { root.depth - 1 };
    follow(root, game, |_, last| {
        left = left.checked_sub(1)?;
        let hole = tables.estimates.get(last.position.key())?.hole;
        tables.moves.children(last.position).find(|child| child.hole == hole)
    })
}

/// Moves that each keep the root's proved value, to the end of the game if the clock allows.
pub fn proved<R: Row>(tables: &Tables<R>, root: &Root<R>, game: &Game, clock: Clock) -> Vec<usize> {
    let mut value = root.bounds().lower;
    follow(root, game, |game, last| {
        (value, _) = last.window(value, value, 1);
        keeping(tables, game, value, clock).ok()
    })
}

/// Adds the likeliest moves to a line that stops in the middle of its first turn.
pub fn finish_turn<R: Row>(tables: &Tables<R>, game: &Game, line: &mut Vec<usize>) {
    let (mover, mut game) = (game.now().mover, game.clone());
    let mut played = 0;
    while game.ending().is_none() && game.now().mover == mover {
        if played == line.len() {
            line.push(Root::new(tables, &game).best().child.hole.into());
        }
        game.play(line[played]).expect("the search plays legal moves");
        played += 1;
    }
}

/// Plays the best move and then whatever `next` gives, until that is nothing or the game ends.
fn follow<R: Row>(
    root: &Root<R>,
    game: &Game,
    mut next: impl FnMut(&Game, &Child<R>) -> Option<Child<R>>,
) -> Vec<usize> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    let mut child = Some(root.best().child);
    while let Some(last) = child {
        line.push(last.hole.into());
        game.play(last.hole.into()).expect("the search plays legal moves");
        child = if game.ending().is_none() { next(&game, &last) } else { None };
    }
    line
}

/// A move that gains `value`, in a position that is known to be worth just that.
///
/// The proof has been found once, but parts of it may have been forgotten.
fn keeping<R: Row>(
    tables: &Tables<R>,
    game: &Game,
    value: i32,
    clock: Clock,
) -> Result<Child<R>, Halt> {
    let mut root = Root::new(tables, game);
    let mut budget = WORTH_A_THREAD - 1;
    loop {
        if let Some(child) = sure_to_keep(&root, value)? {
            return Ok(child);
        }
        if root.settle(tables, Claim { index: None, target: value }, budget, clock).is_err() {
            clock.check()?;
            budget = budget.saturating_mul(BUDGET_GROWTH);
        }
    }
}

/// A move that is proved to gain `value`, or else the only one left that might. Only a forged
/// checkpoint can leave none.
fn sure_to_keep<R: Row>(root: &Root<R>, value: i32) -> Result<Option<Child<R>>, Halt> {
    if let Some(proved) = root.moves.iter().find(|next| next.bounds.lower >= value) {
        return Ok(Some(proved.child));
    }
    let mut possible = root.moves.iter().filter(|next| next.bounds.upper >= value);
    let first = possible.next().ok_or(Halt)?;
    Ok(possible.next().is_none().then_some(first.child))
}
