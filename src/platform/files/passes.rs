//! The three things that are done for every file in turn: loading, writing and watching.

use std::collections::BTreeSet;

use super::Files;
use crate::app::{EachFile, PlayerId, Saved};
use crate::storage::{Error, Kept, SaveFile, decode};

pub struct Loading<'a> {
    pub files: &'a mut Files,
    pub failures: Vec<Error>,
}

impl EachFile for Loading<'_> {
    fn file<T: Kept>(&mut self, name: &str, part: impl Fn(&mut Saved) -> &mut T) {
        match self.files.repairing(&self.files.file(name), SaveFile::read) {
            Ok(value) => *part(&mut self.files.stored) = value.unwrap_or_default(),
            Err(error) => self.failures.push(error),
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        self.files.stored.roster.ids()
    }
}

pub struct Writing<'a> {
    pub files: &'a mut Files,
    /// The files that have changes waiting.
    pub due: BTreeSet<String>,
    pub failure: Option<Error>,
}

impl EachFile for Writing<'_> {
    fn file<T: Kept + PartialEq>(&mut self, name: &str, part: impl Fn(&mut Saved) -> &mut T) {
        if self.due.contains(name)
            && let Err(error) = self.files.write(name, part)
        {
            self.failure.get_or_insert(error);
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        self.files.players.iter().copied().collect()
    }
}

/// A file that cannot be read just now is left for the next save to repair or complain of.
pub struct Watching<'a>(pub &'a mut Files);

impl EachFile for Watching<'_> {
    fn file<T: Kept>(&mut self, name: &str, part: impl Fn(&mut Saved) -> &mut T) {
        let files = &mut *self.0;
        let Ok(bytes) = files.store.read(&files.folder.join(name)) else { return };
        if files.bytes.get(name) == Some(&bytes) {
            return;
        }
        if let Ok(value) = bytes.as_deref().map(decode).transpose() {
            *part(&mut files.stored) = value.unwrap_or_default();
            files.stale = true;
        }
        files.bytes.insert(name.into(), bytes);
    }

    fn players(&self) -> Vec<PlayerId> {
        let enrolled = BTreeSet::from_iter(self.0.stored.roster.ids());
        enrolled.union(&self.0.players).copied().collect()
    }
}
