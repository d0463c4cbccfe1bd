//! What the hash table keeps of a proof that was put off.

use serde::{Deserialize, Serialize};

use super::buckets::{Entry, numbered};
use crate::engine::position::{Key, RowPair};
use crate::engine::row::Row;

/// The bits that each number is kept in: six of a float's exponent and six of its fraction.
const WIDTH: u32 = 12;
/// The low bits of a float that are dropped.
const DROPPED: u32 = f32::MANTISSA_DIGITS - 1 - WIDTH / 2;
const ALL: u64 = (1 << WIDTH) - 1;

/// The nodes that each answer to a question is expected to take. An answer that is probably wrong
/// is expected to take very many.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Forecast {
    /// To show that the mover reaches the target.
    pub reach: f32,
    /// To show that the mover misses it.
    pub miss: f32,
    /// The nodes that the question has had so far.
    pub spent: f32,
}

impl Forecast {
    /// More nodes than any search will have.
    pub const ENDLESS: f32 = 1e18;

    /// The patience of a search that is never put off.
    pub const UNLIMITED: Forecast =
        Forecast { reach: f32::INFINITY, miss: f32::INFINITY, spent: 0.0 };

    /// As the other player sees it, unless the same one moves `again`.
    #[inline]
    pub fn across(self, again: bool) -> Forecast {
        if again { self } else { Forecast { reach: self.miss, miss: self.reach, ..self } }
    }

    /// The key for asking about `target` in a position that has `key`. Targets that need the same
    /// chips are the same question.
    #[inline]
    pub fn key<R: Row>(key: Key, position: RowPair<R>, target: i32) -> Key {
        let need = position.need(target);
        // Any large odd number scatters the needs. These are the digits of e.
        numbered(key.place.wrapping_add(u64::from(need).wrapping_mul(0xb7e1_5162_8aed_2a6b)))
    }
}

/// A forecast only steers the search, so a false match does no harm.
impl Entry for Forecast {
    const BITS: u32 = 3 * WIDTH;

    #[inline]
    fn pack(self) -> u64 {
        let short = |nodes: f32| {
            let above_one = nodes.to_bits().saturating_sub(1f32.to_bits());
            u64::from(above_one >> DROPPED).min(ALL)
        };
        (short(self.spent) << WIDTH | short(self.reach)) << WIDTH | short(self.miss)
    }

    #[inline]
    fn unpack(bits: u64) -> Self {
        let [miss, reach, spent] = [0, 1, 2].map(|nth| {
            let short = (bits >> (nth * WIDTH) & ALL) as u32;
            f32::from_bits((short << DROPPED) + 1f32.to_bits())
        });
        Forecast { reach, miss, spent }
    }
}
