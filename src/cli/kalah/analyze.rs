//! `mancuna analyze`: the best move and the value of one position or of many.

use std::fs::File;
use std::io::{self, Read, Write};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::analyst::Analyst;
use super::batch::Batch;
use super::input::{Input, Source};
use super::options::{self, RuleSet, Start, usage};
use super::progress::note;
use crate::engine::{Resources, Scope};
use crate::rules::{Board, Game};

/// The most mebibytes that either table can be allowed.
const MOST_MEBIBYTES: i64 = 1 << 18;
/// After this many bad lines in a row, the input is something other than positions.
const MOST_BAD_LINES: usize = 100;

#[derive(Args)]
pub struct Analyze {
    /// The mover's row, the opponent's row and the stores, as in 4,4,4/4,4,4/0,0; or a file with a
    /// position a line, or - for standard input [default: the start]
    position: Vec<String>,
    #[command(flatten)]
    set: RuleSet,
    #[command(flatten)]
    start: Start,
    /// Holes to play first, as in 3,6 or 3-6 4 or C,F, each counted from its own mover's left
    #[arg(long, value_name = "HOLES", num_args = 1..)]
    moves: Vec<String>,
    /// Value every hole, and not the best alone
    #[arg(long)]
    all: bool,
    /// Seconds a position, after which the answer is an estimate
    #[arg(long, value_name = "S", default_value = "10", value_parser = options::seconds)]
    time: Duration,
    /// Take as long as an exact answer needs; Ctrl-C prints the best so far
    #[arg(long, conflicts_with = "time")]
    exact: bool,
    /// Threads to search with [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most mebibytes that the hash table may grow to
    #[arg(long, value_name = "MiB", default_value_t = 512, value_parser = value_parser!(u32).range(1..=MOST_MEBIBYTES))]
    hash: u32,
    /// The most mebibytes that the endgame table may grow to
    #[arg(long, value_name = "MiB", default_value_t = 1200, value_parser = value_parser!(u32).range(..=MOST_MEBIBYTES))]
    endgames: u32,
    /// Build the endgame table to this many chips first, as far as --endgames allows
    #[arg(long, value_name = "CHIPS")]
    table: Option<u8>,
}

impl Analyze {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let Input { source, moves } =
            Input::read(&self.position, &self.moves, self.start.size.holes())?;
        if self.start.chips.is_some() && !matches!(source, Source::Start) {
            return Err(usage("--chips sets up a start, and cannot be used with a position"));
        }
        let scope = Scope { every_hole: self.all, limit: (!self.exact).then_some(self.time) };
        let mut analyst = Analyst::new(self.set.rules, self.resources(), scope, self.table)?;
        let board = match source {
            Source::Start => self.start.board(),
            Source::Typed(board) => board,
            Source::StandardInput => {
                let text = io::stdin().lock();
                return self.run_batch(text, "standard input", &moves, analyst, json, out);
            }
            Source::File(path) => {
                let name = path.display().to_string();
                let text = File::open(path).with_context(|| format!("cannot read {name}"))?;
                return self.run_batch(text, &name, &moves, analyst, json, out);
            }
        };
        let game = self.game(board, &moves).map_err(|error| usage(format_args!("{error:#}")))?;
        let (findings, _) = analyst.search(game);
        Ok(writeln!(out, "{}", if json { findings.json() } else { findings.page() })?)
    }

    /// Answers each good line, and reports each bad one by its number.
    fn run_batch(
        &self,
        text: impl Read,
        name: &str,
        moves: &[usize],
        mut analyst: Analyst,
        json: bool,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let mut batch = Batch::new(text, self.start.size.holes());
        let (mut good, mut bad, mut bad_in_a_row) = (0, 0, 0);
        while let Some((number, board)) =
            batch.read().with_context(|| format!("cannot read {name}"))?
        {
            match board.and_then(|board| self.game(board, moves)) {
                Ok(game) => {
                    let (findings, interrupted) = analyst.search(game);
                    writeln!(out, "{}", if json { findings.json() } else { findings.line() })?;
                    ensure!(!interrupted, "interrupted at line {number}");
                    (good, bad_in_a_row) = (good + 1, 0);
                }
                Err(error) => {
                    note(format_args!("mancuna: line {number}: {error:#}"));
                    if json {
                        writeln!(
                            out,
                            "{}",
                            json!({ "error": format!("{error:#}"), "line": number })
                        )?;
                    }
                    (bad, bad_in_a_row) = (bad + 1, bad_in_a_row + 1);
                    ensure!(
                        bad_in_a_row < MOST_BAD_LINES,
                        "giving up after {MOST_BAD_LINES} bad lines in a row"
                    );
                }
            }
        }
        match (good, bad) {
            (0, 0) => bail!("there were no positions in {name}"),
            (_, 0) => Ok(()),
            _ => bail!("{bad} of {} lines could not be answered", good + bad),
        }
    }

    fn resources(&self) -> Resources {
        let bytes = |mebibytes: u32| (mebibytes as usize).saturating_mul(1 << 20);
        Resources {
            threads: self.threads.map_or_else(|| Resources::default().threads, usize::from),
            hash_bytes: bytes(self.hash),
            endgame_bytes: bytes(self.endgames),
        }
    }

    /// The game from `board` after `--moves`.
    fn game(&self, board: Board, moves: &[usize]) -> anyhow::Result<Game> {
        let mut game = Game::kalah(self.set.rules, board);
        for (&hole, number) in moves.iter().zip(1..) {
            game.play(hole).with_context(|| format!("move {number} of --moves"))?;
        }
        Ok(game)
    }
}
