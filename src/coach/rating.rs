//! A player's strength on Elo's scale, which levels and puzzles share.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::engine::Skill;
use crate::rules::Rules;

/// A lead of this many points wins ten games for each that it loses.
const TENFOLD: f64 = 400.0;
/// The most that the first result can move a rating, and the most that any later one can.
const FIRST_STAKE: f64 = 240.0;
const LAST_STAKE: f64 = 32.0;
/// The stake has halved after this many results.
const SETTLING: f64 = 4.0;
/// Every rating and difficulty lies between these.
pub const LOWEST: i32 = 100;
pub const HIGHEST: i32 = 3500;

/// The share of the points that a lead of so many rating points should take.
pub fn expectation(lead: i32) -> f64 {
    1.0 / (1.0 + libm::pow(10.0, -f64::from(lead) / TENFOLD))
}

/// A rating, for games or for puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    /// On the scale of [`Skill::rating`] and of a puzzle's difficulty.
    pub points: i32,
    /// The results that it rests on.
    pub results: u32,
}

impl Rating {
    /// A newcomer, who is taken to be a match for the default level.
    pub fn newcomer(rules: Rules) -> Rating {
        Rating { points: Skill::default().rating(rules), results: 0 }
    }

    /// Whether results could have led to it.
    pub fn is_on_the_scale(self) -> bool {
        (LOWEST..=HIGHEST).contains(&self.points)
    }

    /// The rating after meeting a level or a puzzle of some strength. `Greater` is a win or a puzzle
    /// solved. Early results count for more, so that a newcomer soon finds their place.
    pub fn after(self, opponent: i32, result: Ordering) -> Rating {
        let score = f64::from(result as i8 + 1) / 2.0;
        let surprise = score - expectation(self.points.saturating_sub(opponent));
        let stake = LAST_STAKE.max(FIRST_STAKE * SETTLING / (SETTLING + f64::from(self.results)));
        let points = self.points.saturating_add(libm::round(stake * surprise) as i32);
        Rating { points: points.clamp(LOWEST, HIGHEST), results: self.results.saturating_add(1) }
    }

    /// The level whose rating is nearest.
    pub fn match_in(self, rules: Rules) -> Skill {
        Skill::all()
            .min_by_key(|skill| skill.rating(rules).abs_diff(self.points))
            .unwrap_or_default()
    }

    /// The level to play after `last`: the one above or below, if that is the closer match.
    pub fn next_level(self, rules: Rules, last: Skill) -> Skill {
        let halfway = |other: Skill| last.rating(rules).midpoint(other.rating(rules));
        let above = Skill::new(last.level() + 1);
        let below = last.level().checked_sub(1).and_then(Skill::new);
        match (above, below) {
            (Some(above), _) if self.points > halfway(above) => above,
            (_, Some(below)) if self.points < halfway(below) => below,
            _ => last,
        }
    }
}
