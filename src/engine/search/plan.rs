//! Which move a proof works on high in the tree, and for how long.
//!
//! A wrong move there costs a whole proof of the opposite, and where play can loop, a safe one may
//! get nowhere. So no move is followed for longer than it looks the cheapest. This is depth-first
//! proof-number search, with the networks' forecasts of nodes for its numbers. The constants were
//! tuned by node counts, and none of them can change a value.

use super::node::{Candidate, Exit, Node};
use super::state::Search;
use crate::engine::cache::Forecast;
use crate::engine::network::CHIP;
use crate::engine::position::Child;
use crate::engine::row::Row;

/// A move is followed until it looks this many times as costly as the next best.
const LOYALTY: f32 = 1.3;
/// Or at least until it looks this many times as costly as it did.
const LEAST_RISE: f32 = 1.1;
/// Or until it looks as costly as this share of its node's work. A search that has forgotten its
/// forecasts would otherwise turn from move to move for ever.
const LEAST_SHARE: f32 = 0.002;
/// How many times as costly a move looks while another thread is busy with it.
const CROWDED: f32 = 2.0;

/// The doublings of cost for each chip by which an answer lacks the slack to be likely, and safe.
const UNLIKELY: f32 = 0.45;
const UNSAFE: f32 = 0.07;
/// The chips of slack that make it so.
const LIKELY: f32 = 2.0;
const SAFE: f32 = 10.0;
/// The halvings of cost for each hole further right and for storing anything. A fixed leaning
/// makes more lines meet in the hash table.
const FOR_HOLE: f32 = 0.12;
const FOR_STORING: f32 = 0.3;
/// The doublings of a proof whose work network says 0.
const USUAL_WORK: f32 = 6.0;

impl<R: Row> Search<'_, R> {
    /// Gives each open move its forecast from when it was put off, or else a first guess.
    #[inline]
    pub(super) fn forecast(&self, node: &mut Node<R>) {
        let target = node.goal.target;
        for Candidate { child, key, forecast, .. } in &mut node.open {
            let key = Forecast::key(*key, child.target(target));
            let kept = self.is_high(child.position).then(|| self.tables.forecasts.get(key));
            *forecast = match kept.flatten() {
                Some(kept) => kept.across(child.again),
                None => self.guess(child, target),
            };
        }
    }

    /// The size of each answer's proof, times the odds against that answer.
    #[inline]
    fn guess(&self, child: &Child<R>, target: i32) -> Forecast {
        let (judge, position, target) = (&self.tables.judge, child.position, child.target(target));
        let needs = [position.need(1 - target), position.need(target)];
        // The value that lies midway between getting the chips needed and one fewer.
        let edge = 2 * i32::from(needs[1]) - position.chips() - 1;
        let slack = (judge.value.evaluate(position, 0) - edge * CHIP) as f32 / CHIP as f32;
        let doublings = |player: usize, slack: f32| {
            let work = judge.work[player].evaluate(position, needs[player]);
            let risk = UNLIKELY * (LIKELY - slack).max(0.0) + UNSAFE * (SAFE - slack).max(0.0);
            USUAL_WORK + work as f32 / (2 * CHIP) as f32 + risk
        };
        let (mover, waiter) = (doublings(1, slack), doublings(0, -slack));
        let (reach, miss) = if child.again { (mover, waiter) } else { (waiter, mover) };
        let habit = FOR_HOLE * f32::from(child.hole) + FOR_STORING * f32::from(child.gain.min(1));
        Forecast { reach: doubled(reach - habit), miss: doubled(miss), spent: 0.0 }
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
