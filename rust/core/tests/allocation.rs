//! A program of its own, because it replaces the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use enum_map::Enum;
use idle_court_core::control::Input;
use idle_court_core::court::Target;
use idle_court_core::economy::{Ability, Catalog, Effects, Friend, GameConfig, Item, Trigger};
use idle_court_core::game::{Game, Holder};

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
    for (balls, bought, abilities) in [(1, 0, 0), (64, 0, 0), (1, 3, 0), (1, 3, 5)] {
        let mut game = Game::standard(GameConfig::default(), balls, 1).unwrap();
        game.choose_auto_play(true);
        let item =
            Item { id: "ball".into(), prices: vec![0; 3], balls_per_level: 1, ..Item::default() };
        let mut catalog = Catalog::new([item]);
        for id in 0..7 {
            let friend =
                Friend { id: id.to_string().into(), level_volleys: vec![50], ..Friend::default() };
            catalog.add_friend(friend).unwrap();
        }
        game.set_catalog((bought > 0).then_some(catalog));
        (0..bought).for_each(|_| game.buy("ball").unwrap());
        while game.take_event().is_some() {}
        let target = Target { position: (0.0, -150.0).into(), bounces: true, ..Target::default() };
        game.change_court(|court| court.set_targets(&[target])).unwrap();
        let abilities = Vec::from_iter((0..abilities).map(|trigger| ability(trigger).into()));
        game.set_abilities(Holder::Court, &abilities).unwrap();
        let before = ALLOCATIONS.get();
        for _ in 0..60 * 3600 {
            game.play(1, &[Input::default()], None);
            while game.take_event().is_some() {}
        }
        assert!(before > 0 && game.progression().lifetime_hits > 1000);
        // The lists of running abilities and sparks double in size a few times, and then stay.
        assert!(ALLOCATIONS.get() - before <= if abilities.is_empty() { 0 } else { 20 });
    }
}

fn ability(trigger: usize) -> Ability {
    Ability {
        trigger: Trigger::from_usize(trigger),
        effects: Effects { amounts: vec![("paddle_height".into(), 5.0)], factors: Vec::new() },
        speed_scale: 0.9,
        pull: 10.0,
        aims: true,
        turn: 5.0,
        sparks: 1,
        rescues: true,
        ..Ability::default()
    }
}
