//! Finds the slack at which each level beats the one below by an even step.

use std::cell::Cell;

use fastrand::Rng;

use super::duel::duel;
use super::limits::Clock;
use super::manner::{CARELESS, Manner};
use super::network::CHIP;
use super::resources::Resources;
use super::solver::seated;
use crate::rules::{Board, Game, Move, Rules, Tally};

/// Where the search starts for the level under the careful one, and how much higher it starts for
/// each level than it ended for the one above.
const FIRST_SLACK: f64 = 4.0 * CHIP as f64;
const GROWTH: f64 = 1.25;
/// Game `n` changes the slack by `GAIN / (n + PATIENCE)` of itself for each point of surprise.
const GAIN: f64 = 6.0;
const PATIENCE: f64 = 40.0;

/// For each level that errs, from 1, the slack at which the one above takes `share` of the points.
///
/// From the top down, each plays `games` games from `start`. It grows more careless as it wins and
/// less as it loses, in ever smaller steps (the method of Robbins and Monro).
pub fn tune(rules: Rules, start: Board, share: f64, games: u32) -> [i32; CARELESS] {
    let mut slacks = [0; CARELESS];
    let mut above = Manner::with_slack(rules, CARELESS as u8 + 1, 0);
    for level in (1..=CARELESS as u8).rev() {
        let slack = Cell::new(FIRST_SLACK.max(f64::from(above.slack) * GROWTH));
        let manner = || Manner::with_slack(rules, level, slack.get() as i32);
        let choose = |player: usize, game: &Game, seed| play([above, manner()][player], game, seed);
        let mut before = Tally::default();
        for tally in duel(rules, start, games, level.into(), choose) {
            let half_points = 2 * (tally.wins - before.wins) + (tally.draws - before.draws);
            let surprise = share - f64::from(half_points) / 2.0;
            slack.update(|s| s * (1.0 + surprise * GAIN / (f64::from(tally.games()) + PATIENCE)));
            before = tally;
        }
        above = manner();
        slacks[usize::from(level) - 1] = above.slack;
    }
    slacks
}

fn play(manner: Manner, game: &Game, seed: u64) -> Option<Move> {
    let (rules, holes) = (*game.variant().rules(), game.now().board.holes());
    let (seat, rng) = (&mut None, &mut Rng::with_seed(seed));
    let solver = seated(seat, rules, holes, game.now().board.in_play(), Resources::PHONE);
    solver.reset(manner.insight);
    game.sowing(solver.choose(game, manner, rng, Clock::endless(), &mut |_| ())).ok()
}
