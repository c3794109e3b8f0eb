//! The idle rate: live samples, the study, scripts, and a rate that the host writes.

use idle_court_core::control::Controller;
use idle_court_core::economy::Progression;
use idle_court_core::game::Game;
use idle_court_core::save::format::{decode, encode};
use idle_court_core::study::{Progress, RateStudy, Study};

use crate::friends::{among, catalog, catalog_with_levels};
use crate::rig::{BALL, PARTNER, PLAYER, Rig};

const MINUTE: u64 = 3600;

/// Auto-play with the ball put away, so that only awards earn.
fn idling() -> Rig {
    let mut rig = Rig::usual().on_auto_play();
    rig.change(|court| court.store(BALL));
    rig
}

fn studied(mut rig: Rig) -> Rig {
    RateStudy::catch_up(&mut rig.game);
    rig
}

fn rate(rig: &Rig) -> f64 {
    rig.game.progression().idle_fp_per_minute
}

fn is_scripted(rig: &Rig) -> bool {
    Study::new(&rig.game, 1.0, true).unwrap().play(&Progress::default()).summary().is_scripted
}

fn relaunch(rig: &Rig) -> Rig {
    let mut next = Rig::usual();
    next.game.load(decode(&encode(rig.game.progression()).unwrap()).unwrap());
    studied(next)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() <= share, "{found} is not near {expected}");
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
fn a_player_who_never_uses_auto_play_has_its_rate() {
    let mut played = Rig::usual().on_auto_play();
    played.run(600 * MINUTE);
    assert_near(rate(&studied(Rig::usual())), played.friendship() / 600.0, 0.02);
}

#[test]
fn the_same_court_has_the_same_rate_whatever_came_between() {
    let mut rig = studied(among(catalog(), &[("ball", 2), ("fair", 1), ("gold", 1)]));
    let first = rate(&rig);
    let trips: [[fn(&mut Game); 2]; 4] = [
        [|game| game.set_balls_in_use(1), |game| game.set_balls_in_use(3)],
        [|game| game.choose_venue("fair").unwrap(), |game| game.choose_venue("home").unwrap()],
        [|game| game.choose_ball("gold").unwrap(), |game| game.choose_ball("plain").unwrap()],
        [|game| game.choose_partner("f3").unwrap(), |game| game.choose_partner("f0").unwrap()],
    ];
    for (index, [there, back]) in trips.into_iter().enumerate() {
        there(&mut rig.game);
        rig = studied(rig);
        assert_ne!(rate(&rig), first, "trip {index}");
        back(&mut rig.game);
        rig.reseed(index as u64);
        rig = studied(rig);
        assert_eq!(rate(&rig), first, "trip {index}");
    }
}

#[test]
fn live_minutes_move_a_studied_rate_by_less_than_a_tenth_of_their_difference() {
    let mut rig = studied(Rig::usual().on_auto_play());
    let before = rate(&rig);
    // A held ball earns nothing.
    rig.change(|court| court.begin_grab(BALL));
    rig.change(|court| court.complete_grab(BALL));
    rig.run(300 * MINUTE);
    assert!((0.9 * before..before).contains(&rate(&rig)));
}

#[test]
fn minutes_on_a_richer_court_do_not_linger_in_the_rate() {
    let mut rig = Rig::usual().on_auto_play();
    rig.edit_config(|config| config.pay.friendship_per_hit = 1e6);
    rig.run(5 * MINUTE + MINUTE / 2);
    rig.edit_config(|config| config.pay.friendship_per_hit = 1.0);
    rig.run(300);
    let mut rig = studied(rig);
    rig.run(MINUTE);
    assert_near(rate(&rig), rate(&studied(Rig::usual())), 0.01);
}

#[test]
fn a_quit_waits_only_for_a_rate_that_is_missing_or_out_of_date() {
    let mut rig = among(catalog_with_levels(&[]), &[]);
    assert!(rig.game.urgent_study().is_some());
    rig.game.progression_mut().idle_fp_per_minute = 5.0;
    assert!(rig.game.urgent_study().is_none() && rig.game.wanted_study().is_some());
    rig.game.buy("kinder").unwrap();
    let before_the_next = rig.game.urgent_study().unwrap();
    rig.game.buy("kinder").unwrap();
    assert!(!rig.game.finish_study(before_the_next, 1e9) && rate(&rig) == 5.0);
    let mut rig = studied(rig).on_auto_play();
    rig.run(30 * MINUTE);
    assert!(rig.game.urgent_study().is_none() && rig.game.wanted_study().is_none());
}

#[test]
fn an_edit_is_studied_once_it_has_lasted_by_either_clock_or_at_a_quit() {
    let waits: [fn(&mut Rig); 2] = [|rig| rig.run(180), |rig| rig.game.restart_clock(3.0)];
    for wait in waits {
        let mut rig = studied(Rig::usual());
        let before = rate(&rig);
        rig.edit_config(|config| config.pay.friendship_per_hit = 3.0);
        assert!(rig.game.urgent_study().is_some() && rig.game.wanted_study().is_none());
        wait(&mut rig);
        assert_near(rate(&studied(rig)), 3.0 * before, 1e-9);
    }
}

