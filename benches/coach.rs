//! How long a player waits for a review and for a puzzle.
//!
//! `cargo bench --bench coach [-- review|puzzles]` fails if either is too long.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::ensure;
use fastrand::Rng;
use mancuna::coach::{Commission, Errand, Review};
use mancuna::engine::{Engine, Resources, Skill};
use mancuna::rules::{Board, Game, Rules};

const REVIEW_TIME: Duration = Duration::from_secs(15);
/// A second, less what a browser adds.
const PUZZLE_TIME: Duration = Duration::from_millis(625);
const PUZZLES: u32 = 100;

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    let given = |word: &str| std::env::args().any(|argument| argument == word);
    if given("--bench") {
        let (puzzles, reviews) = (given("review") || puzzles(), given("puzzles") || reviews());
        ensure!(puzzles, "a puzzle took over {PUZZLE_TIME:?}");
        ensure!(reviews, "a review took over {REVIEW_TIME:?}");
    }
    Ok(())
}

fn reviews() -> bool {
    println!("Proving a whole game of 6x4 standard, from nothing on two threads");
    let mut met = true;
    for level in [0, 3, 6, 12] {
        let mut engine = Engine::new(Resources { threads: 2, ..Resources::default() });
        let (skill, mut rng) = (Skill::new(level).expect("a level"), Rng::with_seed(1));
        let mut game = Game::kalah(Rules::Standard, Board::usual());
        game.play_out(|game| engine.choose(game, skill, Duration::MAX, rng.u64(..), &NEVER));

        let (mut review, start, mut first) = (Review::new(game), Instant::now(), None);
        let plies = review.plies();
        while let Some(Errand { game, scope }) = review.errand(plies) {
            review.learn(plies, engine.analyze(&game, scope, &NEVER, &mut |_| ()));
            first.get_or_insert(start.elapsed());
        }
        let (first, all) = (first.unwrap_or_default(), start.elapsed());
        println!(
            "level {level:2}, {plies} moves: the first verdict in {first:.1?}, all in {all:.1?}"
        );
        met &= all <= REVIEW_TIME;
    }
    met
}

/// A daily puzzle is chosen from several, which makes it the slowest kind.
fn puzzles() -> bool {
    println!("{PUZZLES} daily puzzles, each from nothing with a phone's resources");
    let mut met = true;
    for rules in Rules::ALL {
        let (mut times, mut difficulties) = (Vec::new(), Vec::new());
        for day in 0..PUZZLES {
            let (start, mut engine) = (Instant::now(), Engine::new(Resources::PHONE));
            let puzzle = Commission::daily(rules, day).fulfil(&mut engine, &NEVER);
            times.push(start.elapsed());
            difficulties.push(puzzle.expect("every day has a puzzle").difficulty);
        }
        times.sort();
        difficulties.sort();
        let (middle, last) = (times.len() / 2, times.len() - 1);
        println!(
            "{rules:14} median {:.0?}, slowest {:.0?}; difficulty {} to {}, median {}",
            times[middle], times[last], difficulties[0], difficulties[last], difficulties[middle]
        );
        met &= times[last] <= PUZZLE_TIME;
    }
    met
}
