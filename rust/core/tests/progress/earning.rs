use idle_court_core::court::{Config, Court, Event, Hit, Rally, Side};
use idle_court_core::progress::Progression;

fn hit(is_idle: bool, rally: Rally) -> Event {
    let ball = Court::ready_to_play(Config::default(), 1, 1).unwrap().balls()[0].id;
    Event::Hit(Hit { side: Side::Player, ball, is_idle, rally })
}

fn idle_for(progression: &mut Progression, seconds: u32, hits: u32) {
    for _ in 0..hits {
        progression.record(&hit(true, Rally::default()));
    }
    for _ in 0..seconds {
        progression.record(&Event::IdleSecond);
    }
}

#[test]
fn a_manual_hit_earns_one_and_an_idle_hit_half_with_the_remainder_carried() {
    let mut progression = Progression::default();
    let balances = [false, true, false, true, true].map(|is_idle| {
        progression.record(&hit(is_idle, Rally::default()));
        progression.record(&Event::RallyEnded { volleys: 1 });
        progression.soul_balance
    });
    assert_eq!((balances, progression.soul_remainder), ([1, 1, 2, 3, 3], 0.5));
}

#[test]
fn records_are_kept_by_mode_and_a_grab_sets_none() {
    let mut progression = Progression::default();
    progression.record(&hit(false, Rally { volleys: 4, volleys_in_mode: 4, has_grab: false }));
    progression.record(&hit(true, Rally { volleys: 9, volleys_in_mode: 5, has_grab: false }));
    progression.record(&hit(false, Rally { volleys: 50, volleys_in_mode: 50, has_grab: true }));
    let Progression { best_volley, best_manual_volley, best_auto_volley, .. } = progression;
    assert_eq!((best_volley, best_manual_volley, best_auto_volley), (9, 4, 5));
}

#[test]
fn totals_saturate() {
    let mut progression = Progression {
        soul_balance: i64::MAX,
        lifetime_hits: i64::MAX,
        idle_fp_per_minute: 1e300,
        ..Progression::default()
    };
    progression.record(&hit(false, Rally::default()));
    progression.pay_time_away(3600);
    assert_eq!((progression.soul_balance, progression.lifetime_hits), (i64::MAX, i64::MAX));
}

#[test]
fn a_first_sample_counts_from_ten_seconds() {
    let mut progression = Progression::default();
    idle_for(&mut progression, 9, 6);
    assert_eq!(progression.idle_fp_per_minute, 0.0);
    idle_for(&mut progression, 1, 0);
    assert_eq!(progression.idle_fp_per_minute, 18.0);
}

#[test]
fn the_rate_is_the_mean_of_the_last_ten_minutes_of_auto_play() {
    let mut progression = Progression::default();
    for minute in 1..=12 {
        idle_for(&mut progression, 30, 2 * minute);
        progression.record(&hit(false, Rally::default()));
        idle_for(&mut progression, 30, 0);
    }
    assert_eq!(progression.idle_fp_per_minute, 7.5);
}

#[test]
fn only_the_last_forty_rallies_are_kept() {
    let mut progression = Progression::default();
    for volleys in 0..50 {
        progression.record(&Event::RallyEnded { volleys });
    }
    assert_eq!(progression.recent_rallies, (10..50).collect::<Vec<_>>());
}
