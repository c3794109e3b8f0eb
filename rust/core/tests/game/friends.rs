use enum_map::Enum;
use idle_court_core::DVec2;
use idle_court_core::control::{AiProfile, Controller, Flaw, Input};
use idle_court_core::court::{
    BallKind, BallState, Config, Event, PaddleModifiers, Rack, Side, Target,
};
use idle_court_core::economy::{
    BuyError, Catalog, Friend, GameConfig, Item, Pay, Progression, Spot,
};
use idle_court_core::game;
use idle_court_core::save::format::{decode, encode};

use crate::rig::{BALL, PARTNER, PLAYER, Rig};
use crate::shop::{owning, upgrade, venue};

fn friend(number: usize) -> Friend {
    Friend {
        id: format!("f{number}").into(),
        modifiers: PaddleModifiers {
            height_scale: 1.0 + 0.1 * number as f64,
            ..PaddleModifiers::default()
        },
        profile: AiProfile { flaw: Flaw::from_usize(number % 7), ..AiProfile::default() },
        level_volleys: vec![3, 500],
        mend: 0.5,
        ..Friend::default()
    }
}

fn catalog_of(friends: impl IntoIterator<Item = Friend>) -> Catalog {
    let kind = |id: &str, prices: &[i64], worth| Item {
        id: id.into(),
        prices: prices.into(),
        ball_kind: Some(BallKind { worth, ..BallKind::default() }),
        ..Item::default()
    };
    let rack = Some(Rack { corner: DVec2::new(-80.0, 8.0), size: DVec2::new(160.0, 32.0) });
    let court = Config {
        rack,
        partner_miss_chance: 0.0,
        side_band_x: 420.0,
        miss_slows_all_balls: true,
        keeps_first_ball: true,
        ..Config::default()
    };
    let home = Some(GameConfig { court, pay: Pay { unattended_seconds: 30.0, ..Pay::default() } });
    let target = Target { position: (0.0, -200.0).into(), ..Target::default() };
    let targets = vec![Spot { target, abilities: Vec::new() }; 2];
    let mut catalog = Catalog::new([
        Item { id: "ball".into(), prices: vec![10; 3], balls_per_level: 1, ..Item::default() },
        upgrade("backing", "backing_rows", 1.0, 1),
        upgrade("kinder", "friendship_per_hit", 1.0, 3),
        upgrade("marks", "mark_bonus", 0.5, 3),
        Item { venue: home, ..venue("home", &[], court) },
        Item { venue: home, targets, ..venue("fair", &[10], court) },
        kind("plain", &[], 1.0),
        kind("silver", &[10], 2.0),
        kind("gold", &[10], 3.0),
    ]);
    friends.into_iter().for_each(|friend| catalog.add_friend(friend).unwrap());
    catalog
}

pub fn catalog() -> Catalog {
    catalog_of((0..8).map(friend))
}

pub fn catalog_with_levels(steps: &[i64]) -> Catalog {
    catalog_of((0..8).map(|number| Friend { level_volleys: steps.into(), ..friend(number) }))
}

pub fn among(catalog: Catalog, levels: &[(&str, i64)]) -> Rig {
    let mut rig = Rig::usual();
    rig.game.set_catalog(Some(catalog));
    rig.game.load(owning(levels));
    rig
}

/// One friend opposite, and auto-play so quick and tall that only the friend ever misses.
fn opposite(modifiers: PaddleModifiers, profile: AiProfile) -> Rig {
    let friend = Friend { modifiers, profile, level_volleys: Vec::new(), ..friend(0) };
    let mut rig = among(catalog_of([friend]), &[]).on_auto_play();
    rig.steer(PLAYER, |steering| (steering.reaction_ticks, steering.speed_fraction) = (0, 1.0));
    rig.edit_config(|config| config.court.paddle_speed = 5000.0);
    rig
}

fn lineup(rig: &Rig) -> Vec<Option<u8>> {
    rig.court().paddles().iter().map(|paddle| rig.game.role(paddle.id).unwrap().friend).collect()
}

fn slips(rig: &Rig, tired: bool) -> usize {
    rig.count(|event| matches!(event, Event::Slipped { is_tired, .. } if *is_tired == tired))
}

