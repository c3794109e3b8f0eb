//! Every system plays the same game, to the last bit. `cargo xtask platforms` runs this on the others.
//!
//! The checksums change with the rules and the version. Take the new ones from any one system.

use idle_court_core::control::Input;
use idle_court_core::court::Event::Hit;
use idle_court_core::game::{Event, Game};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::friends::{among, catalog};
use crate::random;

const HOUR: u64 = 60 * 3600;

/// Plays it, and folds in the checksum of every `stride`th tick, so a passing difference shows too.
fn fold(game: &mut Game, ticks: u64, stride: u64, rng: &mut Pcg32, meddling: f64) -> u64 {
    let (mut inputs, mut folded, mut hits) = ([Input::default(); _], 0_u64, 0);
    for tick in 0..ticks {
        if rng.random_bool(meddling) {
            random::meddle(game, &mut inputs, rng);
        }
        game.play(1, &inputs, None);
        while let Some(event) = game.take_event() {
            hits += u32::from(matches!(event, Event::Court(Hit { .. })));
        }
        if tick % stride == 0 {
            folded = folded.rotate_left(7) ^ game.checksum();
        }
    }
    assert!(hits > 0 || meddling > 0.0);
    folded
}

#[test]
fn eight_hours_of_the_fullest_court_have_one_checksum_everywhere() {
    let owned =
        [("ball", 3), ("backing", 1), ("kinder", 3), ("fair", 1), ("silver", 1), ("gold", 1)];
    let mut game = among(catalog(), &owned).on_auto_play().game;
    game.choose_venue("fair").unwrap();
    assert_eq!((game.court().paddles().len(), game.court().targets().len()), (8, 2));
    let checksum = fold(&mut game, 8 * HOUR, 60, &mut Pcg32::seed_from_u64(0), 0.0);
    assert_eq!((checksum, game.progression().soul_balance), (16706391495819506961, 324313));
}

#[test]
fn two_hours_of_random_games_with_random_abilities_under_random_hands_do_too() {
    let checksums = (0..24).map(|seed| {
        let rng = &mut Pcg32::seed_from_u64(seed);
        fold(&mut random::game(rng, 4), HOUR / 12, 1, rng, 0.02)
    });
    assert_eq!(checksums.fold(0, u64::wrapping_add), 11234353076503075838);
}
