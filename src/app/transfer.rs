//! Saved data on its way out of the game as a file, or into it.

use super::go::{Dialog, Go};
use super::launch::Host;
use super::messages::Request;
use super::saved::{Backup, Change, Saved};
use super::widgets::counted;
use super::world::World;
use crate::learner::Memory;
use crate::storage::{Fault, decode, encode, looks_like};

/// The choices for moving an opponent, or everything, to another machine.
pub fn menu(world: &World) -> Dialog {
    let (memory, by_dropping) = match world.host {
        Host::Window => ("SAVE ITS MEMORY", ""),
        Host::Page => ("DOWNLOAD ITS MEMORY", " You can drop a file on the page, too."),
    };
    let text = format!(
        "Take your opponent's memory to another machine, or a backup of everything. Importing \
         either one only adds to what is here.{by_dropping}"
    );
    let menu = Dialog::new("FILES", text)
        .offer("BACK", |_| Go::Pop)
        .offer(memory, |world| export("mancuna-memory.bin", encode(&world.saved.memory), world));
    offer_backup(menu, world).offer("IMPORT A FILE", |world| {
        world.requests.push(Request::Import);
        Go::Stay
    })
}

/// Adds the choice of a whole backup to a dialog.
pub fn offer_backup(dialog: Dialog, world: &World) -> Dialog {
    let name = if world.host == Host::Page { "DOWNLOAD A BACKUP" } else { "SAVE A BACKUP" };
    dialog.offer(name, |world| {
        let bytes = Backup::of(&world.saved).and_then(|backup| encode(&backup));
        export("mancuna-backup.bin", bytes, world)
    })
}

fn export(name: &'static str, bytes: std::io::Result<Vec<u8>>, world: &mut World) -> Go {
    match bytes {
        Ok(bytes) => {
            world.requests.push(Request::Export(name, bytes));
            Go::Stay
        }
        Err(error) => Dialog::notice(format!("Cannot make {name}: {error}.")).show(),
    }
}

/// Adds a memory or a backup to what is saved, and says what came of it.
pub fn import(name: &str, bytes: &[u8], world: &mut World) -> Dialog {
    /// The characters of a file's name that there is room for.
    const NAME_SHOWN: usize = 60;
    let name: String = name.chars().filter(|c| !c.is_control()).take(NAME_SHOWN).collect();
    let refusal = |why: String| {
        Dialog::new("NOT IMPORTED", format!("{name} {why}. Nothing has changed."))
            .offer("OK", |_| Go::Pop)
    };
    let brought = if looks_like::<Backup>(bytes) {
        decode(bytes).and_then(Backup::open)
    } else if looks_like::<Memory>(bytes) {
        decode(bytes).map(|memory| Saved { memory, ..Saved::default() })
    } else {
        return refusal("is not a Mancuna memory or backup".into());
    };
    let brought = match brought {
        Ok(brought) => brought,
        Err(Fault::Newer(_)) => return refusal("was saved by a newer Mancuna".into()),
        Err(fault) => return refusal(format!("is {fault}")),
    };

    let before = contents(&world.saved);
    for change in world.saved.missing(&brought) {
        match change {
            Change::Settings(old, new) => world.change_settings(|now| now.follow(old, new)),
            change => world.keep(change),
        }
    }
    let after = contents(&world.saved);
    let mut added = Vec::new();
    for (nth, noun) in ["trap", "record", "game"].into_iter().enumerate() {
        if after[nth] > before[nth] {
            added.push(counted(after[nth] - before[nth], noun));
        }
    }
    let added = if added.is_empty() { "nothing new".into() } else { added.join(", ") };
    let text = format!("{name} adds {added}. Your opponent knows {}.", counted(after[0], "trap"));
    Dialog::new("IMPORTED", text).offer("OK", |_| Go::Pop)
}

/// The traps, the records and the games in progress.
fn contents(saved: &Saved) -> [usize; 3] {
    let games = saved.free_play.games().len()
        + saved.two_players.games().len()
        + saved.challenge.games().len()
        + saved.kalah.games().iter().filter(|game| game.is_under_way()).count();
    [saved.memory.traps(), saved.records.len(), games]
}