#[test]
fn each_ball_brings_two_friends_in_a_row_of_their_own_who_follow_it() {
    let mut rig = among(catalog(), &[]);
    assert_eq!(
        (lineup(&rig), rig.game.role(PLAYER).unwrap().own_ball),
        (vec![None, Some(0)], None)
    );
    (0..3).for_each(|_| rig.game.buy("ball").unwrap());
    assert_eq!(lineup(&rig)[1..], Vec::from_iter((0..7).map(Some)));
    for (index, paddle) in rig.court().paddles().iter().enumerate() {
        let x = Side::BOTH[index % 2].sign() * (300.0 + 20.7 * (index / 2) as f64);
        assert!((paddle.position().x - x).abs() < 1e-9, "{paddle:?}");
        assert_eq!(rig.game.role(paddle.id).unwrap().own_ball, Some(rig.balls()[index / 2].id));
    }
    assert_eq!(rig.court().paddles()[6].body.size.y, 135.0);
}

#[test]
fn a_racked_ball_takes_its_friends_with_it_and_the_first_ball_cannot_be_dragged_there() {
    let mut rig = among(catalog(), &[("ball", 3)]);
    for index in [2, 0] {
        rig.launch_ball(rig.balls()[index].id, (0.0, -250.0), (300.0, 0.0));
        rig.change(|court| {
            court.press(DVec2::new(0.0, -250.0), &[]);
            court.drag(DVec2::new(0.0, 20.0));
            court.lift();
        });
    }
    assert_eq!(
        [0, 2].map(|index| rig.balls()[index].state()),
        [BallState::PlayNormal, BallState::Stored]
    );
    assert_eq!(lineup(&rig)[1..], [0, 1, 2, 5, 6].map(Some));
    rig.game.set_balls_in_use(1);
    assert_eq!(lineup(&rig).len(), 2);
    rig.game.set_balls_in_use(4);
    assert_eq!(lineup(&rig).len(), 8);
}

#[test]
fn a_partner_is_chosen_among_those_met_and_changes_places_with_the_first() {
    let mut rig = among(catalog(), &[("ball", 1)]);
    assert_eq!(rig.game.choose_partner("f3"), Err(BuyError::NotOwned));
    rig.game.choose_partner("f2").unwrap();
    assert_eq!(lineup(&rig), [None, Some(2), Some(1), Some(0)]);
    assert_eq!(rig.court().paddles()[1].body.size.y, 108.0);
    (0..2).for_each(|_| rig.game.buy("ball").unwrap());
    rig.game.choose_partner("f7").unwrap();
    assert_eq!(lineup(&rig)[1..], [7, 1, 2, 3, 4, 5, 6].map(Some));
}

#[test]
fn a_paddle_that_a_host_steers_is_no_friend_and_a_shop_that_leaves_takes_them_all() {
    let mut rig = among(catalog(), &[("ball", 1), ("fair", 1)]);
    rig.steer(PARTNER, |steering| steering.controller = Controller::Keys);
    assert_eq!(lineup(&rig), [None, None, Some(1), Some(2)]);
    rig.game.set_catalog(None);
    assert_eq!((lineup(&rig), rig.court().targets().len()), (vec![None, None], 0));
}

#[test]
fn by_hand_the_rows_behind_earn_the_idle_share_and_a_paddle_left_alone_earns_half_of_it() {
    let mut rig = among(catalog(), &[("ball", 3)]);
    let mut pay_by_row = Vec::new();
    for tick in 0..20 * 3600 {
        let (before, is_steering) = (rig.friendship(), tick < 10 * 3600);
        rig.events.clear();
        let axis = if is_steering { f64::from(tick / 40 % 2 * 2 - 1) } else { 0.0 };
        rig.step_with(Input { axis, takes_over: false });
        let is_settled = !(10 * 3600..10 * 3600 + 31 * 60).contains(&tick);
        let hit = rig.events.iter().find_map(|event| match event {
            Event::Hit { paddle, .. } if rig.hits() == 1 && is_settled => {
                rig.court().paddle(*paddle)
            }
            _ => None,
        });
        pay_by_row
            .extend(hit.map(|hit| (is_steering, hit.slot.row > 0, rig.friendship() - before)));
    }
    pay_by_row.sort_by(|a, b| a.partial_cmp(b).unwrap());
    pay_by_row.dedup();
    assert_eq!(
        pay_by_row,
        [(false, false, 0.25), (false, true, 0.5), (true, false, 1.0), (true, true, 0.5)]
    );
}

