//! A row of holes in one machine word, a byte to a hole.

use std::iter::from_fn;
use std::num::NonZero;
use std::ops::{Add, BitAnd, Not};

/// A row, with hole 0 in the lowest byte. A board holds at most 255 chips, so adding two rows
/// never carries from one hole into the next.
pub trait Row:
    Copy + Default + Eq + Send + Sync + Add<Output = Self> + BitAnd<Output = Self> + Not<Output = Self>
{
    /// The most holes that fit.
    const HOLES: usize;
    /// No chips.
    const EMPTY: Self;
    /// One chip in every hole.
    const ONES: Self;

    /// `chips` in one hole and none elsewhere.
    fn only(hole: usize, chips: u8) -> Self;

    /// The chips in a hole.
    fn get(self, hole: usize) -> u8;

    /// The chips in each hole in turn, and then zeros.
    fn counts(self) -> impl Iterator<Item = u8>;

    /// The holes that have chips, from the right.
    fn occupied(self) -> impl Iterator<Item = usize>;

    /// Each hole's chips plus those of all the holes to its left.
    fn running_totals(self) -> Self;

    /// The row as two words, for hashing.
    fn halves(self) -> [u64; 2];

    /// All the chips.
    #[inline]
    fn total(self) -> u8 {
        self.running_totals().get(Self::HOLES - 1)
    }

    /// The row that has these counts.
    fn of(counts: &[u8]) -> Self {
        (counts.iter().enumerate()).fold(Self::EMPTY, |row, (hole, &n)| row + Self::only(hole, n))
    }
}

macro_rules! rows {
    ($($word:ty),*) => {$(
        impl Row for $word {
            const HOLES: usize = size_of::<$word>();
            const EMPTY: $word = 0;
            const ONES: $word = <$word>::MAX / 0xff;

            #[inline]
            fn only(hole: usize, chips: u8) -> $word {
                <$word>::from(chips) << (8 * hole)
            }

            #[inline]
            fn get(self, hole: usize) -> u8 {
                (self >> (8 * hole)) as u8
            }

            #[inline]
            fn counts(mut self) -> impl Iterator<Item = u8> {
                from_fn(move || {
                    let chips = self as u8;
                    self >>= 8;
                    Some(chips)
                })
            }

            #[inline]
            fn occupied(self) -> impl Iterator<Item = usize> {
                // Adding 127 to a byte's low seven bits carries into the eighth unless all are 0.
                let low = 0x7f * Self::ONES;
                let flags = (((self & low) + low) | self) & !low;
                // WebAssembly has no instruction to reverse bytes, and old x86 none to count from
                // the top.
                let from_top = cfg!(target_family = "wasm");
                let mut flags = if from_top { flags } else { flags.swap_bytes() };
                from_fn(move || {
                    let left = NonZero::new(flags)?;
                    if from_top {
                        flags ^= 1 << left.ilog2();
                        return Some(left.ilog2() as usize / 8);
                    }
                    flags &= flags - 1;
                    Some(Self::HOLES - 1 - left.trailing_zeros() as usize / 8)
                })
            }

            #[inline]
            fn running_totals(self) -> $word {
                self.wrapping_mul(Self::ONES)
            }

            #[inline]
            fn halves(self) -> [u64; 2] {
                [self as u64, self.unbounded_shr(64) as u64]
            }
        }
    )*};
}

rows!(u64, u128);
