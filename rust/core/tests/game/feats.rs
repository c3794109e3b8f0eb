use idle_court_core::DVec2;
use idle_court_core::court::{BallId, Config, Target};
use idle_court_core::economy::{Catalog, Feat, FeatMetric, Progression};
use idle_court_core::game::Event;

use crate::absences::{NOW, come_home, count_next};
use crate::friends::{among, catalog};
use crate::rig::{Rig, SECOND_BALL};
use crate::shop::owning;

pub fn feat(id: &str, metric: FeatMetric, amount: i64, subject: &str) -> Feat {
    Feat { id: id.into(), metric, amount, subject: subject.into() }
}

fn with_feats(mut catalog: Catalog, feats: impl IntoIterator<Item = Feat>) -> Catalog {
    feats.into_iter().for_each(|feat| catalog.add_feat(feat).unwrap());
    catalog
}

fn pages(rig: &Rig) -> Vec<&str> {
    rig.game.progression().pages.iter().map(|(id, _)| &**id).collect()
}

/// Two balls, the second on the rack until it is launched, and one feat.
fn court_for(metric: FeatMetric, amount: i64) -> Rig {
    let mut rig = Rig::new(Config::default(), 2);
    rig.game.set_catalog(Some(with_feats(Catalog::default(), [feat("it", metric, amount, "")])));
    rig.game.set_balls_in_use(1);
    rig
}

fn pair(rig: &mut Rig, first: [f64; 4], second: [f64; 4]) {
    for (id, [x, y, vx, vy]) in [(BallId(0), first), (SECOND_BALL, second)] {
        rig.launch_ball(id, (x, y), (vx, vy));
    }
    rig.run(6);
}

fn through_target(rig: &mut Rig, is_for_hand: bool) {
    let target = Target { position: (-200.0, -150.0).into(), is_for_hand, ..Target::default() };
    rig.game.set_targets(&[target]).unwrap();
    rig.hit();
    rig.run(20);
}

fn hit_before_and_after_the_rack(rig: &mut Rig) {
    for _ in 0..2 {
        rig.launch_ball(SECOND_BALL, (-275.0, rig.player_y()), (-600.0, 0.0));
        rig.run(2);
        [1, 2].into_iter().for_each(|count| rig.game.set_balls_in_use(count));
        rig.launch((0.0, -50.0), (1.0, 300.0));
        rig.run_until(200, |rig| rig.balls()[1].is_in_play());
    }
    assert_eq!((rig.hits(), rig.misses()), (2, 0));
}

/// It is the first ball that is hit.
fn throw_and_hit(rig: &mut Rig, thrown: BallId) {
    rig.launch_ball(thrown, (0.0, -99.0), (300.0, 0.0));
    rig.change(|court| court.press(DVec2::new(0.0, -99.0), &[]));
    rig.change(|court| court.drag(DVec2::new(0.0, -200.0)));
    rig.change(|court| court.lift());
    rig.hit();
}

fn rally_of(rig: &mut Rig, volleys: u32) {
    (0..volleys).for_each(|_| rig.hit());
    rig.miss();
}

