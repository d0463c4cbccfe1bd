//! Which move a proof works on, and for how long.
//!
//! Low in the tree, the move that looks cheapest is followed to its end. Higher up, a wrong move
//! costs a whole proof of the opposite, and where play can loop, a safe one may get nowhere. So no
//! move there is followed for longer than it looks the cheapest. This is depth-first proof-number
//! search, with the guide's forecasts of nodes for its numbers. The constants were tuned by node
//! counts, and none of them can change a value.

use super::node::{Candidate, Exit, Node};
use super::state::Search;
use crate::engine::cache::Forecast;
use crate::engine::guide::Outlook;
use crate::engine::row::Row;

/// A move is followed until it looks this many times as costly as the next best.
const LOYALTY: f32 = 1.3;
/// Or at least until it looks this many times as costly as it did.
const LEAST_RISE: f32 = 1.1;
/// Or until it looks as costly as this share of its node's work. A search that has forgotten its
/// forecasts would otherwise turn from move to move for ever.
const LEAST_SHARE: f32 = 0.002;
/// How many times as costly a move looks while another thread is busy with it.
const CROWDED: f32 = 1.4;

/// The doublings of cost for each chip by which an answer lacks the slack to be likely.
const UNLIKELY: f32 = 0.2;
/// The chips of slack that make it so.
const LIKELY: f32 = 2.0;

/// A mover who is likely to fall this many chips short will have to try every move anyway.
const HOPELESS: f32 = 5.0;

impl<R: Row> Search<'_, R> {
    /// Gives each open move of a high node its forecast from when it was put off, or else a guess.
    #[inline]
    pub(super) fn forecast(&self, node: &mut Node<R>) {
        let target = node.goal.target;
        for next in &mut node.open {
            let Candidate { child, key, .. } = *next;
            let key = Forecast::key(key, child.position, child.target(target));
            let is_high = self.is_high(child.position, node.arrival.lull_after(&child));
            match is_high.then(|| self.tables.forecasts.get(key)).flatten() {
                Some(kept) => next.forecast = kept.across(child.again),
                None => self.guess(next, target),
            }
        }
    }

    /// Gives each open move of a low node a guess, unless their order could hardly matter.
    #[inline]
    pub(super) fn weigh(&self, node: &mut Node<R>) {
        let (target, slack) = (node.goal.target, node.arrival.slack);
        if node.open.len() > 1 && slack > -HOPELESS {
            node.open.iter_mut().for_each(|next| self.guess(next, target));
        } else {
            node.open.iter_mut().for_each(|next| next.slack = slack);
        }
    }

    /// Forecasts the size of each answer's proof, times the odds against that answer.
    #[inline]
    fn guess(&self, next: &mut Candidate<R>, target: i32) {
        let (tables, child) = (self.tables, next.child);
        let question = tables.question(child.position, child.target(target));
        let Outlook { work: [miss, reach], slack } =
            tables.judge.guide.outlook(&tables.moves, question);
        let cost = |work: f32, slack: f32| doubled(work + UNLIKELY * (LIKELY - slack).max(0.0));
        let forecast = Forecast { reach: cost(reach, slack), miss: cost(miss, -slack), spent: 0.0 };
        next.forecast = forecast.across(child.again);
        next.slack = child.across(slack);
    }

    /// Puts last the move to work on, and gives the forecast at which it is to be put off. If the
    /// node has passed its own, it is put off itself.
    #[inline]
    pub(super) fn pick(&self, node: &mut Node<R>) -> Result<Forecast, Exit> {
        let (whole, patience) = (node.forecast(), node.arrival.patience);
        if whole.reach > patience.reach || whole.miss > patience.miss {
            return Err(Exit::PutOff);
        }
        let (mut best, mut least, mut second) = (0, f32::INFINITY, f32::INFINITY);
        for (index, next) in node.open.iter().enumerate() {
            let crowded = self.crew.is_some_and(|crew| crew.is_busy_with(next.key));
            let cost = next.forecast.reach * if crowded { CROWDED } else { 1.0 };
            second = second.min(cost.max(least));
            if cost < least {
                (best, least) = (index, cost);
            }
        }
        let last = node.open.len() - 1;
        node.open.swap(best, last);

        let Forecast { reach, miss, spent } = node.open[last].forecast;
        let floor = LEAST_SHARE * node.spent(self.nodes) as f32;
        Ok(Forecast {
            reach: patience.reach.min(second * LOYALTY).max(reach * LEAST_RISE).max(floor),
            miss: (patience.miss - whole.miss + miss).max(miss * LEAST_RISE).max(floor),
            spent,
        })
    }
}

/// Near enough 2 to the power of `times`, and the same on every machine: the whole part becomes a
/// float's exponent, and the rest its fraction.
#[inline]
fn doubled(times: f32) -> f32 {
    const DOUBLING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    f32::from_bits(1f32.to_bits() + (times.clamp(0.0, 59.0) * DOUBLING) as u32)
}
