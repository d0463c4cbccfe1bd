//! The threads that the engine works on. Where there are none, the caller does the work.

use std::iter::successors;
use std::sync::OnceLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// More stack than a ply of a proof takes.
const FRAME: usize = 4096;
/// The plies that the engine's own threads have stack for. Where play can loop, a proof can follow
/// a line for thousands of sowings.
const DEEP: usize = 8192;
/// The plies that any thread can be trusted to have stack for.
pub const SHALLOW: usize = 128;
/// The plies that the caller has stack for when no thread can start.
const ALONE: usize = if cfg!(target_family = "wasm") { DEEP } else { SHALLOW };

/// What a thread has to work with.
#[derive(Clone, Copy)]
pub struct Shift {
    /// The threads on the job, this one included.
    pub threads: usize,
    /// How deep a proof may go.
    pub plies: usize,
}

impl Shift {
    /// A job too small to be worth waking a thread for.
    pub const SHORT: Shift = Shift { threads: 1, plies: SHALLOW };
}

/// Threads that start when they are first needed.
pub struct Workers {
    wanted: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Workers {
    pub fn new(threads: usize) -> Workers {
        Workers { wanted: threads.max(1), pool: OnceLock::new() }
    }

    /// Does the same work on every thread at once.
    pub fn broadcast<T: Send>(&self, work: impl Fn(Shift) -> T + Sync) -> Vec<T> {
        match self.pool() {
            Some(pool) => {
                pool.broadcast(|all| work(Shift { threads: all.num_threads(), plies: DEEP }))
            }
            None => vec![work(Shift { threads: 1, plies: ALONE })],
        }
    }

    /// Maps `jobs` and keeps their order. Each thread takes the next when it is free, so the
    /// biggest should come first.
    pub fn map<J: Send, T: Send>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> T + Sync,
    ) -> Vec<T> {
        if self.wanted > 1
            && let Some(pool) = self.pool()
        {
            let results = jobs.enumerate().par_bridge().map(|(order, job)| (order, work(job)));
            let mut results: Vec<_> = pool.install(|| results.collect());
            results.sort_by_key(|&(order, _)| order);
            return results.into_iter().map(|(_, result)| result).collect();
        }
        jobs.map(work).collect()
    }

    /// The threads wanted, or fewer if the system refuses so many.
    fn pool(&self) -> Option<&ThreadPool> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let start = |threads| {
            ThreadPoolBuilder::new().num_threads(threads).stack_size(DEEP * FRAME).build().ok()
        };
        let mut counts =
            successors(Some(self.wanted), |&threads| (threads > 1).then_some(threads / 2));
        self.pool.get_or_init(|| counts.find_map(start)).as_ref()
    }
}
