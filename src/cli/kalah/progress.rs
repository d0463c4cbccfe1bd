//! Lines on standard error for whoever is waiting.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Work that is done sooner than this says nothing.
const INTERVAL: Duration = Duration::from_secs(1);

pub fn note(text: Arguments) {
    // The work is worth finishing even if nobody is listening.
    let _ = writeln!(io::stderr(), "{text}");
}

/// Times a piece of work, and reports on it now and then.
pub struct Progress {
    start: Instant,
    due: Duration,
}

impl Progress {
    pub fn start() -> Progress {
        Progress { start: Instant::now(), due: INTERVAL }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn report(&mut self, text: impl FnOnce() -> String) {
        let elapsed = self.elapsed();
        if elapsed >= self.due {
            self.due = elapsed + INTERVAL.max(elapsed / 10);
            note(format_args!("{:5.0} s  {}", elapsed.as_secs_f64(), text()));
        }
    }
}
