//! Which move a proof tries first, low in the tree.
//!
//! Any move that reaches the target will do, and most positions in a proof are so lopsided that
//! nearly all of them do. So the move to try is not the best but the cheapest that is safe.
//! The numbers here were tuned by node counts, and none of them can change a value.

use super::node::{Candidate, Node};
use super::state::Search;
use crate::engine::network::CHIP;
use crate::engine::position::Child;
use crate::engine::row::Row;

/// A mover who needs no more sixteenths of the chips than this can hardly miss them.
const EASY_SHARE: i32 = 3;
/// One who needs more than this will probably fail with every move, so all must be tried anyway.
const HOPELESS_SHARE: i32 = 13;

/// A move with this much slack will probably do.
const LIKELY: i32 = 3 * CHIP;
/// A move with this much is as safe as any.
const SAFE: i32 = 13 * CHIP;

/// The quarters of ease that a move loses for each unit of predicted work.
const WORK_QUARTERS: i32 = 7;
/// The ease that habit gives each hole further right, each chip stored and an extra turn.
const FOR_HOLE: i32 = 8;
const FOR_CHIP: i32 = 4;
const FOR_EXTRA_TURN: i32 = 24;

impl<R: Row> Search<'_, R> {
    /// Asks the networks about each open move, unless the order could hardly matter.
    #[inline]
    pub(super) fn weigh(&self, node: &mut Node<R>) {
        let (judge, target) = (&self.tables.judge, node.goal.target);
        let (chips, need) = (node.position().chips(), node.position().need(target));
        let needs_over = |sixteenths: i32| 16 * i32::from(need) > sixteenths * chips;
        if node.open.len() < 2 || needs_over(HOPELESS_SHARE) {
            return;
        }
        let at_risk = needs_over(EASY_SHARE);
        for Candidate { child, ease, .. } in &mut node.open {
            let slack = if at_risk { judge.worth(child) - target * CHIP } else { SAFE };
            *ease = safety(slack) + habit(child) - judge.work(child, need) * WORK_QUARTERS / 4;
        }
    }
}

/// A fixed leaning, which makes more lines meet in the hash table.
#[inline]
fn habit<R>(child: &Child<R>) -> i32 {
    FOR_HOLE * i32::from(child.hole)
        + FOR_CHIP * i32::from(child.gain)
        + FOR_EXTRA_TURN * i32::from(child.again)
}

/// Roughly the logarithm of the chance that a move reaches the target: more slack helps less and
/// less.
#[inline]
fn safety(slack: i32) -> i32 {
    (slack.min(LIKELY) + slack.min(SAFE)) / 2
}
