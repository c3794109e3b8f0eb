//! One game is played straight through. Its twin goes back and plays again on every tick, and must
//! never differ. `ROLLBACK_HOURS` sets for how long.

use std::collections::VecDeque;

use idle_court_core::control::Input;
use idle_court_core::game::{Account, Event, Game};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::random;
use crate::support::amount;

const TICKS_A_GAME: u64 = 5 * 3600;
const GAMES_AN_HOUR: u32 = 12;

/// Stands for a field that snapshots leave out: it copies that field from the abandoned future.
type Leak = fn(restored: &mut Game, future: &Game);

/// Plays the next tick, with commands and keys that depend only on `seed` and the tick.
fn play_tick(game: &mut Game, seed: u64) -> Vec<Event> {
    let (rng, mut inputs) =
        (&mut Pcg32::seed_from_u64(seed << 32 | game.court().ticks()), [Input::default(); _]);
    while game.take_event().is_some() {}
    inputs[0].axis = rng.random_range(-1.0..=1.0);
    if rng.random_bool(0.02) {
        random::meddle(game, &mut inputs, rng);
    }
    game.play(1, &inputs, None);
    std::iter::from_fn(|| game.take_event()).collect()
}

/// In every field but those behind the idle rate, which a restore does not turn back.
fn is_same_game(a: &Game, b: &Game) -> bool {
    let without_rate = |game: &Game| {
        let mut game = game.clone();
        let progression = game.progression_mut();
        (progression.idle_fp_per_minute, progression.idle_samples) = Default::default();
        let progression = progression.clone();
        // The rest of those fields leave with the account.
        game.swap_account(Account::default());
        (progression, game)
    };
    a.court() == b.court() && without_rate(a) == without_rate(b)
}

/// The first tick at which the twins differ. With a leak, only what they do is compared, because a
/// field that snapshots leave out is left out of checksums too.
fn first_difference(seed: u64, leak: Option<Leak>) -> Option<u64> {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let mut straight = random::game(rng, 4);
    let (mut twin, mut snapshots) = (straight.clone(), VecDeque::new());
    let depth = rng.random_range(1..=8);
    let difference = (1..=TICKS_A_GAME).find(|&tick| {
        let expected = play_tick(&mut straight, seed);
        snapshots.push_back(twin.snapshot());
        play_tick(&mut twin, seed);
        let future = leak.map(|leak| (leak, twin.clone()));
        twin.restore(&snapshots[0]).unwrap();
        if let Some((leak, future)) = future {
            leak(&mut twin, &future);
        }
        let replayed = (twin.court().ticks()..tick).map(|_| play_tick(&mut twin, seed)).last();
        if snapshots.len() == depth {
            snapshots.pop_front();
        }
        let is_same_state = leak.is_some()
            || (twin.checksum() == straight.checksum() && is_same_game(&twin, &straight));
        replayed != Some(expected) || !is_same_state
    });
    assert!(
        difference.is_some()
            || twin.progression().soul_balance == straight.progression().soul_balance
    );
    difference
}

#[test]
fn rolling_back_on_every_tick_changes_nothing() {
    for seed in 0..GAMES_AN_HOUR * amount("ROLLBACK_HOURS", 2) {
        assert_eq!(first_difference(seed.into(), None), None, "seed {seed}");
    }
}

#[test]
fn a_field_left_out_of_the_snapshot_is_caught() {
    assert_eq!(first_difference(0, Some(|_, _| {})), None);
    let leaks: [Leak; 4] = [
        |game, future| game.progression_mut().soul_remainder = future.progression().soul_remainder,
        |game, future| game.progression_mut().best_volley = future.progression().best_volley,
        |game, future| future.paddle_setups().for_each(|setup| game.set_paddle(setup).unwrap()),
        |game, future| game.set_config(future.config()).unwrap(),
    ];
    for (index, leak) in leaks.into_iter().enumerate() {
        assert!((0..4).any(|seed| first_difference(seed, Some(leak)).is_some()), "leak {index}");
    }
}
