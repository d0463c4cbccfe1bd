//! Which file keeps what, and what the player is told when one fails.

use std::mem::discriminant;
use std::path::{Path, PathBuf};

use crate::app::{Change, Event, Saved, Series, Settings};
use crate::learner::Memory;
use crate::storage::{Error, Fault, Kept, Repair, SaveFile};

/// One folder's saved files, and what there is to tell the player about them.
pub struct Files {
    folder: PathBuf,
    /// Changes not yet on disk, oldest first. A failed one is tried again with the next.
    unsaved: Vec<Change>,
    news: Vec<Event>,
    /// The failure last reported, which is not repeated after every move.
    complaint: Option<String>,
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Files {
    /// The files in a folder, which need not exist yet.
    pub fn new(folder: &Path) -> Files {
        Files { folder: folder.into(), unsaved: Vec::new(), news: Vec::new(), complaint: None }
    }

    fn file<T: Kept>(&self) -> SaveFile<T> {
        SaveFile::in_folder(&self.folder)
    }

    fn two_players(&self) -> SaveFile<Series> {
        SaveFile::at(self.folder.join("two-players.bin"))
    }

    /// The settings if they can be read, with nothing repaired.
    pub fn settings(&self) -> Settings {
        self.file().read().ok().flatten().unwrap_or_default()
    }

    /// Everything saved. A file that cannot be read or repaired counts as empty, with a notice.
    pub fn load(&mut self) -> Saved {
        Saved {
            memory: self.read(self.file()),
            settings: self.read(self.file()),
            free_play: self.read(self.file()),
            two_players: self.read(self.two_players()),
            challenge: self.read(self.file()),
            records: self.read(self.file()),
            kalah: self.read(self.file()),
        }
    }

    fn read<T: Kept>(&mut self, file: SaveFile<T>) -> T {
        self.repairing(&file, SaveFile::read).map(Option::unwrap_or_default).unwrap_or_else(
            |error| {
                let text = format!("Playing without {}: {}.", name(&error.path), error.fault);
                self.news.push(Event::Notice(text));
                T::default()
            },
        )
    }

    /// Does some work on a file, and does it again after a repair if the file is damaged.
    fn repairing<T: Kept, R>(
        &mut self,
        file: &SaveFile<T>,
        work: impl Fn(&SaveFile<T>) -> Result<R, Error>,
    ) -> Result<R, Error> {
        match work(file) {
            Err(Error { fault: Fault::Damaged(why), path }) => {
                let unmended = |error: Error| {
                    let fault = Fault::Damaged(format!(
                        "{why}, and it cannot be set aside: {}",
                        error.fault
                    ));
                    Error { fault, ..error }
                };
                if let Some(Repair { set_aside, restored }) = file.repair().map_err(unmended)? {
                    let outcome = if restored {
                        "its backup is restored"
                    } else {
                        "with no sound backup it starts afresh"
                    };
                    let (file, kept) = (name(&path), name(&set_aside));
                    self.news.push(Event::Notice(format!(
                        "{file} was damaged, and {outcome}. The damaged file is kept as {kept}."
                    )));
                }
                work(file)
            }
            result => result,
        }
    }

    fn write(&mut self, change: &Change) -> Result<(), Error> {
        match change {
            Change::Learn(lessons) => {
                self.update(self.file(), |memory: &mut Memory| memory.learn(lessons))
            }
            Change::Forget => self.repairing(&self.file::<Memory>(), SaveFile::forget).map(drop),
            Change::Record(record) => {
                self.update(self.file(), |all: &mut Vec<_>| all.push(record.clone()))
            }
            Change::Settings(new) => self.update(self.file(), |old| *old = *new),
            Change::FreePlay(new) => self.update(self.file(), |old| new.clone_into(old)),
            Change::TwoPlayers(new) => self.update(self.two_players(), |old| new.clone_into(old)),
            Change::Challenge(new) => self.update(self.file(), |old| new.clone_into(old)),
            Change::Kalah(new) => self.update(self.file(), |old| *old = Some(new.clone())),
        }
    }

    fn update<T: Kept>(&mut self, file: SaveFile<T>, change: impl Fn(&mut T)) -> Result<(), Error> {
        self.repairing(&file, |file| file.update(&change)).map(drop)
    }

    /// Writes changes, after any that could not be written before.
    pub fn save(&mut self, changes: impl IntoIterator<Item = Change>) {
        let mut precious = false;
        for change in changes {
            match change {
                Change::Learn(_) | Change::Forget | Change::Record(_) => precious = true,
                _ => self.unsaved.retain(|old| discriminant(old) != discriminant(&change)),
            }
            self.unsaved.push(change);
        }
        let mut failed = Vec::new();
        for change in std::mem::take(&mut self.unsaved) {
            // Learning and forgetting must reach the file in order.
            let blocked = change.is_to_memory() && self.unsaved.iter().any(Change::is_to_memory);
            if blocked || self.write(&change).map_err(|error| failed.push(error)).is_err() {
                self.unsaved.push(change);
            }
        }
        let complaint = failed
            .first()
            .map(|error| format!("Cannot save {}: {}.", name(&error.path), error.fault));
        if let Some(text) = complaint.as_ref().filter(|_| precious || complaint != self.complaint) {
            self.news.push(Event::Trouble(format!("{text} Play goes on.")));
        }
        self.complaint = complaint;
    }

    /// The memory on disk now, with this window's unsaved changes.
    pub fn memory(&self) -> Option<Memory> {
        let mut saved =
            Saved { memory: self.file().read().ok()?.unwrap_or_default(), ..Saved::default() };
        self.unsaved.iter().cloned().for_each(|change| saved.apply(change));
        Some(saved.memory)
    }

    /// Takes the notices and complaints so far.
    pub fn news(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.news)
    }
}
