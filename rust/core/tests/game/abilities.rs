//! The rules of abilities. `examples` plays the seven that ship, and `soak` plays random ones.

use std::sync::Arc;

use idle_court_core::DVec2;
use idle_court_core::court::{Ball, Config, Event, MAX_CHAIN, MAX_SPARKS, Side, Target, TargetId};
use idle_court_core::economy::{
    Ability, Catalog, Effects, Friend, GameConfig, Item, ItemError, MAX_ABILITIES, Spot, Trigger,
};
use idle_court_core::game::{self, Holder, MAX_RUNNING, Run};
use idle_court_core::study::{Progress, RateStudy, Study};

use crate::friends::among;
use crate::rig::{BALL, PARTNER, PLAYER, Rig, SECOND_BALL, rising};
use crate::shop::{owning, venue};

const RING: TargetId = TargetId(0);

pub fn on(trigger: Trigger) -> Ability {
    Ability { trigger, ..Ability::default() }
}

pub fn times(field: &str, factor: f64) -> Effects {
    Effects { factors: vec![(field.into(), factor)], ..Effects::default() }
}

pub fn give(rig: &mut Rig, holder: Holder, abilities: impl IntoIterator<Item = Ability>) {
    rig.game.set_abilities(holder, &Vec::from_iter(abilities.into_iter().map(Arc::new))).unwrap();
}

/// The usual court, with one ability. For a target, it adds one in the middle.
pub fn holding(holder: Holder, ability: Ability) -> Rig {
    let mut rig = Rig::usual();
    if holder == Holder::Target(RING) {
        rig.game.set_targets(&[ring(0, 0.0)]).unwrap();
    }
    give(&mut rig, holder, [ability]);
    rig
}

pub fn starts(rig: &Rig) -> usize {
    started(rig).len()
}

fn started(rig: &Rig) -> Vec<Run> {
    let run = |event: &game::Event| match *event {
        game::Event::AbilityStarted(run) => Some(run),
        _ => None,
    };
    rig.other_events.iter().filter_map(run).collect()
}

fn ring(id: u64, x: f64) -> Target {
    Target { id: TargetId(id), position: (x, -150.0).into(), radius: 10.0, ..Target::default() }
}

fn degrees_above_level(velocity: DVec2) -> f64 {
    (-velocity.y).atan2(velocity.x.abs()).to_degrees()
}

#[test]
fn each_holder_hears_its_own_events_and_acts_on_its_own_ball() {
    let mut rig = Rig::new(Config::default(), 2);
    rig.game.set_targets(&[ring(0, 0.0), ring(1, 100.0)]).unwrap();
    let [first, second, friend, target] = [
        Holder::Ball(BALL),
        Holder::Ball(SECOND_BALL),
        Holder::Friend(PARTNER),
        Holder::Target(RING),
    ];
    for holder in [target, friend, second, first, Holder::Court] {
        let triggers = [Trigger::Hit, Trigger::Mark, Trigger::Target, Trigger::LastChance];
        give(&mut rig, holder, triggers.map(on));
    }
    let mut hearers = |position: (f64, f64), speed: f64| {
        rig.other_events.clear();
        rig.launch_ball(SECOND_BALL, (0.0, -20.0), (1.0, 0.0));
        rig.launch(position, (speed, 0.0));
        rig.run(3);
        Vec::from_iter(started(&rig).iter().map(|run| (run.holder, run.ball)))
    };
    let about_first =
        |holders: &[Holder]| Vec::from_iter(holders.iter().map(|&it| (it, Some(BALL))));
    let court = Holder::Court;
    assert_eq!(hearers((275.0, -150.0), 600.0), about_first(&[court, first, friend]));
    assert_eq!(hearers((-25.0, -150.0), 600.0), about_first(&[court, first, friend, target]));
    assert_eq!(hearers((75.0, -150.0), 600.0), about_first(&[court, first, friend]));
    assert_eq!(hearers((315.0, -20.0), 600.0), about_first(&[court, first, friend]));
    assert_eq!(hearers((-315.0, -20.0), -600.0), about_first(&[court, first]));
    for _ in 2..10 {
        assert_eq!(hearers((-275.0, -150.0), -600.0), about_first(&[court, first]));
    }
    let at_mark =
        [(court, None), (first, Some(BALL)), (second, Some(SECOND_BALL)), (friend, Some(BALL))];
    assert_eq!(hearers((-275.0, -150.0), -600.0)[2..], at_mark);
}

