//! A match's score, and how far it can be trusted.

use super::referee::Outcome;
use crate::rules::Tally;

/// The standard errors that a result stays within, 19 times in 20.
const SPREAD: f64 = 1.96;

/// The first player's results.
#[derive(Default)]
pub struct Score {
    /// Forfeits included.
    pub tally: Tally,
    /// The games that each player forfeited.
    pub forfeits: [u32; 2],
    /// The results of each opening.
    pairs: Vec<Tally>,
}

impl Score {
    /// Counts a game. Two in a row share an opening.
    pub fn add(&mut self, outcome: &Outcome) {
        let Outcome { winner, seat, .. } = *outcome;
        let pair = self.pairs.pop_if(|pair| pair.games() == 1).unwrap_or_default();
        self.pairs.push(pair.with(winner, seat));
        self.tally = self.tally.with(winner, seat);
        if outcome.forfeit.is_some() {
            self.forfeits[outcome.player(outcome.game.now().mover)] += 1;
        }
    }

    /// The margin of error of the percentage, at about 95% confidence.
    ///
    /// An opening may favour one seat, so it is pairs of games that are independent. A pair won and
    /// a pair lost are counted in, or a short clean sweep would look certain.
    pub fn error(&self) -> f64 {
        let percents: Vec<_> = self.pairs.iter().map(Tally::percent).chain([0.0, 100.0]).collect();
        let count = percents.len() as f64;
        let mean = percents.iter().sum::<f64>() / count;
        let squares: f64 = percents.iter().map(|percent| (percent - mean).powi(2)).sum();
        SPREAD * (squares / (count - 1.0) / count).sqrt()
    }
}
