//! Random courts under random hands. `SOAK_HOURS=1000` makes it the long soak.

use idle_court_core::DVec2;
use idle_court_core::court::{AutoPlay, BallState, Config, Court, Event, Input, Physics, Rack};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const TICKS_A_COURT: u64 = 10 * 60 * 60;
/// Untouched play must bring a hit, a miss or a serve at least this often.
const LONGEST_LULL: u64 = 2 * 60 * 60;

#[test]
fn no_court_loses_a_ball_or_stalls() {
    let hours: u64 = std::env::var("SOAK_HOURS").map_or(10, |hours| hours.parse().unwrap());
    for seed in 0..6 * hours {
        soak(seed);
    }
}

fn soak(seed: u64) {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let balls =
        if rng.random_bool(0.1) { rng.random_range(5..=64) } else { rng.random_range(1..=4) };
    let mut court = Court::ready_to_play(random_config(rng), balls, seed).unwrap();
    let (mut input, mut last_action, mut out_for) = (Input::default(), 0, vec![0; balls]);
    let meddling = if rng.random_bool(0.5) { 0.02 } else { 0.0001 };
    for tick in 0..TICKS_A_COURT {
        input.takes_over = false;
        if rng.random_bool(meddling) {
            meddle(&mut court, &mut input, rng);
        }
        let config = *court.config();
        let heights_before: [f64; 64] =
            std::array::from_fn(|i| court.balls().get(i).map_or(0.0, |ball| ball.position.y));
        court.step(input, &config.physics);
        while let Some(event) = court.take_event() {
            if matches!(event, Event::Hit(_) | Event::Missed(_) | Event::Served(_)) {
                last_action = tick;
            }
        }
        if court.is_pressed() {
            last_action = tick;
        }
        let at = || format!("seed {seed}, tick {tick}: {:?}", court.balls());
        assert!(tick - last_action < LONGEST_LULL, "stalled at {}", at());
        assert_eq!(court.balls().len(), balls);
        for (index, ball) in court.balls().iter().enumerate() {
            assert!(ball.position.is_finite() && ball.velocity.is_finite(), "NaN at {}", at());
            out_for[index] =
                if ball.state() == BallState::OutRest { out_for[index] + 1 } else { 0 };
            assert!(out_for[index] <= 360, "not served at {}", at());
            if ball.is_in_play() {
                assert!((ball.velocity.length() / ball.speed - 1.0).abs() < 1e-9, "{}", at());
                // A bound that was just lowered leaves a ball over the cap; it may only come down.
                let highest = config.ceiling_y().min(heights_before[index]) - 1e-6;
                let heights = highest..=config.floor_y() + 1e-6;
                assert!(heights.contains(&ball.position.y), "lost at {}", at());
                let is_in_reach = ball.position.x.abs() <= config.side_band_x;
                assert!(is_in_reach || court.is_pressed(), "not missed at {}", at());
            }
        }
    }
}

fn meddle(court: &mut Court, input: &mut Input, rng: &mut Pcg32) {
    let ball = court.balls()[rng.random_range(0..court.balls().len())];
    let point = DVec2::new(rng.random_range(-1200.0..1200.0), rng.random_range(-900.0..100.0));
    match rng.random_range(0..9) {
        0 => *input = Input { axis: rng.random_range(-1.0..=1.0), takes_over: rng.random() },
        1 => {
            let (chosen, standing_in) = (rng.random(), rng.random_bool(0.2));
            let knobs = (rng.random_range(0.0..=1.0), rng.random_range(0..=120));
            let (speed_fraction, reaction_ticks) = knobs;
            let auto = AutoPlay { chosen, standing_in, speed_fraction, reaction_ticks, ball: None };
            court.set_auto_play(auto).unwrap();
        }
        2 => _ = court.press(ball.position),
        3 => court.drag(point),
        4 => court.drag(DVec2::new(0.0, 20.0)),
        5 => court.lift(),
        6 => court.let_go(),
        7 => court.serve(ball.id),
        _ => {
            let bound_height = rng.random_range(80.0..600.0);
            court.set_config(Config { bound_height, ..*court.config() }).unwrap();
        }
    }
}

fn random_config(rng: &mut Pcg32) -> Config {
    let mut pick = |least: f64, most: f64| rng.random_range(least..=most);
    let (paddle_x, serve_speed) = (pick(120.0, 700.0), pick(150.0, 900.0));
    Config {
        physics: Physics { arc_bend: pick(50.0, 4000.0), arc_height_max: pick(5.0, 400.0) },
        rack: Some(Rack { corner: DVec2::new(-80.0, 8.0), size: DVec2::new(160.0, 32.0) }),
        bound_height: pick(80.0, 600.0),
        side_band_x: paddle_x + pick(20.0, 200.0),
        run_off: pick(0.0, 200.0),
        paddle_x,
        paddle_thickness: pick(1.0, 40.0),
        paddle_height: pick(5.0, 500.0),
        paddle_speed: pick(0.0, 2000.0),
        return_angle: pick(0.0, 80.0),
        partner_height: pick(5.0, 500.0),
        partner_speed: pick(0.0, 2000.0),
        partner_return_angle: pick(0.0, 80.0),
        partner_miss_chance: pick(0.0, 0.3),
        ball_radius: pick(1.0, 20.0),
        serve_speed,
        max_speed: serve_speed + pick(0.0, 4000.0),
        speed_per_hit: pick(0.0, 100.0),
        gravity: pick(10.0, 4000.0),
        air_damping: pick(0.0, 10.0),
        floor_bounce: pick(0.0, 1.0),
        floor_friction: pick(0.0, 2000.0),
    }
}
