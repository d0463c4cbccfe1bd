//! Gives positions keys that no other position has, as far as the hash table has bits for them.

use super::buckets::{NUMBER_BITS, numbered};
use crate::engine::endgame::arrangements;
use crate::engine::position::{Key, RowPair};
use crate::engine::row::Row;

/// The golden ratio, in the bits that a number has. Multiplying by it scatters the numbers, and
/// since it is odd, it keeps them apart.
const SCATTER: u64 = (0x9e37_79b9_7f4a_7c15 >> (64 - NUMBER_BITS) | 1) << (64 - NUMBER_BITS);

/// The running totals that there are terms for.
const TOTALS: usize = 256;
/// The terms kept for each hole. A round number would put them all in the same few cache sets.
const TERMS: usize = TOTALS + 40;

/// The combinatorial number system, over the running totals of the mover's row and then the waiter's.
pub struct Numbering {
    /// The most chips that a numbered position can have.
    most: i32,
    /// For each hole number, what a running total adds to a place in either row.
    terms: Vec<[[u64; TERMS]; 2]>,
}

impl Numbering {
    pub fn new(holes: usize) -> Numbering {
        let fits =
            |&chips: &usize| arrangements(chips, 2 * holes + 1) < (1u64 << NUMBER_BITS) as f64;
        // Pascal's triangle, scattered beforehand.
        let (mut terms, mut last) = (vec![[[0u64; TERMS]; 2]; holes], [SCATTER; TERMS]);
        for (row, hole) in (0..2 * holes).map(|pit| (pit / holes, pit % holes)) {
            let next = &mut terms[hole][row];
            (1..TOTALS).for_each(|total| next[total] = next[total - 1].wrapping_add(last[total]));
            last = *next;
        }
        Numbering { most: (0..TOTALS).take_while(fits).count() as i32 - 1, terms }
    }

    /// The position's own key, unless it has too many chips.
    #[inline]
    pub fn key<R: Row>(&self, position: RowPair<R>) -> Option<Key> {
        if position.chips() > self.most {
            return None;
        }
        let RowPair { mover, waiter } = position;
        let waiter = (waiter + R::only(0, mover.total())).running_totals();
        let totals = RowPair { mover: mover.running_totals(), waiter }.counts();
        let place = self.terms.iter().zip(totals).fold(0u64, |place, (terms, (own, other))| {
            let [own, other] = [own, other].map(|total| usize::from(total) % TOTALS);
            place.wrapping_add(terms[0][own]).wrapping_add(terms[1][other])
        });
        Some(numbered(place))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::MAX_HOLES;

    /// Undoes the scattering, by Newton's method for an inverse.
    fn number(key: Key) -> u64 {
        let shift = 64 - NUMBER_BITS;
        let odd = SCATTER >> shift;
        let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
        key.place.wrapping_mul((0..6).fold(odd, step)) >> shift
    }

    #[test]
    fn the_positions_of_a_board_take_each_number_once() {
        let (numbering, chips) = (Numbering::new(3), 7);
        let digits = |n: u32| [0, 1, 2, 3, 4, 5].map(|at| (n >> (3 * at) & 7) as u16);
        let boards = (0..1 << 18).map(digits).filter(|pits| pits.iter().sum::<u16>() <= chips);
        let rows = boards.map(|p| RowPair { mover: u64::of(&p[..3]), waiter: u64::of(&p[3..]) });
        let mut numbers: Vec<_> = rows.map(|rows| number(numbering.key(rows).unwrap())).collect();
        numbers.sort();
        assert_eq!(numbers, Vec::from_iter(0..arrangements(chips.into(), 7) as u64));
    }

    #[test]
    fn the_last_position_of_every_size_still_has_a_number_of_its_own() {
        for holes in 1..=MAX_HOLES {
            let numbering = Numbering::new(holes);
            let heap = |chips| RowPair { mover: u128::only(0, chips as u16), waiter: 0 };
            let most = numbering.most as u128;
            let positions = (1..=2 * holes as u128).fold(1, |ways, n| ways * (most + n) / n);
            assert_eq!(u128::from(number(numbering.key(heap(most)).unwrap())), positions - 1);
            assert!(most == 255 || numbering.key(heap(most + 1)).is_none());
        }
        assert_eq!([5, 6, 8, 12].map(|holes| Numbering::new(holes).most), [185, 113, 62, 34]);
    }
}
