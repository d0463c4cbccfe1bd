//! What ends a piece of work early, and how work is spread over threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// The stack of each thread that the engine starts. A `clockwise` proof can follow a line for
/// thousands of sowings.
pub const STACK: usize = 32 << 20;

/// The work was given up before it had an answer.
#[derive(Debug)]
pub struct Halt;

/// The caller's two ways to end a search.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    stop: &'a AtomicBool,
    start: Instant,
    limit: Duration,
}

impl<'a> Clock<'a> {
    pub fn start(limit: Option<Duration>, stop: &'a AtomicBool) -> Self {
        Clock { stop, start: Instant::now(), limit: limit.unwrap_or(Duration::MAX) }
    }

    /// A clock that never runs out.
    pub fn endless() -> Clock<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Clock::start(None, &NEVER)
    }

    /// This clock with some eighths of its limit.
    pub fn eighths(self, eighths: u32) -> Self {
        Clock { limit: self.limit / 8 * eighths, ..self }
    }

    pub fn left(&self) -> Duration {
        self.limit.saturating_sub(self.start.elapsed())
    }

    pub fn check(&self) -> Result<(), Halt> {
        if self.stop.load(Relaxed) || self.left().is_zero() { Err(Halt) } else { Ok(()) }
    }
}

/// Runs `work` on each of `threads` new threads, or on as many as the system allows.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, &work).ok();
        let workers: Vec<_> = (0..threads).map_while(spawn).collect();
        workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).collect()
    })
}

/// Maps `jobs` on some threads, each taking the next when it is free, and keeps their order.
pub fn share_out<J, T: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
) -> Vec<T> {
    let jobs = Mutex::new(jobs.enumerate());
    let next = || jobs.lock().expect("no thread panics with the lock").next();
    let take_turns =
        || std::iter::from_fn(next).map(|(order, job)| (order, work(job))).collect::<Vec<_>>();
    let mut results = Vec::new();
    if threads > 1 {
        results.extend(on_threads(threads, take_turns).into_iter().flatten());
    }
    // Whatever is left, if no thread was wanted or none could start.
    results.extend(take_turns());
    results.sort_by_key(|&(order, _)| order);
    results.into_iter().map(|(_, result)| result).collect()
}
