//! How well the computer plays, and how long that takes.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Rules};

/// A level of play: 0 is random, each step searches deeper, and 20 searches to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Skill(u8);

impl Skill {
    /// The top level.
    pub const MAX: Skill = Skill(20);

    /// The skill at `level`, if there is one.
    pub const fn new(level: u8) -> Option<Skill> {
        if level <= Skill::MAX.0 { Some(Skill(level)) } else { None }
    }

    /// From 0 to 20.
    pub const fn level(self) -> u8 {
        self.0
    }
}

impl Default for Skill {
    fn default() -> Skill {
        Skill(3)
    }
}

impl From<Skill> for u8 {
    fn from(skill: Skill) -> u8 {
        skill.0
    }
}

impl TryFrom<u8> for Skill {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Skill, Self::Error> {
        Skill::new(level).ok_or("a skill level is 0 to 20")
    }
}

/// How fast a machine searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    nodes_per_second: u64,
}

impl Speed {
    /// Times this machine, for a few milliseconds.
    pub fn measure() -> Speed {
        let (board, start) = (Board::start(6, 4).expect("a legal size"), Instant::now());
        let nodes = Rules::Standard.perft(&board, 7) / 4;
        Speed { nodes_per_second: (nodes as f64 / start.elapsed().as_secs_f64()) as u64 }
    }
}

impl Default for Speed {
    /// A typical desktop.
    fn default() -> Speed {
        Speed { nodes_per_second: 10_000_000 }
    }
}

/// The longest that the computer may take over a move.
pub fn time_per_move(skill: Skill, holes: usize, speed: Speed) -> Duration {
    const STEPS: [u64; 14] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200];
    let nodes = 10.0 * (holes as f64).powf(0.5 * f64::from(skill.0));
    let seconds = nodes / speed.nodes_per_second as f64;
    Duration::from_secs(STEPS.into_iter().find(|&step| step as f64 >= seconds).unwrap_or(14_400))
}
