//! Big tables that are read at random. All of the engine's `unsafe` is here.

use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU8, AtomicU64};

use memmap2::MmapMut;

/// A type that may live in fresh pages.
///
/// # Safety
///
/// All-zero bytes must be a valid value, and its alignment must be no more than a page.
pub unsafe trait Zeroed: Sync {}

// SAFETY: an atomic integer has the bit validity of the integer, and is aligned to its size.
unsafe impl Zeroed for AtomicU8 {}
// SAFETY: as above, for each element.
unsafe impl<const N: usize> Zeroed for [AtomicU64; N] {}

/// Zeroed memory straight from the system, in huge pages where it has them: page faults and TLB
/// misses would otherwise cost more than the search.
pub struct Pages<T> {
    cells: NonNull<[T]>,
    _map: MmapMut,
}

// SAFETY: `cells` points into the map that this value owns, and only `&T` is ever handed out.
unsafe impl<T: Sync> Send for Pages<T> {}
// SAFETY: as above.
unsafe impl<T: Sync> Sync for Pages<T> {}

impl<T: Zeroed> Pages<T> {
    /// `len` zeroed values, or `None` if the system has no room for them.
    pub fn new(len: usize) -> Option<Self> {
        let mut map = MmapMut::map_anon(len.checked_mul(size_of::<T>())?).ok()?;
        // This is only advice, and the table works without it.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let cells = NonNull::slice_from_raw_parts(NonNull::new(map.as_mut_ptr().cast())?, len);
        Some(Pages { cells, _map: map })
    }
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the map is page-aligned, zeroed and long enough, which `Zeroed` makes a valid
        // slice. It lives as long as `self`, and nothing else refers to it.
        unsafe { self.cells.as_ref() }
    }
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
