use idle_court_core::DVec2;
use idle_court_core::control::Input;
use idle_court_core::court::{BallState, Config, Event, sweep};
use parry2d_f64::math::Vector;
use parry2d_f64::query::{Ray, RayCast};
use parry2d_f64::shape::{Ball, Cuboid};
use proptest::prelude::*;

use crate::rig::{PARTNER, PLAYER, Rig, rising};
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_sweep_agrees_with_parry(
        from in (-200.0..200.0, -200.0..200.0), to in (-60.0..60.0, -100.0..100.0),
        half_spine in 0.1..60.0_f64, radius in 1.0..30.0,
    ) {
        let (from, travel) = (DVec2::from(from), DVec2::from(to) - DVec2::from(from));
        // Parry's own capsule is solved by iteration and loses some hits; these three are exact.
        let ray = |y: f64| Ray::new(Vector::new(from.x, from.y - y), Vector::new(travel.x, travel.y));
        let ends = [-half_spine, half_spine].map(|y| Ball::new(radius).cast_local_ray(&ray(y), 1.0, true));
        let trunk = Cuboid::new(Vector::new(radius, half_spine)).cast_local_ray(&ray(0.0), 1.0, true);
        let theirs = ends.into_iter().chain([trunk]).flatten().reduce(f64::min);
        match (sweep::point_capsule(from, travel, half_spine, radius), theirs) {
            (Some(ours), Some(theirs)) => prop_assert!((ours - theirs).abs() < 1e-9),
            (ours, theirs) => prop_assert_eq!(ours, theirs),
        }
    }

    #[test]
    fn no_speed_passes_through_a_paddle(
        offset in -40.0..40.0, degrees in -15.0..15.0, power_of_ten in 2.0..7.0,
    ) {
        let mut rig = Rig::usual();
        let velocity = -rising(degrees, 10_f64.powf(power_of_ten));
        let target = DVec2::new(-rig.court().config().contact_x(rig.ball().radius), rig.player_y() + offset);
        rig.launch(target - velocity.normalize() * 200.0, velocity);
        rig.run_until(200, |rig| rig.hits() + rig.misses() > 0);
        prop_assert_eq!((rig.hits(), rig.misses()), (1, 0));
    }

    #[test]
    fn a_corner_or_a_moving_paddle_gives_at_most_one_hit(
        offset in -90.0..90.0, degrees in -70.0..70.0, axis in -1.0..1.0,
    ) {
        let mut rig = Rig::usual();
        rig.launch((-270.0, rig.player_y() + offset), -rising(degrees, 300.0));
        while rig.misses() == 0 && rig.ball().position.x < -200.0 {
            rig.step_with(Input { axis, takes_over: false });
            prop_assert!(rig.court().ticks() < 300, "it never left");
        }
        prop_assert_eq!(rig.hits() + rig.misses(), 1);
    }
}

#[test]
fn a_paddles_back_is_no_hit() {
    let mut rig = Rig::usual();
    rig.launch((-350.0, rig.player_y()), (300.0, 0.0));
    rig.run(30);
    assert_eq!((rig.hits(), rig.ball().velocity.x), (0, 300.0));
}

#[test]
fn the_contact_offset_sets_the_return_angle() {
    for (offset, degrees) in [(0.0, 0.0), (27.0, 25.0), (-27.0, -25.0)] {
        let mut rig = Rig::usual();
        rig.launch((-250.0, rig.player_y() + offset), (-300.0, 0.0));
        rig.run_until(60, |rig| rig.hits() == 1);
        assert!((rig.ball().velocity.to_angle().to_degrees() - degrees).abs() < 1e-9);
    }
}

#[test]
fn a_hit_above_the_bound_counts() {
    let mut rig = Rig::usual();
    for _ in 0..60 {
        rig.step_with(Input { axis: -1.0, takes_over: false });
    }
    rig.launch((-260.0, -410.0), (-300.0, 0.0));
    rig.run_until(10, |rig| rig.hits() == 1);
    assert_eq!((rig.ball().state(), rig.court().rally().volleys), (BallState::PlayArc, 1));
}

#[test]
fn speed_climbs_to_the_maximum_and_the_next_serve_starts_slow() {
    let config = Config { max_speed: 340.0, partner_miss_chance: 0.0, ..Config::default() };
    let mut rig = Rig::new(config, 1).on_auto_play();
    for (hits, speed) in [(1, 315.0), (2, 330.0), (3, 340.0), (4, 340.0)] {
        rig.run_until(600, |rig| rig.hits() == hits);
        assert_eq!(rig.ball().speed, speed);
    }
    rig.remove_paddle(PLAYER);
    rig.run_until(900, |rig| rig.misses() == 1 && rig.ball().is_in_play());
    assert_eq!(rig.ball().speed, 300.0);
    let news = rig.events.iter().filter_map(|event| match event {
        Event::AtMaxSpeedChanged(_, is_at_max) => Some(*is_at_max),
        _ => None,
    });
    assert_eq!(news.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_partner_varies_its_returns_and_rarely_misses() {
    let mut rig = Rig::new(Config { paddle_height: 900.0, ..Config::default() }, 1);
    let mut slopes = Vec::new();
    while slopes.len() < 2000 {
        assert!(rig.court().ticks() < 10_000_000, "the partner stopped returning");
        rig.run(1);
        if matches!(rig.events.last(), Some(Event::Hit { paddle: PARTNER, .. })) {
            slopes.push(rig.ball().velocity.y / rig.ball().speed);
            rig.events.pop();
        }
    }
    assert!((10..=120).contains(&rig.misses()), "{} misses", rig.misses());
    assert!(slopes.iter().any(|&slope| slope > 0.3) && slopes.iter().any(|&slope| slope < -0.3));
}
