//! What the threads on one proof tell each other. All search the same tree, and each shuns the
//! moves that another is busy with.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::engine::position::Key;

const SLOTS: usize = 1024;

pub struct Crew {
    dismissed: AtomicBool,
    /// The positions being searched just now. A clash costs only some repeated work.
    busy: [AtomicU64; SLOTS],
}

impl Crew {
    pub fn new() -> Crew {
        Crew { dismissed: AtomicBool::new(false), busy: [const { AtomicU64::new(0) }; SLOTS] }
    }

    /// Tells every thread to give up.
    pub fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }

    pub fn is_busy_with(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.check
    }

    pub fn start_on(&self, key: Key) {
        self.slot(key).store(key.check, Relaxed);
    }

    pub fn finish_with(&self, key: Key) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.busy[(key.place >> (64 - SLOTS.ilog2())) as usize]
    }
}
