//! Big tables that are read at random, and that the engine can do without. All of its `unsafe` is
//! here.

use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU8, AtomicU64};

use system::Region;

/// What the big tables leave free for everything that the engine cannot do without.
const HEADROOM: usize = 4 << 20;

/// A type that may live in fresh pages.
///
/// # Safety
///
/// All-zero bytes must be a valid value, and its alignment must be no more than a cache line.
pub unsafe trait Zeroed: Sync {}

// SAFETY: an atomic integer has the bit validity of the integer, and is aligned to its size.
unsafe impl Zeroed for AtomicU8 {}
// SAFETY: as above, for each element.
unsafe impl<const N: usize> Zeroed for [AtomicU64; N] {}

/// A slice that starts as zeros.
pub struct Pages<T> {
    cells: NonNull<[T]>,
    _region: Region,
}

// SAFETY: `cells` points into the region that this value owns, and only `&T` is ever handed out.
unsafe impl<T: Sync> Send for Pages<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Pages<T> {}

impl<T: Zeroed> Pages<T> {
    /// `len` zeroed values, or `None` if the system has no room for them.
    pub fn new(len: usize) -> Option<Self> {
        let mut region = Region::zeroed(len.checked_mul(size_of::<T>())?)?;
        let cells = NonNull::slice_from_raw_parts(NonNull::new(region.start().cast())?, len);
        Some(Pages { cells, _region: region })
    }

    /// As [`Pages::new`], but only if that leaves headroom.
    pub fn spare(len: usize) -> Option<Self> {
        let pages = Pages::new(len)?;
        has_headroom().then_some(pages)
    }
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the region is aligned, zeroed and long enough, which `Zeroed` makes a valid
        // slice. It lives as long as `self`, and nothing else refers to it.
        unsafe { self.cells.as_ref() }
    }
}

/// Whether there is still room for the allocations that may not fail.
pub fn has_headroom() -> bool {
    // The compiler would assume that an allocation succeeds if nothing looked at it.
    std::hint::black_box(Region::zeroed(HEADROOM)).is_some()
}

/// Collects up to `len` items, unless there is no room for them.
pub fn try_collect<T>(len: usize, items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).ok()?;
    list.extend(items.take(len));
    Some(list)
}

/// Starts to bring `cell` into the processor's cache, so that a node's misses overlap.
#[inline]
pub fn prefetch<T>(cell: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(cell).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = cell;
}

/// Whether [`prefetch`] does anything on this processor.
pub const CAN_PREFETCH: bool = cfg!(target_arch = "x86_64");

#[cfg(not(target_family = "wasm"))]
mod system {
    use memmap2::MmapMut;

    /// Memory straight from the system, in huge pages where it has them: page faults and TLB misses
    /// would otherwise cost more than the search.
    pub struct Region(MmapMut);

    impl Region {
        pub fn zeroed(bytes: usize) -> Option<Region> {
            let map = MmapMut::map_anon(bytes).ok()?;
            // This is only advice, and the table works without it.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            Some(Region(map))
        }

        pub fn start(&mut self) -> *mut u8 {
            self.0.as_mut_ptr()
        }
    }
}

#[cfg(target_family = "wasm")]
mod system {
    #[derive(Clone, Copy)]
    #[repr(C, align(64))]
    struct CacheLine([u8; 64]);

    /// Memory from the allocator, since WebAssembly has no pages to map.
    pub struct Region(Vec<CacheLine>);

    impl Region {
        pub fn zeroed(bytes: usize) -> Option<Region> {
            let lines = bytes.div_ceil(size_of::<CacheLine>());
            let mut region = Vec::new();
            region.try_reserve_exact(lines).ok()?;
            region.resize(lines, CacheLine([0; 64]));
            Some(Region(region))
        }

        pub fn start(&mut self) -> *mut u8 {
            self.0.as_mut_ptr().cast()
        }
    }
}
