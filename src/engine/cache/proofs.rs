//! The hash table of proofs, which must never take one position for another.
//!
//! A numbered position cannot be mistaken. One with too many chips for a number is kept twice,
//! under unrelated hashes, and is believed only as far as both entries agree.

use super::buckets::{Cache, hashed, is_numbered};
use super::numbering::Numbering;
use super::proved::Proved;
use crate::engine::position::{Key, RowPair};
use crate::engine::row::Row;

pub struct Proofs {
    pub cache: Cache<Proved>,
    numbering: Numbering,
}

impl Proofs {
    pub fn new(holes: usize) -> Proofs {
        Proofs { cache: Cache::smallest(), numbering: Numbering::new(holes) }
    }

    #[inline]
    pub fn key<R: Row>(&self, position: RowPair<R>) -> Key {
        self.numbering.key(position).unwrap_or_else(|| hashed(position.key()))
    }

    /// What is proved of a position, which has this [`Proofs::key`].
    #[inline]
    pub fn get<R: Row>(&self, position: RowPair<R>, key: Key) -> Option<Proved> {
        let proved = self.cache.get(key)?;
        if is_numbered(key) { Some(proved) } else { self.confirm(position, proved) }
    }

    #[inline]
    pub fn put<R: Row>(&self, position: RowPair<R>, key: Key, proved: Proved) {
        self.cache.put(key, proved);
        if !is_numbered(key) {
            self.cache.put(hashed(position.second_key()), proved);
        }
    }

    #[cold]
    fn confirm<R: Row>(&self, position: RowPair<R>, mut proved: Proved) -> Option<Proved> {
        let second = self.cache.get(hashed(position.second_key()))?;
        proved.bounds = proved.bounds.weakest(second.bounds);
        Some(proved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::limits::Clock;
    use crate::engine::position::Bounds;

    fn random_position(holes: usize, most: u16, rng: &mut fastrand::Rng) -> RowPair<u128> {
        let mut row = || u128::of(&Vec::from_iter((0..holes).map(|_| rng.u16(..=most))));
        RowPair { mover: row(), waiter: row() }
    }

    fn exactly(value: i32) -> Proved {
        Proved::new(Bounds::exactly(value), 100)
    }

    #[test]
    fn one_false_match_is_not_believed() {
        let (proofs, rng) = (Proofs::new(12), &mut fastrand::Rng::with_seed(1986));
        let position = random_position(12, 10, rng);
        let key = proofs.key(position);
        let found = || proofs.get(position, key).map(|proved| proved.bounds);
        proofs.cache.put(key, exactly(9));
        assert_eq!(found(), None);
        proofs.put(position, key, exactly(3));
        assert_eq!(found(), Some(Bounds::exactly(3)));
        proofs.cache.put(key, exactly(9));
        assert_eq!(found(), Some(Bounds { lower: 3, upper: 9 }));
    }

    #[test]
    fn a_table_keeps_its_numbered_positions_as_it_grows() {
        let (mut proofs, rng) = (Proofs::new(6), &mut fastrand::Rng::with_seed(1986));
        let positions = Vec::from_iter((0..20_000).map(|_| random_position(6, 9, rng)));
        for &position in &positions {
            proofs.put(position, proofs.key(position), exactly(rng.i32(-9..9)));
        }
        let all = |proofs: &Proofs| {
            let found = positions.iter().map(|&rows| proofs.get(rows, proofs.key(rows)));
            Vec::from_iter(found.map(|proved| proved.map(|proved| proved.bounds)))
        };
        let before = all(&proofs);
        assert!(before.iter().flatten().count() > 8000);
        for times in [3, 15] {
            proofs.cache.enlarge(times << 16, Clock::endless());
            assert!(!proofs.cache.is_smaller_than(times << 16) && all(&proofs) == before);
        }
    }
}
