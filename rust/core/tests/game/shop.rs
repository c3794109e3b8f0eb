use std::sync::Arc;

use idle_court_core::court::{BallId, Config};
use idle_court_core::economy::{BuyError, Catalog, Effects, GameConfig, Item, Progression};
use idle_court_core::game::{Account, Game, Storage};

use crate::abilities::times;
use crate::rig::Rig;

pub fn upgrade(id: &str, field: &str, step: f64, levels: usize) -> Item {
    Item {
        id: id.into(),
        prices: vec![10; levels],
        effects: Effects { amounts: vec![(field.into(), step)], ..Effects::default() },
        ..Item::default()
    }
}

pub fn venue(id: &str, prices: &[i64], court: Config) -> Item {
    let venue = Some(GameConfig { court, ..GameConfig::default() });
    Item { id: id.into(), prices: prices.into(), venue, ..Item::default() }
}

pub fn catalog() -> Catalog {
    Catalog::new([
        Item { prices: vec![10, 25], ..upgrade("taller", "paddle_height", 6.0, 2) },
        upgrade("faster", "paddle_speed", 50.0, 3),
        upgrade("steadier", "partner_miss_chance", -0.003, 6),
        upgrade("brisker", "serve_speed", 200.0, 2),
        upgrade("kinder", "friendship_per_hit", 0.3, 3),
        Item { id: "ball".into(), prices: vec![10; 3], balls_per_level: 1, ..Item::default() },
        venue("home", &[], Config::default()),
        venue("hill", &[10], Config { bound_height: 400.0, max_speed: 450.0, ..Config::default() }),
    ])
}

pub fn owning(levels: &[(&str, i64)]) -> Progression {
    let purchases = Arc::new(levels.iter().map(|&(id, level)| (id.into(), level)).collect());
    Progression { soul_balance: 1000, purchases, ..Progression::default() }
}

fn shop(progression: Progression) -> Game {
    let mut game = Rig::usual().game;
    game.set_catalog(Some(catalog()));
    game.load(progression);
    game
}

#[test]
fn each_level_costs_its_price_and_adds_its_effect() {
    let mut game = shop(owning(&[]));
    assert_eq!([(); 3].map(|()| game.buy("taller")), [Ok(()), Ok(()), Err(BuyError::SoldOut)]);
    game.buy("ball").unwrap();
    let court = game.court();
    assert_eq!((game.progression().soul_balance, court.config().paddle_height), (955, 102.0));
    assert_eq!(court.balls().len(), 2);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut game = shop(Progression { soul_balance: 9, ..owning(&[]) });
    let before = game.clone();
    assert_eq!(game.buy("taller"), Err(BuyError::TooExpensive(1)));
    assert_eq!(game.buy("pony"), Err(BuyError::NotForSale));
    assert_eq!(game.choose_venue("hill"), Err(BuyError::NotOwned));
    assert_eq!(game, before);
    game.set_storage(Storage::ReadOnly);
    assert_eq!(game.buy("taller"), Err(BuyError::ReadOnly));
}

#[test]
fn what_would_make_the_court_unplayable_is_refused_by_its_field() {
    let mut game = shop(owning(&[("steadier", 4), ("brisker", 1)]));
    game.buy("steadier").unwrap();
    assert_eq!(game.court().config().partner_miss_chance, 0.0);
    for (id, field) in
        [("steadier", "partner_miss_chance"), ("brisker", "max_speed"), ("hill", "max_speed")]
    {
        assert!(matches!(game.buy(id), Err(BuyError::Unplayable(value)) if value.field == field));
    }
    let mut game = shop(owning(&[("brisker", 1), ("hill", 1)]));
    assert!(matches!(game.choose_venue("hill"), Err(BuyError::Unplayable(_))));
}

