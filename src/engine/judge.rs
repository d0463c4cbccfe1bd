//! The engine's intuition: what a position is worth, and how much work a proof of it would be.

use super::network::{CHIP, Network};
use super::position::Child;
use super::row::Row;
use crate::rules::{MAX_HOLES, Rules};

/// A judge's three networks for each of [`games`], as `mancuna fit` writes them.
static WEIGHTS: &[u8] = include_bytes!("../../assets/kalah-weights.bin");

/// Every rule set with every number of holes.
pub fn games() -> impl Iterator<Item = (Rules, usize)> {
    Rules::ALL.into_iter().flat_map(|rules| (1..=MAX_HOLES).map(move |holes| (rules, holes)))
}

pub struct Judge {
    /// The mover's gain from here on.
    pub value: Network,
    /// The size of a proof that the waiter, and that the mover, gets some number of chips more.
    pub work: [Network; 2],
}

impl Judge {
    /// The judge that was fitted to this game, or else to the rules most like it.
    pub fn fitted(rules: Rules, holes: usize) -> Judge {
        let bytes_up_to = |holes| (1..=holes).map(|holes| 3 * Network::bytes(holes)).sum::<usize>();
        let Some(weights) = WEIGHTS.chunks_exact(bytes_up_to(MAX_HOLES)).nth(most_like(&rules))
        else {
            return Judge::blank();
        };
        let (start, size) = (bytes_up_to(holes - 1), Network::bytes(holes));
        let [value, waiter, mover] =
            [0, 1, 2].map(|n| Network::read(&weights[start + n * size..][..size]));
        Judge { value, work: [waiter, mover] }
    }

    /// This judge, heeding only some eighths of its value network's opinion.
    pub fn faded(mut self, eighths: i16) -> Judge {
        self.value.fade(eighths);
        self
    }

    /// A judge that expects nothing of any position, so that only stored chips count.
    pub fn blank() -> Judge {
        Judge { value: Network::blank(), work: [Network::blank(), Network::blank()] }
    }

    /// What a move is likely to be worth, in parts of a [`CHIP`].
    #[inline]
    pub fn worth<R: Row>(&self, child: &Child<R>) -> i32 {
        child.worth(self.value.evaluate(child.position, 0), CHIP)
    }

    /// The likely size of a proof that a move brings its player `need` chips. Twice the nodes add
    /// two [`CHIP`]s.
    #[inline]
    pub fn work<R: Row>(&self, child: &Child<R>, need: u16) -> i32 {
        self.work[usize::from(child.again)]
            .evaluate(child.position, need.saturating_sub(child.gain))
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
