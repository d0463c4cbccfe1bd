//! What the hash table keeps of a proof.

use serde::{Deserialize, Serialize};

use super::buckets::{CHECK_BITS, Entry};
use crate::engine::position::{Bounds, UNBOUNDED};

/// What has been proved about a position, and the work that it took.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Proved {
    pub bounds: Bounds,
    /// A logarithm of the nodes searched, up to 15.
    work: u8,
}

impl Proved {
    #[inline]
    pub fn new(bounds: Bounds, nodes: u64) -> Proved {
        Proved { bounds, work: (nodes.ilog2() * 2 / 3).min(15) as u8 }
    }

    /// Roughly the nodes that it took.
    #[cfg(not(target_family = "wasm"))]
    pub fn nodes(self) -> u64 {
        2 << (self.work * 3 / 2)
    }
}

const _: () = assert!(Proved::BITS >= 4 + 2 * u8::BITS);

/// Each bound has a byte. One too strong to fit is weakened, and one too weak is dropped.
impl Entry for Proved {
    const BITS: u32 = 63 - CHECK_BITS;

    #[inline]
    fn pack(self) -> u64 {
        let byte = |bound: i32| u64::from(bound.clamp(i8::MIN.into(), i8::MAX.into()) as u8);
        u64::from(self.work & 15) << 16 | byte(self.bounds.lower) << 8 | byte(-self.bounds.upper)
    }

    #[inline]
    fn unpack(bits: u64) -> Self {
        let bound =
            |byte: u64| if byte as i8 == i8::MIN { -UNBOUNDED } else { (byte as i8).into() };
        Proved {
            bounds: Bounds { lower: bound(bits >> 8), upper: -bound(bits) },
            work: (bits >> 16) as u8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_never_claims_more_than_was_proved() {
        let most = crate::rules::MAX_CHIPS as i32;
        for lower in -most..=most {
            for upper in lower..=most {
                let kept =
                    Proved::unpack(Proved::new(Bounds { lower, upper }, u64::MAX).pack()).bounds;
                assert!(kept.lower <= lower && upper <= kept.upper);
                assert!(lower < -127 || upper > 127 || kept == Bounds { lower, upper });
            }
        }
    }
}
