//! How much of the machine the engine may use.

use std::num::NonZero;

/// The most that an engine may use. It takes only as much as a position turns out to need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    /// Threads for proofs and for building endgame tables.
    pub threads: usize,
    /// Memory for the hash table of proofs.
    pub hash_bytes: usize,
    /// Memory for the endgame table.
    pub endgame_bytes: usize,
}

impl Resources {
    /// One thread, and memory that a phone's browser can spare for a page.
    pub const PHONE: Resources =
        Resources { threads: 1, hash_bytes: 16 << 20, endgame_bytes: 64 << 20 };
}

impl Default for Resources {
    /// Every core, and memory that a desktop can spare for a game.
    fn default() -> Resources {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Resources { threads, hash_bytes: 128 << 20, endgame_bytes: 256 << 20 }
    }
}
