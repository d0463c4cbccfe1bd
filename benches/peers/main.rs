//! The engine side by side with the best public solvers. Every value is checked against theirs.
//!
//! `cargo bench --bench peers -- --cmancala FILE --irving FILE --generator FILE`

mod cmancala;
mod irving;

use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use cmancala::CMancala;
use fastrand::Rng;
use irving::Irving;
use mancuna::engine::{Engine, Resources, Scope, Skill, duel};
use mancuna::rules::{Board, Game, Rules};
use tempfile::tempdir;

/// The endgame table that everyone has, where tables are not being timed.
const TABLE: u8 = 20;
/// The table with which each peer solves 6x4 soonest from nothing.
const FIRST_TABLE: u8 = 16;
const BATCH: usize = 500;
const GAMES: u32 = 100;
const PEER_TIME: Duration = Duration::from_millis(100);

static NEVER: AtomicBool = AtomicBool::new(false);

/// Gives a position's value, and the time that its search took.
type Solver = Box<dyn FnMut(&Board) -> Result<(i16, Duration)>>;

#[derive(Parser)]
struct Peers {
    /// CMancala's `Mancala`
    #[arg(long)]
    cmancala: PathBuf,
    /// Irving's `kalah-s`
    #[arg(long)]
    irving: PathBuf,
    /// Irving's `generator`
    #[arg(long)]
    generator: PathBuf,
    /// Where the peers keep their big tables between runs
    #[arg(long, default_value = env!("CARGO_TARGET_TMPDIR"))]
    tables: PathBuf,
    /// Picks the positions and the openings [default: fresh ones]
    #[arg(long, default_value_t = fastrand::u64(..1_000_000), hide_default_value = true)]
    seed: u64,
    #[arg(default_values = ["starts", "tables", "batches", "games"])]
    contests: Vec<Contest>,
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, ValueEnum)]
enum Contest {
    Starts,
    Tables,
    Batches,
    Games,
}

fn main() -> Result<()> {
    if std::env::args().len() <= 2 {
        println!("peers: skipped, as it needs the other solvers; see docs/engine.md");
        return Ok(());
    }
    let mut peers = Peers::parse();
    for path in [&mut peers.cmancala, &mut peers.irving, &mut peers.generator] {
        *path = std::path::absolute(&path)?;
    }
    println!("seed {}", peers.seed);
    peers.contests.iter().try_for_each(|contest| match contest {
        Contest::Starts => peers.starts(),
        Contest::Tables => peers.tables(),
        Contest::Batches => peers.batches(),
        Contest::Games => peers.games(),
    })
}

impl Peers {
    /// Whole processes solving 6x4 from nothing.
    fn starts(&self) -> Result<()> {
        let (start, empty) = (Board::start(6, 4)?, tempdir()?);
        for rules in [Rules::Standard, Rules::EmptyCapture] {
            let (value, theirs) = timed(|| match rules {
                Rules::Standard => {
                    CMancala::solver(&self.cmancala, empty.path(), rules, FIRST_TABLE)?
                        .solve(&start)
                }
                _ => Ok(Irving::new(&self.generator, &self.irving, empty.path(), FIRST_TABLE)?
                    .solve(&start)?
                    .0),
            })?;
            for (label, options) in [("default", &[][..]), ("one thread", &["--threads", "1"])] {
                let mut command = Command::new(env!("CARGO_BIN_EXE_mancuna"));
                command.args(["analyze", "--json", "--rules", rules.name]).args(options);
                let (output, ours) = timed(|| Ok(command.output()?))?;
                let answer: serde_json::Value = serde_json::from_slice(&output.stdout)?;
                ensure!(
                    answer["exact"] == true && answer["value"] == value,
                    "{answer}, not {value}"
                );
                compare(&format!("6x4 {rules}, {label}"), theirs, ours);
            }
        }
        Ok(())
    }

    fn tables(&self) -> Result<()> {
        let (_, theirs) =
            timed(|| Irving::new(&self.generator, &self.irving, tempdir()?.path(), TABLE))?;
        for (label, threads) in thread_counts() {
            let (_, ours) = timed(|| prepared(Rules::EmptyCapture, threads))?;
            compare(&format!("{TABLE}-chip table, {label}"), theirs, ours);
        }
        Ok(())
    }

