//! The graded opponent: each level beats the one below, and no move overruns its time.
//!
//! `cargo bench --bench levels` fails if either is untrue. With `-- RULES` it plays the levels of
//! one rule set, and nothing else.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::ensure;
use mancuna::engine::{Engine, Skill, Speed, duel, time_per_move};
use mancuna::rules::{Board, Game, Rules};

static NEVER: AtomicBool = AtomicBool::new(false);

/// The levels that must each take 60 to 85% from the one below, and their games.
const GRADED: u8 = 10;
const GAMES: u32 = 1000;
/// Those above, as far as games are quick enough, must be no weaker than the one below.
const TOP: u8 = 12;
const SLOW_GAMES: u32 = 200;
const SEED: u64 = 1986;
const RANDOM_RATING: f64 = 400.0;

fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let speed = Speed::measure();
    let (ladders, deadlines) = match std::env::args().find_map(|word| word.parse().ok()) {
        Some(rules) => (vec![ladder(rules, speed)], true),
        None => {
            interruptions()?;
            (Rules::ALL.map(|rules| ladder(rules, speed)).into(), deadlines(speed)?)
        }
    };
    ensure!(!ladders.contains(&false), "a step between levels was too small or too large");
    ensure!(deadlines, "a move overran");
    Ok(())
}

fn skill(level: u8) -> Skill {
    Skill::new(level).expect("a level")
}

/// Plays each level against the one below, and rates it by the sum of the steps up to it.
fn ladder(rules: Rules, speed: Speed) -> bool {
    println!("\n{rules}, 6x4\nlevel  games  points  rating");
    let (mut engine, mut rating, mut met) = (Engine::default(), RANDOM_RATING, true);
    for level in 1..=TOP {
        let choose = |player: usize, game: &Game, seed| {
            let skill = skill(level - player as u8);
            engine.choose(game, skill, time_per_move(skill, 6, speed), seed, &NEVER)
        };
        let games = if level <= GRADED { GAMES } else { SLOW_GAMES };
        let score = duel(rules, Board::usual(), games, SEED, choose).last().unwrap_or_default();
        let percent = score.percent();
        rating += 400.0 * (percent / (100.0 - percent)).log10();
        println!("{level:5}  {games:5}  {percent:5.1}%  {rating:6.0}");
        // Even players stray no further below half than this, 39 times in 40.
        let even = 50.0 - 100.0 / f64::from(games).sqrt();
        met &= if level <= GRADED { (60.0..=85.0).contains(&percent) } else { percent >= even };
    }
    met
}

/// Plays whole games at the Time per Move shown, and at one so short that it always runs out.
fn deadlines(speed: Speed) -> anyhow::Result<bool> {
    println!("\nThe slowest move of a game in each rule set");
    let (rushed, mut met) = (Some(Duration::from_millis(50)), true);
    for (holes, chips, level, limit) in [
        (1, 1, 20, None),
        (3, 10, 20, None),
        (6, 4, 3, None),
        (6, 4, 15, None),
        (12, 12, 3, None),
        (12, 12, 9, None),
        (6, 4, 20, rushed),
        (12, 12, 20, rushed),
    ] {
        let limit = limit.unwrap_or(time_per_move(skill(level), holes, speed));
        let mut slowest = Duration::ZERO;
        for rules in Rules::ALL {
            let (mut game, mut engine) =
                (Game::kalah(rules, Board::start(holes, chips)?), Engine::default());
            while game.ending().is_none() {
                let start = Instant::now();
                let mv = engine.choose(&game, skill(level), limit, 1, &NEVER);
                slowest = slowest.max(start.elapsed());
                game.make(mv.expect("the game is not over"));
            }
        }
        println!("{:>5}  level {level:2}  {slowest:8.1?} of {limit:?}", format!("{holes}x{chips}"));
        met &= slowest <= limit;
    }
    Ok(met)
}

/// Says "move now" at many moments of a search that is also building tables.
fn interruptions() -> anyhow::Result<()> {
    let mut slowest = Duration::ZERO;
    for rules in Rules::ALL {
        let game = Game::kalah(rules, Board::start(6, 6)?);
        for wait in (1..=10).map(|step| step * step * Duration::from_millis(15)) {
            let (stop, mut engine) = (AtomicBool::new(false), Engine::default());
            let told = thread::scope(|scope| {
                scope.spawn(|| engine.choose(&game, Skill::MAX, Duration::MAX, 1, &stop));
                thread::sleep(wait);
                stop.store(true, Relaxed);
                Instant::now()
            });
            slowest = slowest.max(told.elapsed());
        }
    }
    println!("\nThe slowest answer to \"move now\": {slowest:.1?}");
    Ok(())
}
