//! A hash table that threads share without locks: an entry and its check bits are one word.

use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::memory::{Pages, prefetch};
use crate::engine::position::Key;

/// The bytes that a table starts with, which cost nothing to clear.
const SMALLEST: usize = 1 << 16;

/// Half a cache line.
type Bucket = [AtomicU64; 4];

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
    const MASK: u64 = (1 << E::BITS) - 1;

    /// An empty table. The larger ones leave headroom for it.
    pub fn smallest() -> Self {
        let buckets = Pages::new(SMALLEST / size_of::<Bucket>()).expect("out of memory");
        Cache { buckets, entry: PhantomData }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    /// Starts afresh at a larger size, if there is room.
    pub fn grow(&mut self, bytes: usize) {
        if bytes > self.bytes()
            && let Some(larger) = Pages::spare(bytes / size_of::<Bucket>())
        {
            self.buckets = larger;
        }
    }

    pub fn clear(&mut self) {
        self.buckets.as_flattened().iter().for_each(|slot| slot.store(0, Relaxed));
    }

    #[inline]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u128::from(key.place) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<E> {
        // The check bits of the right entry cancel, which leaves it the smallest.
        let slots =
            self.bucket(key).iter().map(|slot| slot.load(Relaxed) ^ (key.check & !Self::MASK));
        slots.min().filter(|&bits| bits <= Self::MASK).map(E::unpack)
    }

    /// Replaces the position's entry, or else the least valuable in its bucket.
    #[inline]
    pub fn put(&self, key: Key, entry: E) {
        let (bucket, check) = (self.bucket(key), key.check & !Self::MASK);
        let claims = bucket.iter().zip(0..).map(|(slot, way)| {
            let word = slot.load(Relaxed);
            select_unpredictable(word & !Self::MASK == check, 0, (word & Self::MASK) + 1) << 2 | way
        });
        let way = claims.fold(u64::MAX, u64::min) & 3;
        bucket[way as usize].store(check | entry.pack(), Relaxed);
    }
}
