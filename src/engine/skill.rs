//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// A level of play: 0 is random, each step searches deeper and errs less, and 20 searches to the end.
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

    /// Every level, from 0 up.
    pub fn all() -> impl Iterator<Item = Skill> {
        (0..=Skill::MAX.0).map(Skill)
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
