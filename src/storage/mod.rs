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
mod file;

use std::{env, io, path::PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use serde::{Serialize, de::DeserializeOwned};

pub use envelope::{Payload, decode, encode};
pub use file::{Error, Fault, Repair, SaveFile};

use crate::learner::Memory;

/// A value that has a file of its own.
pub trait Kept: Serialize + DeserializeOwned + Default {
    /// The file's name, less its extension.
    const NAME: &str;
    /// The last byte of the magic, which tells one kind of file from another.
    const KIND: u8;
    /// Raise this with any change to the value's encoding, and migrate the older versions.
    const VERSION: u16 = 1;

    /// Reads what an older version saved. One that only lacked a variant or a range needs no more.
    fn migrate(_version: u16, payload: Payload) -> Result<Self, Fault> {
        payload.read()
    }

    /// Whether a value that decoded is one that the game could have saved.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Kept for Memory {
    const NAME: &str = "memory";
    const KIND: u8 = b'M';
}

/// The folder of saved files: `MANCUNA_HOME`, or else the platform's per-user data folder.
pub fn home() -> io::Result<PathBuf> {
    match env::var_os("MANCUNA_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(folder.into()),
        None => Ok(choose_native_strategy().map_err(io::Error::other)?.data_dir().join("mancuna")),
    }
}
