//! A lone ball and a clear flight each take a shortcut through the tick. Neither may change the run.

use idle_court_core::court::{Config, Physics, Target};
use proptest::prelude::*;

use crate::rig::{Rig, SECOND_BALL};
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_shortcuts_give_the_same_run_as_the_general_path(
        seed: u64, max_speed in 300.0..3000.0, bound_height in 80.0..500.0, arc_bend in 50.0..3000.0,
    ) {
        let physics = Physics { arc_bend, ..Physics::default() };
        let config = Config { max_speed, bound_height, physics, ..Config::default() };
        let [mut short, mut general] = [1, 2].map(|balls| Rig::new(config, balls).on_auto_play());
        // A stored ball and a target out of reach change nothing but the path through the code.
        general.change(|court| court.store(SECOND_BALL));
        let out_of_reach = Target { position: (0.0, 9000.0).into(), ..Target::default() };
        general.change(|court| court.set_targets(&[out_of_reach])).unwrap();
        for rig in [&mut short, &mut general] {
            rig.reseed(seed);
            rig.take_events();
            rig.events.clear();
        }
        for _ in 0..5 * 3600 {
            short.run(1);
            general.run(1);
            prop_assert_eq!(short.ball(), general.ball());
            prop_assert_eq!(short.court().paddles(), general.court().paddles());
        }
        prop_assert!(short.hits() > 20 && short.misses() > 0);
        prop_assert_eq!(short.events, general.events);
    }
}
