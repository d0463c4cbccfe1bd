//! The folder that a match's games are written to, a file each.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::rules::Scoresheet;

pub struct Records {
    folder: PathBuf,
    number: u32,
}

impl Records {
    pub fn open(folder: PathBuf) -> anyhow::Result<Records> {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Records { folder, number: 0 })
    }

    /// Writes a game under the next number that is free, so that earlier matches are kept.
    pub fn add(&mut self, sheet: &Scoresheet) -> anyhow::Result<()> {
        loop {
            self.number += 1;
            let path = self.folder.join(format!("game-{:04}.txt", self.number));
            let text = sheet.to_string();
            match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                done => return done.with_context(|| format!("cannot write {}", path.display())),
            }
        }
    }
}
