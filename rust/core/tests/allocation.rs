//! A program of its own, because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use idle_court_core::control::Input;
use idle_court_core::court::Target;
use idle_court_core::economy::GameConfig;
use idle_court_core::game::Game;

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
        let mut game = Game::standard(GameConfig::default(), balls, 1).unwrap();
        game.choose_auto_play(true);
        let target = Target { position: (0.0, -150.0).into(), bounces: true, ..Target::default() };
        game.change_court(|court| court.set_targets(&[target])).unwrap();
        // With a scripted arc rule, each tick is played on a copy.
        let mut copy = Game::default();
        copy.copy_from(&game);
        let before = ALLOCATIONS.get();
        for tick in 0..60 * 3600 {
            game.play(1, &[Input::default()], None);
            if tick % 100 == 0 {
                copy.copy_from(&game);
                assert!(copy == game);
            }
            while game.take_event().is_some() {}
        }
        assert!(before > 0 && game.progression().lifetime_hits > 1000);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
