use idle_court_core::DVec2;
use idle_court_core::court::{BallState, Config, Rack};

use crate::rig::{BALL, Rig};

const MIDDLE: DVec2 = DVec2::new(0.0, -150.0);

fn about_to_miss() -> Rig {
    let mut rig = Rig::usual();
    rig.launch((355.0, -100.0), (450.0, 0.0));
    rig
}

fn holding(balls: usize) -> Rig {
    let rack = Some(Rack { corner: DVec2::new(-80.0, 8.0), size: DVec2::new(160.0, 32.0) });
    let mut rig = Rig::new(Config { rack, ..Config::default() }, balls);
    rig.launch(MIDDLE, (450.0, 0.0));
    assert!(rig.change(|court| court.press(MIDDLE, &[])));
    rig.change(|court| court.drag(MIDDLE + 10.0));
    assert_eq!(rig.ball().state(), BallState::OutHeld);
    rig
}

#[test]
fn a_grab_in_flight_skips_the_miss_until_it_is_cancelled() {
    let mut rig = about_to_miss();
    rig.change(|court| court.begin_grab(BALL));
    rig.run(10);
    assert_eq!(rig.misses(), 0);
    rig.change(|court| court.cancel_grab(BALL));
    rig.run(1);
    assert_eq!(rig.misses(), 1);
}

#[test]
fn a_grab_left_in_flight_cancels_itself_after_half_a_second() {
    let mut rig = about_to_miss();
    rig.change(|court| court.begin_grab(BALL));
    assert_eq!(rig.run_until(60, |rig| rig.misses() == 1), 31);
}

#[test]
fn a_quick_click_leaves_the_ball_flying() {
    let mut rig = Rig::usual();
    rig.launch(MIDDLE, (450.0, 0.0));
    assert!(rig.change(|court| court.press(MIDDLE, &[])));
    rig.run(5);
    rig.change(|court| court.lift());
    assert_eq!(rig.ball().velocity, DVec2::new(450.0, 0.0));
    assert!(!rig.court().rally().has_grab);
}

#[test]
fn a_quarter_second_hold_completes_the_grab() {
    let mut rig = about_to_miss();
    let at = rig.ball().position;
    rig.change(|court| court.press(at, &[]));
    assert_eq!(rig.run_until(60, |rig| rig.ball().state() == BallState::OutHeld), 15);
    assert_eq!(rig.misses(), 0);
}

#[test]
fn a_flick_throws_at_the_speed_before_the_grab() {
    let mut rig = holding(1);
    rig.run(10);
    rig.change(|court| court.drag(MIDDLE + DVec2::new(10.0, -70.0)));
    rig.change(|court| court.lift());
    assert_eq!(rig.ball().velocity, DVec2::new(0.0, -450.0));
    assert!(rig.court().rally().has_grab);
}

#[test]
fn a_ball_let_go_past_a_band_comes_back_into_play() {
    for flick in [DVec2::ZERO, DVec2::X] {
        let mut rig = holding(1);
        rig.change(|court| court.drag(DVec2::new(-420.0, -20.0)));
        rig.change(|court| court.release(BALL, flick));
        rig.run(30);
        assert!(rig.ball().is_in_play() && rig.misses() == 0);
    }
}

#[test]
fn losing_focus_lets_go_as_a_serve() {
    let mut rig = holding(1);
    rig.change(|court| court.let_go());
    assert!(rig.ball().is_in_play() && rig.ball().velocity.x < -380.0);
}

#[test]
fn a_ball_let_go_over_the_rack_is_stored_unless_it_is_the_last() {
    for (balls, state) in [(2, BallState::Stored), (1, BallState::PlayNormal)] {
        let mut rig = holding(balls);
        rig.change(|court| court.drag(DVec2::new(0.0, 20.0)));
        rig.change(|court| court.lift());
        assert_eq!(rig.ball().state(), state);
    }
}

#[test]
fn a_script_moves_only_a_ball_that_it_holds() {
    let (mut rig, in_shop) = (Rig::usual(), DVec2::new(900.0, 200.0));
    rig.launch((0.0, -100.0), (300.0, 0.0));
    rig.change(|court| court.move_held(BALL, in_shop));
    assert_ne!(rig.ball().position, in_shop);
    rig.change(|court| {
        court.begin_grab(BALL);
        court.complete_grab(BALL);
        court.move_held(BALL, in_shop);
        court.move_held(BALL, DVec2::NAN);
    });
    rig.run(100);
    assert_eq!((rig.ball().position, rig.misses()), (in_shop, 0));
}
