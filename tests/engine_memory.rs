//! The engine on a machine that refuses it memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use mancuna::engine::{Engine, Scope};
use mancuna::rules::{Board, Game, Rules};

/// The size from which an allocation may be refused. The engine needs nothing so large.
const LARGE: usize = 100_000;

/// Grants this many more large allocations.
struct Stingy(AtomicUsize);

// SAFETY: it only passes requests on to the system, or refuses them.
unsafe impl GlobalAlloc for Stingy {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let take_one = || self.0.try_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        if layout.size() >= LARGE && take_one().is_err() {
            return null_mut();
        }
        // SAFETY: the caller makes the same promises.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: `alloc` had it from the system.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Stingy = Stingy(AtomicUsize::new(usize::MAX));

#[test]
fn whichever_list_is_refused_the_values_stay_right() {
    let (rules, holes, chips) = (Rules::Standard, 8, 10);
    let board: Board = "1,0,2,0,1,0,1,1/0,1,0,1,0,2,0,1".parse().unwrap();
    let solve = |engine: &mut Engine| {
        let (game, scope) = (Game::kalah(rules, board), Scope { every_hole: true, limit: None });
        engine.analyze(&game, scope, &AtomicBool::new(false), &mut |_| ()).holes
    };
    let expected = solve(&mut Engine::default());
    for granted in 0.. {
        let mut engine = Engine::default();
        assert!(engine.prepare(rules, holes, 0));
        ALLOCATOR.0.store(granted, Relaxed);
        let (built, found) = (engine.prepare(rules, holes, chips), solve(&mut engine));
        ALLOCATOR.0.store(usize::MAX, Relaxed);
        assert_eq!(found, expected, "after {granted} allocations");
        if built {
            assert!(granted > 3, "the ranks and the blocks should both have been refused");
            break;
        }
    }
}
