//! What ends a piece of work early.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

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
