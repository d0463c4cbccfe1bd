//! Seeded choices that are the same on every platform.
//!
//! fastrand's own `usize`, `choice` and `shuffle` draw differently on 32 bits, as in a browser.

use fastrand::Rng;

/// A number below `count`, which must not be 0.
pub fn below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

/// One of some items, if there are any.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[below(rng, items.len())])
}

/// Puts items in a random order.
pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, below(rng, last + 1));
    }
}
