//! `mancuna analyze`: the best move and the value of one position or of many.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};

use super::answer::{self, Answer};
use super::batch::Batch;
use super::options::{self, RuleSet, Start, usage};
use super::progress::{Progress, note};
use crate::engine::{Engine, Resources, Scope};
use crate::rules::{Board, Game, MAX_HOLES};

/// The most megabytes that either table can be allowed.
const MOST_MEGABYTES: i64 = 1 << 18;
/// After this many bad lines in a row, the input is something other than positions.
const MOST_BAD_LINES: usize = 100;

/// False only while a search should go on. Ctrl-C sets it, or quits if it is set already.
static STOP: AtomicBool = AtomicBool::new(true);

#[derive(Args)]
pub struct Analyze {
    /// The mover's row, the opponent's row and the stores, as in 4,4,4/4,4,4/0,0, or - to read a
    /// position a line from standard input [default: the start]
    #[arg(conflicts_with_all = ["holes", "chips"])]
    position: Vec<String>,
    #[command(flatten)]
    set: RuleSet,
    #[command(flatten)]
    start: Start,
    /// Holes to play first, each counted from 1 at its own mover's left
    #[arg(long, value_name = "3,6", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=MAX_HOLES as i64))]
    moves: Vec<u8>,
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
    /// The most megabytes that the hash table may grow to
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = value_parser!(u32).range(1..=MOST_MEGABYTES))]
    hash: u32,
    /// The most megabytes that the endgame table may grow to
    #[arg(long, value_name = "MB", default_value_t = 1200, value_parser = value_parser!(u32).range(..=MOST_MEGABYTES))]
    endgames: u32,
    /// Build the endgame table to this many chips first, as far as --endgames allows
    #[arg(long, value_name = "CHIPS")]
    table: Option<u8>,
}

impl Analyze {
    pub fn run(self, json: bool, out: &mut dyn Write) -> anyhow::Result<()> {
        let quit_or_stop = || {
            if STOP.swap(true, Relaxed) {
                std::process::exit(130);
            }
        };
        ctrlc::set_handler(quit_or_stop)?;
        let engine = &mut Engine::new(self.resources());
        let board = match &self.position[..] {
            [] => self.start.board(),
            [dash] if dash == "-" => return self.run_batch(engine, json, out),
            words => options::position(words)?,
        };
        let game = self.game(board).map_err(|error| usage(format_args!("{error:#}")))?;
        let (answer, _) = self.answer(engine, game);
        Ok(writeln!(out, "{}", if json { answer.json() } else { answer.page() })?)
    }

    /// Answers each good line, and reports each bad one by its number.
    fn run_batch(
        &self,
        engine: &mut Engine,
        json: bool,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let (mut good, mut bad, mut bad_in_a_row) = (0, 0, 0);
        for line in Batch::new(io::stdin().lock()) {
            let (number, board) = line.context("cannot read the positions")?;
            match board.map_err(Into::into).and_then(|board| self.game(board)) {
                Ok(game) => {
                    let (answer, interrupted) = self.answer(engine, game);
                    writeln!(out, "{}", if json { answer.json() } else { answer.line() })?;
                    ensure!(!interrupted, "interrupted at line {number}");
                    (good, bad_in_a_row) = (good + 1, 0);
                }
                Err(error) => {
                    note(format_args!("mancuna: line {number}: {error:#}"));
                    (bad, bad_in_a_row) = (bad + 1, bad_in_a_row + 1);
                    ensure!(
                        bad_in_a_row < MOST_BAD_LINES,
                        "giving up after {MOST_BAD_LINES} bad lines in a row"
                    );
                }
            }
        }
        match (good, bad) {
            (0, 0) => bail!("there were no positions on standard input"),
            (_, 0) => Ok(()),
            _ => bail!("{bad} of {} lines could not be answered", good + bad),
        }
    }

    fn resources(&self) -> Resources {
        let bytes = |megabytes: u32| (megabytes as usize).saturating_mul(1 << 20);
        Resources {
            threads: self.threads.map_or_else(|| Resources::default().threads, usize::from),
            hash_bytes: bytes(self.hash),
            endgame_bytes: bytes(self.endgames),
        }
    }

    /// The game from `board` after `--moves`.
    fn game(&self, board: Board) -> anyhow::Result<Game> {
        let mut game = Game::kalah(self.set.rules, board);
        for (&hole, number) in self.moves.iter().zip(1..) {
            game.play(usize::from(hole) - 1)
                .with_context(|| format!("move {number} of --moves"))?;
        }
        Ok(game)
    }

    /// Searches a position, and says whether Ctrl-C cut that short.
    fn answer(&self, engine: &mut Engine, game: Game) -> (Answer, bool) {
        let scope = Scope { every_hole: self.all, limit: (!self.exact).then_some(self.time) };
        if let Some(chips) = self.table {
            engine.prepare(self.set.rules, game.now().board.holes(), chips);
        }
        let mut progress = Progress::start();
        STOP.store(false, Relaxed);
        let analysis = engine.analyze(&game, scope, &STOP, &mut |so_far| {
            progress.report(|| {
                format!("{}, {} million nodes", answer::verdict(so_far), so_far.nodes / 1_000_000)
            });
        });
        let (rules, every_hole, time) = (self.set.rules, self.all, progress.elapsed());
        (
            Answer { rules, board: game.now().view(), analysis, every_hole, time },
            STOP.swap(true, Relaxed),
        )
    }
}
