//! How hard a puzzle is, measured by setting it to the levels.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;

use crate::coach::rating::{HIGHEST, LOWEST, expectation};
use crate::engine::{Engine, Skill};
use crate::rules::Game;

/// The levels from 1 that sit the test, and the tries that each has.
const LEVELS: usize = 10;
const TRIES: usize = 4;
/// Difficulties are rounded to this.
const STEP: usize = 10;

/// The rating against which the levels would be expected to score as they do at finding `best`.
/// It depends on the position alone.
pub fn measure(game: &Game, best: usize, engine: &mut Engine) -> i32 {
    let (rules, never) = (*game.variant().rules(), AtomicBool::new(false));
    let (mut rng, mut ratings, mut found) = (Rng::with_seed(0), Vec::new(), 0.0);
    for skill in Skill::all().skip(1).take(LEVELS) {
        ratings.push(skill.rating(rules));
        for _ in 0..TRIES {
            let mv = engine.choose(game, skill, Duration::MAX, rng.u64(..), &never);
            found += f64::from(mv.is_some_and(|mv| mv.hole() == best));
        }
    }
    // Half a try each way keeps a perfect score, or none, from meaning an endless rating.
    let share = (found + 0.5) / (LEVELS * TRIES + 1) as f64;
    let expected = |difficulty: i32| {
        ratings.iter().map(|rating| expectation(rating - difficulty)).sum::<f64>() / LEVELS as f64
    };
    let mut scale = (LOWEST..HIGHEST).step_by(STEP);
    scale.find(|&difficulty| expected(difficulty) <= share).unwrap_or(HIGHEST)
}