#[test]
fn awards_are_added_to_the_study_and_only_they_are_scaled() {
    let mut rig = studied(Rig::usual().on_auto_play());
    let court = rate(&rig);
    for _ in 0..3 {
        rig.game.award(100.0, true).unwrap();
        rig.run(MINUTE);
    }
    assert_near(rate(&rig), court + 100.0, 0.005);
    rig.game.scale_idle_rate(2.0).unwrap();
    assert_near(rate(&relaunch(&rig)), court + 200.0, 0.005);
}

#[test]
fn awards_that_come_while_play_is_held_are_paid_but_not_sampled() {
    let mut rig = idling();
    for second in 0..660 {
        rig.game.restart_clock(second.into());
        rig.game.award(2.0, true).unwrap();
        rig.run(if (30..630).contains(&second) { 0 } else { 60 });
    }
    assert_eq!(rig.friendship(), 1320.0);
    assert_near(rate(&rig), 120.0, 0.02);
}

#[test]
fn while_a_script_changes_play_only_the_last_ten_live_minutes_count() {
    let scripts: [fn(&mut Rig); 3] = [
        |rig| rig.game.note_script(),
        |rig| rig.steer(PARTNER, |steering| steering.controller = Controller::Script),
        |rig| rig.edit_config(|config| config.pay.friendship_per_hit += 0.01),
    ];
    for (index, script) in scripts.into_iter().enumerate() {
        let mut rig = studied(Rig::usual().on_auto_play());
        assert!(!is_scripted(&rig));
        let totals = [5, 10].map(|minutes| {
            for _ in 0..6 * minutes {
                script(&mut rig);
                rig.run(MINUTE / 6);
                RateStudy::catch_up(&mut rig.game);
            }
            rig.friendship()
        });
        assert!(is_scripted(&rig), "script {index}");
        assert_near(rate(&rig), (totals[1] - totals[0]) / 10.0, 1e-9);

        let mut next = relaunch(&rig);
        assert_eq!(rate(&next), rate(&rig), "script {index}");
        next.run(10 * MINUTE);
        assert!(!is_scripted(&next));
        assert_eq!(rate(&studied(next)), rate(&studied(Rig::usual())));
    }
}

#[test]
fn a_script_that_steers_for_the_player_is_reported_but_leaves_the_rate_to_the_study() {
    let mut rig = Rig::usual();
    rig.steer(PLAYER, |steering| steering.controller = Controller::Script);
    rig.run(MINUTE);
    assert!(is_scripted(&rig));
    assert_eq!(rate(&studied(rig)), rate(&studied(Rig::usual())));
}

#[test]
fn a_shopping_spree_is_no_script() {
    let mut rig = among(catalog(), &[("ball", 1), ("fair", 1)]).on_auto_play();
    for turn in 0..40 {
        rig.game.choose_venue(["fair", "home"][turn % 2]).unwrap();
        rig.run(120);
        rig.game.set_balls_in_use(1 + turn % 2);
        rig.run(120);
    }
    assert!(!is_scripted(&rig));
}

#[test]
fn a_written_rate_stands_until_auto_play_has_run_for_a_minute() {
    let mut rig = Rig::usual().on_auto_play();
    rig.game.award(1e6, true).unwrap();
    rig.run(MINUTE + MINUTE / 2);
    rig.game.progression_mut().write_idle_rate(0.0);
    let mut rig = relaunch(&studied(rig));
    rig.game.choose_auto_play(false);
    rig.run(5 * MINUTE);
    rig.game.choose_auto_play(true);
    rig.run(MINUTE - 1);
    assert!(rate(&rig) == 0.0 && rig.game.urgent_study().is_none());
    rig.run(1);
    assert_near(rate(&rig), rate(&studied(Rig::usual())), 0.01);
}

#[test]
fn a_rate_in_a_scripts_progress_is_its_own_only_if_the_samples_do_not_give_it() {
    let mut rig = studied(Rig::usual().on_auto_play());
    rig.run(3 * MINUTE + 100);
    let mut progression = rig.game.progression().clone();
    for (factor, is_written) in [(1.0, false), (2.0, true)] {
        progression.idle_fp_per_minute *= factor;
        progression.adopt_written_rate();
        assert_eq!(progression.idle_samples.is_written, is_written);
    }
}

#[test]
fn the_rate_is_in_no_snapshot_or_checksum() {
    let mut rig = Rig::usual();
    let (snapshot, checksum) = (rig.game.snapshot(), rig.game.checksum());
    rig = studied(rig);
    let before = rate(&rig);
    assert_eq!((rig.game.snapshot(), rig.game.checksum()), (snapshot.clone(), checksum));
    rig.game.restore(&snapshot).unwrap();
    assert!(before > 0.0 && rate(&rig) == before);
}

#[test]
fn a_new_game_begun_with_no_court_takes_nothing_from_the_last_study() {
    let (mut rig, mut title) = (among(catalog(), &[("kinder", 3)]), Rig::of(Game::without_court()));
    let court = rig.game.wanted_study().unwrap();
    title.game.swap_account(rig.game.swap_account(Default::default()));
    title.game.finish_study(court, 80.0);
    assert_eq!(rate(&title), 80.0);
    title.game.load(Progression::new_game());
    title.game.finish_study(court, 80.0);
    assert_eq!(rate(&title), 0.0);
}
