//! A program of its own, because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use idle_court_core::court::{AutoPlay, Config, Court, Input};
use idle_court_core::progress::Progression;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_tick_allocates_nothing() {
    for balls in [1, 64] {
        let mut court = Court::ready_to_play(Config::default(), balls, 1).unwrap();
        court.set_auto_play(AutoPlay { chosen: true, ..AutoPlay::default() }).unwrap();
        let mut progression = Progression::default();
        // These two lists grow to a fixed length in the first half hour.
        progression.recent_rallies.reserve(40);
        progression.idle_samples.minutes.reserve(10);
        let before = ALLOCATIONS.get();
        for _ in 0..60 * 3600 {
            court.step(Input::default(), &Config::default().physics);
            while let Some(event) = court.take_event() {
                progression.record(&event);
            }
        }
        assert!(before > 0 && progression.lifetime_hits > 1000);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
