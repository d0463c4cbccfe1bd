//! What one loss teaches.

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use crate::rules::mancuna::Size;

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
pub struct Lesson(pub(super) Vec<Fact>);

impl Lesson {
    /// Its traps and dead ends.
    pub fn facts(&self) -> &[Fact] {
        &self.0
    }

    /// The board that it is about, unless nothing was learned.
    pub fn size(&self) -> Option<Size> {
        self.0.first().map(|fact| fact.position.size())
    }

    /// Its traps alone.
    pub fn traps(&self) -> impl Iterator<Item = Fact> {
        self.0.iter().copied().filter(Fact::is_trap)
    }
}
