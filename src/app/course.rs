//! The trap puzzles of each board.

use crate::coach::solved;
use crate::learner::Fact;
use crate::rules::mancuna::Size;

/// The most puzzles that a board has.
const LONGEST: usize = 24;

/// Traps in which the first move can be got wrong, shortest first.
///
/// A board with too many gives a few of each length, so that the puzzles keep getting harder.
pub fn puzzles(board: Size) -> Vec<Fact> {
    let traps = solved::on(board).traps().iter().copied();
    let all = Vec::from_iter(traps.filter(can_go_wrong));
    let lengths = || all.chunk_by(|a, b| a.moves == b.moves);
    let share =
        if all.len() > LONGEST { LONGEST.div_ceil(lengths().count()).max(3) } else { LONGEST };
    // Neighbours in the list look much alike, so each length's are taken from all along it.
    let spread = lengths().flat_map(|alike| alike.iter().step_by(alike.len().div_ceil(share)));
    spread.copied().take(LONGEST).collect()
}

fn can_go_wrong(trap: &Fact) -> bool {
    trap.position.moves().any(|(_, next)| solved::fact(next).is_none_or(|fact| fact.is_trap()))
}
