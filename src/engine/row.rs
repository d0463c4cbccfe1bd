//! A row of holes in one machine word: a byte to a hole, or more where the chips need it.

use std::iter::from_fn;
use std::num::NonZero;
use std::ops::{Add, BitAnd, Not};

/// A row, with hole 0 in the lowest bits. It serves boards with at most [`Row::FULL`] chips in
/// play, so adding two rows never carries from one hole into the next.
pub trait Row:
    Copy + Default + Eq + Send + Sync + Add<Output = Self> + BitAnd<Output = Self> + Not<Output = Self>
{
    /// The most holes that fit.
    const HOLES: usize;
    /// The most chips that a hole can count, and so a mask of all its bits.
    const FULL: u16;
    /// No chips.
    const EMPTY: Self;
    /// One chip in every hole.
    const ONES: Self;

    /// `chips` in one hole and none elsewhere.
    fn only(hole: usize, chips: u16) -> Self;

    /// The chips in a hole.
    fn get(self, hole: usize) -> u16;

    /// The chips in each hole in turn, and then zeros.
    fn counts(self) -> impl Iterator<Item = u16>;

    /// The holes that have chips, from the right.
    fn occupied(self) -> impl Iterator<Item = usize>;

    /// Each hole's chips plus those of all the holes to its left.
    fn running_totals(self) -> Self;

    /// The row as two words, for hashing.
    fn halves(self) -> [u64; 2];

    /// All the chips.
    #[inline]
    fn total(self) -> u16 {
        self.running_totals().get(Self::HOLES - 1)
    }

    /// The row that has these counts.
    fn of(counts: &[u16]) -> Self {
        (counts.iter().enumerate()).fold(Self::EMPTY, |row, (hole, &n)| row + Self::only(hole, n))
    }
}

macro_rules! rows {
    ($($word:ty),*) => {$(
        impl Row for $word {
            const HOLES: usize = size_of::<$word>();
            const FULL: u16 = 0xff;
            const EMPTY: $word = 0;
            const ONES: $word = <$word>::MAX / 0xff;

            #[inline]
            fn only(hole: usize, chips: u16) -> $word {
                <$word>::from(chips) << (8 * hole)
            }

            #[inline]
            fn get(self, hole: usize) -> u16 {
                ((self >> (8 * hole)) as u8).into()
            }

            #[inline]
            fn counts(mut self) -> impl Iterator<Item = u16> {
                from_fn(move || {
                    let chips = self as u8;
                    self >>= 8;
                    Some(chips.into())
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

/// A row with ten bits to a hole, for boards with more chips in play than a byte can count.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Roomy(u128);

impl Roomy {
    const BITS: usize = 10;
}

impl Row for Roomy {
    const HOLES: usize = u128::BITS as usize / Self::BITS;
    const FULL: u16 = (1 << Self::BITS) - 1;
    const EMPTY: Self = Roomy(0);
    const ONES: Self = Roomy((1 << (Self::BITS * Self::HOLES)) / Self::FULL as u128);

    #[inline]
    fn only(hole: usize, chips: u16) -> Self {
        Roomy(u128::from(chips) << (Self::BITS * hole))
    }

    #[inline]
    fn get(self, hole: usize) -> u16 {
        (self.0 >> (Self::BITS * hole)) as u16 & Self::FULL
    }

    #[inline]
    fn counts(mut self) -> impl Iterator<Item = u16> {
        from_fn(move || {
            let chips = self.get(0);
            self.0 >>= Self::BITS;
            Some(chips)
        })
    }

    #[inline]
    fn occupied(self) -> impl Iterator<Item = usize> {
        (0..Self::HOLES).rev().filter(move |&hole| self.get(hole) > 0)
    }

    #[inline]
    fn running_totals(self) -> Self {
        Roomy(self.0.wrapping_mul(Self::ONES.0))
    }

    #[inline]
    fn halves(self) -> [u64; 2] {
        self.0.halves()
    }
}

impl Add for Roomy {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Roomy(self.0 + other.0)
    }
}

impl BitAnd for Roomy {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Roomy(self.0 & other.0)
    }
}

impl Not for Roomy {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Roomy(!self.0)
    }
}
