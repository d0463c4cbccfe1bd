//! Which move a proof tries first.
//!
//! Any move that reaches the target will do, and most positions in a proof are so lopsided that
//! nearly all of them do. So the move to try is not the best but the cheapest that is safe.
//! The numbers here were tuned by node counts, and none of them can change a value.

use super::node::{Candidate, Node};
use super::state::Search;
use crate::engine::limits::Halt;
use crate::engine::network::CHIP;
use crate::engine::position::Child;
use crate::engine::row::Row;

/// A move with this much slack will probably do, and one with that much is as safe as any.
const LIKELY: i32 = 3 * CHIP;
const SAFE: i32 = 13 * CHIP;
/// The height from which close calls get a short search, and the slack that makes a close call.
const HIGH: i32 = 12;
const CLOSE: i32 = 10 * CHIP;
const DEEPEST: i32 = 20;

impl<R: Row> Search<'_, R> {
    /// Asks the networks about each open move, unless the order could hardly matter.
    #[inline]
    pub(super) fn weigh(&self, node: &mut Node<R>) {
        let (judge, target) = (&self.tables.judge, node.goal.target);
        let (chips, need) = (node.position.chips(), node.position.need(target));
        let needs_over = |sixteenths: i32| 16 * i32::from(need) > sixteenths * chips;
        let (at_risk, hopeless) = (needs_over(3), needs_over(13));
        if node.open.len() < 2 || hopeless {
            return;
        }
        for Candidate { child, slack, ease, .. } in &mut node.open {
            *slack = if at_risk { judge.worth(child) - target * CHIP } else { SAFE };
            *ease = habit(child) - judge.work(child, need) * 7 / 4;
        }
    }

    /// Sorts the open moves. High above the endgame table, one that fails is so costly that
    /// safety is worth a short search, and counts for more than ease.
    #[inline]
    pub(super) fn sort(&mut self, node: &mut Node<R>) -> Result<(), Halt> {
        let above = self.height(node.position) - HIGH;
        if above >= 0 && node.open.len() > 1 {
            let (depth, target) = ((1 + above * 3 / 8).min(DEEPEST) as u8, node.goal.target * CHIP);
            for Candidate { child, slack, ease, .. } in &mut node.open {
                *ease = *ease * 5 / (6 + above);
                if slack.abs() < CLOSE {
                    *slack = self.estimate(child, depth, target - CLOSE, target + CLOSE)? - target;
                }
            }
        }
        node.open.iter_mut().for_each(|next| next.ease += safety(next.slack));
        node.open.sort_by_key(|next| -next.ease);
        Ok(())
    }
}

/// A fixed leaning, which makes more lines meet in the hash table.
#[inline]
fn habit<R>(child: &Child<R>) -> i32 {
    8 * i32::from(child.hole) + 4 * i32::from(child.gain) + 24 * i32::from(child.again)
}

/// Roughly the logarithm of the chance that a move reaches the target: more slack helps less and
/// less.
#[inline]
fn safety(slack: i32) -> i32 {
    (slack.min(LIKELY) + slack.min(SAFE)) / 2
}
