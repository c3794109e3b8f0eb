use idle_court_core::court::{BallKind, Target};
use idle_court_core::economy::Progression;
use idle_court_core::game::{Event, Game};

use crate::rig::{BALL, Rig};

/// Auto-play with the ball put away, so that only awards earn.
fn idling() -> Rig {
    let mut rig = Rig::usual().on_auto_play();
    rig.change(|court| court.store(BALL));
    rig
}

fn rate(rig: &Rig) -> f64 {
    rig.game.progression().idle_fp_per_minute
}

#[test]
fn a_manual_hit_earns_one_and_an_idle_hit_half_with_the_remainder_carried() {
    let mut rig = Rig::usual();
    let totals = [false, true, false, true, true].map(|is_idle| {
        rig.game.choose_auto_play(is_idle);
        rig.hit();
        rig.miss();
        rig.friendship()
    });
    assert_eq!(totals, [1.0, 1.5, 2.5, 3.0, 3.5]);
    let balances =
        rig.other_events.iter().filter(|event| matches!(event, Event::BalanceChanged(_)));
    assert!(balances.eq(&[1, 2, 3].map(Event::BalanceChanged)));
}

#[test]
fn pay_follows_the_config_the_ball_and_the_target() {
    for (is_idle, share) in [(false, 1.0), (true, 0.25)] {
        let mut rig = Rig::usual();
        rig.game.choose_auto_play(is_idle);
        rig.edit_config(|config| {
            (config.pay.friendship_per_hit, config.pay.idle_share) = (3.0, 0.25)
        });
        let target = Target { position: (0.0, -150.0).into(), worth: 10.0, ..Target::default() };
        rig.change(|court| court.set_kind(BALL, BallKind { worth: 2.0, ..BallKind::default() }))
            .unwrap();
        rig.change(|court| court.set_targets(&[target])).unwrap();
        rig.hit();
        assert_eq!(rig.friendship(), 6.0 * share);
        rig.run(40);
        assert_eq!((rig.friendship(), rig.court().rally().volleys), (26.0 * share, 1));
    }
}

#[test]
fn ten_tenths_make_a_whole_friendship() {
    let mut game = Game::without_court();
    (0..10).try_for_each(|_| game.award(0.1, false)).unwrap();
    assert_eq!(game.progression().soul_balance, 1);
}

#[test]
fn records_are_kept_by_mode_and_a_grab_sets_none() {
    let mut rig = Rig::usual();
    for (is_idle, hits) in [(false, 4), (true, 5), (false, 2)] {
        rig.game.choose_auto_play(is_idle);
        (0..hits).for_each(|_| rig.hit());
    }
    rig.change(|court| {
        court.begin_grab(BALL);
        court.complete_grab(BALL);
    });
    (0..20).for_each(|_| rig.hit());
    let Progression { best_volley, best_manual_volley, best_auto_volley, .. } =
        *rig.game.progression();
    assert_eq!((best_volley, best_manual_volley, best_auto_volley), (11, 4, 5));
}

#[test]
fn totals_saturate() {
    let mut rig = Rig::usual();
    rig.game.load(Progression {
        soul_balance: i64::MAX,
        lifetime_hits: i64::MAX,
        idle_fp_per_minute: 1e300,
        last_quit_at: 1,
        ..Progression::default()
    });
    rig.hit();
    rig.game.award(1e30, true).unwrap();
    rig.game.collect_offline(3600.0).unwrap();
    let progression = rig.game.progression();
    assert_eq!((progression.soul_balance, progression.lifetime_hits), (i64::MAX, i64::MAX));
}

#[test]
fn an_award_that_is_negative_or_not_a_number_is_refused() {
    let mut rig = idling();
    for amount in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(rig.game.award(amount, true).unwrap_err().field, "amount");
    }
    assert_eq!(rig.friendship(), 0.0);
}

#[test]
fn a_first_sample_counts_from_ten_seconds() {
    let mut rig = idling();
    rig.game.award(3.0, true).unwrap();
    rig.run(599);
    assert_eq!(rate(&rig), 0.0);
    rig.run(1);
    assert_eq!(rate(&rig), 18.0);
}

#[test]
fn the_rate_is_the_mean_of_idle_income_over_the_last_ten_minutes_of_auto_play() {
    let mut rig = idling();
    for minute in 1..=12 {
        rig.game.award(f64::from(minute), true).unwrap();
        rig.game.award(500.0, false).unwrap();
        rig.run(1800);
        rig.game.choose_auto_play(false);
        rig.game.award(500.0, true).unwrap();
        rig.run(1000);
        rig.game.choose_auto_play(true);
        rig.run(1800);
    }
    assert_eq!((rate(&rig), rig.friendship()), (7.5, 12_078.0));
}

#[test]
fn with_no_court_the_rate_is_sampled_over_running_time_once_there_is_idle_income() {
    let mut rig = Rig::of(Game::without_court());
    rig.game.load(Progression { idle_fp_per_minute: 99.0, ..Progression::default() });
    rig.run(5 * 3600);
    assert_eq!(rate(&rig), 99.0, "a title screen leaves it alone");
    for _ in 0..2 {
        rig.game.award(50.0, true).unwrap();
        rig.run(5 * 3600);
    }
    assert_eq!(rate(&rig), 10.0);
}

#[test]
fn a_scaled_rate_holds_through_the_minutes_that_follow() {
    let mut rig = Rig::of(Game::without_court());
    for (income, ratio, expected) in [(10.0, 1.0, 10.0), (10.0, 3.0, 30.0), (30.0, 1.0, 30.0)] {
        rig.game.award(income, true).unwrap();
        rig.run(3600);
        rig.game.scale_idle_rate(ratio).unwrap();
        assert_eq!(rate(&rig), expected);
    }
    for ratio in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(rig.game.scale_idle_rate(ratio).unwrap_err().field, "ratio");
    }
    assert_eq!(rate(&rig), 30.0);
}

#[test]
fn only_the_last_forty_rallies_are_kept() {
    let mut rig = Rig::usual();
    for volleys in 0..50 {
        (0..volleys).for_each(|_| rig.hit());
        rig.miss();
    }
    assert!(rig.game.progression().recent_rallies.iter().copied().eq(10..50));
}
