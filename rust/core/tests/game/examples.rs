//! The seven abilities that ship with the addon, read from their own files.

use std::sync::Arc;

use enum_map::Enum;
use idle_court_core::court::{Config, Event, Target, TargetId, Touched};
use idle_court_core::economy::{Abilities, Ability, Trigger};
use idle_court_core::game::{self, Holder};
use idle_court_core::study::{Progress, Report, Study};

use crate::abilities::{holding, starts};
use crate::rig::{BALL, PARTNER, Rig};

const HOUR: u64 = 3600 * 60;

/// Each CourtAbility in a file of the addon's `example/abilities` folder.
fn read(file: &str) -> Abilities {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../addons/idle_court/example/abilities");
    let text = std::fs::read_to_string(format!("{folder}/{file}.tres")).unwrap();
    let is_ability = |section: &&str| {
        section.starts_with("[sub_resource")
            || (section.starts_with("[resource]") && !file.ends_with("ball"))
    };
    text.split("\n\n").filter(is_ability).map(parse).map(Arc::new).collect()
}

fn parse(section: &str) -> Ability {
    let mut ability = Ability::default();
    for line in section.lines().skip(1).filter(|&line| line != "})") {
        let (field, value) = line.split_once(" = ").or(line.split_once(": ")).unwrap();
        let number = || value.parse::<f64>().unwrap();
        match field {
            "resource_name" | "multipliers" => {}
            "trigger" => ability.trigger = Trigger::from_usize(number() as usize),
            "every" => ability.every = number(),
            "chance" => ability.chance = number(),
            "seconds" => ability.seconds = number(),
            "speed_scale" => ability.speed_scale = number(),
            "pull" => ability.pull = number(),
            "turn" => ability.turn = number(),
            "sparks" => ability.sparks = number() as i64,
            "aims" => ability.aims = value == "true",
            "rescues" => ability.rescues = value == "true",
            "\"friendship_per_hit\"" => {
                ability.effects.factors.push((field.replace('"', ""), number()))
            }
            _ => panic!("{line} is not read"),
        }
    }
    ability
}

fn ring(id: u64, x: f64, y: f64, radius: f64) -> Target {
    Target { id: TargetId(id), position: (x, y).into(), radius, ..Target::default() }
}

/// The court that `abilities.tscn` has for that file, on auto-play.
fn example(file: &str) -> Rig {
    let mut rig = Rig::usual().on_auto_play();
    rig.edit_config(|config| config.pay.chain_multiplier = 2.0);
    let (holder, targets) = match file {
        "gravity_well" => (
            Holder::Target(TargetId(0)),
            vec![Target { worth: 0.0, ..ring(0, 0.0, -160.0, 100.0) }],
        ),
        "aim" => {
            let mut rings = vec![Target { angle: 20.0, ..ring(0, 0.0, -130.0, 30.0) }];
            for (id, sign) in [(1, -1.0), (3, 1.0)] {
                rings.push(ring(id, sign * 100.0, -166.0, 30.0));
                rings.push(ring(id + 1, sign * 190.0, -199.0, 30.0));
            }
            (Holder::Target(TargetId(0)), rings)
        }
        "triple_pay" => (Holder::Court, Vec::new()),
        _ => (Holder::Ball(BALL), Vec::new()),
    };
    rig.game.set_targets(&targets).unwrap();
    rig.game.set_abilities(holder, &read(file)).unwrap();
    rig
}

fn report(rig: &Rig, hours: f64) -> Report {
    Study::new(&rig.game, hours * 3600.0, true).unwrap().play(&Progress::default())
}

#[test]
fn four_hours_of_each_earn_what_its_report_says_and_each_changes_the_game() {
    let plain = report(&Rig::usual(), 4.0).friendship_per_minute;
    for file in [
        "pace_ball",
        "swerve_ball",
        "homing_ball",
        "split_ball",
        "gravity_well",
        "triple_pay",
        "aim",
    ] {
        let mut rig = example(file);
        let report = report(&rig, 4.0);
        rig.reseed(99);
        rig.run(4 * HOUR);
        let (live, reported) = (rig.friendship() / 240.0, report.friendship_per_minute);
        println!(
            "{file}: {live:.2} live, {reported:.2} reported, median {}",
            report.percentile(50)
        );
        assert!((live / reported - 1.0).abs() < 0.05, "{file}");
        assert!(starts(&rig) > 100 && reported != plain, "{file}");
        assert_eq!(rig.game.ability_warnings().count(), 0, "{file}");
    }
}

#[test]
fn the_pace_ball_sprints_for_a_second_and_a_half_in_every_four() {
    let mut rig = Rig::open_field(Config::default(), 1);
    rig.game.set_abilities(Holder::Ball(BALL), &read("pace_ball")).unwrap();
    rig.launch((0.0, -100.0), (300.0, 0.0));
    for (ticks, speed) in [(240, 420.0), (90, 300.0), (150, 420.0), (90, 300.0)] {
        assert_eq!(rig.run_until(300, |rig| (rig.ball().speed - speed).abs() < 1e-9), ticks);
    }
}

