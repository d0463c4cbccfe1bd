//! Keeps the saved files up to date, and tells the player when that fails.

mod passes;

use std::collections::{BTreeSet, HashMap};
use std::mem::{swap, take};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::app::{Change, Event, PlayerId, Saved, Settings};
use crate::storage::{Error, Fault, Kept, Repair, SaveFile, Store};
use passes::{Loading, Watching, Writing};

/// One folder's saved files, and what there is to tell the player about them.
pub struct Files {
    store: Arc<dyn Store>,
    folder: PathBuf,
    /// What the files held at the last look, and their bytes, which spare decoding them again.
    stored: Saved,
    bytes: HashMap<String, Option<Vec<u8>>>,
    /// Changes not yet stored, oldest first.
    unsaved: Vec<Change>,
    /// Whoever it has had changes for. Their files are kept up even if the roster cannot be.
    players: BTreeSet<PlayerId>,
    /// How many changes it has been given in all.
    given: u64,
    /// Why something is unsaved.
    complaint: Option<String>,
    /// Whether the game's idea of what is saved may be out of date.
    stale: bool,
    news: Vec<Event>,
}

impl Files {
    /// How often a front end should [`save`](Files::save), changes or none.
    pub const WATCH: Duration = Duration::from_millis(500);

    /// The files in a folder of a store. The folder need not exist yet.
    pub fn in_store(store: Arc<dyn Store>, folder: &Path) -> Files {
        Files {
            store,
            folder: folder.into(),
            stored: Saved::default(),
            bytes: HashMap::new(),
            unsaved: Vec::new(),
            players: BTreeSet::new(),
            given: 0,
            complaint: None,
            stale: false,
            news: Vec::new(),
        }
    }

    fn file<T: Kept>(&self, name: &str) -> SaveFile<T> {
        SaveFile::own(Arc::clone(&self.store), self.folder.join(name))
    }

    /// What the player is told that a file is called.
    fn name(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder).unwrap_or(path).display().to_string()
    }

    /// The settings if they can be read, with nothing repaired.
    pub fn settings(&self) -> Settings {
        self.file("settings.bin").read().ok().flatten().unwrap_or_default()
    }

    /// Everything saved, as whoever played last sees it. A file that cannot be read or repaired
    /// counts as empty, with a notice.
    pub fn load(&mut self) -> Saved {
        let mut loading = Loading { files: self, failures: Vec::new() };
        Saved::each_file(&mut loading);
        let failures = loading.failures;
        // What ails one file often ails them all, and is said once.
        for alike in failures.chunk_by(|a, b| a.fault.to_string() == b.fault.to_string()) {
            let what =
                if let [one] = alike { self.name(&one.path) } else { "some saved files".into() };
            self.news.push(Event::Notice(format!("Playing without {what}: {}.", alike[0].fault)));
        }
        self.stored.clone().for_latest()
    }

    /// Writes changes, after any that could not be written before, and looks for those of other
    /// programs. Says whether everything is saved.
    pub fn save(&mut self, changes: impl IntoIterator<Item = Change>) -> bool {
        for change in changes {
            self.players.insert(change.unwrapped().0);
            self.unsaved.push(change);
            (self.given, self.stale) = (self.given + 1, true);
        }
        let due = self.unsaved.iter().map(Change::file).collect();
        let mut writing = Writing { files: self, due, failure: None };
        Saved::each_file(&mut writing);
        let complaint = (writing.failure)
            .map(|error| format!("Cannot save {}: {}.", self.name(&error.path), error.fault));
        if complaint != self.complaint {
            self.news.push(Event::Unsaved(complaint.clone()));
            self.complaint = complaint;
        }
        Saved::each_file(&mut Watching(self));
        if take(&mut self.stale) {
            self.news.push(Event::Saved { saved: Box::new(self.saved()), changes: self.given });
        }
        self.unsaved.is_empty()
    }

    /// What the files held at the last look, with the changes that are still unsaved.
    pub fn saved(&self) -> Saved {
        let mut saved = self.stored.clone();
        self.unsaved.iter().cloned().for_each(|change| saved.apply(change));
        saved.for_latest()
    }

    /// Why something is unsaved, if anything is.
    pub fn complaint(&self) -> Option<&str> {
        self.complaint.as_deref()
    }

    /// Takes what the game has still to be told.
    pub fn news(&mut self) -> Vec<Event> {
        take(&mut self.news)
    }

    /// Does some work on a file, and does it again after a repair if the file is damaged.
    fn repairing<T: Kept, R>(
        &mut self,
        file: &SaveFile<T>,
        work: impl Fn(&SaveFile<T>) -> Result<R, Error>,
    ) -> Result<R, Error> {
        let why = match work(file) {
            Err(Error { fault: Fault::Damaged(why), .. }) => why,
            result => return result,
        };
        let unmended = |Error { path, fault }| {
            let fault = Fault::Damaged(format!("{why}, and it cannot be set aside: {fault}"));
            Error { path, fault }
        };
        if let Some(Repair { set_aside, restored }) = file.repair().map_err(unmended)? {
            let outcome = match restored {
                true => "its backup is restored",
                false => "with no sound backup it starts afresh",
            };
            let (file, kept) = (self.name(file.path()), self.name(&set_aside));
            self.news.push(Event::Notice(format!(
                "{file} was damaged, and {outcome}. The damaged file is kept as {kept}."
            )));
        }
        work(file)
    }

    /// Writes one file's unsaved changes in order. Those that cannot be written stay unsaved.
    fn write<T: Kept + PartialEq>(
        &mut self,
        name: &str,
        part: impl Fn(&mut Saved) -> &mut T,
    ) -> Result<(), Error> {
        let file = self.file::<T>(name);
        let forgets = |change: &Change| matches!(change.unwrapped(), (_, Change::Forget(_)));
        loop {
            let waiting: Vec<_> = self.unsaved.iter().filter(|c| c.file() == name).collect();
            // Forgetting keeps a copy, which must have every lesson that came before it.
            let Some(run) = waiting.chunk_by(|a, b| !forgets(a) && !forgets(b)).next() else {
                return Ok(());
            };
            let run: Vec<Change> = run.iter().copied().cloned().collect();
            let apply = |value: &mut T| {
                let mut saved = Saved::default();
                swap(part(&mut saved), value);
                run.iter().cloned().for_each(|change| saved.apply(change));
                swap(part(&mut saved), value);
            };
            if forgets(&run[0]) {
                let forget = |value: &mut T| {
                    let whole = value.clone();
                    apply(value);
                    whole
                };
                self.repairing(&file, |file| file.discard(forget))?;
            } else {
                self.repairing(&file, |file| file.update(apply))?;
            }
            self.unsaved.extract_if(.., |c| c.file() == name).take(run.len()).for_each(drop);
        }
    }
}