#[test]
fn an_ability_never_stacks_with_itself_but_two_abilities_do_and_a_miss_ends_them() {
    let boost =
        Ability { effects: times("paddle_height", 2.0), speed_scale: 1.5, ..on(Trigger::Hit) };
    let mut rig = holding(Holder::Court, boost.clone());
    give(&mut rig, Holder::Ball(BALL), [boost.clone()]);
    let state = |rig: &Rig| (rig.court().config().paddle_height, rig.ball().speed.round());
    rig.hit();
    rig.game.start_ability(boost.clone().into()).unwrap();
    rig.game.start_ability(boost.clone().into()).unwrap();
    assert_eq!((state(&rig), rig.game.running_abilities().len()), ((180.0, 900.0), 3));
    rig.game.start_ability(Ability { name: "other".into(), ..boost }.into()).unwrap();
    assert_eq!(state(&rig), (360.0, 1350.0));
    assert_eq!((rig.game.steady_config(), rig.game.base_config()), Default::default());
    rig.miss();
    assert_eq!((state(&rig), rig.game.running_abilities().len()), ((90.0, 300.0), 0));
}

#[test]
fn a_change_of_pace_keeps_an_arc_its_shape_and_a_ball_its_top_speed() {
    let landing = |speed_scale| {
        let mut rig = Rig::open_field(Config::default(), 1);
        rig.launch((0.0, -290.0), rising(50.0, 600.0));
        rig.run(10);
        rig.game.start_ability(Ability { speed_scale, ..Ability::default() }.into()).unwrap();
        rig.run_until(600, |rig| rig.ball().position.y > -300.0);
        let Ball { position, velocity, .. } = rig.ball();
        rig.run(60);
        assert_eq!(rig.count(|event| matches!(event, Event::AtMaxSpeedChanged(..))), 1);
        position.x - (position.y + 300.0) * velocity.x / velocity.y
    };
    assert!((landing(1.0) - landing(2.7)).abs() < 0.5 && landing(1.0) > 300.0);
}

#[test]
fn a_target_aims_from_the_point_of_contact_at_any_speed_in_either_direction() {
    for speed in [200.0, -200.0, 5000.0, -5000.0] {
        let mut rig = holding(Holder::Target(RING), Ability { aims: true, ..on(Trigger::Target) });
        rig.game.set_targets(&[Target { angle: 35.0, ..ring(0, 0.0) }]).unwrap();
        let contact = DVec2::new(-19.0 * f64::signum(speed), -150.0);
        rig.launch(contact.with_x(1.1 * contact.x), (speed, 0.0));
        rig.run(1);
        for way in [rig.ball().velocity, rig.ball().position - contact] {
            assert!((degrees_above_level(way) - 35.0).abs() < 1e-6 && way.x * speed > 0.0);
        }
    }
}

#[test]
fn the_strongest_pull_and_turn_keep_the_heading_and_80_degrees() {
    let wild = Ability { every: 0.05, pull: 3600.0, turn: 160.0, ..on(Trigger::Timer) };
    let mut rig = holding(Holder::Court, wild);
    let well = Ability { pull: 3600.0, seconds: 60.0, ..on(Trigger::Target) };
    rig.game.set_targets(&[Target { radius: 140.0, ..ring(0, 0.0) }]).unwrap();
    give(&mut rig, Holder::Target(RING), [well]);
    for _ in 0..100 {
        rig.launch((-250.0, -100.0), (600.0, 0.0));
        rig.run_until(600, |rig| {
            let velocity = rig.ball().velocity;
            assert!(velocity.x > 0.0 && degrees_above_level(velocity).abs() < 80.000_001);
            rig.ball().position.x > 250.0
        });
    }
}