    /// Search alone, with the same size of endgame table.
    fn batches(&self) -> Result<()> {
        for rules in [Rules::Standard, Rules::EmptyCapture, Rules::Avalanche] {
            let mut peer: Solver = if rules == Rules::EmptyCapture {
                let irving = Irving::new(&self.generator, &self.irving, &self.tables, TABLE)?;
                Box::new(move |board| irving.solve(board))
            } else {
                let mut cmancala = CMancala::solver(&self.cmancala, &self.tables, rules, TABLE)?;
                Box::new(move |board| timed(|| cmancala.solve(board)))
            };
            let rng = &mut Rng::with_seed(self.seed);
            let games = (0..BATCH).map(|_| midgame(rules, rng)).collect::<Result<Vec<_>>>()?;
            let answers =
                games.iter().map(|game| peer(&game.now().view())).collect::<Result<Vec<_>>>()?;
            let theirs = answers.iter().map(|(_, time)| time).sum();
            for (label, threads) in thread_counts() {
                let (mut engine, start) = (prepared(rules, threads)?, Instant::now());
                for (game, &(value, _)) in games.iter().zip(&answers) {
                    let found = engine.analyze(game, Scope::default(), &NEVER, &mut |_| ()).value;
                    ensure!(
                        found.margin == value,
                        "{rules} {}: {found:?}, not {value}",
                        game.now().view()
                    );
                }
                compare(&format!("mid-games, {rules}, {label}"), theirs, start.elapsed());
            }
        }
        Ok(())
    }

    /// Standard 6x6 against CMancala, on one thread with a tenth of its time.
    fn games(&self) -> Result<()> {
        let mut cmancala = CMancala::player(&self.cmancala, &self.tables, TABLE, PEER_TIME)?;
        let (mut engine, mut spent) = (prepared(Rules::Standard, 1)?, [Duration::ZERO; 2]);
        let choose = |player: usize, game: &Game, seed| {
            let chosen = timed(|| match player {
                0 => Ok(engine.choose(game, Skill::MAX, PEER_TIME / 10, seed, &NEVER)),
                _ => cmancala
                    .choose(&game.now().view())
                    .and_then(|hole| Ok(Some(game.sowing(hole)?))),
            });
            let (mv, time) = chosen.expect("CMancala moves");
            spent[player] += time;
            mv
        };
        let score = duel(Rules::Standard, Board::start(6, 6)?, GAMES, self.seed, choose)
            .last()
            .unwrap_or_default();
        println!("6x6 games: {score:?}, {:.1}% of the points", score.percent());
        compare("time spent on them", spent[1], spent[0]);
        Ok(())
    }
}

fn thread_counts() -> [(&'static str, usize); 2] {
    [("default", Resources::default().threads), ("one thread", 1)]
}

/// An engine with an endgame table of [`TABLE`] chips, and no room for a bigger one.
fn prepared(rules: Rules, threads: usize) -> Result<Engine> {
    let mut engine =
        Engine::new(Resources { threads, endgame_bytes: 256 << 20, ..Resources::default() });
    ensure!(engine.prepare(rules, 6, TABLE), "no memory for the endgame table");
    Ok(engine)
}

/// A random game of 6x4, played until 30 to 40 chips are left.
fn midgame(rules: Rules, rng: &mut Rng) -> Result<Game> {
    loop {
        let (mut game, chips) =
            (Game::kalah(rules, Board::start(6, 4)?), u16::from(rng.u8(30..=40)));
        while game.now().board.in_play() > chips {
            // An empty hole is refused, and another is tried.
            let _ = game.play(rng.usize(..6));
        }
        if game.now().board.in_play() >= 30 {
            return Ok(game);
        }
    }
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Duration)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed()))
}

fn compare(task: &str, theirs: Duration, ours: Duration) {
    let [theirs, ours] = [theirs, ours].map(|time| time.as_secs_f64());
    println!("{task:37} peer {theirs:7.2} s   mancuna {ours:5.2} s   {:5.1}x", theirs / ours);
}
