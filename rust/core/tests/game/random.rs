//! Random games, and random things to do to them.

use std::ops::Range;
use std::sync::Arc;

use enum_map::Enum;
use idle_court_core::DVec2;
use idle_court_core::control::{Controller, Input, Steering};
use idle_court_core::court::{BallKind, Config, PaddleId, Physics, Rack, Side, Target, TargetId};
use idle_court_core::economy::{Ability, Effects, GameConfig, Pay, Place, Trigger};
use idle_court_core::game::{Game, Holder, PaddleSetup};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::shop::catalog;
use crate::{friends, toys};

pub const PADDLES: usize = 6;

/// Balls of every kind, paddles with every controller and targets of both sorts. Three in four have
/// a shop: a plain one, one with friends or one with toys. Three in four have abilities.
pub fn game(rng: &mut Pcg32, max_balls: u64) -> Game {
    let pay = Pay {
        unattended_seconds: *pick(&[0.0, 2.0], rng),
        friendship_per_hit: rng.random_range(0.1..5.0),
        idle_share: rng.random(),
        mark_bonus: rng.random(),
        target_multiplier: rng.random(),
        chain_multiplier: rng.random_range(1.0..3.0),
        toy_slots: *pick(&[0.0, 2.0], rng),
    };
    let config = GameConfig { court: court_config(rng), pay };
    let mut game = Game::standard(config, rng.random_range(1..=max_balls), rng.random()).unwrap();
    let paddles: Vec<_> = (0..rng.random_range(2..=PADDLES))
        .map(|index| PaddleSetup {
            steering: steering(&game, rng),
            ..PaddleSetup::new(PaddleId(index as u64), Side::BOTH[index % 2])
        })
        .collect();
    game.set_paddles(&paddles).unwrap();
    for id in game.court().balls().iter().map(|ball| ball.id).collect::<Vec<_>>() {
        game.change_court(|court| court.set_kind(id, kind(rng))).unwrap();
    }
    let targets: Vec<_> = (0..rng.random_range(0..4)).map(|id| target(TargetId(id), rng)).collect();
    game.set_targets(&targets).unwrap();
    let shops = [None, Some(catalog()), Some(friends::catalog()), Some(toys::catalog())];
    game.set_catalog(pick(&shops, rng).clone());
    game.award(30.0, false).unwrap();
    for _ in 0..rng.random_range(0..4) {
        _ = game.buy("ball");
        _ = game.grant(toys::ALL[rng.random_range(0..toys::ALL.len())]);
    }
    for _ in 0..*pick(&[0, 3, 6, 12], rng) {
        give_abilities(&mut game, rng);
    }
    game
}

/// One thing that a player or a script might do between two ticks.
pub fn meddle(game: &mut Game, inputs: &mut [Input; PADDLES], rng: &mut Pcg32) {
    let ball = *pick(game.court().balls(), rng);
    let point = DVec2::new(rng.random_range(-1200.0..1200.0), rng.random_range(-900.0..100.0));
    let item = *pick(
        &[
            "taller", "steadier", "brisker", "kinder", "ball", "home", "hill", "plain", "gold",
            "fair", "f1", "f2",
        ],
        rng,
    );
    match rng.random_range(0..17) {
        0 => {
            let input = Input { axis: rng.random_range(-1.0..=1.0), takes_over: rng.random() };
            inputs[rng.random_range(0..PADDLES)] = input;
        }
        1 => {
            let setup = *pick(&game.paddle_setups().collect::<Vec<_>>(), rng);
            game.set_paddle(PaddleSetup { steering: steering(game, rng), ..setup }).unwrap();
        }
        2 => _ = game.change_court(|court| court.press(ball.position, &[])),
        3 => game.change_court(|court| court.drag(point)),
        4 => game.change_court(|court| court.drag(DVec2::new(0.0, 20.0))),
        5 => game.change_court(|court| court.lift()),
        6 => game.change_court(|court| court.let_go()),
        7 => game.change_court(|court| court.serve(ball.id)),
        8 => {
            let choices = [Game::buy, Game::choose_venue, Game::choose_ball, Game::choose_partner];
            choices.iter().find(|choose| choose(game, item).is_ok());
        }
        9 => game.award(rng.random_range(0.0..3.0), rng.random()).unwrap(),
        10 => game.change_court(|court| court.set_kind(ball.id, kind(rng))).unwrap(),
        11 => game.set_balls_in_use(rng.random_range(1..5)),
        12 => {
            let targets: Vec<_> =
                game.own_targets().iter().map(|old| target(old.id, rng)).collect();
            game.set_targets(&targets).unwrap();
        }
        13 => give_abilities(game, rng),
        14 => game.start_ability(ability(rng)).unwrap(),
        15 => {
            let (toy, place) = (pick(&toys::ALL, rng), Place::new(point / 3.0, point.x / 14.0));
            _ = game.grant(toy);
            _ = game.place(toy, place).or_else(|_| game.put_away(toy));
        }
        _ => {
            let mut config = game.base_config();
            config.court.bound_height = rng.random_range(80.0..600.0);
            game.set_config(config).unwrap();
        }
    }
}

