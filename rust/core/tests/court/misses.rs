use idle_court_core::DVec2;
use idle_court_core::court::{BallState, Config, Event};
use proptest::prelude::*;

use crate::rig::{PARTNER, Rig, SECOND_BALL, rising};
use crate::support::seeded;

#[test]
fn the_centre_crossing_either_band_is_a_miss_that_keeps_its_velocity() {
    for sign in [-1.0, 1.0] {
        let mut rig = Rig::usual();
        rig.launch((sign * 354.0, -100.0), (sign * 300.0, 0.0));
        rig.run(1);
        assert_eq!(rig.misses(), 0, "only its edge is over");
        rig.run(1);
        assert_eq!((rig.misses(), rig.ball().state()), (1, BallState::OutRest));
        assert_eq!(rig.ball().velocity, DVec2::new(sign * 300.0, 0.0));
        rig.run(1);
        assert!(rig.ball().velocity.y > 0.0 && rig.ball().velocity.x.abs() < 300.0);
    }
}

#[test]
fn any_balls_miss_ends_the_rally() {
    let mut rig = Rig::new(Config::default(), 2);
    rig.launch((-270.0, rig.player_y()), (-300.0, 0.0));
    rig.run_until(10, |rig| rig.hits() == 1);
    rig.launch_ball(SECOND_BALL, (359.0, -50.0), (300.0, 0.0));
    rig.run(1);
    assert!(rig.events.contains(&Event::RallyEnded { volleys: 1 }));
    assert_eq!(rig.court().rally().volleys, 0);
}

#[test]
fn friction_and_not_damping_stops_the_roll() {
    let roll = |air_damping, floor_friction| {
        let config = Config { air_damping, floor_friction, run_off: 5000.0, ..Config::default() };
        let mut rig = Rig::new(config, 1);
        rig.launch((359.0, -config.ball_radius), (300.0, 0.0));
        rig.run_until(300, |rig| rig.ball().velocity == DVec2::ZERO);
        rig.ball().position.x - 364.0
    };
    assert_eq!(roll(0.0, 400.0), roll(5.0, 400.0));
    assert!((roll(0.5, 400.0) - 110.0).abs() < 1.0 && roll(0.5, 800.0) < 60.0);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_missed_ball_rests_past_the_band_and_is_served_within_six_seconds(
        y in -420.0..-9.0, degrees in -60.0..60.0, speed in 100.0..720.0, is_left: bool,
    ) {
        let (mut rig, flip) = (Rig::usual(), DVec2::new(if is_left { -1.0 } else { 1.0 }, 1.0));
        rig.launch(DVec2::new(359.9, y) * flip, rising(degrees, speed) * flip);
        rig.run_until(2, |rig| rig.misses() == 1);
        let mut has_rested = false;
        rig.run_until(360, |rig| {
            let ball = rig.ball();
            assert!(ball.position.x.abs() <= 431.0);
            assert!(ball.position.distance(ball.previous_position) < 30.0, "it jumped");
            let is_past_band = ball.position.x.abs() >= 369.0;
            has_rested |= ball.velocity == DVec2::ZERO && ball.position.y == -9.0 && is_past_band;
            ball.is_in_play()
        });
        prop_assert!(has_rested && rig.ball().velocity.x < 0.0 && rig.hits() == 0);
    }
}

#[test]
fn a_rebound_from_the_venues_end_stays_past_the_band() {
    let mut rig = Rig::usual();
    rig.launch((-350.0, -280.0), (-400.0, 0.0));
    rig.run_until(300, |rig| rig.ball().velocity == DVec2::ZERO);
    assert!(rig.ball().position.x < -369.0);
}

#[test]
fn a_venue_where_nothing_stops_still_serves_in_time() {
    let config =
        Config { floor_friction: 0.0, air_damping: 0.0, floor_bounce: 1.0, ..Config::default() };
    let mut rig = Rig::new(config, 1);
    rig.launch((359.0, -200.0), (600.0, 0.0));
    assert!(rig.run_until(361, |rig| rig.misses() == 1 && rig.ball().is_in_play()) > 300);
}

#[test]
fn a_ball_bouncing_on_the_spot_is_sent_on_its_way() {
    let mut rig = Rig::usual();
    rig.remove_paddle(PARTNER);
    rig.launch((0.0, -100.0), (0.0, -300.0));
    rig.run_until(60 * 30, |rig| rig.misses() == 1);
}
