use idle_court_core::court::{BallKind, Target};
use idle_court_core::economy::Progression;
use idle_court_core::game::{Event, Game};

use crate::rig::{BALL, Rig};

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
    let mut rig = Rig::usual();
    for amount in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(rig.game.award(amount, true).unwrap_err().field, "amount");
    }
    assert_eq!(rig.friendship(), 0.0);
}

#[test]
fn pay_past_the_largest_balance_is_told_and_an_absence_reports_what_was_added() {
    let mut rig = Rig::usual();
    let soul_balance = i64::MAX - 100;
    rig.game.load(Progression {
        soul_balance,
        idle_fp_per_minute: 60.0,
        last_quit_at: 1,
        ..Progression::default()
    });
    assert_eq!(rig.game.collect_offline(3601.0).unwrap().soul_earned, 100);
    rig.game.award(1e25, false).unwrap();
    rig.take_events();
    assert_eq!(rig.other_events.iter().filter(|event| **event == Event::BalanceFull).count(), 2);
}

#[test]
fn spending_takes_all_of_the_amount_or_nothing() {
    let mut rig = Rig::usual();
    rig.game.award(10.5, false).unwrap();
    let outcomes = [11, 4, 0, 7, 6].map(|amount| rig.game.spend(amount).unwrap());
    assert_eq!((outcomes, rig.friendship()), ([false, true, true, false, true], 0.5));
    assert_eq!(rig.game.spend(-1).unwrap_err().field, "amount");
    rig.take_events();
    assert_eq!(rig.other_events, [10, 6, 0].map(Event::BalanceChanged));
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
