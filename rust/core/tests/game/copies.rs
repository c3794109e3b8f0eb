//! Copies of a game play as it would.

use idle_court_core::court;
use idle_court_core::study::{Progress, Study};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::random;
use crate::rig::Rig;

/// A run of many ticks looks ahead and skips work. A run of one tick cannot.
#[test]
fn long_runs_play_exactly_as_single_ticks_do() {
    const TICKS: u64 = 3 * 3600;
    for seed in 0..120 {
        let game = random::game(&mut Pcg32::seed_from_u64(seed), 8);
        let [mut single, mut long] = [(); 2].map(|()| Rig::of(game.clone()));
        (0..TICKS).for_each(|_| single.run(1));
        long.run(TICKS);
        assert!(long.game == single.game && long.events == single.events, "seed {seed}");

        let mut copy = Rig::of(game.unattended_copy(true).unwrap());
        (0..TICKS).for_each(|_| copy.run(1));
        let report = Study::new(&game, 180.0, true).unwrap().play(&Progress::default());
        let rallies = copy.count(|event| matches!(event, court::Event::RallyEnded { .. }));
        assert_eq!(
            (report.hits as usize, report.lengths.len(), report.friendship_per_minute),
            (copy.hits(), rallies, copy.friendship() * 60.0 / 180.0),
            "seed {seed}"
        );
    }
}
