//! A hint, which is a whole turn and lasts for as long as it is followed.

use std::time::Duration;

use crate::engine::Analysis;
use crate::rules::Game;

#[derive(Default, PartialEq)]
pub enum Hint {
    #[default]
    Unasked,
    Asked,
    /// The moves that had been made, and the turn to make after them.
    Given(usize, Vec<usize>),
}

impl Hint {
    pub const TIME: Duration = Duration::from_secs(1);

    pub fn of(analysis: &Analysis, game: &Game) -> Hint {
        Hint::Given(game.moves().len(), analysis.turn(game).into())
    }

    /// What is still to be played of it.
    pub fn rest(&self, game: &Game) -> &[usize] {
        let Hint::Given(ply, turn) = self else { return &[] };
        game.moves().get(*ply..).and_then(|made| turn.strip_prefix(made)).unwrap_or_default()
    }
}
