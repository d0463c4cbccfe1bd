//! Shares out the time between estimating, proving and building tables.

use super::cache::MAX_DEPTH;
use super::endgame::arrangements;
use super::limits::{Clock, Halt};
use super::root::{Claim, Root};
use super::row::Row;
use super::tables::{Tables, nodes_left};

/// The eighths of the time in which to look for a proof. If none has come by then, a deeper
/// estimate is the better use of what is left.
const PROVING_EIGHTHS: u32 = 7;
/// A proof takes roughly this power of the number of positions with as many chips or fewer.
const PROOF_EXPONENT: f64 = 0.6;
/// More nodes than anyone would wait for.
const PATIENCE: f64 = 1e12;
/// Where a proof looks possible, it gets this many nodes for each one of the estimates.
const PROOF_SHARE: u64 = 64;
/// Where it does not, the estimates get this many for each one of the proof.
const ESTIMATE_SHARE: u64 = 8;
/// The fewest nodes that an attempt at a proof is given.
const FIRST_BUDGET: u64 = 4096;
/// An attempt may add one part in this many to the nodes of those before it.
const BUDGET_PARTS: u64 = 4;
/// One that would be longer than this adds a far smaller part, so that there is news to show.
const LONG_BUDGET: u64 = 30_000_000;
const LONG_BUDGET_PARTS: u64 = 1024;

/// Estimates and proves by turns, until nothing is left to prove or a limit is reached. It shows
/// what is known before each turn.
pub fn solve<R: Row>(
    tables: &mut Tables<R>,
    root: &mut Root<R>,
    clock: Clock,
    mut show: impl FnMut(&Tables<R>, &Root<R>),
) {
    let mut schedule = Schedule::new(tables, root, clock);
    while let Some(claim) = root.next_claim()
        && clock.check().is_ok()
        && root.nodes_left() > 0
        && root.deepest.is_none_or(|depth| root.can_deepen(depth))
    {
        show(tables, root);
        if root.can_deepen(MAX_DEPTH) && schedule.is_estimate_due(root) {
            schedule.estimate(tables, root);
        } else {
            schedule.prove(tables, root, claim);
        }
    }
}

/// Estimates a sowing deeper, with room to remember what that finds.
pub fn deepen<R: Row>(
    tables: &mut Tables<R>,
    root: &mut Root<R>,
    clock: Clock,
) -> Result<(), Halt> {
    tables.grow_estimates(root.nodes);
    root.deepen(tables, clock)
}

/// Whose turn it is. A turn that halts needs no handling, for the work done is in the tables.
struct Schedule<'a> {
    clock: Clock<'a>,
    proving: Clock<'a>,
    /// A proof looks possible in the time.
    hopeful: bool,
    /// The nodes that the estimates have had.
    estimated: u64,
}

impl<'a> Schedule<'a> {
    fn new<R: Row>(tables: &Tables<R>, root: &Root<R>, clock: Clock<'a>) -> Self {
        let proving = clock.eighths(PROVING_EIGHTHS);
        let positions = arrangements(root.position.chips() as usize, 2 * tables.moves.holes + 1);
        let nodes = nodes_left(proving).min(proving_nodes(root) as f64).min(PATIENCE);
        let hopeful = positions.powf(PROOF_EXPONENT) <= nodes || root.resumable;
        Schedule { clock, proving, hopeful, estimated: 0 }
    }

    fn is_estimate_due<R: Row>(&self, root: &Root<R>) -> bool {
        let due = match self.hopeful {
            true => root.effort / PROOF_SHARE,
            false => root.effort * ESTIMATE_SHARE,
        };
        let too_late = self.proving.check().is_err() || proving_nodes(root) == 0;
        self.estimated <= due || too_late || root.deepest.is_some()
    }

    fn estimate<R: Row>(&mut self, tables: &mut Tables<R>, root: &mut Root<R>) {
        let before = root.nodes;
        let _ = deepen(tables, root, self.clock);
        self.estimated += root.nodes - before;
    }

    /// An attempt has a budget, so that the next can go on with better estimates and bigger tables.
    /// The hash table lets it pick up about where this one left off.
    fn prove<R: Row>(&mut self, tables: &mut Tables<R>, root: &mut Root<R>, claim: Claim) {
        let (clock, nodes) = match root.can_deepen(MAX_DEPTH) {
            true => (self.proving, proving_nodes(root)),
            false => (self.clock, root.nodes_left()),
        };
        let longest = LONG_BUDGET.max(root.effort / LONG_BUDGET_PARTS);
        let budget = (root.effort / BUDGET_PARTS).clamp(FIRST_BUDGET, longest).min(nodes);
        let before = root.nodes;
        tables.invest(root.position.chips(), clock);
        let _ = root.settle(tables, claim, budget, clock);
        root.effort += root.nodes - before;
        tables.effort += root.nodes - before;
    }
}

/// The nodes that are left before the last eighth, which goes to the estimates.
fn proving_nodes<R>(root: &Root<R>) -> u64 {
    (root.most_nodes / 8 * u64::from(PROVING_EIGHTHS)).saturating_sub(root.nodes)
}
