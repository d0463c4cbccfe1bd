//! `mancuna memory`: show, find, merge and forget what the computer has learned.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Subcommand;
use serde_json::json;

use crate::coach::solved;
use crate::learner::{Fact, Memory};
use crate::rules::Side;
use crate::storage::{self, SaveFile};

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
        let own = SaveFile::<Memory>::in_folder(&storage::home()?);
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
    let (near, far) = (board.row(Side::Near), board.row(Side::Far));
    let (kind, fate) = if fact.is_trap() { ("Trap", "wins") } else { ("Dead end", "loses") };
    let plural = if moves == 1 { "" } else { "s" };
    format!(
        "\n
  +---+---+
  | {} | {} |  {kind} {position}, taught by loss {loss}
  +---+---+
> | {} | {} |  This row is to move, and {fate} in {moves} move{plural}
  +---+---+",
        far[1], far[0], near[0], near[1]
    )
}