#[test]
fn a_paddle_left_alone_earns_in_full_in_a_new_game_and_nothing_from_targets_later() {
    for (levels, per_hit, has_targets) in [(vec![], 1.0, false), (vec![("fair", 1)], 0.25, true)] {
        let mut rig = among(catalog(), &levels);
        assert_eq!(rig.game.choose_venue("fair").is_ok(), has_targets);
        rig.run(31 * 60);
        // A host that moves a target is not a hand on the paddle.
        rig.game.set_targets(&[]).unwrap();
        rig.events.clear();
        let before = rig.friendship();
        rig.run(10 * 3600);
        assert_eq!(rig.friendship() - before, per_hit * rig.hits() as f64);
        assert_eq!(rig.count(|event| matches!(event, Event::TargetHit { .. })) > 0, has_targets);
    }
}

#[test]
fn a_miss_slows_the_other_balls_only_if_the_config_says_so() {
    for (is_on, speed) in [(true, 300.0), (false, 500.0)] {
        let mut rig = among(catalog(), &[("ball", 1)]);
        rig.edit_config(|config| config.court.miss_slows_all_balls = is_on);
        rig.launch_ball(rig.balls()[1].id, (0.0, -100.0), (500.0, 0.0));
        rig.launch((419.0, -50.0), (300.0, 0.0));
        rig.run(1);
        assert_eq!((rig.misses(), rig.balls()[1].velocity), (1, DVec2::new(speed, 0.0)));
    }
}

#[test]
fn friends_alone_neither_cut_pay_nor_keep_the_first_ball_off_the_rack() {
    let mut rig = among(catalog(), &[("ball", 1)]);
    let court = Config { rack: rig.court().config().rack, ..Config::default() };
    rig.game.set_config(GameConfig { court, ..GameConfig::default() }).unwrap();
    rig.launch((0.0, -250.0), (300.0, 0.0));
    rig.change(|court| {
        court.press(DVec2::new(0.0, -250.0), &[]);
        court.drag(DVec2::new(0.0, 20.0));
        court.lift();
    });
    assert_eq!(rig.ball().state(), BallState::Stored);
    assert_eq!(Some(rig.ball().position), rig.court().rack_slot(0));
    rig.game.set_balls_in_use(2);
    rig.game.set_balls_in_use(1);
    rig.run(31 * 60);
    let (hits, before) = (rig.hits(), rig.friendship());
    rig.run(3600);
    assert!(rig.hits() > hits);
    assert_eq!(rig.friendship() - before, (rig.hits() - hits) as f64);
}

#[test]
fn each_ball_brings_two_friends_and_the_last_brings_the_rest() {
    let catalog = catalog();
    let brought =
        |id, level| catalog.friends_brought(catalog.item(id).unwrap(), &owning(&[(id, level)]));
    assert_eq!([0, 1, 2, 3].map(|level| brought("ball", level)), [1..3, 3..5, 5..8, 8..8]);
    assert!(brought("kinder", 0).is_empty());
}

#[test]
fn a_backing_row_saves_the_first_ball_while_its_own_is_away() {
    for backing in [0, 1] {
        let mut rig = among(catalog(), &[("ball", 1), ("backing", backing)]);
        rig.launch_ball(rig.balls()[1].id, (-200.0, -280.0), (100.0, 0.0));
        rig.launch((0.0, -30.0), (-400.0, 0.0));
        rig.run(70);
        assert_eq!((rig.hits() as i64, rig.misses() as i64), (backing, 1 - backing));
        let saves = rig.other_events.iter().filter(|event| {
            matches!(event, game::Event::BallSaved { keeper: PLAYER, ball: BALL, .. })
        });
        assert_eq!(saves.count() as i64, backing);
    }
}

