//! A saved file on disk, with its lock, its backup and its repair.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::envelope::MAX_SIZE;
use super::{Kept, decode, encode};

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

/// What was done about a damaged file.
#[derive(Debug)]
pub struct Repair {
    /// Where the damaged bytes are now.
    pub set_aside: PathBuf,
    /// Whether the backup took their place. If not, the file starts afresh.
    pub restored: bool,
}

/// The file that keeps a `T`.
#[derive(Debug)]
pub struct SaveFile<T> {
    path: PathBuf,
    holds: PhantomData<T>,
}

impl<T: Kept> SaveFile<T> {
    /// The file at any path.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        SaveFile { path: path.into(), holds: PhantomData }
    }

    /// The file under its usual name.
    pub fn in_folder(folder: &Path) -> Self {
        SaveFile::at(folder.join(T::NAME).with_extension("bin"))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The value, or `None` if there is no file. Reading changes nothing and needs no lock.
    pub fn read(&self) -> Result<Option<T>, Error> {
        self.naming(|| read(&self.path))
    }

    /// Changes the value as it stands on disk now, so that other programs' changes are kept.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, Error> {
        self.locked(|| {
            let mut value = read(&self.path)?.unwrap_or_default();
            change(&mut value);
            self.write(&value)?;
            Ok(value)
        })
    }

    /// Starts afresh, backup included. Returns where the old value is kept, if there was one.
    pub fn forget(&self) -> Result<Option<PathBuf>, Error>
    where
        T: PartialEq,
    {
        self.locked(|| {
            let worth_keeping = read::<T>(&self.path)?.is_some_and(|old| old != T::default());
            let copy = worth_keeping.then(|| set_aside(&self.path, "forgotten")).transpose()?;
            self.write(&T::default())?;
            Ok(copy)
        })
    }

    /// Sets the file aside and restores its backup, if it is damaged.
    pub fn repair(&self) -> Result<Option<Repair>, Error> {
        let is_damaged = |path: &Path| matches!(read::<T>(path), Err(Fault::Damaged(_)));
        self.locked(|| {
            if !is_damaged(&self.path) {
                return Ok(None);
            }
            let backup = self.beside("bak");
            let value = match is_damaged(&backup) {
                true => set_aside(&backup, "damaged").map(|_| None)?,
                false => read(&backup)?,
            };
            let repair =
                Repair { set_aside: set_aside(&self.path, "damaged")?, restored: value.is_some() };
            self.write(&value.unwrap_or_default())?;
            Ok(Some(repair))
        })
    }

    /// The backup is a twin, not the previous value: restoring it loses no lesson, and brings
    /// back none that was forgotten.
    fn write(&self, value: &T) -> io::Result<()> {
        let bytes = encode(value);
        if bytes.len() > MAX_SIZE {
            return Err(ErrorKind::FileTooLarge.into());
        }
        // The lock makes one scratch name enough, so a killed program leaves no growing litter.
        let scratch = self.beside("tmp");
        for target in [&self.beside("bak"), &self.path] {
            let mut file = File::create(&scratch)?;
            file.write_all(&bytes)?;
            file.sync_all()?;
            fs::rename(&scratch, target)?;
        }
        Ok(())
    }

    /// The lock is on a file of its own, because replacing a file drops the locks on it.
    fn locked<R>(&self, work: impl FnOnce() -> Result<R, Fault>) -> Result<R, Error> {
        self.naming(|| {
            fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
            let lock =
                File::options().create(true).append(true).read(true).open(self.beside("lock"))?;
            lock.lock()?;
            work()
        })
    }

    fn naming<R>(&self, work: impl FnOnce() -> Result<R, Fault>) -> Result<R, Error> {
        work().map_err(|fault| Error { path: self.path.clone(), fault })
    }

    fn beside(&self, extension: &str) -> PathBuf {
        self.path.with_added_extension(extension)
    }
}

fn read<T: Kept>(path: &Path) -> Result<Option<T>, Fault> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => other?,
    };
    let mut bytes = Vec::new();
    file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
    decode(&bytes).map(Some)
}

/// Gives a file a second, unused name. A link costs nothing at any size and, unlike a rename,
/// leaves no moment at which the first name is missing.
fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let mut names = (1..).map(|n| path.with_added_extension(format!("{label}-{n}")));
    let name = names.find(|name| !name.exists()).expect("the numbers are endless");
    fs::hard_link(path, &name)?;
    Ok(name)
}
