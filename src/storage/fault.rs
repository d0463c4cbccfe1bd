//! What can be wrong with a saved file.

use std::io;
use std::path::PathBuf;

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Its bytes cannot be trusted, for the reason given.
    #[error("damaged: {0}")]
    Damaged(String),
    /// It is sound, but of this later format version.
    #[error("saved by a newer Mancuna (format {0}), so it is left untouched")]
    Newer(u16),
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A fault, and the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// What is wrong.
    pub fault: Fault,
}