#[test]
fn a_ball_that_no_paddle_has_touched_for_20_seconds_ignores_abilities() {
    let mut rig = Rig::open_field(Config::default(), 1);
    let slow = Ability { every: 0.5, speed_scale: 0.1, turn: 5.0, ..on(Trigger::Timer) };
    give(&mut rig, Holder::Court, [slow]);
    rig.launch((0.0, -150.0), (300.0, 0.0));
    rig.run(20 * 60);
    assert!(rig.ball().speed < 31.0);
    rig.run(1);
    let velocity = rig.ball().velocity;
    rig.run(120);
    assert!((rig.ball().speed - 300.0).abs() < 1e-9 && rig.ball().velocity.x == velocity.x);
}

#[test]
fn a_ball_that_the_config_slowed_for_a_moment_does_not_crawl_afterwards() {
    let mut effects = times("serve_speed", 0.01);
    effects.factors.push(("max_speed".into(), 0.01));
    let mut rig = Rig::usual();
    rig.game
        .start_ability(Ability { effects: effects.clone(), ..Ability::default() }.into())
        .unwrap();
    rig.hit();
    assert_eq!(rig.ball().speed, 6.0);
    rig.run(60);
    assert_eq!(rig.ball().speed, 300.0);

    rig.game
        .start_ability(Ability { effects: times("serve_speed", 1.5), ..Ability::default() }.into())
        .unwrap();
    assert_eq!(rig.ball().speed, 300.0);
    rig.game
        .start_ability(Ability { effects, seconds: 3600.0, ..Ability::default() }.into())
        .unwrap();
    rig.hit();
    assert_eq!(rig.run_until(1300, |rig| rig.ball().speed == 300.0), 1201);
}

#[test]
fn paddles_that_an_ability_moves_never_jump_past_a_ball() {
    for step in [-40.0, 100.0] {
        let amounts = vec![("paddle_x".into(), step), ("side_band_x".into(), step)];
        let effects = Effects { amounts, factors: Vec::new() };
        let mut rig = holding(Holder::Court, Ability { every: 2.0, effects, ..on(Trigger::Timer) });
        rig.edit_config(|config| {
            (config.court.paddle_height, config.court.partner_height) = (900.0, 900.0)
        });
        rig.run(30 * 3600);
        assert!(rig.hits() > 1000 && rig.misses() == 0, "{} misses", rig.misses());
    }
}

#[test]
fn a_timer_keeps_its_count_when_it_is_moved_or_edited_and_a_new_one_starts_from_nothing() {
    let timer = |every| Ability { every, ..on(Trigger::Timer) };
    let mut rig = holding(Holder::Court, timer(10.0));
    rig.run(540);
    give(&mut rig, Holder::Court, [timer(9.0), timer(10.0)]);
    give(&mut rig, Holder::Court, [timer(9.0), timer(11.0)]);
    assert_eq!(rig.run_until(600, |rig| starts(rig) == 1), 120);
}

#[test]
fn a_rescue_comes_past_the_paddles_and_before_the_band_at_any_speed() {
    for speed in [300.0, 9000.0] {
        let rescue = Ability { rescues: true, ..on(Trigger::LastChance) };
        let mut rig = holding(Holder::Court, rescue.clone());
        give(&mut rig, Holder::Ball(BALL), [rescue]);
        rig.launch((-280.0, -20.0), (-speed, 0.0));
        let ticks = rig.run_until(60, |rig| rig.ball().velocity.x > 0.0);
        let turning_point = (rig.ball().position.x - 280.0 - speed * f64::from(ticks) / 60.0) / 2.0;
        assert!((turning_point + 330.0).abs() < 1e-6, "{turning_point}");
        assert_eq!((starts(&rig), rig.misses(), rig.hits()), (1, 0, 0));
    }
}

#[test]
fn a_chain_counts_different_targets_in_the_order_met_and_stops_growing_at_its_limit() {
    let mut rig = Rig::open_field(Config::default(), 1);
    rig.edit_config(|config| config.pay.chain_multiplier = 2.0);
    let rings = (0..12)
        .map(|id| Target { worth: f64::from(id == 0), ..ring(id, 500.0 - 40.0 * id as f64) });
    rig.game.set_targets(&Vec::from_iter(rings)).unwrap();
    rig.launch((0.0, -150.0), (40_000.0, 0.0));
    rig.run(1);
    assert_eq!((rig.friendship(), rig.ball().chain()), (512.0, MAX_CHAIN));

    let bumpers = [0, 1].map(|id| Target { bounces: true, ..ring(id, 100.0 * id as f64) });
    rig.game.set_targets(&bumpers).unwrap();
    rig.launch((50.0, -150.0), (300.0, 0.0));
    rig.run_until(600, |rig| rig.count(|event| matches!(event, Event::TargetHit { .. })) == 17);
    assert_eq!(rig.friendship(), 512.0 + 1.0 + 2.0 + 3.0);
}

