//! A saved file, with its backup and its repair, wherever its bytes are kept.

use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::envelope::{Kept, decode, encode};
use super::fault::{Error, Fault};
use super::store::Store;

/// What was done about a damaged file.
#[derive(Debug)]
pub struct Repair {
    /// Where the damaged bytes are now.
    pub set_aside: PathBuf,
    /// Whether the backup took their place. If not, the file starts afresh.
    pub restored: bool,
}

/// The file that keeps a `T`.
///
/// Each change is worked out from the bytes as they stand, and starts again if another program
/// gets in first, so no program loses another's changes.
pub struct SaveFile<T> {
    store: Arc<dyn Store>,
    path: PathBuf,
    /// A twin, not the previous value: restoring it loses no lesson, and brings back none that was
    /// forgotten.
    backup: Option<PathBuf>,
    holds: PhantomData<T>,
}

impl<T: Kept> SaveFile<T> {
    /// One of the game's own files, which has a backup beside it.
    pub fn own(store: Arc<dyn Store>, path: PathBuf) -> Self {
        let backup = Some(path.with_added_extension("bak"));
        SaveFile { store, path, backup, holds: PhantomData }
    }

    /// A file that the user named. Saving it touches nothing else in their folder.
    pub fn named(store: Arc<dyn Store>, path: PathBuf) -> Self {
        SaveFile { store, path, backup: None, holds: PhantomData }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The value, or `None` if there is no file. Reading changes nothing.
    pub fn read(&self) -> Result<Option<T>, Error> {
        self.naming(|| Ok(self.read_at(&self.path)?.1))
    }

    /// Changes the value as it stands now. `change` may be called more than once.
    pub fn update(&self, mut change: impl FnMut(&mut T)) -> Result<T, Error> {
        self.persisting(|| {
            let (old, value) = self.read_at(&self.path)?;
            if old.is_none() {
                self.rescue_backup()?;
            }
            let mut value = value.unwrap_or_default();
            change(&mut value);
            Ok(self.swap(old, &value)?.then_some(value))
        })
    }

    /// Starts afresh, backup included. Returns where the old value is kept, if there was one.
    pub fn forget(&self) -> Result<Option<PathBuf>, Error> {
        self.discard(std::mem::take)
    }

    /// Makes a change that takes something out, and gives what is worth a copy. Returns where that
    /// is kept, if anything changed.
    pub fn discard(&self, change: impl Fn(&mut T) -> T) -> Result<Option<PathBuf>, Error> {
        self.persisting(|| {
            let (old, value) = self.read_at(&self.path)?;
            let mut value = value.unwrap_or_default();
            let before = encode(&value)?;
            let discarded = change(&mut value);
            let copy = match old {
                None => self.rescue_backup()?,
                Some(_) if encode(&value)? == before => None,
                Some(_) => Some(self.keep_copy(&discarded)?),
            };
            Ok(self.swap(old, &value)?.then_some(copy))
        })
    }

    /// Sets the file aside and restores its backup, if it is damaged.
    pub fn repair(&self) -> Result<Option<Repair>, Error> {
        self.persisting(|| {
            let old = self.store.read(&self.path)?;
            if !matches!(old.as_deref().map(decode::<T>), Some(Err(Fault::Damaged(_)))) {
                return Ok(Some(None));
            }
            let value = self.sound_backup()?;
            let set_aside = self.set_aside(&self.path, &self.path, "damaged")?;
            let repair = Repair { set_aside, restored: value.is_some() };
            Ok(self.swap(old, &value.unwrap_or_default())?.then_some(Some(repair)))
        })
    }

    /// What the backup holds. A damaged one is set aside.
    fn sound_backup(&self) -> Result<Option<T>, Fault> {
        let Some(backup) = &self.backup else { return Ok(None) };
        match self.read_at(backup) {
            Err(Fault::Damaged(_)) => self.set_aside(backup, backup, "damaged").map(|_| None),
            other => Ok(other?.1),
        }
    }

    /// Once the file has been deleted its backup is the last copy, and must outlive the next save.
    fn rescue_backup(&self) -> Result<Option<PathBuf>, Fault> {
        let Some(backup) = &self.backup else { return Ok(None) };
        let blank = encode(&T::default())?;
        let worth_keeping = self.store.read(backup)?.is_some_and(|bytes| bytes != blank);
        // Another program may have made both files just now.
        if !worth_keeping || self.store.read(&self.path)?.is_some() {
            return Ok(None);
        }
        self.set_aside(backup, &self.path, "forgotten").map(Some)
    }

    /// Saves a value under an unused name.
    fn keep_copy(&self, value: &T) -> Result<PathBuf, Fault> {
        let (bytes, mut number) = (encode(value)?, 1);
        loop {
            let name = self.path.with_added_extension(format!("forgotten-{number}"));
            if self.store.read(&name)?.is_none() && self.store.swap(&[&name], None, &bytes)? {
                return Ok(name);
            }
            number += 1;
        }
    }

    /// Copies a file to an unused name that begins with `stem`.
    fn set_aside(&self, path: &Path, stem: &Path, label: &str) -> Result<PathBuf, Fault> {
        let mut number = 1;
        loop {
            let name = stem.with_added_extension(format!("{label}-{number}"));
            match self.store.copy(path, &name) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                result => return Ok(result.map(|()| name)?),
            }
        }
    }

    fn read_at(&self, path: &Path) -> Result<(Option<Vec<u8>>, Option<T>), Fault> {
        let bytes = self.store.read(path)?;
        let value = bytes.as_deref().map(decode).transpose()?;
        Ok((bytes, value))
    }

    /// Saves a value, unless the file has stopped being `old`.
    fn swap(&self, old: Option<Vec<u8>>, value: &T) -> Result<bool, Fault> {
        let new = encode(value)?;
        if old.as_ref() == Some(&new) {
            return Ok(true);
        }
        let paths: Vec<&Path> = [&*self.path].into_iter().chain(self.backup.as_deref()).collect();
        Ok(self.store.swap(&paths, old.as_deref(), &new)?)
    }

    /// Repeats an attempt until no other program gets in its way, which it shows with `None`.
    fn persisting<R>(
        &self,
        mut attempt: impl FnMut() -> Result<Option<R>, Fault>,
    ) -> Result<R, Error> {
        loop {
            if let Some(result) = self.naming(&mut attempt)? {
                return Ok(result);
            }
        }
    }

    fn naming<R>(&self, work: impl FnOnce() -> Result<R, Fault>) -> Result<R, Error> {
        work().map_err(|fault| Error { path: self.path.clone(), fault })
    }
}
