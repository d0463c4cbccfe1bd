//! How long the computer takes over a move.

use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::judge::Judge;
use super::limits::Clock;
use super::resources::Resources;
use super::root::Root;
use super::skill::Skill;
use super::tables::Tables;
use crate::rules::{Board, Game, Rules};

/// How long a trial of a machine lasts, and how many there are.
const TRIAL: Duration = Duration::from_millis(2);
const TRIALS: usize = 5;
/// A coarse clock stretches the trials, so none starts after this long.
const PATIENCE: Duration = Duration::from_millis(100);
/// The depth of a search that comes first, and is not timed.
const WARM_UP: u8 = 6;

/// How fast a machine searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speed {
    nodes_per_second: NonZero<u64>,
}

impl Speed {
    /// Times a short search on this machine, for about ten milliseconds if its clock is fine enough.
    pub fn measure() -> Speed {
        let (rules, holes) = (Rules::Standard, 6);
        let game = Game::kalah(rules, Board::start(holes, 6).expect("a legal size"));
        let judge = Judge::fitted(rules, holes);
        let mut tables = Tables::<u64>::new(rules, holes, judge, Resources::default());
        // A browser compiles each function as it is first called, which is no part of its speed.
        let mut root = Root::new(&tables, &game);
        while root.can_deepen(WARM_UP) && root.deepen(&tables, Clock::endless()).is_ok() {}
        // The best trial is the one that nothing else interrupted.
        let (begun, mut best) = (Instant::now(), 0);
        for _ in 0..TRIALS {
            best = best.max(trial(&mut tables, &game));
            if begun.elapsed() > PATIENCE {
                break;
            }
        }
        Speed::of(best)
    }

    fn of(nodes_per_second: u64) -> Speed {
        Speed { nodes_per_second: NonZero::new(nodes_per_second).unwrap_or(NonZero::<u64>::MIN) }
    }
}

impl Default for Speed {
    /// A typical desktop.
    fn default() -> Speed {
        Speed::of(30_000_000)
    }
}

/// The nodes a second of one short search.
///
/// A browser's clock moves in ticks of a millisecond or more. The search starts just after one and
/// is halted by another, so the time between them is still right.
fn trial(tables: &mut Tables<u64>, game: &Game) -> u64 {
    tables.estimates.clear();
    let (mut root, never) = (Root::new(tables, game), AtomicBool::new(false));
    let last_tick = Instant::now();
    while last_tick.elapsed().is_zero() {}
    let (start, clock) = (Instant::now(), Clock::start(Some(TRIAL), &never));
    while root.deepen(tables, clock).is_ok() {}
    (root.nodes as f64 / start.elapsed().as_secs_f64()) as u64
}

/// The longest Time per Move that a game or a match may be set up with.
pub const LONGEST_MOVE: Duration = Duration::from_secs(60 * 60);

/// The longest that the computer may take over a move, in round figures from a second up.
pub fn time_per_move(skill: Skill, holes: usize, speed: Speed) -> Duration {
    const STEPS: [u64; 12] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800];
    // How a search grows with each sowing of depth, as measured on crowded boards.
    let growth = 0.8 + 0.235 * holes as f64;
    let nodes = 70.0 * growth.powi(skill.level().into());
    let seconds = (nodes / speed.nodes_per_second.get() as f64).ceil() as u64;
    let step = STEPS.into_iter().find(|&step| step >= seconds);
    Duration::from_secs(step.unwrap_or(seconds.next_multiple_of(3600)))
}
