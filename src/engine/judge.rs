//! The engine's intuition: what a position is worth, and how much work a proof of it would be.

use super::guide::Guide;
use super::network::{CHIP, Network};
use super::position::Child;
use super::row::Row;
use crate::rules::{MAX_HOLES, Rules};

/// A judge's two networks for each of [`games`], as `mancuna fit` writes them.
static WEIGHTS: &[u8] = include_bytes!("../../assets/kalah-weights.bin");

/// Every rule set with every number of holes.
pub fn games() -> impl Iterator<Item = (Rules, usize)> {
    Rules::ALL.into_iter().flat_map(|rules| (1..=MAX_HOLES).map(move |holes| (rules, holes)))
}

pub struct Judge {
    pub value: Network,
    pub guide: Guide,
}

impl Judge {
    /// The judge that was fitted to this game, or else to the rules most like it.
    pub fn fitted(rules: Rules, holes: usize) -> Judge {
        let bytes_up_to = |holes| (1..=holes).map(Judge::bytes).sum::<usize>();
        let start = most_like(&rules) * bytes_up_to(MAX_HOLES) + bytes_up_to(holes - 1);
        let stored = WEIGHTS.get(start..start + Judge::bytes(holes));
        stored.map_or_else(|| Judge::blank(holes), |stored| Judge::read(stored, holes))
    }

    /// A judge that expects nothing of any position, so that only stored chips count.
    pub fn blank(holes: usize) -> Judge {
        Judge::read(&vec![0; Judge::bytes(holes)], holes)
    }

    fn bytes(holes: usize) -> usize {
        Network::bytes(holes) + Guide::bytes(holes)
    }

    fn read(stored: &[u8], holes: usize) -> Judge {
        let (value, guide) = stored.split_at(Network::bytes(holes));
        Judge { value: Network::read(value), guide: Guide::read(guide) }
    }

    /// What a move is likely to be worth, in parts of a [`CHIP`].
    #[inline]
    pub fn worth<R: Row>(&self, child: &Child<R>) -> i32 {
        child.worth(self.value.evaluate(child.position), CHIP)
    }
}

/// The place in [`Rules::ALL`] of these rules, or else of those most like them.
pub fn most_like(rules: &Rules) -> usize {
    let places = 0..Rules::ALL.len();
    places.min_by_key(|&place| differences(rules, &Rules::ALL[place])).unwrap_or(0)
}

/// The ways in which two rule sets differ, those that change the play most first.
fn differences(a: &Rules, b: &Rules) -> [bool; 4] {
    [a.path != b.path, a.relay != b.relay, a.capture != b.capture, a.end != b.end]
}
