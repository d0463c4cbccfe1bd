//! What sets one level's play apart from another's.
//!
//! A weak level errs as people do. It looks only a little way ahead, thinks more of the stores than
//! of the board, and settles for the first move that seems good enough.

use fastrand::Rng;

use super::judge::most_like;
use super::skill::Skill;
use crate::rules::{Game, Rules};

/// The levels from 1 that give anything away knowingly.
pub const CARELESS: usize = 9;

/// Their slacks in each of [`Rules::ALL`], as found by `cargo bench --bench tuning -- slack` and
/// then evened out against `cargo bench --bench levels`.
const SLACKS: [[i32; CARELESS]; Rules::ALL.len()] = [
    [1640, 1320, 790, 555, 420, 325, 260, 160, 70],
    [1250, 1500, 1000, 730, 550, 450, 350, 260, 160],
    [1250, 1450, 980, 720, 550, 450, 375, 270, 155],
    [66, 119, 118, 106, 72, 60, 47, 17, 27],
];

/// The eighths of its lead that each will let go, where sowing is relayed. There the opening wins
/// most games by so much that chance lapses seldom matter, and so could not tell levels apart.
const COASTING: [i32; CARELESS] = [6, 6, 6, 6, 6, 6, 6, 6, 4];

/// All of the value network's opinion, in eighths.
const FULL_INSIGHT: i16 = 8;
/// The least that any level looks ahead while a swap is in question.
const SWAP_DEPTH: u8 = 6;

#[derive(Clone, Copy)]
pub struct Manner {
    /// The sowings that it looks ahead.
    pub depth: u8,
    /// The eighths of the value network's opinion that it heeds.
    pub insight: i16,
    /// The most that it will give away knowingly in an even game, in parts of a chip.
    pub slack: i32,
    /// The eighths of its lead that it will give away besides.
    coasting: Option<i32>,
}

impl Manner {
    /// How a level above 0 goes about the next move of a game.
    pub fn of(skill: Skill, game: &Game) -> Manner {
        let level = skill.level();
        // The swap rule makes a start fair only if both players judge it well.
        if game.swap_is_ahead() || game.swap().is_ok() {
            let depth = level.max(SWAP_DEPTH);
            return Manner { depth, insight: FULL_INSIGHT, slack: 0, coasting: None };
        }
        let rules = *game.variant().rules();
        Manner::with_slack(rules, level, at(level, &SLACKS[most_like(&rules)]).unwrap_or(0))
    }

    pub fn with_slack(rules: Rules, level: u8, slack: i32) -> Manner {
        let coasting = at(level, &COASTING).filter(|_| Rules::ALL[most_like(&rules)].relay);
        Manner { depth: level, insight: i16::from(level).min(FULL_INSIGHT), slack, coasting }
    }

    /// Whether it searches to the end of the game.
    pub fn proves(self) -> bool {
        self.depth == Skill::MAX.level()
    }

    /// How far short of the best a move may seem this time, when the best would win by `margin`.
    pub fn lapse(self, margin: i32, rng: &mut Rng) -> i32 {
        if let Some(eighths) = self.coasting {
            return self.slack + margin.max(0) * eighths / 8;
        }
        // Small lapses are common and large ones rare.
        let most = rng.i32(0..=self.slack);
        rng.i32(0..=most)
    }
}

/// A level's entry in a table, if it is one that errs.
fn at(level: u8, table: &[i32; CARELESS]) -> Option<i32> {
    table.get(usize::from(level).checked_sub(1)?).copied()
}
