//! The threads that the engine works on. Where there are none, the caller does the work.

use std::iter::successors;
use std::sync::OnceLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Threads that start when they are first needed.
pub struct Workers {
    wanted: usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Workers {
    pub fn new(threads: usize) -> Workers {
        Workers { wanted: threads, pool: OnceLock::new() }
    }

    /// Does the same work on every thread at once, telling each how many there are.
    pub fn broadcast<T: Send>(&self, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        match self.pool() {
            Some(pool) => pool.broadcast(|all| work(all.num_threads())),
            None => vec![work(1)],
        }
    }

    /// Maps `jobs` and keeps their order. Each thread takes the next when it is free, so the
    /// biggest should come first.
    pub fn map<J: Send, T: Send>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) -> T + Sync,
    ) -> Vec<T> {
        let Some(pool) = self.pool() else { return jobs.map(work).collect() };
        let results = jobs.enumerate().par_bridge().map(|(order, job)| (order, work(job)));
        let mut results: Vec<_> = pool.install(|| results.collect());
        results.sort_by_key(|&(order, _)| order);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// The threads wanted, or fewer if the system refuses so many. One is no better than none.
    fn pool(&self) -> Option<&ThreadPool> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let halves = successors(Some(self.wanted), |threads| Some(threads / 2));
        let start = |threads| ThreadPoolBuilder::new().num_threads(threads).build().ok();
        self.pool.get_or_init(|| halves.take_while(|&threads| threads > 1).find_map(start)).as_ref()
    }
}
