//! Something noted for each position, found in one step.

use super::position::Position;

/// A map from positions, of any of the boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart<T>(Vec<Option<T>>);

impl<T> Default for Chart<T> {
    fn default() -> Self {
        Chart(Vec::new())
    }
}

impl<T> Chart<T> {
    /// What is noted for a position.
    pub fn get(&self, position: Position) -> Option<&T> {
        self.0.get(position.number())?.as_ref()
    }

    /// The place of a position's note, to read, fill or change.
    pub fn entry(&mut self, position: Position) -> &mut Option<T> {
        if self.0.len() <= position.number() {
            self.0.resize_with(position.number() + 1, || None);
        }
        &mut self.0[position.number()]
    }

    /// Notes something for a position, and says whether it is the first note there.
    pub fn insert(&mut self, position: Position, note: T) -> bool {
        self.entry(position).replace(note).is_none()
    }

    /// Every note.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }
}