#[test]
fn a_save_that_owns_too_much_still_plays_and_buys() {
    let mut game = shop(owning(&[("steadier", 6), ("taller", 999)]));
    game.buy("faster").unwrap();
    let Config { partner_miss_chance, paddle_height, paddle_speed, .. } = *game.court().config();
    assert_eq!((partner_miss_chance, paddle_height, paddle_speed), (0.0, 102.0, 610.0));
}

#[test]
fn a_hosts_config_is_under_the_upgrades_until_a_venue_is_chosen() {
    let mut rig = Rig::of(shop(owning(&[])));
    rig.edit_config(|config| config.court.paddle_speed = 999.1);
    let speeds_and_heights = ["taller", "faster", "hill"].map(|id| {
        rig.game.buy(id).unwrap();
        (rig.court().config().paddle_speed, rig.court().config().paddle_height)
    });
    assert_eq!(speeds_and_heights, [(999.1, 96.0), (1049.1, 96.0), (610.0, 96.0)]);
    rig.game.set_config(GameConfig::default()).unwrap();
    assert_eq!(rig.game.venue().map(|id| &**id), Some("hill"));
    let heights = |game: &Game| [game.base_config(), game.config()].map(|c| c.court.paddle_height);
    assert_eq!(heights(&rig.game), [90.0, 96.0]);
    rig.edit_config(|config| config.court.paddle_height = 10.0);
    rig.game.choose_venue("hill").unwrap();
    assert_eq!(heights(&rig.game), [90.0, 96.0]);
}

#[test]
fn a_boost_across_a_purchase_leaves_the_upgrade_whole() {
    let effects = times("friendship_per_hit", 2.0);
    let mut rig = Rig::usual();
    rig.game.set_catalog(Some(Catalog::new([Item { effects, ..upgrade("x", "gravity", 0.0, 1) }])));
    rig.game.load(owning(&[]));
    let before = rig.game.snapshot();
    rig.edit_config(|config| config.pay.friendship_per_hit *= 5.0);
    rig.game.buy("x").unwrap();
    rig.edit_config(|config| config.pay.friendship_per_hit /= 5.0);
    assert_eq!(rig.game.config().pay.friendship_per_hit, 2.0);
    rig.game.restore(&before).unwrap();
    rig.edit_config(|config| config.pay.friendship_per_hit += 2.0);
    assert_eq!(rig.game.config().pay.friendship_per_hit, 3.0);
}

#[test]
fn any_order_of_setting_up_gives_the_same_game() {
    let steps: [fn(&mut Game); 4] = [
        |game| game.set_catalog(Some(catalog())),
        |game| {
            let owned = owning(&[("taller", 1), ("ball", 2), ("hill", 1)]);
            game.load(Progression {
                venue: "hill".into(),
                racked_balls: 2,
                auto_play: Some(true),
                ..owned
            });
        },
        |game| game.set_paddles(&Rig::usual().game.paddle_setups().collect::<Vec<_>>()).unwrap(),
        |game| game.add_ball(BallId(7)).unwrap(),
    ];
    let orders = (0..256_usize).map(|n| [n % 4, n / 4 % 4, n / 16 % 4, n / 64]);
    let games = orders.filter(|order| (0..4).all(|step| order.contains(&step))).map(|order| {
        let mut rig = Rig::of(Game::default());
        order.into_iter().for_each(|step| steps[step](&mut rig.game));
        rig.run(3600);
        assert_eq!((rig.court().balls_in_use(), rig.game.is_idle()), (1, true), "{order:?}");
        (rig.ball(), rig.game.progression().clone(), rig.game.config())
    });
    let games: Vec<_> = games.collect();
    assert!(games.len() == 24 && games.iter().all(|game| *game == games[0]));
}

