//! Principal variation search to a fixed depth, with the network's guess at the horizon.

use arrayvec::ArrayVec;

use super::state::Search;
use crate::engine::cache::{Estimate, MAX_DEPTH};
use crate::engine::limits::Halt;
use crate::engine::network::CHIP;
use crate::engine::position::{Child, RowPair, UNBOUNDED};
use crate::engine::row::Row;
use crate::rules::MAX_HOLES;

impl<R: Row> Search<'_, R> {
    /// What a move is worth, in parts of a [`CHIP`], looking `depth` sowings past it. A result
    /// outside `alpha..beta` is only a bound.
    #[inline]
    pub fn estimate(
        &mut self,
        child: &Child<R>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        if depth == 0 || self.certain(child).is_some() {
            return Ok(self.glance(child));
        }
        let (alpha, beta) = child.window(alpha, beta, CHIP);
        self.trail.push(child.position);
        let value = self.best_estimate(child.position, depth, alpha, beta);
        self.trail.pop();
        Ok(child.worth(value?, CHIP))
    }

    /// As [`Search::estimate`]. A move that is `doubted` is first tested, more cheaply, to see
    /// whether it beats `alpha` at all.
    #[inline]
    pub fn improve(
        &mut self,
        child: &Child<R>,
        depth: u8,
        alpha: i32,
        beta: i32,
        doubted: bool,
    ) -> Result<i32, Halt> {
        if doubted && alpha + 1 < beta {
            let bound = self.estimate(child, depth, alpha, alpha + 1)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        self.estimate(child, depth, alpha, beta)
    }

    /// What a move is worth without looking past it, in parts of a [`CHIP`].
    #[inline]
    pub fn glance(&mut self, child: &Child<R>) -> i32 {
        if let Some(value) = self.certain(child) {
            return child.worth(value, 1) * CHIP;
        }
        self.guesses += 1;
        self.tables.judge.worth(child)
    }

    /// The value of the position after a move, if that takes no search.
    #[inline]
    fn certain(&self, child: &Child<R>) -> Option<i32> {
        self.ending(child)
            .map(|ending| ending.value)
            .or_else(|| self.tables.endgames.value(child.position))
    }

    fn best_estimate(
        &mut self,
        position: RowPair<R>,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        self.poll()?;
        let tables = self.tables;

        // Step 1. At the horizon, a guess costs less than a look at the hash table.
        if depth == 1 {
            let mut best = -UNBOUNDED;
            for child in tables.moves.children(position) {
                self.nodes += 1;
                best = best.max(self.glance(&child));
                if best >= beta {
                    break;
                }
            }
            return Ok(best);
        }

        // Step 2. An earlier search may have the answer, or at least a move to try first.
        let (key, guesses) = (position.key(), self.guesses);
        let earlier = tables.estimates.get(key);
        if let Some(Estimate { value, at_least, at_most, depth: seen, .. }) = earlier
            && seen >= depth
            && (at_least || value <= alpha)
            && (at_most || value >= beta)
        {
            self.guesses += u64::from(seen < MAX_DEPTH);
            return Ok(value);
        }

        // Step 3. Order the moves.
        let mut moves = ArrayVec::<_, MAX_HOLES>::new();
        for child in tables.moves.children(position) {
            self.nodes += 1;
            tables.estimates.prefetch(child.position.key());
            let first = earlier.is_some_and(|earlier| earlier.hole == child.hole);
            let promise = if first {
                UNBOUNDED
            } else {
                tables.judge.worth(&child) + i32::from(child.again) * CHIP
            };
            moves.push((child, promise));
        }
        moves.sort_by_key(|&(_, promise)| -promise);

        // Step 4. Search the first in full, and the rest only to see whether they beat it.
        let (mut best, mut hole) = (-UNBOUNDED, moves[0].0.hole);
        for (tried, (child, _)) in moves.iter().enumerate() {
            let floor = alpha.max(best);
            let value = self.improve(child, depth - 1, floor, beta, tried > 0)?;
            if value > floor {
                hole = child.hole;
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }

        // Step 5. Remember the result.
        let depth = if self.guesses == guesses { MAX_DEPTH } else { depth };
        let (at_least, at_most) = (best > alpha, best < beta);
        tables.estimates.put(key, Estimate { depth, hole, at_least, at_most, value: best });
        Ok(best)
    }
}
