use idle_court_core::control::{Controller, Input, Steering};
use idle_court_core::court::{Config, CourtError, MAX_PADDLES, PaddleId, Side};
use idle_court_core::game::{Event, PaddleSetup};

use crate::rig::{BALL, PARTNER, PLAYER, Rig, SECOND_BALL};

const FRESH_UP: Input = Input { axis: -1.0, takes_over: true };
const STRIDE: f64 = 560.0 / 60.0;

fn y_of(rig: &Rig, paddle: PaddleId) -> f64 {
    rig.court().paddles().iter().find(|each| each.id == paddle).unwrap().y
}

#[test]
fn the_chase_is_twelve_ticks_late() {
    let mut rig = Rig::usual().on_auto_play();
    rig.launch((200.0, -150.0), (-100.0, -60.0));
    let mut seen = Vec::new();
    for tick in 0..60_usize {
        seen.push(rig.ball().position.y);
        rig.run(1);
        assert_eq!(rig.player_y(), seen[tick.saturating_sub(12)]);
    }
}

#[test]
fn the_chase_is_capped_at_three_quarters_of_its_sides_speed() {
    for (paddle, speed) in [(PLAYER, 560.0), (PARTNER, 400.0)] {
        let mut rig = Rig::new(Config { partner_speed: 400.0, ..Config::default() }, 1);
        rig.steer(paddle, |steering| steering.controller = Controller::Chase);
        rig.launch((200.0, -290.0), (-100.0, 0.0));
        rig.run(12 + 10);
        assert!((y_of(&rig, paddle) - (-150.0 - 10.0 * 0.75 * speed / 60.0)).abs() < 1e-9);
    }
}

#[test]
fn a_paddle_follows_the_first_ball_to_arrive_unless_one_was_chosen() {
    for (controller, slack) in [(Controller::Chase, 0.0), (Controller::Anticipate, 46.0)] {
        for (ball, y) in [(None, -80.0), (Some(BALL), -250.0)] {
            let mut rig = Rig::new(Config::default(), 2);
            rig.launch((-100.0, -250.0), (-50.0, 0.0));
            rig.launch_ball(SECOND_BALL, (200.0, -80.0), (-300.0, 0.0));
            rig.steer(PLAYER, |steering| *steering = Steering { controller, ball, ..*steering });
            rig.run(40);
            assert!((rig.player_y() - y).abs() <= slack, "{controller:?} {ball:?}");
        }
    }
}

#[test]
fn keys_and_a_script_steer_either_side() {
    for (paddle, inputs) in
        [(PLAYER, [FRESH_UP, Input::default()]), (PARTNER, [Input::default(), FRESH_UP])]
    {
        let mut rig = Rig::usual();
        rig.steer(paddle, |steering| steering.controller = Controller::Keys);
        rig.game.play(1, &inputs, None);
        assert!((y_of(&rig, paddle) - (-150.0 - STRIDE)).abs() < 1e-9);
        rig.steer(paddle, |steering| {
            (steering.controller, steering.axis) = (Controller::Script, 0.5)
        });
        rig.take_events();
        rig.game.play(4, &inputs, None);
        assert!((y_of(&rig, paddle) - (-150.0 + STRIDE)).abs() < 1e-9, "the axis holds");
    }
}

#[test]
fn anticipation_on_the_left_rallies_like_the_partner() {
    let mut rig = Rig::usual();
    rig.steer(PLAYER, |steering| steering.controller = Controller::Anticipate);
    rig.run(60 * 3600);
    assert!(rig.hits_by(PLAYER) > 1000 && rig.hits() > 30 * rig.misses() && rig.misses() > 10);
    assert_eq!(rig.friendship(), 0.5 * rig.hits() as f64, "nobody is playing by hand");
}

#[test]
fn any_paddle_on_a_side_returns_a_ball_and_only_one_does() {
    let (mut rig, friend) = (Rig::usual(), PaddleId(2));
    let steering = Steering { controller: Controller::Script, axis: -1.0, ..Steering::default() };
    let third = PaddleSetup { steering, ..PaddleSetup::new(friend, Side::Player) };
    rig.game.set_paddles(&rig.game.paddle_setups().chain([third]).collect::<Vec<_>>()).unwrap();
    rig.hit();
    assert_eq!(rig.hits(), 1, "they still overlap");
    rig.run(40);
    rig.launch((-270.0, y_of(&rig, friend)), (-300.0, 0.0));
    rig.run(5);
    assert_eq!((rig.hits_by(friend), rig.court().rally().volleys), (1, 2));
}