#[test]
fn the_swerve_ball_turns_by_up_to_its_angle_on_some_beats_and_keeps_its_heading() {
    let mut rig = holding(Holder::Ball(BALL), (*read("swerve_ball")[0]).clone());
    let turns = Vec::from_iter((0..1000).map(|_| {
        rig.launch((-100.0, -150.0), (300.0, 0.0));
        rig.run(30);
        rig.ball().velocity.to_angle().to_degrees()
    }));
    let count = |is_wanted: fn(f64) -> bool| turns.iter().filter(|&&turn| is_wanted(turn)).count();
    assert!((250..350).contains(&count(|turn| turn != 0.0)));
    assert!(count(|turn| turn > 15.0) > 20 && count(|turn| turn < -15.0) > 20);
    assert_eq!(count(|turn| turn.abs() > 20.0), 0);
}

#[test]
fn the_homing_ball_lengthens_rallies_and_turns_back_once_between_marks() {
    let mut rig = example("homing_ball");
    assert!(report(&rig, 4.0).percentile(50) > 2 * report(&Rig::usual(), 4.0).percentile(50));
    let is_turned_back = |rig: &mut Rig| {
        rig.launch((315.0, -20.0), (600.0, 0.0));
        rig.run(6);
        rig.ball().is_in_play() && rig.ball().velocity.x < 0.0
    };
    rig.game.choose_auto_play(false);
    assert!(is_turned_back(&mut rig));
    (0..10).for_each(|_| rig.hit());
    assert!(is_turned_back(&mut rig));
    assert_eq!((rig.misses(), rig.court().rally().volleys), (0, 10));
    assert!(!is_turned_back(&mut rig));
    assert!(rig.misses() == 1 && is_turned_back(&mut rig));
}

#[test]
fn the_split_ball_splits_at_each_mark_and_its_spark_pays_but_counts_for_nothing() {
    let mut rig = example("split_ball");
    rig.run(HOUR);
    let is_mark = |event: &&game::Event| matches!(event, game::Event::MarkReached(_));
    assert_eq!(starts(&rig), rig.other_events.iter().filter(is_mark).count());
    let returns =
        rig.count(|event| matches!(event, Event::SparkHit { touched: Touched::Paddle(_), .. }));
    assert!(returns > 5);
    assert_eq!(rig.friendship(), 0.5 * (rig.hits() + returns) as f64);
    assert_eq!(rig.game.progression().lifetime_hits as usize, rig.hits());

    rig.run_until(100_000, |rig| !rig.court().sparks().is_empty());
    rig.game.change_court(|court| court.store(BALL));
    let before = (rig.misses(), rig.court().rally().volleys);
    rig.run_until(300, |rig| rig.court().sparks().is_empty());
    assert_eq!((rig.misses(), rig.court().rally().volleys), before);
}

#[test]
fn the_gravity_well_bends_a_ball_only_while_it_is_inside() {
    let mut rig = example("gravity_well");
    rig.launch((-250.0, -100.0), (400.0, 0.0));
    while rig.ball().position.x < 200.0 {
        let before = rig.ball().velocity;
        rig.run(1);
        let is_inside = rig.ball().position.distance((0.0, -160.0).into()) < 100.0;
        let turn = before.angle_to(rig.ball().velocity).to_degrees();
        assert!((turn - if is_inside { -2.0 } else { 0.0 }).abs() < 1e-5, "{turn}");
        if rig.ball().position.y < -290.0 {
            break;
        }
    }
    assert!(rig.ball().velocity.y < -200.0);
}

#[test]
fn hits_pay_triple_for_four_seconds_after_the_seventh() {
    let mut rig = example("triple_pay");
    rig.game.choose_auto_play(false);
    (0..7).for_each(|_| rig.hit());
    assert_eq!(rig.friendship(), 7.0);
    rig.hit();
    assert_eq!(rig.friendship(), 10.0);
    rig.game.change_court(|court| court.store(BALL));
    assert_eq!(rig.run_until(300, |rig| rig.game.config().pay.friendship_per_hit == 1.0), 238);
    rig.hit();
    assert_eq!(rig.friendship(), 11.0);
}

#[test]
fn the_aiming_ring_sends_a_ball_through_two_more_for_a_chain() {
    for (x, y, velocity) in [(-60.0, -110.0, (600.0, 0.0)), (60.0, -80.0, (-300.0, -200.0))] {
        let mut rig = example("aim");
        rig.launch((x, y), velocity);
        rig.run_until(60, |rig| rig.ball().chain() == 3);
        assert_eq!(rig.friendship(), 0.5 * (1.0 + 2.0 + 4.0));
        rig.run_until(200, |rig| rig.hits_by(PARTNER) > 0);
        assert_eq!(rig.ball().chain(), 0);
    }
}
