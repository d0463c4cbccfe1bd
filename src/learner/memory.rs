//! The facts that losses have taught, and how a loss teaches more.

use serde::{Deserialize, Serialize};

use super::Fact;
use crate::rules::Game;
use crate::rules::mancuna::{Position, Size};

/// How much the learner takes from one loss.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::EnumMessage,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Pace {
    /// One new trap a loss
    #[default]
    Classic,
    /// As much as the loss proves
    Quick,
}

/// What one loss taught, from the end of that game backwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson(Vec<Fact>);

impl Lesson {
    /// Its traps and dead ends.
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    /// Its traps alone.
    pub fn traps(&self) -> impl Iterator<Item = Fact> {
        self.0.iter().copied().filter(Fact::is_trap)
    }
}

/// Everything that a learner knows beyond the rules. Decoding one proves each fact again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Lesson>")]
pub struct Memory(Vec<Lesson>);

impl Memory {
    /// The lessons, oldest first.
    pub fn lessons(&self) -> &[Lesson] {
        &self.0
    }

    /// Each fact, with the loss that taught it, counted from 1.
    pub fn facts(&self) -> impl Iterator<Item = (Fact, usize)> {
        (self.0.iter().zip(1..)).flat_map(|(lesson, loss)| lesson.0.iter().map(move |&f| (f, loss)))
    }

    /// How many traps it knows.
    pub fn traps(&self) -> usize {
        self.0.iter().flat_map(Lesson::traps).count()
    }

    /// The loss that taught it about a position, counted from 1.
    pub fn taught_by(&self, position: Position) -> Option<usize> {
        self.facts().find(|(fact, _)| fact.position == position).map(|(_, loss)| loss)
    }

    /// What it remembers of a position, or sees from the rules if the game is over there.
    pub fn recall(&self, position: Position) -> Option<Fact> {
        let mut facts = self.0.iter().flat_map(Lesson::facts);
        facts.find(|fact| fact.position == position).copied().or_else(|| Fact::at_end(position))
    }

    /// Walks back from the end of a lost game of Mancuna and keeps what it can prove.
    pub fn study(&mut self, game: &Game, pace: Pace) -> Lesson {
        let mut facts: Vec<Fact> = Vec::new();
        for position in game.history().iter().rev().map(|state| state.position()) {
            let known = |position| {
                let just_proved = facts.iter().find(|fact| fact.position == position);
                just_proved.copied().or_else(|| self.recall(position))
            };
            if known(position).is_some() {
                continue;
            }
            let Some(fact) = Fact::deduce(position, known) else { break };
            facts.push(fact);
            if pace == Pace::Classic && fact.is_trap() {
                break;
            }
        }
        let lesson = Lesson(facts);
        self.learn([&lesson]);
        lesson
    }

    /// Adds whatever is new in lessons learned elsewhere.
    pub fn learn<'a>(&mut self, lessons: impl IntoIterator<Item = &'a Lesson>) {
        for lesson in lessons {
            let mut new = lesson.clone();
            new.0.retain(|fact| self.recall(fact.position).is_none());
            if !new.0.is_empty() {
                self.0.push(new);
            }
        }
    }
}

impl TryFrom<Vec<Lesson>> for Memory {
    type Error = String;

    fn try_from(lessons: Vec<Lesson>) -> Result<Memory, String> {
        let mut unclaimed = Size::CLASSIC.reachable();
        for fact in lessons.iter().flat_map(Lesson::facts) {
            if !(unclaimed.remove(&fact.position) && fact.holds()) {
                return Err(format!("the rules do not bear out its claim about {}", fact.position));
            }
        }
        let mut memory = Memory::default();
        memory.learn(&lessons);
        Ok(memory)
    }
}
