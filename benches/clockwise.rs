//! How many mid-games of the default rules a player gets proved while waiting.
//!
//! `cargo bench --bench clockwise [-- SEED]` fails if they are too few. With a seed, the positions
//! are fresh ones of the same sizes.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::ensure;
use fastrand::Rng;
use mancuna::engine::{Engine, Resources, Scope, Skill};
use mancuna::rules::{Board, Game, Rules};

const POSITIONS: &str = include_str!("../tests/vectors/clockwise-midgames.tsv");
const TIME: Duration = Duration::from_secs(3);
const ENOUGH: usize = 48;
/// The level that plays the games that fresh positions come from.
const LEVEL: u8 = 5;

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let mut rng = std::env::args().find_map(|word| word.parse().ok()).map(Rng::with_seed);
    let mut times = Vec::new();
    println!("Each from nothing on two threads, for up to {TIME:?}");
    for line in POSITIONS.lines().skip(1) {
        let listed: Board = line.parse()?;
        let board = rng.as_mut().map_or(listed, |rng| midgame(listed.in_play(), rng));
        let mut engine = Engine::new(Resources { threads: 2, ..Resources::default() });
        let (game, start) = (Game::kalah(Rules::Clockwise, board), Instant::now());
        let scope = Scope { every_hole: false, limit: Some(TIME) };
        let value = engine.analyze(&game, scope, &NEVER, &mut |_| ()).value;
        let (time, mark) = (start.elapsed(), if value.exact { "" } else { "~" });
        println!("{board}  {mark}{:+} in {time:.2?}", value.margin);
        times.extend(value.exact.then_some(time));
    }
    let quick = times.iter().filter(|&&time| time < TIME / 3).count();
    println!("{} proved, {quick} of them in {:?}", times.len(), TIME / 3);
    ensure!(times.len() >= ENOUGH, "fewer than {ENOUGH} were proved");
    Ok(())
}

/// A position from a game of 6x4, with just so many chips in play.
fn midgame(chips: u16, rng: &mut Rng) -> Board {
    let (mut engine, skill) = (Engine::default(), Skill::new(LEVEL).expect("a level"));
    loop {
        let mut game = Game::kalah(Rules::Clockwise, Board::usual());
        game.play_out(|game| {
            let too_full = game.now().board.in_play() > chips;
            too_full.then(|| engine.choose(game, skill, Duration::MAX, rng.u64(..), &NEVER))?
        });
        if game.now().board.in_play() == chips && game.ending().is_none() {
            return game.now().view();
        }
    }
}
