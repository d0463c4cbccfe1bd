//! Runs Geoffrey Irving's `generator` and `kalah-s`, which play `empty-capture`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mancuna::rules::{Board, Side};

pub struct Irving {
    solver: PathBuf,
    table: PathBuf,
    chips: u8,
}

impl Irving {
    /// Builds an endgame table of `chips` in `folder`, unless it is there already.
    pub fn new(generator: &Path, solver: &Path, folder: &Path, chips: u8) -> Result<Irving> {
        let table = folder.join(format!("irving-{chips}.dat"));
        if !table.exists() {
            let mut process =
                (Command::new(generator).arg(&table).stdin(Stdio::piped()).stdout(Stdio::null()))
                    .spawn()
                    .with_context(|| format!("cannot run {}", generator.display()))?;
            // Four bits an entry; complete the table; save and quit.
            writeln!(process.stdin.as_ref().context("no input")?, "4\nc {chips}\nq")?;
            ensure!(process.wait()?.success(), "the generator failed");
        }
        Ok(Irving { solver: solver.into(), table, chips })
    }

    /// The value, and the time that it reports for the search alone.
    pub fn solve(&self, board: &Board) -> Result<(i16, Duration)> {
        let pits = [board.row(Side::Near), &[0], board.row(Side::Far), &[0]].concat();
        let output = Command::new(&self.solver)
            .args(["-j", "-t", "22", "-e", &self.chips.to_string(), "-E"])
            .args([self.table.as_os_str(), "p".as_ref()])
            .args(pits.iter().map(u16::to_string))
            .output()
            .with_context(|| format!("cannot run {}", self.solver.display()))?;
        let text = String::from_utf8(output.stdout)?;
        let after = |label| {
            let (_, rest) = text.split_once(label).context("no answer")?;
            rest.trim_start().split([',', '\n']).next().context("no answer")
        };
        let value: i16 = after(", r ")?.parse()?;
        Ok((
            value + board.lead(Side::Near),
            Duration::from_secs_f64(after("Thinking time:")?.parse()?),
        ))
    }
}
