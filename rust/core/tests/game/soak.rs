//! Random games under random hands. `SOAK_HOURS=1000` makes it the long soak.

use idle_court_core::control::Input;
use idle_court_core::court::{BallState, Event, MAX_BALLS};
use idle_court_core::game;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::random;
use crate::support::amount;

const TICKS_A_GAME: u64 = 10 * 60 * 60;
/// Untouched play must bring a hit, a miss or a serve at least this often.
const MAX_LULL_TICKS: u64 = 2 * 60 * 60;

#[test]
fn no_game_loses_a_ball_or_stalls() {
    for seed in 0..6 * amount("SOAK_HOURS", 10) {
        soak(seed.into());
    }
}

fn soak(seed: u64) {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let max_balls = if rng.random_bool(0.1) { 64 } else { 4 };
    let mut game = random::game(rng, max_balls);
    let (mut inputs, mut last_action, mut out_for) = ([Input::default(); _], 0, [0; MAX_BALLS]);
    let meddling = if rng.random_bool(0.5) { 0.02 } else { 0.0001 };
    for tick in 0..TICKS_A_GAME {
        if rng.random_bool(meddling) {
            random::meddle(&mut game, &mut inputs, rng);
        }
        let heights_before: [f64; MAX_BALLS] = std::array::from_fn(|i| {
            game.court().balls().get(i).map_or(0.0, |ball| ball.position.y)
        });
        game.play(1, &inputs, None);
        while let Some(event) = game.take_event() {
            if matches!(
                event,
                game::Event::Court(Event::Hit { .. } | Event::Missed(_) | Event::Served(_))
            ) {
                last_action = tick;
            }
        }
        let (court, config) = (game.court(), game.court().config());
        if court.is_pressed() {
            last_action = tick;
        }
        let at = || format!("seed {seed}, tick {tick}: {:?}", court.balls());
        assert!(tick - last_action < MAX_LULL_TICKS, "stalled at {}", at());
        for (index, ball) in court.balls().iter().enumerate() {
            assert!(ball.position.is_finite() && ball.velocity.is_finite(), "NaN at {}", at());
            out_for[index] =
                if ball.state() == BallState::OutRest { out_for[index] + 1 } else { 0 };
            assert!(out_for[index] <= 360, "not served at {}", at());
            if ball.is_in_play() {
                assert!((ball.velocity.length() / ball.speed - 1.0).abs() < 1e-9, "{}", at());
                // A bound that was just lowered leaves a ball over the cap; it may only come down.
                let highest = config.ceiling_y().min(heights_before[index]) - 1e-6;
                let heights = highest..=ball.floor_y() + 1e-6;
                assert!(heights.contains(&ball.position.y), "lost at {}", at());
                let is_in_reach = ball.position.x.abs() <= config.side_band_x;
                assert!(is_in_reach || court.is_pressed(), "not missed at {}", at());
            }
        }
    }
}
