//! What one thread carries through a search of either kind.

use super::crew::Crew;
use super::node::Finding;
use super::trail::Trail;
use crate::engine::limits::{Clock, Halt};
use crate::engine::position::{Child, RowPair};
use crate::engine::row::Row;
use crate::engine::tables::Tables;

/// Nodes between looks at the clock: about a tenth of a millisecond.
const POLL: u64 = 2048;

/// A proof that has gone this deep is wandering, and is better begun again.
const LONGEST_LINE: usize = 8192;

/// The chips above the endgame table from which a node is high. Where play can loop, each chip
/// takes many more sowings to leave play.
const HEIGHT: i32 = 8;
const LOOPING_HEIGHT: i32 = 2;

/// The sowings without a chip stored after which any node is high.
const LONG_LULL: u32 = 8;

/// Is shown each position that a proof settles, with the target, the answer and the nodes it took.
pub type Witness<'a, R> = &'a mut dyn FnMut(RowPair<R>, i32, i32, u64);

/// One thread's search.
pub struct Search<'a, R> {
    pub(super) tables: &'a Tables<R>,
    pub(super) trail: Trail<R>,
    clock: Clock<'a>,
    next_poll: u64,
    /// The fewest chips in play at a high node.
    high: i32,
    /// The nodes after which to halt.
    pub budget: u64,
    /// The sowings after which a proof halts.
    pub plies: usize,
    /// The other threads on the same proof.
    pub crew: Option<&'a Crew>,
    /// For fitting the networks to real proofs.
    pub witness: Option<Witness<'a, R>>,
    /// Positions reached, whether they were then searched, looked up or evaluated.
    pub nodes: u64,
    /// How often an estimate has had to rest on a guess.
    pub guesses: u64,
}

impl<'a, R: Row> Search<'a, R> {
    /// A search of the moves from the last position of `trail`.
    pub fn new(tables: &'a Tables<R>, trail: &Trail<R>, clock: Clock<'a>) -> Self {
        let height = if tables.moves.can_loop() { LOOPING_HEIGHT } else { HEIGHT };
        Search {
            tables,
            trail: trail.clone(),
            clock,
            next_poll: POLL,
            high: tables.endgames.reach() + height,
            budget: u64::MAX,
            plies: LONGEST_LINE,
            crew: None,
            witness: None,
            nodes: 0,
            guesses: 0,
        }
    }

    /// The value of the position after a move, if the game ends there or has come round again.
    ///
    /// Whoever can come round once can do so for ever, and endless play gains nothing.
    #[inline]
    pub(super) fn ending(&self, child: &Child<R>) -> Option<Finding> {
        let moves = &self.tables.moves;
        if moves.can_loop()
            && let Some(ply) = self.trail.repeats(child)
        {
            return Some(Finding { value: 0, leans_on: ply });
        }
        moves.result(child.position).map(Finding::firm)
    }

    /// Whether a position is far enough from the endgame table to be worth planning for, or has
    /// been getting no nearer to it.
    #[inline]
    pub(super) fn is_high(&self, position: RowPair<R>, lull: u32) -> bool {
        position.chips() >= self.high || lull >= LONG_LULL
    }

    #[inline]
    pub(super) fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.nodes + POLL;
        if self.nodes > self.budget || self.crew.is_some_and(Crew::is_dismissed) {
            return Err(Halt);
        }
        self.clock.check()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::judge::Judge;
    use crate::engine::resources::Resources;
    use crate::rules::Rules;

    /// Followed to its end, a line from each of these wanders for a million nodes.
    #[test]
    fn a_misguided_proof_does_not_wander() {
        let resources = Resources { threads: 1, ..Resources::default() };
        let mut tables = Tables::<u64>::new(Rules::Clockwise, 6, Judge::blank(6), resources);
        let starts =
            ["1,1,2,0,1,3/1,1,2,0,0,2", "0,1,1,3,0,3/1,0,2,1,1,1", "0,2,1,1,1,1/2,2,1,2,0,1"];
        let starts = starts.map(|text| RowPair::of(&text.parse().unwrap()));
        (0..=12).for_each(|_| tables.add_layer(Clock::endless()).unwrap());
        for (position, value) in starts.into_iter().zip([4, 0, 6]) {
            for target in [value, value + 1] {
                let mut search = Search::new(&tables, &Trail::new(), Clock::endless());
                search.budget = 20_000;
                assert_eq!(search.prove(&[position.as_child()], target).unwrap().1, value);
            }
        }
    }
}
