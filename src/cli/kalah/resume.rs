//! `--checkpoint`: the file that a proof is kept in, and resumed from.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::engine::Checkpoint;
use crate::platform::Disk;
use crate::rules::Game;
use crate::storage::{SaveFile, encode};

/// The proof of `game` in a file. A new file is made at once, so that a path that cannot be written
/// is found out before any work depends on it.
pub fn open(path: &Path, game: Game) -> anyhow::Result<Checkpoint> {
    let Some(kept) = SaveFile::<Checkpoint>::at(path).read()? else {
        let new = Checkpoint::new(game);
        return save(path, &new).map(|()| new);
    };
    let theirs = kept.game();
    ensure!(
        *theirs == game,
        "{}: it is the checkpoint of another game: {} under {} rules, after {} of --moves",
        path.display(),
        theirs.history()[0].view(),
        theirs.variant().rules(),
        theirs.moves().len(),
    );
    Ok(kept)
}

pub fn save(path: &Path, checkpoint: &Checkpoint) -> anyhow::Result<()> {
    let written = encode(checkpoint).and_then(|bytes| Disk::write(path, &bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