#[test]
fn sparks_pay_at_targets_but_start_nothing_and_never_pass_their_limit() {
    let burst = Ability { sparks: 8, ..on(Trigger::Target) };
    let mut rig = holding(Holder::Court, burst.clone());
    rig.game.set_targets(&[ring(0, 0.0), Target { radius: 100.0, ..ring(1, 130.0) }]).unwrap();
    rig.launch((-25.0, -150.0), (600.0, 0.0));
    rig.run(1);
    rig.game.change_court(|court| court.store(BALL));
    rig.run_until(300, |rig| rig.court().sparks().is_empty());
    assert!(starts(&rig) == 1 && rig.friendship() >= 9.0 && rig.misses() + rig.hits() == 0);

    give(&mut rig, Holder::Court, vec![burst; MAX_ABILITIES]);
    rig.launch((-25.0, -150.0), (600.0, 0.0));
    rig.run(1);
    assert_eq!(rig.court().sparks().len(), MAX_SPARKS);
}

/// Of 200 balls sent through the ring, how many a slow partner returns.
fn returns_after(ability: Ability, radius: f64) -> usize {
    let mut rig = holding(Holder::Target(RING), ability);
    rig.edit_config(|config| {
        (config.court.partner_miss_chance, config.court.partner_speed) = (0.0, 200.0)
    });
    rig.game.set_targets(&[Target { angle: 50.0, radius, ..ring(0, 150.0) }]).unwrap();
    for shot in 0..200 {
        rig.launch((-250.0, -150.0 + radius * f64::from(shot) / 400.0), (-1.0, 0.0));
        rig.run(240);
        rig.launch(rig.ball().position, (500.0, 0.0));
        rig.run_until(600, |rig| rig.ball().velocity.x < 0.0 || !rig.ball().is_in_play());
    }
    rig.hits_by(PARTNER)
}

#[test]
fn friends_allow_for_what_is_certain_and_are_surprised_by_chance() {
    let aim = Ability { aims: true, ..on(Trigger::Target) };
    let well = Ability { pull: 200.0, ..on(Trigger::Target) };
    for (ability, radius) in [(aim, 20.0), (well, 100.0)] {
        assert_eq!(returns_after(ability.clone(), radius), 200);
        assert_eq!(returns_after(Ability { every: 3.0, ..ability.clone() }, radius), 200);
        let by_chance = returns_after(Ability { chance: 0.999, ..ability }, radius);
        assert!(by_chance < 150, "{by_chance}");
    }
}

#[test]
fn auto_play_moves_the_same_whether_or_not_a_target_will_aim_the_ball() {
    let heights = |aims| {
        let mut rig =
            holding(Holder::Target(RING), Ability { aims, ..on(Trigger::Target) }).on_auto_play();
        rig.game.set_targets(&[Target { angle: 50.0, ..ring(0, -150.0) }]).unwrap();
        rig.launch((250.0, -50.0), (-400.0, -100.0));
        Vec::from_iter((0..100).map(|_| (rig.run(1), rig.player_y(), starts(&rig))))
    };
    let (aimed, plain) = (heights(true), heights(false));
    let contact = aimed.iter().position(|&(.., starts)| starts > 0).unwrap();
    assert_eq!(aimed[..contact + 12], plain[..contact + 12]);
    assert_ne!(aimed, plain);
}

