//! `mancuna analyze`: the best move and the value of one position or of many.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::analyst::Analyst;
use super::batch::Batch;
use super::input::{Input, Source};
use super::options::{self, RuleSet, Start, usage};
use super::progress::note;
use super::resume;
use super::spare::free_memory;
use crate::engine::{Checkpoint, MAX_DEPTH, Pursuit, Resources, Scope};
use crate::rules::{Board, Game};

/// The most mebibytes that either table can be allowed.
const MOST_MEBIBYTES: i64 = 1 << 18;
/// What the tables may grow to, in bytes, unless a proof is to take as long as it needs.
const USUAL_HASH: usize = 512 << 20;
const USUAL_ENDGAMES: usize = 1200 << 20;
/// The eighths of the free memory that each may take if it is.
const HASH_EIGHTHS: usize = 2;
const ENDGAME_EIGHTHS: usize = 5;
const USUAL_TIME: Duration = Duration::from_secs(10);
/// The most work that a crash can lose.
const CHECKPOINT_TIME: Duration = Duration::from_secs(60);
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
    /// Seconds a position, after which the answer is an estimate [default: 10, unless there is
    /// another limit]
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    time: Option<Duration>,
    /// Only estimate, looking this many sowings ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_DEPTH)))]
    depth: Option<u8>,
    /// Nodes a position, after which the answer is an estimate
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Take as long as an exact answer needs; Ctrl-C prints the best so far
    #[arg(long, conflicts_with_all = ["time", "depth", "nodes"])]
    exact: bool,
    /// Keep the proof in this file, and resume it from there if it has begun
    #[arg(long, value_name = "FILE", conflicts_with = "depth")]
    checkpoint: Option<PathBuf>,
    /// Threads to search with [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The most mebibytes that the hash table may grow to [default: 512, or with --exact a quarter
    /// of the free memory]
    #[arg(long, value_name = "MiB", value_parser = value_parser!(u32).range(1..=MOST_MEBIBYTES))]
    hash: Option<u32>,
    /// The most mebibytes that the endgame table may grow to [default: 1200, or with --exact five
    /// eighths of the free memory]
    #[arg(long, value_name = "MiB", value_parser = value_parser!(u32).range(..=MOST_MEBIBYTES))]
    endgames: Option<u32>,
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
        if self.checkpoint.is_some() && matches!(source, Source::StandardInput | Source::File(_)) {
            return Err(usage("--checkpoint keeps one proof, and cannot be used with a batch"));
        }
        let mut analyst = Analyst::new(self.set.rules, self.resources(), self.terms(), self.table)?;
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
        let from = match &self.checkpoint {
            Some(path) => resume::open(path, game)?,
            None => Checkpoint::new(game),
        };
        let (findings, _) = analyst.search(&from, self.checkpoint.as_deref());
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
                    let (findings, interrupted) = analyst.search(&Checkpoint::new(game), None);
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

    fn terms(&self) -> Pursuit {
        let timed = !self.exact && self.depth.is_none() && self.nodes.is_none();
        Pursuit {
            scope: Scope { every_hole: self.all, limit: self.time.or(timed.then_some(USUAL_TIME)) },
            depth: self.depth,
            nodes: self.nodes,
            checkpoints: self.checkpoint.as_ref().map(|_| CHECKPOINT_TIME),
            free_memory: Some(free_memory),
        }
    }

    fn resources(&self) -> Resources {
        let free = self.exact.then(free_memory);
        let bytes = |given: Option<u32>, eighths: usize, usual: usize| match given {
            Some(mebibytes) => (mebibytes as usize).saturating_mul(1 << 20),
            None => free.map_or(usual, |free| free / 8 * eighths),
        };
        Resources {
            threads: self.threads.map_or_else(|| Resources::default().threads, usize::from),
            hash_bytes: bytes(self.hash, HASH_EIGHTHS, USUAL_HASH),
            endgame_bytes: bytes(self.endgames, ENDGAME_EIGHTHS, USUAL_ENDGAMES),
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
