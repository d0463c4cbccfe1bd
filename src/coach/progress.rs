//! How near a memory is to finishing a board, which means that nobody can beat it there.

use super::solved;
use crate::learner::{Fact, Memory};
use crate::rules::Side;
use crate::rules::mancuna::{Chart, Size};

/// The traps that a memory knows, and those that it can still fall into.
///
/// Every loss begins with a step into a trap that it does not know, so it is unbeatable exactly
/// when play can lead it into none. Its lessons keep it away from parts of a large board, and the
/// traps there stop counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The traps that it knows.
    pub known: usize,
    /// The other traps that some line of play leads it into. One lesson can cut off several.
    pub open: usize,
}

impl Progress {
    /// Follows every move of an opponent, and every move that the learner might choose, from each
    /// start that is not already lost for the learner.
    pub fn of(memory: &Memory, size: Size) -> Progress {
        const LEARNER: Side = Side::Far;
        let start = size.start();
        let doomed =
            solved::fact(start).map(|fact| if fact.is_trap() { !LEARNER } else { LEARNER });
        let starters = Side::BOTH.into_iter().filter(|&first| Some(first) != doomed);
        let mut frontier: Vec<_> = starters.map(|first| (start, first)).collect();
        let mut seen = [Chart::default(), Chart::default()];
        let mut open = 0;
        while let Some((position, mover)) = frontier.pop() {
            if !seen[mover].insert(position, ()) {
                continue;
            }
            let options = position.moves().map(|(_, next)| next);
            if mover == LEARNER {
                let appeal = |next| Fact::appeal(&memory.recall(next));
                let best = options.clone().map(appeal).max();
                let equals = options.filter(|&next| Some(appeal(next)) == best);
                frontier.extend(equals.map(|next| (next, !mover)));
            } else {
                let is_trap = solved::fact(position).is_some_and(|fact| fact.is_trap());
                open += usize::from(is_trap && memory.recall(position).is_none());
                frontier.extend(options.map(|next| (next, !mover)));
            }
        }
        Progress { known: memory.on(size).traps(), open }
    }

    /// Whether no line of play beats it.
    pub fn is_finished(self) -> bool {
        self.open == 0
    }

    /// The share of those traps that it knows, rounded down, so that only a finished board has 100.
    pub fn percent(self) -> u8 {
        (100 * self.known).checked_div(self.known + self.open).unwrap_or(100) as u8
    }
}