#[test]
fn an_account_takes_what_it_owns_to_another_court_and_leaves_the_first_as_it_was() {
    let [mut first, mut second] = [70.0, 120.0]
        .map(|paddle_height| Rig::new(Config { paddle_height, ..Config::default() }, 1).game);
    first.set_catalog(Some(Catalog::new(
        ["taller", "ball"].map(|id| catalog().item(id).unwrap().clone()),
    )));
    first.load(owning(&[("taller", 1), ("ball", 1)]));
    second.swap_account(first.swap_account(Account::default()));
    let looks = [first, second]
        .map(|game| (game.court().config().paddle_height, game.court().balls().len()));
    assert_eq!(looks, [(70.0, 1), (126.0, 2)]);
}

#[test]
fn the_rack_is_saved_and_one_ball_stays_in_play() {
    let mut game = shop(owning(&[("ball", 2)]));
    game.set_balls_in_use(0);
    assert_eq!((game.court().balls_in_use(), game.progression().racked_balls), (1, 2));
    game.buy("ball").unwrap();
    assert_eq!(shop(game.progression().clone()).court().balls_in_use(), 2);
}

#[test]
fn loading_another_game_ends_the_rally_and_editing_this_one_does_not() {
    let mut rig = Rig::usual();
    rig.hit();
    rig.game.load(Progression { soul_balance: 50, ..rig.game.progression().clone() });
    assert_eq!(rig.court().rally().volleys, 1);
    rig.game.load(Progression::default());
    assert_eq!(rig.court().rally().volleys, 0);
}

#[test]
fn a_faulty_item_is_named_and_not_sold() {
    let item = upgrade("broken", "gravity", f64::NAN, 1);
    assert_eq!(
        item.check().unwrap_err().to_string(),
        "effects must have a finite number for gravity, but has NaN"
    );
    assert_eq!(Catalog::new([item]).item("broken"), None);
}

#[test]
fn an_item_that_names_an_unknown_number_keeps_its_other_effects() {
    let mut item = upgrade("old", "friendship_per_hit", 1.0, 2);
    item.effects.amounts.push(("idle_rate_minutes".into(), 10.0));
    item.effects.factors.push(("padle".into(), 2.0));
    assert!(item.effects.unknown_fields().eq(["idle_rate_minutes", "padle"]));
    let mut game = Rig::usual().game;
    game.set_catalog(Some(Catalog::new([item])));
    game.load(owning(&[("old", 1)]));
    game.buy("old").unwrap();
    assert_eq!(game.config().pay.friendship_per_hit, 3.0);
}

#[test]
fn multipliers_compound_on_the_sum_of_the_effects() {
    let doubler = |name: &str, factor| Item {
        effects: times(name, factor),
        ..upgrade("double", "gravity", 0.0, 9)
    };
    let mut game = Rig::usual().game;
    let kinder = upgrade("kinder", "friendship_per_hit", 0.5, 1);
    game.set_catalog(Some(Catalog::new([doubler("friendship_per_hit", 2.0), kinder])));
    game.load(owning(&[("double", 2)]));
    assert_eq!(game.config_after("kinder").unwrap().pay.friendship_per_hit, 6.0);
    assert_eq!(game.config().pay.friendship_per_hit, 4.0);

    game.set_catalog(Some(Catalog::new([doubler("return_angle", 1.2)])));
    assert!(
        matches!(game.buy("double"), Err(BuyError::Unplayable(value)) if value.field == "return_angle")
    );
    assert_eq!(
        doubler("gravity", 0.0).check().unwrap_err().to_string(),
        "multipliers must have a finite number above 0 for gravity, but has 0"
    );
}

#[test]
fn the_wait_for_an_item_is_what_is_lacking_at_the_idle_rate() {
    let item = upgrade("taller", "paddle_height", 6.0, 1);
    let waits = [(10, 0.0), (4, 12.0), (4, 0.0), (4, f64::NAN)].map(
        |(soul_balance, idle_fp_per_minute)| {
            item.seconds_until_affordable(&Progression {
                soul_balance,
                idle_fp_per_minute,
                ..owning(&[])
            })
        },
    );
    assert_eq!(waits, [0.0, 30.0, f64::INFINITY, f64::INFINITY]);
}