fn give_abilities(game: &mut Game, rng: &mut Pcg32) {
    let court = game.court();
    let mut holders = vec![
        Holder::Court,
        Holder::Ball(pick(court.balls(), rng).id),
        Holder::Friend(pick(court.paddles(), rng).id),
    ];
    holders.extend(court.targets().iter().map(|target| Holder::Target(target.id)));
    let abilities = Vec::from_iter((0..rng.random_range(0..4)).map(|_| ability(rng)));
    game.set_abilities(*pick(&holders, rng), &abilities).unwrap();
}

/// Each part is off about half of the time, and is sometimes at the end of its range.
fn ability(rng: &mut Pcg32) -> Arc<Ability> {
    let fields = Vec::from_iter(GameConfig::default().tunables().map(|tunable| tunable.name));
    let mut effect = |number: Range<f64>| {
        let effect = (pick(&fields, rng).to_string(), rng.random_range(number));
        Vec::from_iter(rng.random_bool(0.3).then_some(effect))
    };
    let mut effects = Effects { amounts: effect(-60.0..60.0), factors: effect(0.1..3.0) };
    if rng.random_bool(0.03) {
        effects.factors = vec![("serve_speed".into(), 0.01), ("max_speed".into(), 0.01)];
    }
    let mut number = |off, usual, extreme| {
        let choices = [off, off, off, rng.random_range(usual), extreme];
        choices[rng.random_range(0..9_usize) / 2]
    };
    Arc::new(Ability {
        name: "".into(),
        every: number(1.0, 0.5..5.0, 0.05),
        chance: number(1.0, 0.0..1.0, 0.0),
        seconds: number(1.0, 0.0..10.0, 3600.0),
        speed_scale: number(1.0, 0.1..3.0, 10.0),
        pull: number(0.0, 0.0..400.0, 3600.0),
        turn: number(0.0, 0.0..60.0, 160.0),
        sparks: number(0.0, 1.0..4.0, 8.0) as i64,
        trigger: Trigger::from_usize(rng.random_range(0..Trigger::LENGTH)),
        aims: rng.random(),
        rescues: rng.random(),
        effects,
    })
}

fn pick<'a, T>(choices: &'a [T], rng: &mut Pcg32) -> &'a T {
    &choices[rng.random_range(0..choices.len())]
}

fn steering(game: &Game, rng: &mut Pcg32) -> Steering {
    Steering {
        controller: Controller::from_usize(rng.random_range(0..Controller::LENGTH)),
        goal_y: *pick(&[None, None, Some(-120.0)], rng),
        auto_play_chosen: rng.random(),
        standing_in: rng.random_bool(0.2),
        speed_fraction: rng.random(),
        reaction_ticks: rng.random_range(0..=120),
        ball: rng.random_bool(0.3).then(|| pick(game.court().balls(), rng).id),
        axis: rng.random_range(-1.0..=1.0),
    }
}

fn kind(rng: &mut Pcg32) -> BallKind {
    let mut scale = || rng.random_range(0.5..3.0);
    BallKind {
        radius_scale: scale(),
        speed_scale: scale(),
        angle_scale: scale(),
        arc_scale: scale(),
        worth: scale(),
    }
}

fn target(id: TargetId, rng: &mut Pcg32) -> Target {
    Target {
        id,
        position: DVec2::new(rng.random_range(-400.0..400.0), rng.random_range(-500.0..0.0)),
        radius: rng.random_range(5.0..80.0),
        worth: rng.random_range(0.0..5.0),
        bonus_hits: rng.random(),
        angle: rng.random_range(-80.0..=80.0),
        is_for_hand: rng.random(),
        bounces: rng.random(),
        is_active: rng.random_bool(0.9),
    }
}

fn court_config(rng: &mut Pcg32) -> Config {
    let mut pick = |min: f64, max: f64| rng.random_range(min..=max);
    let (paddle_x, serve_speed) = (pick(120.0, 700.0), pick(150.0, 900.0));
    Config {
        miss_slows_all_balls: pick(0.0, 1.0) < 0.5,
        keeps_first_ball: pick(0.0, 1.0) < 0.5,
        physics: Physics { arc_bend: pick(50.0, 4000.0), arc_height_max: pick(5.0, 400.0) },
        rack: Some(Rack { corner: DVec2::new(-80.0, 8.0), size: DVec2::new(160.0, 32.0) }),
        bound_height: pick(80.0, 600.0),
        side_band_x: paddle_x + pick(20.0, 200.0),
        run_off: pick(0.0, 200.0),
        paddle_x,
        paddle_thickness: pick(1.0, 40.0),
        paddle_height: pick(5.0, 500.0),
        paddle_speed: pick(0.0, 2000.0),
        return_angle: pick(0.0, 80.0),
        partner_height: pick(5.0, 500.0),
        partner_speed: pick(0.0, 2000.0),
        partner_return_angle: pick(0.0, 80.0),
        partner_miss_chance: pick(0.0, 0.3),
        backing_rows: pick(0.0, 4.0),
        ball_radius: pick(1.0, 20.0),
        serve_speed,
        max_speed: serve_speed + pick(0.0, 4000.0),
        speed_per_hit: pick(0.0, 100.0),
        gravity: pick(10.0, 4000.0),
        air_damping: pick(0.0, 10.0),
        floor_bounce: pick(0.0, 1.0),
        floor_friction: pick(0.0, 2000.0),
    }
}
