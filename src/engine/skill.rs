//! How well the computer plays.

use serde::{Deserialize, Serialize};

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

    /// The eighths of the value network's opinion that it heeds. Depth alone soon stops telling
    /// levels apart, so those that count only the stores give way to those that judge the board.
    pub(super) fn insight(self) -> i16 {
        match self.0 {
            ..=4 => 0,
            5..=7 => 1 << (self.0 - 5),
            _ => 8,
        }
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
