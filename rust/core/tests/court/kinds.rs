use idle_court_core::court::{BallKind, Config, Event};

use crate::rig::{BALL, Rig, SECOND_BALL};

fn of_kind(mut rig: Rig, radius_scale: f64, speed_scale: f64) -> Rig {
    let kind = BallKind { radius_scale, speed_scale, ..BallKind::default() };
    rig.change(|court| court.set_kind(BALL, kind)).unwrap();
    rig
}

#[test]
fn a_large_ball_meets_a_paddle_that_a_usual_one_passes() {
    for (radius_scale, hits) in [(1.0, 0), (3.0, 1)] {
        let mut rig = of_kind(Rig::usual(), radius_scale, 1.0);
        rig.launch((-200.0, rig.player_y() - 65.0), (-300.0, 0.0));
        rig.run(40);
        assert_eq!(rig.hits(), hits);
    }
}

#[test]
fn a_large_ball_meets_the_floor_and_other_balls_by_its_own_radius() {
    let mut rig = of_kind(Rig::open_field(Config::default(), 2), 3.0, 1.0);
    rig.launch((0.0, -30.0), (0.0, 360.0));
    rig.launch_ball(SECOND_BALL, (-100.0, -100.0), (1.0, 0.0));
    rig.run(1);
    assert_eq!(rig.ball().position.y, -30.0);
    rig.launch((0.0, -100.0 + 35.0), (-300.0, 0.0));
    rig.run_until(30, |rig| rig.events.contains(&Event::Bumped(SECOND_BALL, BALL)));
}

#[test]
fn a_fast_ball_is_served_sped_up_and_capped_in_proportion() {
    let config = Config {
        max_speed: 320.0,
        partner_miss_chance: 0.0,
        paddle_height: 900.0,
        ..Config::default()
    };
    let mut rig = of_kind(Rig::new(config, 1), 1.0, 2.0);
    for (hits, speed) in [(0, 600.0), (1, 630.0), (2, 640.0)] {
        rig.run_until(600, |rig| rig.ball().is_in_play() && rig.hits() == hits);
        assert_eq!((rig.ball().speed, rig.court().is_any_ball_at_max_speed()), (speed, hits == 2));
    }
}

#[test]
fn a_kind_takes_effect_in_flight_and_never_outgrows_the_court() {
    let mut rig = Rig::new(Config { bound_height: 100.0, ..Config::default() }, 1);
    rig.launch((0.0, -20.0), (300.0, 0.0));
    let ball = of_kind(rig, 10.0, 0.5).ball();
    assert_eq!((ball.radius, ball.position.y, ball.velocity.x), (50.0, -50.0, 150.0));
}

#[test]
fn an_invalid_kind_is_refused_by_name() {
    let kind = BallKind { speed_scale: 0.0, ..BallKind::default() };
    let error = Rig::usual().change(|court| court.set_kind(BALL, kind)).unwrap_err();
    assert!(error.to_string().starts_with("speed_scale"));
}

#[test]
fn a_kind_scales_the_angle_of_a_return_and_the_bend_of_an_arc() {
    let with = |mut rig: Rig, kind| {
        rig.change(|court| court.set_kind(BALL, kind)).unwrap();
        rig
    };
    let angles = [1.0, 0.4, 10.0].map(|angle_scale| {
        let mut rig = with(Rig::usual(), BallKind { angle_scale, ..BallKind::default() });
        rig.launch((-275.0, rig.player_y() + 27.0), (-600.0, 0.0));
        rig.run(1);
        rig.ball().velocity.to_angle().to_degrees().round()
    });
    assert_eq!(angles, [25.0, 10.0, 40.0]);
    let apexes = [1.0, 3.0, 0.1].map(|arc_scale| {
        let field = Rig::open_field(Config::default(), 1);
        let mut rig = with(field, BallKind { arc_scale, ..BallKind::default() });
        rig.launch((0.0, -299.0), (300.0, -300.0));
        rig.run_until(120, |rig| rig.ball().velocity.y > 0.0);
        (-rig.ball().position.y - 300.0).round()
    });
    assert_eq!(apexes, [75.0, 25.0, 120.0]);
}
