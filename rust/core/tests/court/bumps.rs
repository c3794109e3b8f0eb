use idle_court_core::DVec2;
use idle_court_core::court::{BallId, BallState, Config, CourtError, Event, MAX_BALLS};
use proptest::prelude::*;

use crate::rig::{Rig, SECOND_BALL, rising};
use crate::support::seeded;

fn pair(first: [DVec2; 2], second: [DVec2; 2]) -> Rig {
    let mut rig = Rig::open_field(Config::default(), 2);
    rig.launch(first[0], first[1]);
    rig.launch_ball(SECOND_BALL, second[0], second[1]);
    rig
}

fn has_bumped(rig: &Rig) -> bool {
    rig.events.iter().any(|event| matches!(event, Event::Bumped(..)))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn balls_that_meet_head_on_turn_back_at_their_own_speeds(
        speeds in (50.0..20_000.0, 50.0..20_000.0), gap in 20.0..300.0,
    ) {
        let mut rig = pair(
            [DVec2::new(0.0, -100.0), rising(0.0, speeds.0)],
            [DVec2::new(gap, -100.0), -rising(0.0, speeds.1)],
        );
        rig.run_until(600, has_bumped);
        let [left, right] = rig.court().balls() else { unreachable!() };
        prop_assert!(left.position.x < right.position.x);
        prop_assert!((left.velocity.x + speeds.0).abs() < 1e-9);
        prop_assert!((right.velocity.x - speeds.1).abs() < 1e-9);
    }
}

#[test]
fn the_bound_is_no_collision_filter() {
    let mut rig = pair(
        [DVec2::new(-15.0, -306.0), DVec2::new(400.0, 0.0)],
        [DVec2::new(15.0, -294.0), DVec2::new(-300.0, 0.0)],
    );
    let states: Vec<_> = rig.court().balls().iter().map(|ball| ball.state()).collect();
    assert_eq!(states, [BallState::PlayArc, BallState::PlayNormal]);
    rig.run_until(5, has_bumped);
    let [above, below] = rig.court().balls() else { unreachable!() };
    assert!(above.velocity.y < 0.0 && below.velocity.y > 0.0);
    assert!((above.velocity.length() - 400.0).abs() < 1e-9);
    assert!((below.velocity.length() - 300.0).abs() < 1e-9);
}

#[test]
fn the_ball_after_the_last_is_refused() {
    let mut rig = Rig::new(Config::default(), MAX_BALLS);
    assert_eq!(rig.game.add_ball(BallId(64)), Err(CourtError::TooManyBalls));
    assert_eq!(rig.balls().len(), 64);
}