#[test]
fn a_flaw_strikes_only_on_its_own_sort_of_ball() {
    let cases = [
        (Flaw::High, (200.0, -350.0), (320.0, 0.0)),
        (Flaw::Low, (0.0, -40.0), (500.0, 0.0)),
        (Flaw::Fast, (0.0, -150.0), (600.0, 0.0)),
        (Flaw::Slow, (0.0, -150.0), (320.0, 0.0)),
        (Flaw::Steep, (0.0, -250.0), (450.0, 200.0)),
        (Flaw::Far, (200.0, -350.0), (320.0, 0.0)),
    ];
    for (flaw, position, velocity) in cases {
        for (position, velocity, count) in
            [(position, velocity, 1), ((0.0, -150.0), (500.0, 0.0), 0)]
        {
            let mut rig = opposite(
                PaddleModifiers::default(),
                AiProfile { flaw, flaw_chance: 1.0, ..AiProfile::default() },
            );
            rig.launch(position, velocity);
            rig.run_until(200, |rig| rig.hits() + rig.misses() > 0);
            assert_eq!((slips(&rig, false), rig.misses()), (count, count), "{flaw:?}");
        }
    }
    let mut rig = opposite(
        PaddleModifiers::default(),
        AiProfile { flaw: Flaw::Mark, flaw_chance: 1.0, ..AiProfile::default() },
    );
    rig.run_until(3600, |rig| rig.misses() > 0);
    assert_eq!(rig.game.progression().best_volley, 9);
}

#[test]
fn a_friend_with_no_flaw_still_tires_but_never_within_their_stamina() {
    let mut rig = opposite(
        PaddleModifiers::default(),
        AiProfile { flaw_chance: 0.0, stamina: 100.0, ..AiProfile::default() },
    );
    for _ in 0..10 {
        rig.events.clear();
        let ticks = rig.run_until(500 * 60, |rig| rig.misses() > 0);
        assert!(ticks > 100 * 60 && slips(&rig, true) == 1, "{ticks}");
    }
}

#[test]
fn a_way_of_playing_sets_the_direction_and_the_speed_of_a_return() {
    let returned = |modifiers, loft| {
        let mut rig = opposite(
            modifiers,
            AiProfile { loft, spread: 0.0, flaw_chance: 0.0, ..AiProfile::default() },
        );
        rig.launch((0.0, -150.0), (400.0, 0.0));
        rig.run_until(60, |rig| rig.hits_by(PARTNER) > 0);
        ((rig.ball().velocity.y / rig.ball().speed).asin().to_degrees().round(), rig.ball().speed)
    };
    assert_eq!(returned(PaddleModifiers::default(), 0.5), (-13.0, 415.0));
    assert_eq!(
        returned(
            PaddleModifiers { angle_scale: 2.0, pace: 20.0, ..PaddleModifiers::default() },
            -0.4
        ),
        (20.0, 435.0)
    );
    assert_eq!(
        returned(PaddleModifiers { pace: -500.0, ..PaddleModifiers::default() }, 0.0),
        (0.0, 300.0)
    );
}

#[test]
fn rallies_raise_the_level_of_those_on_the_court_and_each_level_mends_part_of_the_flaw() {
    let mut rig = among(catalog(), &[("ball", 2)]);
    rig.game.set_balls_in_use(2);
    (0..3).for_each(|_| rig.hit());
    rig.launch((419.0, -50.0), (300.0, 0.0));
    rig.run(1);
    let progression = rig.game.progression();
    assert_eq!(["f0", "f2", "f3"].map(|id| progression.volleys_with(id)), [3, 3, 0]);
    assert!(rig.other_events.contains(&game::Event::FriendLeveled { friend: 2, level: 2 }));
    assert_eq!(rig.game.role(PARTNER).unwrap().profile.unwrap().flaw_chance, 0.025);
    assert_eq!(friend(0).profile_at(99).flaw_chance, 0.0125);
}

