//! How long the computer takes over a move.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::judge::Judge;
use super::limits::Clock;
use super::resources::Resources;
use super::root::Root;
use super::skill::Skill;
use super::tables::Tables;
use crate::rules::{Board, Game, Rules};

/// How fast a machine searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    nodes_per_second: u64,
}

impl Speed {
    /// Times a short search on this machine, for about ten milliseconds.
    pub fn measure() -> Speed {
        let game = Game::kalah(Rules::Standard, Board::start(6, 6).expect("a legal size"));
        let mut tables = Tables::<u64>::new(
            Rules::Standard,
            6,
            Judge::fitted(Rules::Standard, 6),
            Resources::default(),
        );
        let never = AtomicBool::new(false);
        let trial = |_| {
            tables.estimates.clear();
            let (mut root, start) = (Root::new(&tables, &game), Instant::now());
            let clock = Clock::start(Some(Duration::from_millis(2)), &never);
            while root.deepen(&tables, clock).is_ok() {}
            (root.nodes as f64 / start.elapsed().as_secs_f64()) as u64
        };
        // The best trial is the one that nothing else interrupted.
        Speed { nodes_per_second: (0..5).map(trial).fold(1, u64::max) }
    }
}

impl Default for Speed {
    /// A typical desktop.
    fn default() -> Speed {
        Speed { nodes_per_second: 30_000_000 }
    }
}

/// The longest Time per Move that a game or a match may be set up with.
pub const LONGEST_MOVE: Duration = Duration::from_secs(60 * 60);

/// The longest that the computer may take over a move, in round figures from a second up.
pub fn time_per_move(skill: Skill, holes: usize, speed: Speed) -> Duration {
    const STEPS: [u64; 12] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800];
    // How a search grows with each sowing of depth, as measured on crowded boards.
    let growth = 0.8 + 0.235 * holes as f64;
    let nodes = 70.0 * growth.powi(skill.level().into());
    let seconds = (nodes / speed.nodes_per_second as f64).ceil() as u64;
    let step = STEPS.into_iter().find(|&step| step >= seconds);
    Duration::from_secs(step.unwrap_or(seconds.next_multiple_of(3600)))
}