#[test]
fn the_path_that_the_editor_draws_is_the_one_that_a_ball_takes() {
    let aim = Ability { aims: true, ..on(Trigger::Target) };
    let mut rig = holding(Holder::Target(RING), aim.clone());
    let second = Target { angle: 60.0, position: (-100.0, -92.0).into(), ..ring(1, 0.0) };
    rig.game.set_targets(&[Target { angle: -30.0, ..ring(0, 0.0) }, second]).unwrap();
    give(&mut rig, Holder::Target(second.id), [aim]);
    rig.game.set_paddles(&[]).unwrap();
    let path = rig.game.aimed_path(RING, Side::Player, 500.0, &Config::default().physics);
    rig.launch((0.0, -150.0), (-500.0, 0.0));
    rig.run_until(600, |rig| {
        assert!(path.iter().any(|point| point.distance(rig.ball().position) < 3.5));
        rig.ball().position.x < -270.0
    });
    assert!(starts(&rig) == 2 && rig.ball().position.y < -300.0);
}

fn shop_with_abilities() -> Catalog {
    let one = |name: &str| vec![Arc::new(Ability { name: name.into(), ..on(Trigger::Target) })];
    let item = |id: &str| Item { id: id.into(), prices: vec![10], ..Item::default() };
    let targets = vec![Spot { target: ring(0, 0.0), abilities: one("spot") }];
    let mut catalog = Catalog::new([
        Item { abilities: one("item"), ..item("charm") },
        Item { ball_kind: Some(Default::default()), ball_abilities: one("kind"), ..item("odd") },
        venue("home", &[], Config::default()),
        Item { targets, ..venue("fair", &[10], Config::default()) },
    ]);
    catalog
        .add_friend(Friend { id: "pip".into(), abilities: one("friend"), ..Friend::default() })
        .unwrap();
    catalog
}

#[test]
fn the_shops_abilities_come_and_go_with_what_is_owned_and_in_use() {
    let mut rig = among(shop_with_abilities(), &[]);
    let names = |game: &game::Game| {
        let held = game.held_abilities().flat_map(|(holder, _)| game.abilities_of(holder));
        Vec::from_iter(held.map(|ability| &*ability.name)).join(" ")
    };
    assert_eq!(names(&rig.game), "friend");
    ["fair", "odd", "charm"].iter().for_each(|id| rig.game.buy(id).unwrap());
    assert_eq!(names(&rig.game), "item kind friend spot");
    assert_eq!(names(&rig.game.unattended_copy(true).unwrap()), "item kind friend spot");
    rig.launch((-25.0, -150.0), (600.0, 0.0));
    rig.run(1);
    assert_eq!(rig.game.running_abilities().len(), 4);
    rig.game.choose_venue("home").unwrap();
    assert_eq!((&*names(&rig.game), rig.game.running_abilities().len()), ("item kind friend", 3));
    rig.game.load(owning(&[]));
    assert_eq!((&*names(&rig.game), rig.game.running_abilities().len()), ("friend", 1));
}

#[test]
fn the_idle_rate_follows_what_is_held_and_ignores_what_is_running() {
    let mut rig = Rig::usual().on_auto_play();
    RateStudy::catch_up(&mut rig.game);
    let plain = rig.game.progression().idle_fp_per_minute;
    let triple =
        Ability { effects: times("friendship_per_hit", 3.0), seconds: 9.0, ..on(Trigger::Timer) };
    give(&mut rig, Holder::Court, [Ability { every: 0.05, ..triple.clone() }]);
    let report = |rig: &Rig| Study::new(&rig.game, 600.0, true).unwrap().play(&Progress::default());
    let at_rest = report(&rig);
    rig.run(300);
    assert_eq!((rig.game.config().pay.friendship_per_hit, report(&rig)), (3.0, at_rest));
    RateStudy::catch_up(&mut rig.game);
    assert!((rig.game.progression().idle_fp_per_minute / plain - 3.0).abs() < 0.05);
    for _ in 0..30 {
        rig.miss();
        rig.run(61);
        assert!(rig.game.wanted_study().is_none() && !rig.game.is_scripted());
    }
    rig.game.start_ability(triple.into()).unwrap();
    assert!(rig.game.is_scripted());
}