#[test]
fn the_first_ball_has_the_chosen_kind_and_the_others_the_most_valuable_left() {
    let mut rig = among(catalog(), &[("ball", 3), ("gold", 1)]);
    let worths = |rig: &Rig| Vec::from_iter(rig.balls().iter().map(|ball| ball.kind.worth));
    assert_eq!(rig.game.choose_ball("silver"), Err(BuyError::NotOwned));
    rig.game.buy("silver").unwrap();
    assert_eq!(worths(&rig), [2.0, 3.0, 1.0, 1.0]);
    rig.game.choose_ball("plain").unwrap();
    assert_eq!(worths(&rig), [1.0, 3.0, 2.0, 1.0]);
    rig.game.load(Progression::default());
    assert_eq!((worths(&rig), rig.ball().id), (vec![1.0], BALL));
}

#[test]
fn a_restore_goes_back_over_friends_and_a_venues_targets() {
    let mut rig = among(catalog(), &[]);
    let alone = rig.game.snapshot();
    ["ball", "ball", "fair"].into_iter().for_each(|id| rig.game.buy(id).unwrap());
    rig.run(600);
    let (crowd, court) = (rig.game.snapshot(), rig.court().clone());
    rig.game.restore(&alone).unwrap();
    assert_eq!((lineup(&rig).len(), rig.court().targets().len()), (2, 0));
    rig.game.restore(&crowd).unwrap();
    assert_eq!((rig.court(), court.targets().len()), (&court, 2));
}

#[test]
fn a_faulty_friend_is_refused_by_its_field() {
    let faults = [
        ("id", friend(0)),
        ("mend", Friend { mend: 1.0, ..friend(9) }),
        ("level_volleys", Friend { level_volleys: vec![5, 4], ..friend(9) }),
        (
            "flaw_chance",
            Friend {
                profile: AiProfile { flaw_chance: f64::NAN, ..AiProfile::default() },
                ..friend(9)
            },
        ),
    ];
    for (field, friend) in faults {
        assert_eq!(catalog().add_friend(friend).unwrap_err().field, field);
    }
    assert_eq!(
        catalog_of((0..32).map(friend)).add_friend(friend(32)).unwrap_err().field,
        "friends"
    );
}

#[test]
fn a_change_to_the_hosts_paddles_leaves_the_rows_behind_as_they_stand() {
    let mut rig = among(catalog(), &[("ball", 3)]).on_auto_play();
    rig.run(500);
    let behind = rig.court().paddles()[2..].to_vec();
    rig.steer(PLAYER, |steering| steering.controller = Controller::Chase);
    assert_eq!(rig.court().paddles()[2..], behind);
}

#[test]
fn a_kind_goes_when_it_is_no_longer_owned_though_none_is_free() {
    let mut rig = among(Catalog::new(catalog().item("gold").cloned()), &[("gold", 1)]);
    assert_eq!(rig.ball().kind.worth, 3.0);
    rig.game.load(Progression::default());
    assert_eq!(rig.ball().kind, BallKind::default());
}

#[test]
fn the_same_ball_is_racked_after_a_relaunch_and_during_an_absence() {
    let mut rig = among(catalog(), &[("ball", 3)]);
    let first_bought = rig.balls()[1].id;
    rig.change(|court| court.store(first_bought));
    let saved = decode(&encode(rig.game.progression()).unwrap()).unwrap();
    let mut next = among(catalog(), &[]);
    next.game.set_storage(game::Storage::Writable);
    next.game
        .resume(Some(Progression { last_quit_at: 1, idle_fp_per_minute: 1.0, ..saved }), 3600.0);
    assert_eq!(lineup(&next), lineup(&rig));
    next.game.buy("kinder").unwrap();
    assert_eq!(lineup(&next), lineup(&rig));
    next.game.set_balls_in_use(4);
    next.game.set_balls_in_use(3);
    assert_ne!(lineup(&next), lineup(&rig));
    let night = Rig::of(next.game.during(next.game.next_absence().unwrap()));
    assert_eq!(lineup(&night), lineup(&rig));
}

#[test]
fn a_quit_ends_the_rally_and_credits_it_once() {
    let mut rig = among(catalog(), &[]);
    (0..5).for_each(|_| rig.hit());
    (0..2).for_each(|_| rig.game.finish_rally());
    let progression = rig.game.progression();
    assert_eq!((progression.volleys_with("f0"), &progression.recent_rallies[..]), (5, &[5][..]));
}
