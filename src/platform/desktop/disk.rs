//! Files on disk, saved in one way that needs neither hard links nor the system's locks, so that it
//! works on a FAT stick and a network share as well.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::TempPath;

use crate::storage::{Kept, MAX_SIZE, SaveFile, Store};

/// How the name of every temporary file and lock begins.
const PREFIX: &str = ".mancuna-";
/// A lock is held only to compare and rename. One that stands this long has lost its owner.
const ABANDONED: Duration = Duration::from_secs(2);
/// A temporary file this old was left by a program that was killed.
const LITTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The folder of saved files: `MANCUNA_HOME`, or else the platform's per-user data folder.
pub fn home() -> io::Result<PathBuf> {
    match env::var_os("MANCUNA_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(folder.into()),
        None => Ok(choose_native_strategy().map_err(io::Error::other)?.data_dir().join("mancuna")),
    }
}

impl<T: Kept> SaveFile<T> {
    /// The file at any path on disk. Saving it touches nothing else in its folder.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        SaveFile::named(Arc::new(Disk), path.into())
    }

    /// The file under its usual name in a folder of the game's own.
    pub fn in_folder(folder: &Path) -> Self {
        SaveFile::own(Arc::new(Disk), folder.join(T::NAME).with_extension("bin"))
    }
}

/// The file system.
pub struct Disk;

impl Disk {
    /// Replaces a file, whatever it holds.
    pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let target = follow_links(path);
        stage(&target, bytes)?.persist(&target)?;
        sync_folder(&target);
        Ok(())
    }

    /// Clears away the temporary files that killed programs left in our own folder.
    pub fn tidy(folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)?.flatten() {
            let ours = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes());
            if ours && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LITTER) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Store for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn swap(&self, paths: &[&Path], old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        let targets: Vec<PathBuf> = paths.iter().map(|path| follow_links(path)).collect();
        let staged: io::Result<Vec<_>> = targets.iter().map(|target| stage(target, new)).collect();
        let staged = staged?;

        let lock = Lock::take(&targets[0])?;
        if self.read(&targets[0])?.as_deref() != old {
            return Ok(false);
        }
        for (temporary, target) in staged.into_iter().zip(&targets) {
            temporary.persist(target)?;
        }
        drop(lock);

        targets.iter().for_each(|target| sync_folder(target));
        Ok(true)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (mut original, mut copy) = (File::open(from)?, File::create_new(to)?);
        let unfinished = TempPath::try_from_path(to)?;
        match_permissions(&copy, from)?;
        io::copy(&mut original, &mut copy)?;
        copy.sync_all()?;
        unfinished.keep()?;
        Ok(())
    }
}

/// The file that a path leads to, which need not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    /// As on Linux. A longer chain is a loop, which reading it will report.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Writes bytes to a file of a new name beside `target`, which goes again unless it is renamed.
fn stage(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = folder_of(target);
    fs::create_dir_all(folder)?;
    let create = |path: &Path| File::create_new(path);
    let (mut file, name) =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder, create)?.into_parts();
    match_permissions(&file, target)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(name)
}

/// FAT refuses to set permissions, but there all files have the same ones already.
fn match_permissions(file: &File, model: &Path) -> io::Result<()> {
    let Ok(model) = fs::metadata(model) else { return Ok(()) };
    if model.permissions() == file.metadata()?.permissions() {
        return Ok(());
    }
    file.set_permissions(model.permissions())
}

/// Makes a rename survive a power cut. Windows and some shares cannot, and the save stands anyway.
fn sync_folder(file: &Path) {
    let _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}

/// A file that exists for as long as one program is replacing another file. Every file system can
/// refuse to create a name twice.
struct Lock(PathBuf);

impl Lock {
    fn take(target: &Path) -> io::Result<Lock> {
        let mut name = OsString::from(PREFIX);
        name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let path = target.with_file_name(name);
        // The wait is timed here, because a share's clock may be hours from this machine's.
        let (mut holder, mut since) = (None, Instant::now());
        loop {
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => return result.map(|_| Lock(path)),
            }
            let taken_at = fs::metadata(&path).and_then(|lock| lock.modified()).ok();
            if taken_at != holder {
                (holder, since) = (taken_at, Instant::now());
            } else if since.elapsed() > ABANDONED {
                fs::remove_file(&path)?;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // If this fails, the next save takes the lock over.
        let _ = fs::remove_file(&self.0);
    }
}