#[test]
fn a_restore_brings_back_a_running_ability_by_value_with_its_sparks_and_says_so() {
    let burst = Ability {
        sparks: 2,
        speed_scale: 2.0,
        effects: times("idle_share", 2.0),
        ..Ability::default()
    };
    let (mut here, mut there) = (Rig::usual().on_auto_play(), Rig::usual());
    here.run(60);
    here.game.start_ability(burst.into()).unwrap();
    there.game.restore(&here.game.snapshot()).unwrap();
    there.take_events();
    assert!(there.other_events.contains(&game::Event::AbilitiesRestored));
    assert_eq!((starts(&there), there.court().sparks().len()), (0, 2));
    for _ in 0..100 {
        [&mut here, &mut there].into_iter().for_each(|rig| rig.run(1));
        assert_eq!(here.game.checksum(), there.game.checksum());
    }
    assert_eq!(there.game.config(), GameConfig::default());
}

#[test]
fn a_value_out_of_range_or_a_list_too_long_is_named_and_changes_nothing() {
    let mut rig = holding(Holder::Court, on(Trigger::Mark));
    let (before, usual) = (rig.game.clone(), Ability::default);
    let amounts = vec![("gravity".into(), f64::INFINITY)];
    for (field, bad) in [
        ("every", Ability { every: 0.0, ..usual() }),
        ("chance", Ability { chance: 1.1, ..usual() }),
        ("seconds", Ability { seconds: f64::NAN, ..usual() }),
        ("speed_scale", Ability { speed_scale: 0.0, ..usual() }),
        ("pull", Ability { pull: -1.0, ..usual() }),
        ("turn", Ability { turn: 161.0, ..usual() }),
        ("sparks", Ability { sparks: 9, ..usual() }),
        ("effects", Ability { effects: Effects { amounts, factors: vec![] }, ..usual() }),
        ("multipliers", Ability { effects: times("gravity", 0.0), ..usual() }),
    ] {
        let bad = Arc::new(bad);
        assert_eq!(rig.game.start_ability(bad.clone()).unwrap_err().field, field);
        assert_eq!(rig.game.set_abilities(Holder::Court, &[bad]).unwrap_err().field, field);
    }
    let many = Vec::from_iter((0..=MAX_ABILITIES).map(|_| Arc::new(usual())));
    assert_eq!(rig.game.set_abilities(Holder::Court, &many).unwrap_err().field, "abilities");
    assert!(rig.game == before);

    let mut catalog = Catalog::default();
    let items = (0..17).map(|id| Item {
        id: id.to_string().into(),
        abilities: many[1..].into(),
        ..Item::default()
    });
    let refused = Vec::from_iter(items.filter_map(|item| catalog.add_item(item).err()));
    assert_eq!(refused, [ItemError::TooManyAbilities]);
    for number in 0..=MAX_RUNNING {
        rig.game
            .start_ability(Ability { name: number.to_string().into(), ..usual() }.into())
            .unwrap();
    }
    assert_eq!(rig.game.running_abilities().len(), MAX_RUNNING);
}

#[test]
fn an_ability_that_cannot_do_what_it_says_gets_a_warning_and_breaks_nothing() {
    let usual = Ability::default;
    for (holder, ability, words) in [
        (Holder::Target(RING), usual(), "only the trigger TARGET"),
        (Holder::Court, Ability { aims: true, ..usual() }, "aims needs"),
        (Holder::Court, Ability { rescues: true, ..usual() }, "use the trigger LAST_CHANCE"),
        (Holder::Friend(PLAYER), Ability { pull: 9.0, seconds: 0.0, ..usual() }, "seconds above 0"),
        (Holder::Court, Ability { effects: times("luck", 2.0), ..usual() }, "luck is not"),
        (
            Holder::Court,
            Ability { effects: times("serve_speed", 3.0), ..usual() },
            "max_speed must",
        ),
    ] {
        let mut rig = holding(holder, ability);
        let warnings = Vec::from_iter(rig.game.ability_warnings().map(|(.., text)| text));
        assert!(warnings.len() == 1 && warnings[0].contains(words), "{warnings:?}");
        rig.hit();
        assert_eq!(rig.game.config(), GameConfig::default());
    }
    let mut rig = Rig::usual();
    rig.game
        .start_ability(Ability { effects: times("return_angle", 2.0), ..usual() }.into())
        .unwrap();
    assert!(rig.game.ability_warnings().any(|(.., text)| text.contains("return_angle must be")));
}
