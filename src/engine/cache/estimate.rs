//! What the hash table keeps of an estimate.

use super::buckets::Entry;

/// The deepest search, in sowings. An entry this deep saw every line to its end.
pub const MAX_DEPTH: u8 = 63;

/// What an earlier search made of a position.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub depth: u8,
    pub hole: u8,
    pub at_least: bool,
    pub at_most: bool,
    pub value: i32,
}

impl Entry for Estimate {
    const BITS: u32 = 28;

    fn pack(self) -> u64 {
        u64::from(self.depth) << 22
            | u64::from(self.hole) << 18
            | u64::from(self.at_least) << 17
            | u64::from(self.at_most) << 16
            | u64::from(self.value as u16)
    }

    fn unpack(bits: u64) -> Self {
        Estimate {
            depth: (bits >> 22) as u8,
            hole: (bits >> 18) as u8 & 15,
            at_least: bits >> 17 & 1 == 1,
            at_most: bits >> 16 & 1 == 1,
            value: (bits as i16).into(),
        }
    }
}
