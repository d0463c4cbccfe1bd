//! A hash table that threads share without locks: an entry and its check bits are one word.

use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::limits::Clock;
use crate::engine::memory::{CAN_PREFETCH, Pages, prefetch};
use crate::engine::multiply::multiply;
use crate::engine::position::Key;

/// The bytes that a table starts with, which cost nothing to clear.
const SMALLEST: usize = 1 << 16;

/// The slots that a position may be in. They make half a cache line.
const WAYS: u64 = 4;

/// Buckets moved between looks at the clock.
const POLL: u128 = 1024;

type Bucket = [AtomicU64; WAYS as usize];

/// The top bits of a place that its bucket vouches for, in even the smallest table.
const BUCKET_BITS: u32 = (SMALLEST / size_of::<Bucket>()).ilog2();
/// The check bit that tells a [`numbered`] key from a [`hashed`] one.
const NUMBERED: u64 = 1 << 63;
/// The other check bits of a proof.
pub const CHECK_BITS: u32 = 43;
/// The top bits of a numbered place that its bucket and those check bits pin down.
pub const NUMBER_BITS: u32 = BUCKET_BITS + CHECK_BITS;

/// The key that is checked by the rest of its own place.
#[inline]
pub fn numbered(place: u64) -> Key {
    Key { place, check: NUMBERED | place << BUCKET_BITS >> 1 }
}

/// A key that cannot pass for a numbered one.
#[inline]
pub fn hashed(key: Key) -> Key {
    Key { check: key.check & !NUMBERED, ..key }
}

#[inline]
pub fn is_numbered(key: Key) -> bool {
    key.check & NUMBERED != 0
}

/// Something to remember about a position.
pub trait Entry: Copy {
    /// The low bits of a word that it takes. The rest check the key.
    const BITS: u32;

    /// The entry as a number. The lowest in a bucket is the first to be forgotten.
    fn pack(self) -> u64;

    fn unpack(bits: u64) -> Self;
}

pub struct Cache<E> {
    buckets: Pages<Bucket>,
    entry: PhantomData<E>,
}

impl<E: Entry> Cache<E> {
    /// The bits of a word that hold the entry.
    const MASK: u64 = (1 << E::BITS) - 1;

    /// An empty table. The larger ones leave headroom for it.
    pub fn smallest() -> Self {
        let buckets = Pages::new(SMALLEST / size_of::<Bucket>()).expect("out of memory");
        Cache { buckets, entry: PhantomData }
    }

    pub fn is_smaller_than(&self, bytes: usize) -> bool {
        self.buckets.len() < bytes / size_of::<Bucket>()
    }

    /// Starts afresh at a larger size, if there is room.
    pub fn grow(&mut self, bytes: usize) {
        if self.is_smaller_than(bytes)
            && let Some(larger) = Pages::spare(bytes / size_of::<Bucket>())
        {
            self.buckets = larger;
        }
    }

    /// Moves to a larger size with every [`numbered`] entry, if there is room and time.
    pub fn enlarge(&mut self, bytes: usize, clock: Clock) {
        if !self.is_smaller_than(bytes) {
            return;
        }
        let Some(buckets) = Pages::spare(bytes / size_of::<Bucket>()) else { return };
        let larger = Cache { buckets, entry: PhantomData };
        for (bucket, index) in self.buckets.iter().zip(0u128..) {
            if index % POLL == 0 && clock.check().is_err() {
                return;
            }
            let first = ((index << 64) / self.buckets.len() as u128) as u64;
            for word in bucket.iter().map(|slot| slot.load(Relaxed)) {
                // The place is the first in the bucket that ends in these bits.
                let ending = (word & !Self::MASK) << 1;
                let beyond = ending.wrapping_sub(first << BUCKET_BITS) >> BUCKET_BITS;
                if word & NUMBERED != 0 {
                    let key = Key { place: first.wrapping_add(beyond), check: word };
                    larger.put(key, E::unpack(word & Self::MASK));
                }
            }
        }
        *self = larger;
    }

    pub fn clear(&mut self) {
        self.buckets.as_flattened().iter().for_each(|slot| slot.store(0, Relaxed));
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        // This scales the hash to any number of buckets, without a division.
        let (index, _) = multiply(key.place, self.buckets.len() as u64);
        &self.buckets[index as usize]
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        if CAN_PREFETCH {
            prefetch(self.bucket(key));
        }
    }

    /// Reads a word from where a position would be, which brings its bucket into the cache.
    #[inline]
    pub fn touch(&self, key: Key) -> u64 {
        self.bucket(key)[0].load(Relaxed)
    }

    /// What is remembered of a position.
    #[inline]
    pub fn get(&self, key: Key) -> Option<E> {
        // The position's own word is the only one without check bits left, and so the smallest.
        // Finding the smallest takes no branches.
        let words = self.bucket(key).iter().map(|slot| Self::cancel_check(slot, key));
        let smallest = words.fold(u64::MAX, u64::min);
        (smallest <= Self::MASK).then(|| E::unpack(smallest))
    }

    /// Replaces the position's entry, or else the least valuable in its bucket.
    #[inline]
    pub fn put(&self, key: Key, entry: E) {
        let bucket = self.bucket(key);
        // Each slot's number rides below its worth, so that the smallest names its own slot.
        let numbered =
            bucket.iter().zip(0..).map(|(slot, way)| Self::worth(slot, key) * WAYS + way);
        let way = numbered.fold(u64::MAX, u64::min) % WAYS;
        bucket[way as usize].store(Self::check(key) | entry.pack(), Relaxed);
    }

    /// How much a slot is worth keeping: least of all if it has an older entry for this position.
    #[inline]
    fn worth(slot: &AtomicU64, key: Key) -> u64 {
        let word = Self::cancel_check(slot, key);
        select_unpredictable(word <= Self::MASK, 0, (word & Self::MASK) + 1)
    }

    /// A slot's word, which comes to the bare entry if it is this position's.
    #[inline]
    fn cancel_check(slot: &AtomicU64, key: Key) -> u64 {
        slot.load(Relaxed) ^ Self::check(key)
    }

    /// The high bits of any word that is about this position.
    #[inline]
    fn check(key: Key) -> u64 {
        key.check & !Self::MASK
    }
}
