//! Everything that searches of one rule set and size share, and how it grows with their effort.

use std::time::Duration;

use super::cache::{Cache, Estimate, Forecast, Proofs};
use super::endgame::{Endgames, arrangements};
use super::guide::Question;
use super::judge::Judge;
use super::limits::{Clock, Halt};
use super::moves::Moves;
use super::position::RowPair;
use super::resources::Resources;
use super::row::Row;
use super::workers::Workers;
use crate::rules::Rules;

/// About what a node of search takes.
const NODE_TIME: Duration = Duration::from_nanos(40);

/// The most memory for estimates, which are cheap to make again.
const LARGEST_ESTIMATES: usize = 16 << 20;

/// Forecasts get one part in this many of the memory for proofs.
const FORECAST_PARTS: usize = 4;

/// Fewer bytes than this are taken without asking what is free.
const TRIFLE: usize = 8 << 20;
/// The free bytes that the tables leave for everything else, a checkpoint included.
const RESERVE: usize = 128 << 20;

pub struct Tables<R> {
    pub moves: Moves<R>,
    pub judge: Judge,
    pub endgames: Endgames<R>,
    pub proofs: Proofs,
    pub forecasts: Cache<Forecast>,
    pub estimates: Cache<Estimate>,
    pub resources: Resources,
    pub workers: Workers,
    /// The nodes spent on proofs so far.
    pub effort: u64,
    /// Gives the bytes that the machine has free, if anyone can tell.
    pub free_memory: Option<fn() -> usize>,
}

impl<R: Row> Tables<R> {
    /// Tables that know nothing yet, and take next to no memory.
    pub fn new(rules: Rules, holes: usize, judge: Judge, resources: Resources) -> Self {
        let moves = Moves::new(rules, holes);
        Tables {
            endgames: Endgames::new(&moves),
            proofs: Proofs::new(holes),
            forecasts: Cache::smallest(),
            estimates: Cache::smallest(),
            moves,
            judge,
            resources,
            workers: Workers::new(resources.threads),
            effort: 0,
            free_memory: None,
        }
    }

    /// Whether a mover gains `target` chips, as the guide is asked it.
    #[inline]
    pub fn question(&self, position: RowPair<R>, target: i32) -> Question<R> {
        Question { position, target, height: position.chips() - self.endgames.reach() }
    }

    /// Makes room for the estimates of a search that has taken `nodes` so far.
    pub fn grow_estimates(&mut self, nodes: u64) {
        self.estimates.grow(cache_size(nodes).min(LARGEST_ESTIMATES));
    }

    /// Spends on making proofs cheaper, in proportion to what they have cost so far.
    ///
    /// Nobody knows beforehand how hard a position is. This way an easy one never waits for a big
    /// table, and a hard one never goes long without.
    pub fn invest(&mut self, chips: i32, clock: Clock) {
        self.grow_proofs(clock);
        while self.endgames.reach() <= chips {
            let cost = self.endgames.next_cost(&self.moves);
            let affordable = cost <= self.effort as f64 && cost <= nodes_left(clock);
            if !affordable || self.add_layer(clock).is_err() {
                break;
            }
        }
    }

    /// Gives the hash tables of proofs the size that suits the effort so far.
    pub fn grow_proofs(&mut self, clock: Clock) {
        let (wanted, most) = (cache_size(self.effort), self.resources.hash_bytes);
        // Old and new stand side by side for a moment, so the last step is not a small one.
        let bytes = if wanted > most / 2 { most } else { wanted };
        let forecasts = bytes / FORECAST_PARTS;
        if self.proofs.cache.is_smaller_than(bytes - forecasts) && self.has_room_for(bytes) {
            self.proofs.cache.enlarge(bytes - forecasts, clock);
            self.forecasts.enlarge(forecasts, clock);
        }
    }

    /// The system lends more memory than it has, and kills a program that then uses it.
    fn has_room_for(&self, bytes: usize) -> bool {
        bytes < TRIFLE || self.free_memory.is_none_or(|free| bytes + RESERVE <= free())
    }

    /// Extends the endgame table by a chip, if the memory allowed and the clock permit.
    pub fn add_layer(&mut self, clock: Clock) -> Result<(), Halt> {
        let layer = arrangements(self.endgames.reach() as usize, 2 * self.moves.holes);
        if self.endgames.next_size(&self.moves) > self.resources.endgame_bytes as f64
            || !self.has_room_for(layer as usize)
        {
            return Err(Halt);
        }
        self.endgames.grow(&self.moves, &self.workers, clock)
    }
}

/// About how many nodes there is time for.
pub fn nodes_left(clock: Clock) -> f64 {
    clock.left().div_duration_f64(NODE_TIME)
}

/// The bytes of hash table for a search of so many nodes. A snug table is quicker to reach than a
/// roomy one, but growing takes time, so it grows fourfold.
fn cache_size(nodes: u64) -> usize {
    match nodes {
        ..4_000 => 0,
        4_000..100_000 => 1 << 20,
        100_000..2_000_000 => 4 << 20,
        2_000_000..80_000_000 => 16 << 20,
        _ => 4usize.saturating_pow(nodes.ilog(4) + 1),
    }
}
