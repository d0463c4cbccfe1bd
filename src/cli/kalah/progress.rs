//! Lines on standard error for whoever is waiting.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Work that is done sooner than this says nothing.
const INTERVAL: Duration = Duration::from_secs(1);
/// The time between the lines of [`steadily`], after its first.
const BEAT: Duration = Duration::from_secs(5);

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
            stamped(elapsed, &text());
        }
    }
}

/// Does `work`, and reports on it at a steady beat however long its steps are.
pub fn steadily<T>(text: impl Fn() -> Option<String> + Send, work: impl FnOnce() -> T) -> T {
    let (start, (working, done)) = (Instant::now(), channel::<()>());
    let report = move || {
        let mut wait = INTERVAL;
        while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            text().inspect(|text| stamped(start.elapsed(), text));
            wait = BEAT - Duration::from_nanos_u128(start.elapsed().as_nanos() % BEAT.as_nanos());
        }
    };
    thread::scope(|scope| {
        // The work is worth doing even if there is no thread to report on it.
        let _ = thread::Builder::new().spawn_scoped(scope, report);
        let _until_the_end = working;
        work()
    })
}

fn stamped(elapsed: Duration, text: &str) {
    note(format_args!("{:5.0} s  {text}", elapsed.as_secs_f64()));
}
