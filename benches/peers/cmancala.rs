//! Talks to LifesLight's CMancala 12.2, which keeps its endgame tables in its working folder.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use mancuna::rules::{Board, Rules, Side};

/// Two to this power is the size of hash table that solved 6x4 soonest.
const CACHE: &str = "22";

pub struct CMancala {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl CMancala {
    /// A solver that has loaded, or else built, an endgame table of `chips`.
    pub fn solver(program: &Path, folder: &Path, rules: Rules, chips: u8) -> Result<CMancala> {
        let mode = if rules == Rules::Avalanche { "avalanche" } else { "classic" };
        let arguments = ["--api", "--cache", CACHE, "--mode", mode, "--egdb", &chips.to_string()];
        let mut solver = CMancala::start(program, folder, &arguments)?;
        solver.ask("ROOT 4", "OK CODE")?;
        Ok(solver)
    }

    /// A player of standard 6x6, which finishes the depth that it is on when `time` is up.
    pub fn player(program: &Path, folder: &Path, chips: u8, time: Duration) -> Result<CMancala> {
        let mut player = CMancala::start(program, folder, &[])?;
        let settings = format!(
            "stones 6\ncache {CACHE}\negdb {chips}\ntime {}\nplayer 1 ai\nplayer 2 ai\nautoplay false\nprogress false",
            time.as_secs_f64()
        );
        player.ask(&format!("{settings}\nstart\nencode"), "Code")?;
        Ok(player)
    }

    pub fn solve(&mut self, board: &Board) -> Result<i16> {
        let value: i16 = self.ask(&format!("SOLVE {}", code(board, 0)), "OK EVAL")?.parse()?;
        Ok(value + board.lead(Side::Near))
    }

    pub fn choose(&mut self, board: &Board) -> Result<usize> {
        // It needs the chips to add up, and plays for the margin whoever has the stored ones.
        let stored = board.store(Side::Near) + board.store(Side::Far);
        let hole: usize =
            self.ask(&format!("load {}\nstep", code(board, stored)), "Move:")?.parse()?;
        Ok(hole - 1)
    }

    fn start(program: &Path, folder: &Path, arguments: &[&str]) -> Result<CMancala> {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let output = BufReader::new(process.stdout.take().context("no output")?);
        Ok(CMancala { process, output })
    }

    /// Sends commands, and returns the word that follows `label` in the reply.
    fn ask(&mut self, commands: &str, label: &str) -> Result<String> {
        writeln!(self.process.stdin.as_ref().context("no input")?, "{commands}")?;
        for line in (&mut self.output).lines() {
            if let Some((_, rest)) = line?.split_once(label) {
                return Ok(rest.split_whitespace().next().unwrap_or_default().into());
            }
        }
        bail!("CMancala did not answer {commands:?}")
    }
}

impl Drop for CMancala {
    fn drop(&mut self) {
        // Waiting closes its input first, which makes it quit.
        let _ = self.process.wait();
    }
}

/// A byte a pit above a bit for the turn. The second store is cut short there, so it stays empty.
fn code(board: &Board, first_store: u16) -> String {
    let pits = [board.row(Side::Near), &[first_store], board.row(Side::Far)].concat();
    let packed = pits.iter().rev().fold(0u128, |packed, &chips| packed << 8 | u128::from(chips));
    format!("{:027x}", packed << 1 | 1)
}
