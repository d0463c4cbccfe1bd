//! The computer's move: a search as deep as its skill, and then a pick among those good enough.

use fastrand::Rng;

use super::limits::{Clock, Halt};
use super::manner::Manner;
use super::network::CHIP;
use super::opening::Opening;
use super::root::{Claim, Root, RootMove};
use super::row::Row;
use super::schedule::{deepen, solve};
use super::search::Search;
use super::tables::Tables;
use crate::rules::chance::shuffle;
use crate::rules::{Game, SWAP};

/// Estimates this close count as equal.
const TOLERANCE: i32 = CHIP / 8;

/// What a move must reach to be good enough.
#[derive(Clone, Copy)]
enum Par {
    /// In chips.
    Proved(i32),
    /// In parts of a chip.
    Estimated(i32),
}

/// The hole to play, or [`SWAP`]. `show` is told the best so far before each part of the search.
pub fn choose<R: Row>(
    tables: &mut Tables<R>,
    game: &Game,
    manner: Manner,
    rng: &mut Rng,
    clock: Clock,
    show: &mut dyn FnMut(usize),
) -> usize {
    if game.swap_is_ahead() {
        return open(tables, game, manner, clock, show);
    }
    let root = &mut Root::new(tables, game);
    let mut show = |root: &Root<R>| {
        show(if root.favours_swap(game) { SWAP } else { root.best().child.hole.into() });
    };
    show(root);
    if manner.proves() {
        solve(tables, root, clock, |_, root| show(root));
        show(root);
    } else {
        while root.can_deepen(manner.depth) && deepen(tables, root, clock).is_ok() {
            show(root);
        }
    }
    if root.favours_swap(game) {
        return SWAP;
    }
    let par = match root.bounds() {
        proved if manner.proves() && proved.is_exact() => Par::Proved(proved.lower),
        _ => {
            Par::Estimated(root.best().likely() - TOLERANCE - manner.lapse(root.margin(game), rng))
        }
    };
    any_equal(tables, root, par, rng, clock)
}

/// The next hole of a turn that the opponent may answer with a swap.
fn open<R: Row>(
    tables: &mut Tables<R>,
    game: &Game,
    manner: Manner,
    clock: Clock,
    show: &mut dyn FnMut(usize),
) -> usize {
    let mut opening = Opening::of(game);
    show(opening.best());
    if manner.proves() {
        opening.solve(tables, clock, |opening| show(opening.best()));
    } else {
        opening.survey(tables, manner.depth, clock);
    }
    opening.best()
}

/// A hole picked at random from those that are up to par. Trying them in a shuffled order finds
/// one without having to value them all.
fn any_equal<R: Row>(
    tables: &Tables<R>,
    root: &mut Root<R>,
    par: Par,
    rng: &mut Rng,
    clock: Clock,
) -> usize {
    let best = root.best().child.hole;
    root.moves.sort_by_key(|next| next.child.hole);
    shuffle(rng, &mut root.moves);
    for index in 0..root.moves.len() {
        let hole = root.moves[index].child.hole;
        if hole == best || reaches(tables, root, index, par, clock).unwrap_or(false) {
            return hole.into();
        }
    }
    unreachable!("the best move is one of the moves")
}

fn reaches<R: Row>(
    tables: &Tables<R>,
    root: &mut Root<R>,
    index: usize,
    par: Par,
    clock: Clock,
) -> Result<bool, Halt> {
    clock.check()?;
    match par {
        Par::Proved(target) => {
            root.settle(tables, Claim { index: Some(index), target }, u64::MAX, clock)?;
            Ok(root.moves[index].bounds.lower >= target)
        }
        Par::Estimated(enough) => {
            let RootMove { child, bounds, .. } = root.moves[index];
            let mut search = Search::new(tables, &root.trail, clock);
            Ok(bounds.upper * CHIP >= enough
                && search.estimate(&child, root.depth - 1, enough - 1, enough)? >= enough)
        }
    }
}
