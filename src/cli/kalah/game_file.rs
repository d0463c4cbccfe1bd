//! A file that holds a game, as a record or a link.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::app::{Arrival, Misread};
use crate::rules::{Game, MAX_RECORD_BYTES, Scoresheet};

/// The text of a file, or of standard input for `-`, and the game in it.
pub fn open(file: &Path) -> Result<(String, Game)> {
    match file.to_str() {
        Some("-") => read(io::stdin()).context("standard input"),
        _ => (File::open(file).map_err(Into::into).and_then(read))
            .with_context(|| file.display().to_string()),
    }
}

fn read(source: impl Read) -> Result<(String, Game)> {
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let game = match Arrival::read(&bytes) {
        Ok(Arrival::Record(sheet)) => sheet.game().clone(),
        Ok(Arrival::Turn(_, game)) => game,
        Ok(Arrival::Position(Some(_), _) | Arrival::Puzzle(..)) => {
            bail!("the link is to a position, and has no moves")
        }
        Err(Misread::Link(damage)) => return Err(damage.into()),
        _ => Scoresheet::read(&bytes)?.game().clone(),
    };
    Ok((Scoresheet::text(&bytes).context("it is not text")?, game))
}