#[test]
fn a_second_paddle_crosses_over_only_while_the_other_side_is_empty() {
    use Side::{Partner as R, Player as L};
    let seat = |wanted: &[Side]| {
        let mut rig = Rig::usual();
        let setups = wanted.iter().zip(0..).map(|(&side, id)| PaddleSetup::new(PaddleId(id), side));
        rig.game.set_paddles(&setups.collect::<Vec<_>>())?;
        Ok(rig.game.paddle_setups().map(|setup| setup.side).collect::<Vec<_>>())
    };
    assert_eq!(seat(&[L, L]), Ok(vec![L, R]));
    assert_eq!(seat(&[R, R, R]), Ok(vec![R, L, R]));
    assert_eq!(seat(&[L, L, R, R]), Ok(vec![L, L, R, R]));
    assert_eq!(seat(&[L; MAX_PADDLES + 1]), Err(CourtError::TooManyPaddles));
}

#[test]
fn a_fresh_press_takes_over_in_the_same_tick() {
    let mut rig = Rig::usual().on_auto_play();
    rig.step_with(FRESH_UP);
    assert_eq!(
        rig.other_events.last(),
        Some(&Event::ModeChanged { paddle: PLAYER, is_idle: false })
    );
    assert_eq!(rig.game.progression().auto_play, Some(false));
    assert!((rig.player_y() - (-150.0 - STRIDE)).abs() < 1e-9);
}

#[test]
fn a_held_key_does_not_take_over() {
    let mut rig = Rig::usual().on_auto_play();
    rig.step_with(Input { takes_over: false, ..FRESH_UP });
    assert_eq!((rig.game.is_idle(), rig.player_y()), (true, -150.0));
}

#[test]
fn nothing_takes_over_from_a_stand_in() {
    let mut rig = Rig::usual().on_auto_play();
    rig.steer(PLAYER, |steering| steering.standing_in = true);
    rig.step_with(FRESH_UP);
    assert_eq!((rig.game.progression().auto_play, rig.player_y()), (Some(true), -150.0));
}

#[test]
fn a_setting_that_does_nothing_is_named_with_the_controller_that_would_use_it() {
    let steering = Steering { speed_fraction: 0.5, auto_play_chosen: true, ..Steering::default() };
    let unused: Vec<_> = steering.unused(Side::Partner, false).collect();
    assert!(matches!(unused[..], [("ai_speed_fraction", "CHASE"), ("is_idle", _)]));
    assert_eq!(steering.unused(Side::Player, true).count(), 0);
}

#[test]
fn changing_a_balls_path_on_every_tick_does_not_cure_a_misjudgement() {
    let meddlers: [fn(&mut Rig, f64); 4] = [
        |_, _| {},
        |rig, wobble| rig.edit_config(|config| config.court.bound_height = 300.0 + wobble),
        |rig, wobble| rig.edit_config(|config| config.court.gravity = 980.0 + wobble),
        |rig, wobble| _ = rig.change(|court| court.set_speed(BALL, 400.0 + wobble)),
    ];
    for meddle in meddlers {
        let config = Config { paddle_height: 900.0, partner_miss_chance: 0.1, ..Config::default() };
        let mut rig = Rig::new(config, 1);
        for tick in 0..30 * 3600 {
            meddle(&mut rig, f64::from(tick % 2) * 0.01);
            rig.run(1);
        }
        let share = rig.misses() as f64 / rig.hits_by(PLAYER) as f64;
        assert!((0.07..0.14).contains(&share), "it missed {share} of its balls");
    }
}

#[test]
fn a_paddle_goes_to_a_height_at_top_speed_and_a_key_ends_that() {
    let mut rig = Rig::usual();
    rig.steer(PLAYER, |steering| steering.goal_y = Some(-250.0));
    rig.run(1);
    assert_eq!(rig.player_y(), -150.0 - STRIDE);
    rig.run(30);
    assert_eq!(rig.player_y(), -250.0);
    rig.step_with(Input { axis: 1.0, takes_over: true });
    rig.run(30);
    assert_eq!(rig.player_y(), -250.0 + STRIDE);
}
