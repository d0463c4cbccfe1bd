//! `mancuna memory`: show, find, merge, compare and forget what the computer has learned.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::named::one_of;
use super::player;
use crate::app::{Backup, Name};
use crate::coach::{Comparison, Progress, Standing, solved};
use crate::learner::{Fact, Memory};
use crate::platform::{self, Disk};
use crate::rules::Side;
use crate::rules::mancuna::Size;
use crate::storage::{SaveFile, Store, looks_like};

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    task: Task,
    /// The board; without it classic, but an import takes every board in its file
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Size>())]
    board: Option<Size>,
    /// Whose opponent; without it, that of whoever played last
    #[arg(long, global = true, value_name = "NAME")]
    player: Option<Name>,
}

#[derive(Subcommand)]
enum Task {
    /// Draw each position that the computer has learned
    Show {
        /// A memory file to show instead of your own
        file: Option<PathBuf>,
    },
    /// Print where the memory file is, which holds every board
    Path,
    /// Add another memory's lessons, proving each one again
    Import {
        /// The memory file to add
        file: PathBuf,
    },
    /// Set memories side by side, with what they would know pooled
    Compare {
        /// The memory files
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Add the pooled lessons to this memory file
        #[arg(long, value_name = "FILE")]
        pool: Option<PathBuf>,
    },
    /// Start a board again with a naive computer, keeping a copy of what it knew
    Forget,
}

impl Command {
    pub fn run(self, json: bool, out: &mut dyn Write) -> Result<()> {
        let home = platform::home()?;
        let roster = player::roster(&home)?;
        let player = player::find(&roster, self.player)?;
        let own = SaveFile::<Memory>::in_folder(&player::folder(&home, player));
        let size = self.board.unwrap_or_default();
        let (object, text) = match self.task {
            Task::Show { file: Some(file) } => show(&read_named(&file)?, size),
            Task::Show { file: None } => show(&own.read()?.unwrap_or_default(), size),
            Task::Path => {
                let path = own.path().display().to_string();
                (json!({ "path": path }), path)
            }
            Task::Import { file } => import(&own, &file, self.board)?,
            Task::Compare { files, pool } => return compare(&files, pool, size, json, out),
            Task::Forget => {
                let copy = own.discard(|memory| memory.forget(size))?;
                let copy = copy.map(|path| path.display().to_string());
                let whose = player::option(&roster, player);
                let text = match &copy {
                    Some(copy) => {
                        format!("Forgotten. To undo: mancuna memory import \"{copy}\"{whose}")
                    }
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
    let Ok(home) = platform::home() else { return SaveFile::at(path) };
    let roster = player::roster(&home).unwrap_or_default();
    let folders = roster.players().iter().map(|&player| player::folder(&home, player));
    let mut own = folders.map(|folder| SaveFile::in_folder(&folder));
    let same = own.find(|own| real(&path).is_some() && real(&path) == real(own.path()));
    same.unwrap_or_else(|| SaveFile::at(path))
}

fn read_named(path: &Path) -> Result<Memory> {
    if Disk.read(path).ok().flatten().is_some_and(|bytes| looks_like::<Backup>(&bytes)) {
        bail!(
            "{}: it is a whole backup. Import it in the game, under OPTIONS, FILES",
            path.display()
        );
    }
    SaveFile::at(path).read()?.with_context(|| format!("{}: no such file", path.display()))
}

/// The boards that a memory knows anything of.
fn boards(memory: &Memory) -> impl Iterator<Item = Size> {
    Size::ALL.into_iter().filter(|&size| memory.on(size).lessons().len() > 0)
}

pub fn knows(memory: &Memory, size: Size) -> String {
    let progress = Progress::of(memory, size);
    let traps = progress.known;
    // Only on the classic board does it need, or ever meet, every trap.
    if size == Size::Classic {
        return format!("The computer knows {traps} of the {} traps.", solved::trap_count());
    }
    let how_far = match progress.percent() {
        100 => "cannot be beaten from any start that is not already lost".into(),
        percent => format!("is {percent}% of the way to unbeatable"),
    };
    let plural = if traps == 1 { "" } else { "s" };
    format!("On the {size} board the computer knows {traps} trap{plural}, and {how_far}.")
}

fn import(own: &SaveFile<Memory>, file: &Path, only: Option<Size>) -> Result<(Value, String)> {
    let other = read_named(file)?;
    let mut sizes = Vec::from_iter(boards(&other));
    match only {
        _ if sizes.is_empty() => sizes.push(only.unwrap_or_default()),
        Some(size) if sizes.contains(&size) => sizes = vec![size],
        Some(size) => bail!("{}: it knows the {} board, not the {size}", file.display(), sizes[0]),
        None => {}
    }
    let mut before = 0;
    let merged = own.update(|memory| {
        before = memory.traps();
        memory.learn(sizes.iter().flat_map(|&size| other.on(size).lessons()));
    })?;
    let added = merged.traps() - before;
    let traps: usize = sizes.iter().map(|&size| merged.on(size).traps()).sum();
    let known = Vec::from_iter(sizes.iter().map(|&size| knows(&merged, size))).join("\n");
    Ok((json!({ "added": added, "traps": traps }), format!("Traps added: {added}. {known}")))
}

fn compare(
    files: &[PathBuf],
    pool_file: Option<PathBuf>,
    size: Size,
    json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let memories = files.iter().map(|file| read_named(file)).collect::<Result<Vec<_>>>()?;
    let Comparison { each, pooled, pool } = Comparison::of(size, &memories);
    if let Some(file) = pool_file {
        named(file).update(|memory| memory.learn(pool.lessons()))?;
    }
    let rows = files.iter().map(|file| file.display().to_string()).zip(each);
    if json {
        for (name, Standing { lessons, traps, unique, progress }) in rows {
            let object = json!({
                "name": name, "traps": traps, "lessons": lessons, "unique": unique,
                "progress": progress.percent(), "pooled": pooled.traps,
            });
            writeln!(out, "{object}")?;
        }
        return Ok(());
    }
    writeln!(out, "lessons  traps  unique  progress  on the {size} board")?;
    for (name, standing) in rows.chain([("all of them pooled".into(), pooled)]) {
        let Standing { lessons, traps, unique, progress } = standing;
        let (name, percent) = (name.replace(char::is_control, "?"), progress.percent());
        writeln!(out, "{lessons:7}  {traps:5}  {unique:6}  {percent:7}%  {name}")?;
    }
    Ok(())
}

fn show(memory: &Memory, size: Size) -> (Value, String) {
    let object = |(Fact { position, verdict, moves }, loss): (Fact, usize)| {
        let position = position.to_string();
        json!({ "position": position, "verdict": verdict, "moves": moves, "loss": loss })
    };
    let known = memory.on(size);
    let positions: Vec<_> = known.facts().map(object).collect();
    let mut text = knows(memory, size);
    for other in boards(memory).filter(|&other| other != size) {
        text += &format!("\nIt has lessons for another board too: add --board {other}.");
    }
    text.extend(known.facts().map(|(fact, loss)| little_board(fact, loss)));
    (json!({ "traps": known.traps(), "positions": positions }), text)
}

fn little_board(fact @ Fact { position, moves, .. }: Fact, loss: usize) -> String {
    let board = position.board();
    let cell = |counters: &u16| format!(" {counters} |");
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
