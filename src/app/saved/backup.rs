//! All the saved files in one, to carry to another machine.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::roster::PlayerId;
use super::whole::{EachFile, Saved};
use crate::storage::{Fault, Kept, decode, encode};

/// Each saved file by its path. They keep their own envelopes, so each migrates by itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Backup(BTreeMap<String, Vec<u8>>);

impl Kept for Backup {
    const NAME: &str = "backup";
    const KIND: u8 = b'B';
    /// It rises whenever there is a new file, which an older program would pass over.
    const VERSION: u16 = 3;
}

struct Packing(Saved, Vec<io::Result<(String, Vec<u8>)>>);

impl EachFile for Packing {
    fn file<T: Kept>(&mut self, path: &str, part: impl Fn(&mut Saved) -> &mut T) {
        self.1.push(encode(part(&mut self.0)).map(|bytes| (path.into(), bytes)));
    }

    fn players(&self) -> Vec<PlayerId> {
        self.0.roster.ids()
    }
}

struct Unpacking(Backup, Result<Saved, Fault>);

impl EachFile for Unpacking {
    fn file<T: Kept>(&mut self, path: &str, part: impl Fn(&mut Saved) -> &mut T) {
        let (Some(bytes), Ok(saved)) = (self.0.0.get(path), &mut self.1) else { return };
        match decode(bytes) {
            Ok(value) => *part(saved) = value,
            Err(fault) => self.1 = Err(fault),
        }
    }

    fn players(&self) -> Vec<PlayerId> {
        self.1.as_ref().map_or(Vec::new(), |saved| saved.roster.ids())
    }
}

impl Backup {
    /// A backup of everything, for every player.
    pub fn of(saved: &Saved) -> io::Result<Backup> {
        let mut packing = Packing(saved.clone(), Vec::new());
        Saved::each_file(&mut packing);
        packing.1.into_iter().collect::<Result<_, _>>().map(Backup)
    }

    /// What it holds, if all of it is sound.
    pub fn open(self) -> Result<Saved, Fault> {
        let mut unpacking = Unpacking(self, Ok(Saved::default()));
        Saved::each_file(&mut unpacking);
        unpacking.1.map(Saved::for_latest)
    }
}
