//! Kept games, of which two windows may each have their own.

use serde::{Deserialize, Serialize};

/// Games of one kind, the most recently played last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf<T>(Vec<T>);

/// One game on a shelf moving on, arriving or leaving.
///
/// A game is known by its whole contents. So when two windows carry on from the same one, the
/// second finds nothing to replace, and both of their games are kept.
#[derive(Clone, Debug)]
pub struct Revision<T> {
    /// The game as this window last saved or found it.
    pub old: Option<T>,
    /// The game as it is now.
    pub new: Option<T>,
}

impl<T: Clone> Revision<T> {
    /// A game that is new to the shelf.
    pub fn adding(game: T) -> Self {
        Revision { old: None, new: Some(game) }
    }

    /// A game that leaves the shelf.
    pub fn dropping(game: T) -> Self {
        Revision { old: Some(game), new: None }
    }

    /// From the game that a screen `holds` to `new`, which it holds from then on.
    pub fn of(holds: &mut Option<T>, new: Option<T>) -> Self {
        Revision { old: std::mem::replace(holds, new.clone()), new }
    }
}

impl<T: PartialEq> Shelf<T> {
    /// The games, the most recently played last.
    pub fn games(&self) -> &[T] {
        &self.0
    }

    /// The game played most recently.
    pub fn latest(&self) -> Option<&T> {
        self.0.last()
    }

    pub(super) fn revise(&mut self, Revision { old, new }: Revision<T>) {
        self.0.retain(|game| Some(game) != old.as_ref() && Some(game) != new.as_ref());
        self.0.extend(new);
    }

    pub(super) fn insert(&mut self, place: usize, games: Vec<T>) {
        let place = place.min(self.0.len());
        self.0.splice(place..place, games);
    }

    pub(super) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.0.retain(keep);
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Shelf(Vec::new())
    }
}

impl<T> From<Option<T>> for Shelf<T> {
    fn from(game: Option<T>) -> Self {
        Shelf(Vec::from_iter(game))
    }
}

impl<T> FromIterator<T> for Shelf<T> {
    fn from_iter<I: IntoIterator<Item = T>>(games: I) -> Self {
        Shelf(Vec::from_iter(games))
    }
}
