//! Memories side by side, and what they would know together.

use super::progress::Progress;
use crate::learner::{Fact, Memory};
use crate::rules::mancuna::Size;

/// What one memory knows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The losses that taught it something.
    pub lessons: usize,
    /// The traps that it knows.
    pub traps: usize,
    /// The traps that exactly one of the memories knows: this one, or any for the pool.
    pub unique: usize,
    /// How near it is to unbeatable.
    pub progress: Progress,
}

/// Some memories compared on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Each memory's standing, in the order given.
    pub each: Vec<Standing>,
    /// The standing of `pool`.
    pub pooled: Standing,
    /// All of their lessons in one memory, those of the other boards included.
    pub pool: Memory,
}

impl Comparison {
    /// Compares memories on a board.
    pub fn of<'a>(size: Size, memories: impl IntoIterator<Item = &'a Memory>) -> Comparison {
        let memories = Vec::from_iter(memories);
        let mut pool = Memory::default();
        pool.learn(memories.iter().flat_map(|memory| memory.lessons()));
        let is_unique = |fact: &Fact| {
            memories.iter().filter(|memory| memory.recall(fact.position).is_some()).count() == 1
        };
        let standing = |memory: &Memory| {
            let known = memory.on(size);
            let traps = known.lessons().flat_map(|lesson| lesson.traps());
            Standing {
                lessons: known.lessons().len(),
                traps: known.traps(),
                unique: traps.filter(is_unique).count(),
                progress: Progress::of(memory, size),
            }
        };
        let each = memories.iter().map(|memory| standing(memory)).collect();
        Comparison { each, pooled: standing(&pool), pool }
    }
}
