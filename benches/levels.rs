//! The graded opponent: each level beats the one below, and no move overruns its time.
//!
//! `cargo bench --bench levels` fails if either is untrue.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::ensure;
use mancuna::engine::{Engine, Skill, Speed, duel, time_per_move};
use mancuna::rules::{Board, Game, Rules};

static NEVER: AtomicBool = AtomicBool::new(false);

fn main() -> anyhow::Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if std::env::args().any(|argument| argument == "--bench") {
        let speed = Speed::measure();
        let (ladder, deadlines) = (ladder(speed)?, deadlines(speed)?);
        interruptions()?;
        ensure!(ladder, "a level took under 60% of the points");
        ensure!(deadlines, "a move overran");
    }
    Ok(())
}

fn skill(level: u8) -> Skill {
    Skill::new(level).expect("a level")
}

fn ladder(speed: Speed) -> anyhow::Result<bool> {
    println!("Points taken from the level below, over 400 games of 6x4");
    let (mut engine, mut met) = (Engine::default(), true);
    for rules in [Rules::Clockwise, Rules::Standard] {
        print!("{rules:14}");
        for level in 1..=6 {
            let choose = |player: usize, game: &Game, seed| {
                let skill = skill(level - player as u8);
                engine.choose(game, skill, time_per_move(skill, 6, speed), seed, &NEVER)
            };
            let score = duel(rules, Board::start(6, 4)?, 400, 1, choose).last().unwrap_or_default();
            print!("  {level}: {:.1}%", score.percent());
            met &= score.percent() >= 60.0;
        }
        println!();
    }
    Ok(met)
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
        (12, 10, 3, None),
        (12, 10, 9, None),
        (6, 4, 20, rushed),
        (12, 10, 20, rushed),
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
