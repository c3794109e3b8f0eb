use idle_court_core::court::{ArcRule, BallState, Config, Physics, SampledRule};
use proptest::prelude::*;

use crate::rig::{Rig, rising};
use crate::support::seeded;

struct Constant(f64);

impl ArcRule for Constant {
    fn acceleration(&self, _entry_upward_speed: f64) -> f64 {
        self.0
    }
}

/// Flies from the bound until it is back under, and returns the height reached above it.
fn fly_arc(rig: &mut Rig, degrees: f64, speed: f64, rule: &dyn ArcRule) -> f64 {
    let bound = rig.court().config().bound_height;
    rig.launch((0.0, -bound), rising(degrees, speed));
    let mut apex = 0.0_f64;
    for _ in 0..10_000 {
        let before = rig.ball();
        rig.game.play(1, &[], Some(rule));
        let ball = rig.ball();
        assert!((ball.velocity.length() - speed).abs() <= 1e-9 * speed, "the lock slipped");
        assert!((ball.position.x - before.position.x) * before.velocity.x >= 0.0, "it looped");
        apex = apex.max(-ball.position.y - bound);
        if ball.state() == BallState::PlayNormal {
            return apex;
        }
    }
    panic!("it never came down");
}

fn field(arc_bend: f64, arc_height_max: f64) -> Rig {
    let physics = Physics { arc_bend, arc_height_max };
    Rig::open_field(Config { physics, ..Config::default() }, 1)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_arc_keeps_its_speed_stays_under_the_cap_and_mirrors(
        degrees in 0.5..179.5, speed in 20.0..8000.0, bend in 50.0..5000.0, cap in 5.0..400.0,
    ) {
        let mut rig = field(bend, cap);
        let physics = rig.court().config().physics;
        prop_assert!(fly_arc(&mut rig, degrees, speed, &physics) <= cap + 1e-6);
        let (entry, exit) = (rising(degrees, speed), rig.ball().velocity);
        prop_assert!((exit.x - entry.x).abs() < 1e-4 && (exit.y + entry.y).abs() < 1e-6);
    }

    #[test]
    fn a_ball_launched_above_the_bound_stays_under_the_cap_and_comes_down(
        height in 0.01..=120.0, degrees in 0.0..360.0, speed in 50.0..3000.0,
    ) {
        let mut rig = field(600.0, 120.0);
        rig.launch((0.0, -300.0 - height), rising(degrees, speed));
        rig.run_until(1200, |rig| {
            assert!(rig.ball().position.y >= -420.0 - 1e-6);
            rig.ball().state() == BallState::PlayNormal
        });
    }
}

#[test]
fn steep_entries_peak_at_the_cap() {
    for degrees in [50.0, 75.0, 90.0] {
        let mut rig = field(600.0, 220.0);
        let physics = rig.court().config().physics;
        let apex = fly_arc(&mut rig, degrees, 720.0, &physics);
        assert!((apex - 220.0).abs() < 0.1, "{degrees} degrees peaked at {apex}");
    }
}

#[test]
fn a_gentle_entry_peaks_where_the_bend_stops_it() {
    let apex = fly_arc(&mut field(600.0, 120.0), 30.0, 400.0, &Physics::default());
    assert!((apex - 200.0 * 200.0 / 1200.0).abs() < 0.1);
}

#[test]
fn another_rule_shapes_the_arc() {
    let apex = fly_arc(&mut field(600.0, 120.0), 30.0, 400.0, &Constant(2000.0));
    assert!((apex - 10.0).abs() < 0.1);
}

#[test]
fn no_rule_lifts_a_ball_past_the_cap() {
    let apex = fly_arc(&mut field(600.0, 120.0), 30.0, 400.0, &Constant(0.001));
    assert!((apex - 120.0).abs() < 0.1);
}

#[test]
fn a_useless_answer_gets_the_built_in_arc() {
    let built_in = fly_arc(&mut field(600.0, 120.0), 30.0, 400.0, &Physics::default());
    for answer in [0.0, -5.0, f64::NAN, f64::INFINITY] {
        assert_eq!(fly_arc(&mut field(600.0, 120.0), 30.0, 400.0, &Constant(answer)), built_in);
    }
}

#[test]
fn a_sampled_rule_follows_its_original() {
    let (rule, sampled) = (Physics::default(), SampledRule::new(&Physics::default(), 600.0));
    for speed in [1.0, 250.3, 379.0, 455.5, 600.0] {
        assert!((sampled.acceleration(speed) / rule.acceleration(speed) - 1.0).abs() < 1e-3);
    }
}

#[test]
fn moving_the_bound_past_a_flying_ball_changes_its_state() {
    let mut rig = field(600.0, 120.0);
    rig.launch((0.0, -250.0), (300.0, 0.0));
    for (bound_height, state) in [(200.0, BallState::PlayArc), (300.0, BallState::PlayNormal)] {
        rig.edit_config(|config| config.court.bound_height = bound_height);
        rig.run(1);
        assert_eq!(rig.ball().state(), state);
    }
}

#[test]
fn the_floor_reflects_a_ball_in_play() {
    let mut rig = field(600.0, 120.0);
    rig.launch((0.0, -20.0), (300.0, 400.0));
    rig.run(5);
    assert_eq!(rig.ball().velocity, (300.0, -400.0).into());
}
