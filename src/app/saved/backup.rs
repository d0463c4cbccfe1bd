//! All the saved files in one, to carry to another machine.

use std::collections::{BTreeMap, HashSet};
use std::io;

use serde::{Deserialize, Serialize};

use super::series::Series;
use super::settings::Settings;
use super::shelf::{Revision, Shelf};
use super::whole::{Change, EachFile, Saved};
use crate::storage::{Fault, Kept, decode, encode};

/// Each saved file by name. They keep their own envelopes, so each migrates by itself.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Backup(BTreeMap<String, Vec<u8>>);

impl Kept for Backup {
    const NAME: &str = "backup";
    const KIND: u8 = b'B';
}

struct Packing(Saved, Vec<io::Result<(String, Vec<u8>)>>);

impl EachFile for Packing {
    fn file<T: Kept>(&mut self, name: &'static str, part: fn(&mut Saved) -> &mut T) {
        self.1.push(encode(part(&mut self.0)).map(|bytes| (name.into(), bytes)));
    }
}

struct Unpacking(Backup, Result<Saved, Fault>);

impl EachFile for Unpacking {
    fn file<T: Kept>(&mut self, name: &'static str, part: fn(&mut Saved) -> &mut T) {
        let (Some(bytes), Ok(saved)) = (self.0.0.get(name), &mut self.1) else { return };
        match decode(bytes) {
            Ok(value) => *part(saved) = value,
            Err(fault) => self.1 = Err(fault),
        }
    }
}

impl Backup {
    /// A backup of everything.
    pub fn of(saved: &Saved) -> io::Result<Backup> {
        let mut packing = Packing(saved.clone(), Vec::new());
        Saved::each_file(&mut packing);
        packing.1.into_iter().collect::<Result<_, _>>().map(Backup)
    }

    /// What it holds, if all of it is sound.
    pub fn open(self) -> Result<Saved, Fault> {
        let mut unpacking = Unpacking(self, Ok(Saved::default()));
        Saved::each_file(&mut unpacking);
        unpacking.1
    }
}

impl Saved {
    /// The changes that add whatever `other` has and this lacks. They take nothing away.
    pub fn missing(&self, other: &Saved) -> Vec<Change> {
        let mut changes = vec![Change::Learn(other.memory.lessons().into())];

        let known: HashSet<_> = self.records.iter().collect();
        let records = other.records.iter().filter(|record| !known.contains(record));
        changes.extend(records.cloned().map(Change::Record));

        let begun = |series: &Series| *series != Series::default();
        changes.extend(absent(&self.free_play, &other.free_play, begun).map(Change::FreePlay));
        changes
            .extend(absent(&self.two_players, &other.two_players, begun).map(Change::TwoPlayers));
        changes.extend(absent(&self.challenge, &other.challenge, |_| true).map(Change::Challenge));
        changes.extend(absent(&self.kalah, &other.kalah, |g| g.is_under_way()).map(Change::Kalah));

        let drafts = other.drafts.0.iter().copied();
        let unedited = drafts.filter(|draft| self.drafts.with_holes(draft.board.holes()).is_none());
        changes.extend(unedited.map(Change::Draft));

        // An option chosen here stands, and the other machine's screen is no guide to this one's.
        let (own, mut settings) = (self.settings, other.settings);
        settings.follow(Settings::default(), own);
        let (scale, full_screen) = (own.scale, own.full_screen);
        changes.push(Change::Settings(own, Settings { scale, full_screen, ..settings }));
        changes
    }
}

fn absent<T: Clone + PartialEq>(
    own: &Shelf<T>,
    other: &Shelf<T>,
    wanted: impl Fn(&T) -> bool,
) -> impl Iterator<Item = Revision<T>> {
    let games =
        other.games().iter().filter(move |game| wanted(game) && !own.games().contains(game));
    games.cloned().map(Revision::adding)
}