#[test]
fn each_happening_earns_its_page_and_one_that_is_nearly_it_does_not() {
    use FeatMetric::*;
    type Act = fn(&mut Rig);
    let low_bump: Act = |rig| pair(rig, [-20.0, -99.0, 300.0, 0.0], [20.0, -99.0, -300.0, 0.0]);
    let high_bump: Act = |rig| pair(rig, [-20.0, -350.0, 300.0, 0.0], [20.0, -350.0, -300.0, 0.0]);
    let apart: Act = |rig| pair(rig, [-99.0, -350.0, 600.0, 0.0], [99.0, -99.0, 300.0, 0.0]);
    let cases: [(FeatMetric, i64, Act, Act); 15] = [
        (BestRally, 3, |rig| rally_of(rig, 2), |rig| rally_of(rig, 3)),
        (LifetimeHits, 3, |rig| rally_of(rig, 2), |rig| rally_of(rig, 1)),
        (
            Volleys,
            3,
            |rig| [2, 2].into_iter().for_each(|n| rally_of(rig, n)),
            |rig| rally_of(rig, 3),
        ),
        (
            OneShort,
            25,
            |rig| [9, 23, 25].into_iter().for_each(|n| rally_of(rig, n)),
            |rig| rally_of(rig, 24),
        ),
        (
            SameTwice,
            3,
            |rig| [2, 2, 3, 4].into_iter().for_each(|n| rally_of(rig, n)),
            |rig| rally_of(rig, 4),
        ),
        (Prizes, 1, |rig| through_target(rig, true), |rig| through_target(rig, false)),
        (HandTargets, 1, |rig| through_target(rig, false), |rig| through_target(rig, true)),
        (Bumps, 1, apart, low_bump),
        (SkyBumps, 1, low_bump, high_bump),
        (BallsAloft, 2, apart, high_bump),
        (BallsAtTopSpeed, 2, apart, |rig| {
            pair(rig, [0.0, -50.0, 600.0, 0.0], [0.0, -99.0, 600.0, 0.0])
        }),
        (Boomerangs, 1, hit_before_and_after_the_rack, Rig::hit),
        (
            DoubleHits,
            1,
            |rig| pair(rig, [-275.0, -140.0, -600.0, 0.0], [-250.0, -170.0, -600.0, 0.0]),
            |rig| pair(rig, [-275.0, -140.0, -600.0, 0.0], [-275.0, -170.0, -600.0, 0.0]),
        ),
        (HighReturns, 1, Rig::hit, |rig| {
            let up = idle_court_core::control::Input { axis: -1.0, takes_over: false };
            (0..20).for_each(|_| rig.step_with(up));
            rig.hit();
        }),
        (Throws, 1, |rig| throw_and_hit(rig, SECOND_BALL), |rig| throw_and_hit(rig, BallId(0))),
    ];
    for (metric, amount, nearly, really) in cases {
        let mut rig = court_for(metric, amount);
        nearly(&mut rig);
        assert!(pages(&rig).is_empty(), "{metric:?} came too soon");
        really(&mut rig);
        really(&mut rig);
        let announced = rig.other_events.iter().filter(|event| **event == Event::PageEarned(0));
        assert_eq!((pages(&rig), announced.count()), (vec!["it"], 1), "{metric:?}");
    }
}

#[test]
fn auto_play_earns_what_needs_no_hand_and_the_ending_comes_last() {
    let feats = [
        feat("ending", FeatMetric::OtherPages, 1, ""),
        feat("hand", FeatMetric::BestByHand, 1, ""),
        feat("save", FeatMetric::Saves, 1, ""),
        feat("minute", FeatMetric::Seconds, 60, ""),
        feat("friend", FeatMetric::FriendLevel, 2, "f2"),
    ];
    let mut rig = among(with_feats(catalog(), feats), &[("ball", 1)]).on_auto_play();
    rig.game.restart_clock(NOW as f64);
    rig.run(3600 * 60);
    assert_eq!((pages(&rig).len(), pages(&rig)[3]), (4, "ending"));
    assert_eq!(rig.game.progression().page_date("ending"), Some(NOW));
}

#[test]
fn a_subject_must_be_in_play_for_the_whole_count() {
    let feats = ["fair", "gold", "f1"].map(|id| feat(id, FeatMetric::Volleys, 2, id));
    let mut rig = among(with_feats(catalog(), feats), &[]);
    for (item, earned) in [("fair", 1), ("gold", 2)] {
        rig.hit();
        rig.game.buy(item).unwrap();
        rig.hit();
        assert_eq!(pages(&rig).len(), earned - 1);
        rig.hit();
        assert_eq!(pages(&rig).len(), earned);
    }
    rig.game.buy("ball").unwrap();
    rig.hit();
    assert_eq!(pages(&rig), ["fair", "gold", "f1"]);
}

