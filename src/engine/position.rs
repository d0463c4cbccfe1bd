//! Positions as the search sees them: two rows and no stores.
//!
//! The chips already stored cannot change what is best, so every value inside the engine is the
//! mover's gain *from here on*, and one table entry serves a position whatever the score.

use serde::{Deserialize, Serialize};

use super::multiply::multiply;
use super::row::Row;
use crate::rules::{Board, Side};

/// Beyond any value or estimate.
pub const UNBOUNDED: i32 = 1 << 20;

/// The digits of pi, which keep an empty row from multiplying the other away in a hash.
const PI: [[u64; 4]; 2] = [
    [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344, 0xa409_3822_299f_31d0, 0x082e_fa98_ec4e_6c89],
    [0x4528_21e6_38d0_1377, 0xbe54_66cf_34e9_0c6c, 0xc0ac_29b7_c97c_50dd, 0x3f84_d5b5_b547_0917],
];

/// The row of the player to move and that of the player waiting.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct RowPair<R> {
    pub mover: R,
    pub waiter: R,
}

impl<R: Row> RowPair<R> {
    /// The rows of a board whose near side is to move.
    pub fn of(board: &Board) -> Self {
        RowPair { mover: R::of(board.row(Side::Near)), waiter: R::of(board.row(Side::Far)) }
    }

    /// The chips in play.
    #[inline]
    pub fn chips(self) -> i32 {
        (self.mover + self.waiter).total().into()
    }

    /// The chips in the mover's hole and in the waiter's, for each hole number in turn.
    #[inline]
    pub fn counts(self) -> impl Iterator<Item = (u16, u16)> {
        self.mover.counts().zip(self.waiter.counts())
    }

    /// The chips that a player must get, of those in play, to gain `target` on the other.
    #[inline]
    pub fn need(self, target: i32) -> u16 {
        ((self.chips() + target + 1) >> 1) as u16
    }

    /// The position as the result of a move that does nothing, since searches start from a move.
    pub fn as_child(self) -> Child<R> {
        Child { position: self, gain: 0, again: true, hole: 0 }
    }

    /// Only the holes under `masks`.
    #[inline]
    pub fn within(self, masks: Self) -> Self {
        RowPair { mover: self.mover & masks.mover, waiter: self.waiter & masks.waiter }
    }

    /// With the holes under `masks` emptied.
    #[inline]
    pub fn without(self, masks: Self) -> Self {
        self.within(RowPair { mover: !masks.mover, waiter: !masks.waiter })
    }

    /// The same rows with the other player to move.
    #[inline]
    pub fn turned(self) -> Self {
        RowPair { mover: self.waiter, waiter: self.mover }
    }

    #[inline]
    pub fn key(self) -> Key {
        self.hash(PI[0])
    }

    /// A key that has nothing to do with the first.
    #[inline]
    pub fn second_key(self) -> Key {
        self.hash(PI[1])
    }

    #[inline]
    fn hash(self, salts: [u64; 4]) -> Key {
        let mix = |a, b| {
            let (high, low) = multiply(a, b);
            high ^ low
        };
        let fold = |[low, high]: [u64; 2]| low ^ mix(high, salts[0]);
        let [mover, waiter] = [self.mover, self.waiter].map(|row| fold(row.halves()));
        let check = mix(mover ^ salts[1], waiter ^ salts[2]);
        Key { place: mix(check ^ mover, salts[3]), check }
    }
}

/// Where to look for a position, and how to recognise it there.
#[derive(Clone, Copy, Default)]
pub struct Key {
    pub place: u64,
    pub check: u64,
}

/// A move and the position that it leads to.
#[derive(Clone, Copy, Default)]
pub struct Child<R> {
    /// As the next player to move sees it.
    pub position: RowPair<R>,
    /// The chips that the move stored, before any final sweep.
    pub gain: u16,
    /// The same player moves again.
    pub again: bool,
    pub hole: u8,
}

impl<R> Child<R> {
    /// What the move is worth if its position is worth `value`, in `unit`s to a chip.
    #[inline]
    pub fn worth(&self, value: i32, unit: i32) -> i32 {
        i32::from(self.gain) * unit + if self.again { value } else { -value }
    }

    /// A lead as the other player sees it, unless the same one moves again.
    #[inline]
    pub fn across(&self, lead: f32) -> f32 {
        if self.again { lead } else { -lead }
    }

    /// The values of its position that make the move worth from `low` to `high`.
    #[inline]
    pub fn window(&self, low: i32, high: i32, unit: i32) -> (i32, i32) {
        let gain = i32::from(self.gain) * unit;
        if self.again { (low - gain, high - gain) } else { (gain - high, gain - low) }
    }

    /// The target in its position that decides whether the move reaches `target`.
    #[inline]
    pub fn target(&self, target: i32) -> i32 {
        self.window(target - 1, target, 1).1
    }

    /// What the move is worth if its position is within `bounds`.
    #[inline]
    pub fn bounds(&self, bounds: Bounds) -> Bounds {
        let (a, b) = (self.worth(bounds.lower, 1), self.worth(bounds.upper, 1));
        Bounds { lower: a.min(b), upper: a.max(b) }
    }
}

/// What has been proved about a value, in chips. Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    #[inline]
    pub fn exactly(value: i32) -> Bounds {
        Bounds { lower: value, upper: value }
    }

    /// Nobody can gain more than the chips in play.
    #[inline]
    pub fn within(chips: i32) -> Bounds {
        Bounds { lower: -chips, upper: chips }
    }

    /// Both facts together.
    #[inline]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// What holds if either fact does.
    pub fn weakest(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.min(other.lower), upper: self.upper.max(other.upper) }
    }

    /// The bounds on the better of two values.
    pub fn or(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// These bounds and the answer to whether the value reaches `target`.
    #[inline]
    pub fn narrowed(self, target: i32, answer: i32) -> Bounds {
        if answer >= target {
            Bounds { lower: answer, ..self }
        } else {
            Bounds { upper: answer, ..self }
        }
    }

    /// The bound that says whether the value reaches `target`, if either does.
    #[inline]
    pub fn answer(self, target: i32) -> Option<i32> {
        (self.lower >= target).then_some(self.lower).or((self.upper < target).then_some(self.upper))
    }

    #[inline]
    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }
}
