//! One versioned, checksummed, atomic way to keep a value in a file.
//!
//! ```
//! use mancuna::{learner::Memory, storage::SaveFile};
//!
//! let folder = tempfile::tempdir()?;
//! let file = SaveFile::<Memory>::in_folder(folder.path());
//! assert_eq!(file.read()?, None);
//! file.update(|memory| *memory = Memory::default())?;
//! assert_eq!(file.read()?, Some(Memory::default()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod envelope;
mod fault;
mod file;
mod store;

pub use envelope::{Kept, MAX_SIZE, Payload, decode, encode, looks_like, pack};
pub use fault::{Error, Fault};
pub use file::{Repair, SaveFile};
pub use store::Store;

#[cfg(not(target_family = "wasm"))]
use crate::engine::Checkpoint;
use crate::learner::Memory;

impl Kept for Memory {
    const NAME: &str = "memory";
    const KIND: u8 = b'M';
    /// Version 2 adds the larger boards. A classic position's bytes are as they were.
    const VERSION: u16 = 2;
}

#[cfg(not(target_family = "wasm"))]
impl Kept for Checkpoint {
    const NAME: &str = "checkpoint";
    const KIND: u8 = b'Q';

    fn is_sound(&self) -> bool {
        Checkpoint::is_sound(self)
    }
}
