//! A place to keep bytes. Each front end brings its own.

use std::io;
use std::path::Path;

/// Named files that several running copies of the game may share.
pub trait Store: Send + Sync {
    /// A file's bytes, or `None` if there is no such file. It need read no further than one byte
    /// past [`MAX_SIZE`](super::MAX_SIZE).
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>>;

    /// Puts `new` in each of `paths`, whole or not at all, unless the first has stopped reading as
    /// `old`. Says whether it did.
    fn swap(&self, paths: &[&Path], old: Option<&[u8]>, new: &[u8]) -> io::Result<bool>;

    /// Copies a file, or fails with [`io::ErrorKind::AlreadyExists`] if the new name is taken.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;
}
