//! The score of a run of games.

use serde::{Deserialize, Serialize};

use super::board::Side;

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    /// The results with one more game, which `side` played and `winner` won.
    pub fn with(mut self, winner: Option<Side>, side: Side) -> Tally {
        let column = match winner {
            None => &mut self.draws,
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
        };
        *column = column.saturating_add(1);
        self
    }

    /// Games played.
    pub fn games(&self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// The share of the points, with a draw as half.
    pub fn percent(&self) -> f64 {
        (f64::from(self.wins) * 100.0 + f64::from(self.draws) * 50.0) / f64::from(self.games())
    }

    /// The side whose turn it is to go first: they alternate, near side first.
    pub fn next_to_start(&self) -> Side {
        if self.games().is_multiple_of(2) { Side::Near } else { Side::Far }
    }
}
