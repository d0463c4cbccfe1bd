//! `--table`: builds the endgame table ahead of the search, and says if it falls short.

use super::progress::note;
use crate::engine::Engine;
use crate::rules::{MAX_HOLES, Rules};

pub struct EndgameTable {
    chips: u8,
    /// The sizes whose shortfall has been told, so that a batch does not repeat it on every line.
    told: [bool; MAX_HOLES + 1],
}

impl EndgameTable {
    pub fn to(chips: u8) -> EndgameTable {
        EndgameTable { chips, told: Default::default() }
    }

    pub fn build(&mut self, engine: &mut Engine, rules: Rules, holes: usize) {
        let asked = self.chips;
        let missing = (1..=asked).find(|&chips| !engine.prepare(rules, holes, chips));
        if let Some(missing) = missing
            && !self.told[holes]
        {
            self.told[holes] = true;
            note(format_args!(
                "mancuna: the endgame table for {holes} holes stops at {} chips, not {asked}: \
                 it cannot outgrow --endgames, the free memory or 127 chips",
                missing - 1
            ));
        }
    }
}
