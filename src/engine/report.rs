//! Turns what the search knows into an [`Analysis`], with the stores added back.

use super::analysis::{Analysis, Value};
use super::limits::Clock;
use super::line;
use super::network::CHIP;
use super::opening::Opening;
use super::root::{Root, RootMove};
use super::row::Row;
use super::schedule::solve;
use super::tables::Tables;
use crate::rules::{Game, SWAP, Side};

/// Searches a game that is not over, and shows each improvement on the way.
pub fn analyze<R: Row>(
    tables: &mut Tables<R>,
    game: &Game,
    every_hole: bool,
    clock: Clock,
    show: &mut dyn FnMut(&Analysis),
) -> Analysis {
    if game.swap_is_ahead() {
        let mut opening = Opening::of(game);
        opening.solve(tables, clock, |opening| show(&opening.analysis()));
        return opening.analysis();
    }
    let root = &mut Root::new(tables, game);
    root.every_hole = every_hole;
    work_on(tables, root, game, clock, |_, _, analysis| show(&analysis))
}

/// Searches on from what `root` already knows of a game.
pub fn work_on<R: Row>(
    tables: &mut Tables<R>,
    root: &mut Root<R>,
    game: &Game,
    clock: Clock,
    mut show: impl FnMut(&Tables<R>, &Root<R>, Analysis),
) -> Analysis {
    let mut shown = Vec::new();
    solve(tables, root, clock, |tables, root| {
        shown = line::expected(tables, root, game);
        show(tables, root, report(tables, root, game, shown.clone()));
    });
    let line = if root.bounds().is_exact() {
        // After a long proof, its line takes a while too.
        show(tables, root, report(tables, root, game, line::expected(tables, root, game)));
        line::proved(tables, root, game, clock)
    } else {
        // A search that was cut short may have wiped out more of the line than it had replaced.
        let latest = line::expected(tables, root, game);
        if shown.starts_with(&latest) { shown } else { latest }
    };
    report(tables, root, game, line)
}

fn report<R: Row>(
    tables: &Tables<R>,
    root: &Root<R>,
    game: &Game,
    mut line: Vec<usize>,
) -> Analysis {
    let (best, lead) = (root.best(), game.now().view().lead(Side::Near));
    let margin = |next: &RootMove<R>| lead + (next.likely() + CHIP / 2).div_euclid(CHIP) as i16;
    let mut holes = vec![None; tables.moves.holes];
    for next in &root.moves {
        let exact = next.bounds.is_exact();
        if root.every_hole || exact || next.child.hole == best.child.hole {
            holes[usize::from(next.child.hole)] = Some(Value { margin: margin(next), exact });
        }
    }
    line::finish_turn(tables, game, &mut line);
    let mut value = Value { margin: margin(best), exact: root.bounds().is_exact() };
    // A swap hands the opponent this very position, and so the line that was found for it.
    if root.favours_swap(game) {
        value.margin = -value.margin;
        line.insert(0, SWAP);
    }
    let best = line.first().copied();
    Analysis { best, value, holes, line, nodes: root.nodes, depth: root.depth }
}
