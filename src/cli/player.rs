//! The player that a command acts for.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::app::{Name, Player, Roster};
use crate::storage::SaveFile;

pub fn roster(home: &Path) -> Result<Roster> {
    Ok(SaveFile::in_folder(home).read()?.unwrap_or_default())
}

/// The player with a name, or else whoever played last.
pub fn find(roster: &Roster, name: Option<Name>) -> Result<Player> {
    let Some(name) = name else {
        return Ok(roster.get(roster.latest()).unwrap_or_else(Player::unnamed));
    };
    let Some(player) = roster.named(name) else {
        let known = Vec::from_iter(roster.present().map(|player| player.name.to_string()));
        bail!("no player is called {name}. The players are: {}", known.join(", "));
    };
    Ok(player)
}

/// The folder that a player's files are in.
pub fn folder(home: &Path, player: Player) -> PathBuf {
    home.join(player.id.path("")).components().collect()
}

/// The option that names a player in a command to be pasted, if there are others to tell them from.
pub fn option(roster: &Roster, player: Player) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || c == ' ';
    match player.name.as_str() {
        _ if roster.players().len() == 1 => String::new(),
        name if name.chars().all(is_plain) => format!(" --player \"{name}\""),
        // No way of quoting signs suits every shell.
        _ => " --player NAME".into(),
    }
}