#[test]
fn the_seconds_of_a_rally_count_from_the_move_to_a_place() {
    let mut rig = among(with_feats(catalog(), [feat("it", FeatMetric::Seconds, 5, "fair")]), &[])
        .on_auto_play();
    rig.run_until(9000, |rig| rig.court().rally_seconds() > 6.0);
    rig.game.buy("fair").unwrap();
    assert!(rig.run_until(9000, |rig| !pages(rig).is_empty()) >= 300);
}

#[test]
fn an_old_save_gets_the_pages_that_it_proves_in_any_order_of_wiring() {
    let catalog = with_feats(
        catalog(),
        [
            feat("63", FeatMetric::BestRally, 63, ""),
            feat("64", FeatMetric::BestRally, 64, ""),
            feat("unproved", FeatMetric::Volleys, 10, "home"),
            feat("balls", FeatMetric::Owned, 2, "ball"),
            feat("three", FeatMetric::Owned, 3, ""),
            feat("everyone", FeatMetric::FriendLevel, 2, ""),
        ],
    );
    let old = Progression { best_volley: 63, ..owning(&[("ball", 2), ("fair", 1)]) };
    let (mut early, mut late) = (among(catalog.clone(), &[]), Rig::usual());
    early.game.load(old.clone());
    late.game.load(old);
    late.game.set_catalog(Some(catalog));
    assert_eq!([pages(&early), pages(&late)], [["63", "balls", "three"]; 2]);
}

#[test]
fn an_absence_earns_its_own_pages_and_no_other() {
    let feats = [
        feat("live", FeatMetric::BestRally, 1, ""),
        feat("bump", FeatMetric::Bumps, 1, ""),
        feat("level", FeatMetric::FriendLevel, 3, "f0"),
        feat("climb", FeatMetric::BestAway, 20, ""),
        feat("hour", FeatMetric::SecondsAway, 3600, ""),
        feat("night", FeatMetric::SecondsAway, 28_800, ""),
    ];
    let mut rig = among(with_feats(catalog(), feats), &[("ball", 1)]);
    rig.game.progression_mut().friend_volleys.push(("f0".into(), 499));
    come_home(&mut rig.game, 3600);
    count_next(&mut rig.game);
    assert_eq!(pages(&rig), ["climb", "hour"]);
    assert_eq!(rig.game.progression().absences.played[0].pages, ["climb".into(), "hour".into()]);
}

#[test]
fn a_restore_takes_a_page_back_and_it_can_be_earned_again() {
    let mut rig = court_for(FeatMetric::Volleys, 2);
    rig.hit();
    let before = rig.game.snapshot();
    let mut checksums = Vec::new();
    for now in [1.0, 2.0] {
        rig.game.restore(&before).unwrap();
        assert!(pages(&rig).is_empty());
        rig.game.restart_clock(now);
        rig.hit();
        assert_eq!(rig.game.progression().page_date("it"), Some(now as i64));
        checksums.push(rig.game.checksum());
    }
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_feat_that_could_not_work_is_refused_by_its_field() {
    let mut catalog = with_feats(catalog(), [feat("taken", FeatMetric::Bumps, 1, "")]);
    for (bad, field) in [
        (feat("", FeatMetric::Bumps, 1, ""), "id"),
        (feat("taken", FeatMetric::Bumps, 1, ""), "id"),
        (feat(&"x".repeat(101), FeatMetric::Bumps, 1, ""), "id"),
        (feat("a", FeatMetric::Bumps, 0, ""), "amount"),
        (feat("a", FeatMetric::BestRally, 1, "fair"), "subject"),
        (feat("a", FeatMetric::Volleys, 1, "kinder"), "subject"),
        (feat("a", FeatMetric::Owned, 1, "f0"), "subject"),
        (feat("a", FeatMetric::FriendLevel, 1, "fair"), "subject"),
    ] {
        assert_eq!(catalog.add_feat(bad).unwrap_err().field, field);
    }
}
