//! A default court moves exactly as it did in f16cd0e, to the last bit. These numbers never change.

use idle_court_core::court::Config;

use crate::rig::Rig;

/// The hits, the misses and a hash of every ball and the player at every tick of an hour.
fn an_hour(balls: usize, seed: u64) -> (usize, usize, u64) {
    let mut rig = Rig::new(Config::default(), balls).on_auto_play();
    rig.reseed(seed);
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for _ in 0..60 * 3600 {
        rig.run(1);
        let motion = rig.balls().iter().flat_map(|ball| [ball.position, ball.velocity]);
        for number in motion.flat_map(|vector| vector.to_array()).chain([rig.player_y()]) {
            hash = (hash ^ number.to_bits()).wrapping_mul(0x100_0000_01b3).rotate_left(29);
        }
    }
    (rig.hits(), rig.misses(), hash)
}

#[test]
fn the_same_seed_gives_the_released_run() {
    let runs = [(1, 1), (1, 2026), (2, 1), (4, 1), (12, 1)];
    assert_eq!(
        runs.map(|(balls, seed)| an_hour(balls, seed)),
        [
            (2317, 119, 3192128061685929422),
            (2305, 119, 8285854565744163928),
            (3623, 356, 9746221626584286256),
            (5396, 1009, 17958148260321327757),
            (9451, 4148, 8500037023066795603)
        ]
    );
}
