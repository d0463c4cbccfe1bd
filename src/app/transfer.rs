//! Saved data on its way out of the game as a file, or into it.

use std::io;

use super::go::{Dialog, Go};
use super::launch::Host;
use super::messages::Request;
use super::saved::{Backup, Change, Saved};
use super::widgets::counted;
use super::world::World;
use crate::learner::Memory;
use crate::rules::mancuna::Size;
use crate::storage::{Fault, decode, encode, looks_like};

/// What a file that was brought holds.
pub enum Brought {
    Memory(Box<Memory>),
    Backup(Box<Saved>),
}

/// The choices for moving an opponent, or everything, to another machine.
pub fn menu(world: &World) -> Dialog {
    let (memory, by_dropping) = match world.host {
        Host::Window => ("SAVE ITS MEMORY", ""),
        Host::Page => ("DOWNLOAD ITS MEMORY", " You can drop a file on the page, too."),
    };
    let text = format!(
        "Take your opponent's memory to another machine, or a backup of every player. Importing \
         either one only adds to what is here.{by_dropping}"
    );
    let menu = Dialog::new("FILES", text)
        .offer("BACK", |_| Go::Pop)
        .offer(memory, |world| export(&memory_file(world), encode(&world.saved.memory), world));
    offer_backup(menu, world).offer("IMPORT A FILE", |world| {
        world.requests.push(Request::Import);
        Go::Stay
    })
}

/// A name that tells a class's files apart. Only letters and digits are safe on every system.
fn memory_file(world: &World) -> String {
    let player = world.player();
    let letters = player.name.as_str().replace(|c: char| !c.is_alphanumeric(), "");
    let stem = if player.is_named() && !letters.is_empty() { &letters } else { "memory" };
    format!("mancuna-{stem}.bin")
}

/// The traps in a memory, board by board if it knows more than the classic one.
pub fn traps_known(memory: &Memory) -> String {
    if memory.traps() == memory.on(Size::Classic).traps() {
        return counted(memory.traps(), "trap");
    }
    let boards = Size::ALL.into_iter().filter(|&size| memory.on(size).traps() > 0);
    let on = |size| format!("{} on the {size} board", counted(memory.on(size).traps(), "trap"));
    Vec::from_iter(boards.map(on)).join(", ")
}

/// Adds the choice of a whole backup to a dialog.
pub fn offer_backup(dialog: Dialog, world: &World) -> Dialog {
    let name = if world.host == Host::Page { "DOWNLOAD A BACKUP" } else { "SAVE A BACKUP" };
    dialog.offer(name, |world| {
        let bytes = Backup::of(&world.saved).and_then(|backup| encode(&backup));
        export("mancuna-backup.bin", bytes, world)
    })
}

pub fn export(name: &str, bytes: io::Result<Vec<u8>>, world: &mut World) -> Go {
    match bytes {
        Ok(bytes) => {
            world.requests.push(Request::Export(name.into(), bytes));
            Go::Stay
        }
        Err(error) => Dialog::notice(format!("Cannot make {name}: {error}.")).show(),
    }
}

/// As much of a file's name as there is room for.
pub fn shown(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(60).collect()
}

/// What a file holds, or else a dialog that says what is wrong with it.
pub fn read(name: &str, bytes: &[u8]) -> Result<Brought, Dialog> {
    let refusal = |why: &str| {
        Dialog::new("NOT IMPORTED", format!("{} {why}. Nothing has changed.", shown(name)))
            .offer("OK", |_| Go::Pop)
    };
    let brought = if looks_like::<Backup>(bytes) {
        decode(bytes).and_then(Backup::open).map(Box::new).map(Brought::Backup)
    } else if looks_like::<Memory>(bytes) {
        decode(bytes).map(Box::new).map(Brought::Memory)
    } else {
        return Err(refusal("is not a Mancuna memory or backup, nor the record of a game"));
    };
    brought.map_err(|fault| match fault {
        Fault::Newer(_) => refusal("was saved by a newer Mancuna"),
        fault => refusal(&format!("is {fault}")),
    })
}

/// Adds a memory or a backup to what is saved, and says what came of it.
pub fn import(name: &str, bytes: &[u8], world: &mut World) -> Dialog {
    let changes = match read(name, bytes) {
        Ok(Brought::Memory(memory)) => vec![Change::Learn(memory.lessons().into())],
        Ok(Brought::Backup(saved)) => world.saved.missing(&saved),
        Err(refusal) => return refusal,
    };
    let before = contents(&world.saved);
    for change in changes {
        match change {
            Change::Settings(old, new) => world.change_settings(|now| now.follow(old, new)),
            change => world.keep(change),
        }
    }
    let mut added = Vec::new();
    for ((noun, after), (_, before)) in contents(&world.saved).into_iter().zip(before) {
        if after > before {
            added.push(counted(after - before, noun));
        }
    }
    let added = if added.is_empty() { "nothing new".into() } else { added.join(", ") };
    let known = traps_known(&world.saved.memory);
    let text = format!("{} adds {added}. Your opponent knows {known}.", shown(name));
    Dialog::new("IMPORTED", text).offer("OK", |_| Go::Pop)
}

/// How many there are of each thing that a file can add, over all the players.
fn contents(saved: &Saved) -> [(&'static str, usize); 6] {
    let everyone = || saved.roster.players().iter().map(|player| saved.of(player.id));
    let games = everyone().map(|own| {
        let kalah = own.kalah.listed().count();
        let series = own.free_play.games().len() + own.two_players.games().len();
        series + own.challenge.games().len() + kalah
    });
    [
        ("player", everyone().count()),
        ("trap", everyone().map(|own| own.memory.traps()).sum()),
        ("record", everyone().map(|own| own.records.len()).sum()),
        ("game", games.sum()),
        ("card", everyone().map(|own| own.cards.traps()).sum()),
        ("puzzle", everyone().map(|own| own.journal.solved.len()).sum()),
    ]
}
