//! Random games with random abilities, under random hands. `SOAK_HOURS=1000` makes it the long soak.

use idle_court_core::control::Input;
use idle_court_core::court::{Ball, BallState, Court, Event, MAX_BALLS, Paddle};
use idle_court_core::game::{self, Game};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::random;
use crate::support::amount;

const TICKS_A_GAME: u64 = 10 * 60 * 60;
/// Untouched play must bring a hit, a miss or a serve at least this often.
const MAX_LULL_TICKS: u64 = 2 * 60 * 60;

#[test]
fn no_game_breaks_a_rule_of_the_court_loses_a_ball_or_stalls() {
    let hours = amount("SOAK_HOURS", 10);
    let starts: usize = (0..6 * hours).map(|seed| soak(seed.into())).sum();
    assert!(starts > 1000 * hours as usize, "only {starts} abilities started");
}

/// Returns how many abilities started.
fn soak(seed: u64) -> usize {
    let rng = &mut Pcg32::seed_from_u64(seed);
    let max_balls = if rng.random_bool(0.1) { 64 } else { 4 };
    let mut game = random::game(rng, max_balls);
    let (mut inputs, mut last_action, mut out_for) = ([Input::default(); _], 0, [0; MAX_BALLS]);
    let (meddling, mut all_starts) = (if rng.random_bool(0.5) { 0.02 } else { 0.0001 }, 0);
    for tick in 0..TICKS_A_GAME {
        if rng.random_bool(meddling) {
            random::meddle(&mut game, &mut inputs, rng);
        }
        take_events(&mut game);
        let before = game.court().clone();
        game.play(1, &inputs, None);
        let ((events, starts), court) = (take_events(&mut game), game.court());
        let is_action = |event: &Event| {
            matches!(event, Event::Hit { .. } | Event::Missed(_) | Event::Served(_))
        };
        if court.is_pressed() || events.iter().any(is_action) {
            last_action = tick;
        }
        let at = || format!("seed {seed}, tick {tick}: {:?}", court.balls());
        assert!(tick - last_action < MAX_LULL_TICKS, "stalled at {}", at());
        // Only a ball's own contact, its last chance or a timer starts an ability, and each just once.
        let is_contact =
            |event: &&Event| matches!(event, Event::Hit { .. } | Event::TargetHit { .. });
        let triggers = events.iter().filter(is_contact).count() + court.balls().len();
        assert!(starts <= triggers * game.held_abilities().count(), "ran away at {}", at());
        all_starts += starts;
        for (index, (old, ball)) in before.balls().iter().zip(court.balls()).enumerate() {
            out_for[index] =
                if ball.state() == BallState::OutRest { out_for[index] + 1 } else { 0 };
            assert!(out_for[index] <= 360, "not served at {}", at());
            let fault = fault_in_flight(&before, old, court, ball)
                .or_else(|| fault_in_path(&before, old, court, ball, &events));
            assert!(fault.is_none(), "ball {index} {fault:?} at {}", at());
        }
        for spark in court.sparks() {
            let old = before.sparks().iter().find(|old| old.number == spark.number);
            let fault = old.and_then(|old| fault_in_flight(&before, &old.ball, court, &spark.ball));
            assert!(fault.is_none(), "{spark:?} {fault:?} at {}", at());
        }
    }
    all_starts
}

/// The court's events, and how many abilities started.
fn take_events(game: &mut Game) -> (Vec<Event>, usize) {
    let (mut events, mut starts) = (Vec::new(), 0);
    while let Some(event) = game.take_event() {
        match event {
            game::Event::Court(event) => events.push(event),
            game::Event::AbilityStarted(_) => starts += 1,
            _ => {}
        }
    }
    (events, starts)
}

/// A tick is played by the config that it began with. An ability may change it at the end.
fn fault_in_flight(before: &Court, old: &Ball, court: &Court, ball: &Ball) -> Option<&'static str> {
    // A bound that was just lowered leaves a ball over the cap; it may only come down.
    let highest = before.config().ceiling_y().min(old.position.y) - 1e-6;
    if !(ball.position.is_finite() && ball.velocity.is_finite()) {
        Some("is not a number")
    } else if !ball.is_in_play() {
        None
    } else if (ball.velocity.length() / ball.speed - 1.0).abs() > 1e-9 {
        Some("is off its speed")
    } else if !(highest..=ball.floor_y() + 1e-6).contains(&ball.position.y) {
        Some("is over the cap or under the floor")
    } else if ball.position.x.abs() > before.config().side_band_x && !court.is_pressed() {
        Some("was not missed")
    } else {
        None
    }
}

/// For a ball that nothing but an ability has touched in this tick.
fn fault_in_path(
    before: &Court,
    old: &Ball,
    court: &Court,
    ball: &Ball,
    events: &[Event],
) -> Option<&'static str> {
    let is_touch = |event: &Event| match *event {
        Event::Hit { ball: id, .. } | Event::TargetHit { ball: id, .. } => id == ball.id,
        Event::Bumped(first, second) => [first, second].contains(&ball.id),
        _ => false,
    };
    if !(old.is_in_play() && ball.is_in_play())
        || before.config() != court.config()
        || events.iter().any(is_touch)
    {
        return None;
    }
    let (from, to, heading) = (old.position, ball.position, old.velocity.x.signum());
    let could_be_rescue = from.x * heading + old.speed / 60.0 > court.config().paddle_x;
    let is_straight = from.distance(to) > 0.9999 * old.speed / 60.0;
    let is_crossed = |paddle: &Paddle| {
        let (size, centre) = (paddle.body.size, paddle.position());
        let face = centre.x * heading - size.x / 2.0 - ball.radius;
        let is_level_with = |y: f64| (y - centre.y).abs() < (size.y - size.x) / 2.0;
        before.paddle(paddle.id).is_some_and(|old| old.slot == paddle.slot)
            && paddle.side.sign() == heading
            && (from.x * heading..to.x * heading).contains(&face)
            && is_level_with(from.y)
            && is_level_with(to.y)
            && is_straight
    };
    if old.velocity.x * ball.velocity.x < 0.0 && !could_be_rescue {
        Some("has looped back")
    } else {
        court.paddles().iter().any(is_crossed).then_some("has passed through a paddle")
    }
}
