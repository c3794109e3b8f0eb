use idle_court_core::court::{AutoPlay, Config, Event, Input, TickClock};

use crate::rig::Rig;

const FRESH_UP: Input = Input { axis: -1.0, takes_over: true };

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
fn the_chase_is_capped_at_three_quarters_of_the_paddles_speed() {
    let mut rig = Rig::usual().on_auto_play();
    rig.launch((200.0, -290.0), (-100.0, 0.0));
    rig.run(12 + 10);
    assert!((rig.player_y() - (-150.0 - 10.0 * 0.75 * 560.0 / 60.0)).abs() < 1e-9);
}

#[test]
fn it_follows_the_first_ball_to_arrive_unless_one_was_chosen() {
    for (chooses, y) in [(false, -80.0), (true, -250.0)] {
        let mut rig = Rig::new(Config::default(), 2).on_auto_play();
        rig.launch((-100.0, -250.0), (-50.0, 0.0));
        let sooner = rig.court.balls()[1].id;
        rig.court.launch(sooner, (200.0, -80.0).into(), (-300.0, 0.0).into()).unwrap();
        let ball = chooses.then(|| rig.id());
        rig.court.set_auto_play(AutoPlay { ball, ..rig.court.auto_play() }).unwrap();
        rig.run(40);
        assert_eq!(rig.player_y(), y);
    }
}

#[test]
fn a_fresh_press_takes_over_in_the_same_tick() {
    let mut rig = Rig::usual().on_auto_play();
    rig.step_with(FRESH_UP);
    assert!(rig.events.contains(&Event::TookOver) && !rig.court.auto_play().is_idle());
    assert!((rig.player_y() - (-150.0 - 560.0 / 60.0)).abs() < 1e-9);
}

#[test]
fn a_held_key_does_not_take_over() {
    let mut rig = Rig::usual().on_auto_play();
    rig.step_with(Input { takes_over: false, ..FRESH_UP });
    assert_eq!((rig.court.auto_play().is_idle(), rig.player_y()), (true, -150.0));
}

#[test]
fn nothing_takes_over_from_a_stand_in() {
    let mut rig = Rig::usual();
    let away = AutoPlay { chosen: true, standing_in: true, ..AutoPlay::default() };
    rig.court.set_auto_play(away).unwrap();
    rig.step_with(FRESH_UP);
    assert_eq!(rig.court.auto_play(), away);
}

#[test]
fn any_frame_rate_gives_sixty_ticks_a_second() {
    for rate in [1_u32, 5, 30, 60, 75, 144, 1000] {
        let mut clock = TickClock::default();
        let frame = f64::from(1.0 / rate as f32);
        let ticks: u64 = (0..10 * rate).map(|_| clock.ticks_in(frame)).sum();
        assert_eq!(ticks, 600, "at {rate} frames a second");
    }
}
