use idle_court_core::DVec2;
use idle_court_core::court::{Config, CourtError, Event, MAX_TARGETS, Target, TargetId};
use proptest::prelude::*;

use crate::rig::Rig;
use crate::support::seeded;

fn target(id: u64, x: f64, bounces: bool) -> Target {
    Target { id: TargetId(id), position: DVec2::new(x, -150.0), bounces, ..Target::default() }
}

fn place(rig: &mut Rig, targets: &[Target]) {
    rig.change(|court| court.set_targets(targets)).unwrap();
}

fn target_hits(rig: &Rig) -> usize {
    rig.count(|event| matches!(event, Event::TargetHit { .. }))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_ball_of_any_speed_hits_a_target_once_and_keeps_its_speed(
        power_of_ten in 1.5..4.0, offset in -32.0..32.0, bounces: bool,
    ) {
        let (mut rig, speed) = (Rig::open_field(Config::default(), 1), 10_f64.powf(power_of_ten));
        place(&mut rig, &[target(0, 0.0, bounces)]);
        rig.launch((-50.0, -150.0 + offset), (speed, 0.0));
        rig.run_until(600, |rig| rig.ball().position.distance(DVec2::new(0.0, -150.0)) > 70.0);
        prop_assert_eq!(target_hits(&rig), 1);
        prop_assert!((rig.ball().velocity.length() / speed - 1.0).abs() < 1e-9);
        prop_assert_eq!(rig.ball().velocity != DVec2::new(speed, 0.0), bounces);
    }
}

#[test]
fn a_bounce_mirrors_the_ball_at_the_point_of_contact() {
    let mut rig = Rig::open_field(Config::default(), 1);
    place(&mut rig, &[target(0, 0.0, true)]);
    rig.launch((-100.0, -150.0 - 33.0 * 0.5_f64.sqrt()), (300.0, 0.0));
    rig.run_until(30, |rig| target_hits(rig) == 1);
    assert!(rig.ball().velocity.distance(DVec2::new(0.0, -300.0)) < 1e-6);
}

#[test]
fn passing_through_targets_leaves_the_run_as_it_was() {
    let [mut plain, mut rig] = [(); 2].map(|()| Rig::usual().on_auto_play());
    place(&mut rig, &[target(0, -100.0, false), target(1, 100.0, false)]);
    plain.run(36_000);
    rig.run(36_000);
    assert!(target_hits(&rig) > 50);
    assert_eq!((rig.ball().position, rig.hits()), (plain.ball().position, plain.hits()));
}

#[test]
fn a_target_moved_onto_a_ball_is_hit_once_whatever_happens_to_the_others() {
    let mut rig = Rig::open_field(Config::default(), 1);
    rig.launch((0.0, -150.0), (1.0, 0.0));
    for targets in
        [vec![target(0, 500.0, false), target(1, 5.0, false)], vec![target(1, 6.0, false)]]
    {
        place(&mut rig, &targets);
        rig.run(10);
        assert_eq!(target_hits(&rig), 1);
    }
}

#[test]
fn an_inactive_target_is_not_there() {
    let mut rig = Rig::open_field(Config::default(), 1);
    place(&mut rig, &[Target { is_active: false, ..target(0, 0.0, true) }]);
    rig.launch((-100.0, -150.0), (300.0, 0.0));
    rig.run(60);
    assert_eq!((target_hits(&rig), rig.ball().position.x), (0, 200.0));
}

#[test]
fn targets_cannot_trap_a_ball() {
    let mut rig = Rig::usual();
    place(&mut rig, &[target(0, -60.0, true), target(1, 60.0, true)]);
    rig.launch((0.0, -150.0), (300.0, 0.0));
    assert!(rig.run_until(25 * 60, |rig| rig.hits() + rig.misses() > 0) > 20 * 60);
}

#[test]
fn too_many_targets_or_an_invalid_one_change_nothing() {
    let mut rig = Rig::usual();
    let many: Vec<_> = (0..=MAX_TARGETS as u64).map(|id| target(id, 0.0, false)).collect();
    assert_eq!(rig.change(|court| court.set_targets(&many)), Err(CourtError::TooManyTargets));
    assert!(rig.change(|court| court.set_targets(&[target(0, f64::NAN, false)])).is_err());
    assert_eq!(rig.court().targets(), []);
}
