//! `mancuna memory`: show, find, merge and forget what the computer has learned.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use serde_json::json;

use crate::coach::solved;
use crate::learner::{Fact, Memory};
use crate::platform;
use crate::rules::Side;
use crate::storage::SaveFile;

#[derive(Subcommand)]
pub enum Command {
    /// Draw each position that the computer has learned
    Show {
        /// A memory file to show instead of your own
        file: Option<PathBuf>,
    },
    /// Print where the memory file is
    Path,
    /// Add another memory's lessons, proving each one again
    Import {
        /// The memory file to add
        file: PathBuf,
    },
    /// Start again with a naive computer, keeping a copy of the old memory
    Forget,
}

impl Command {
    pub fn run(self, json: bool, out: &mut dyn Write) -> Result<()> {
        let own = SaveFile::<Memory>::in_folder(&platform::home()?);
        let (object, text) = match self {
            Command::Show { file: Some(file) } => show(&read_named(file)?),
            Command::Show { file: None } => show(&own.read()?.unwrap_or_default()),
            Command::Path => {
                let path = own.path().display().to_string();
                (json!({ "path": path }), path)
            }
            Command::Import { file } => {
                let other = read_named(file)?;
                let mut before = 0;
                let merged = own.update(|memory| {
                    before = memory.traps();
                    memory.learn(other.lessons());
                })?;
                let (added, traps) = (merged.traps() - before, merged.traps());
                let text = format!("Traps added: {added}. {}", knows(&merged));
                (json!({ "added": added, "traps": traps }), text)
            }
            Command::Forget => {
                let copy = own.forget()?.map(|path| path.display().to_string());
                let text = match &copy {
                    Some(copy) => format!("Forgotten. To undo: mancuna memory import \"{copy}\""),
                    None => "There was nothing to forget.".into(),
                };
                (json!({ "copy": copy }), text)
            }
        };
        Ok(writeln!(out, "{}", if json { object.to_string() } else { text })?)
    }
}

/// A memory file that the user named. If it is the game's own, its backup is kept up too.
pub fn named(path: PathBuf) -> SaveFile<Memory> {
    let real = |path: &Path| path.canonicalize().ok();
    match platform::home().map(|home| SaveFile::in_folder(&home)) {
        Ok(own) if real(&path).is_some() && real(&path) == real(own.path()) => own,
        _ => SaveFile::at(path),
    }
}

fn read_named(path: PathBuf) -> Result<Memory> {
    SaveFile::at(&path).read()?.with_context(|| format!("{}: no such file", path.display()))
}

pub fn knows(memory: &Memory) -> String {
    format!("The computer knows {} of the {} traps.", memory.traps(), solved::trap_count())
}

fn show(memory: &Memory) -> (serde_json::Value, String) {
    let object = |(Fact { position, verdict, moves }, loss): (Fact, usize)| {
        let position = position.to_string();
        json!({ "position": position, "verdict": verdict, "moves": moves, "loss": loss })
    };
    let positions: Vec<_> = memory.facts().map(object).collect();
    let boards: String = memory.facts().map(|(fact, loss)| little_board(fact, loss)).collect();
    (json!({ "traps": memory.traps(), "positions": positions }), knows(memory) + &boards)
}

fn little_board(fact @ Fact { position, moves, .. }: Fact, loss: usize) -> String {
    let board = position.board();
    let cell = |counters: &u8| format!(" {counters} |");
    let near: String = board.row(Side::Near).iter().map(cell).collect();
    let far: String = board.row(Side::Far).iter().rev().map(cell).collect();
    let rule = "---+".repeat(board.holes());
    let (kind, fate) = if fact.is_trap() { ("Trap", "wins") } else { ("Dead end", "loses") };
    let plural = if moves == 1 { "" } else { "s" };
    format!(
        "\n
  +{rule}
  |{far}  {kind} {position}, taught by loss {loss}
  +{rule}
> |{near}  This row is to move, and {fate} in {moves} move{plural}
  +{rule}"
    )
}
