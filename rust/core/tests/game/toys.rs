//! Placing toys, and the shop's other additions: gifts, requirements and endless levels.

use std::sync::Arc;

use idle_court_core::DVec2;
use idle_court_core::court::{Config, Event, Target};
use idle_court_core::economy::{
    Ability, BuyError, Catalog, FeatMetric, Friend, Item, ItemError, Layout, Place, PlaceError,
    Spot, Trigger,
};
use idle_court_core::game::{Game, Holder, Storage};
use idle_court_core::replay::{MomentKind, Replay};
use idle_court_core::save::format::{decode, encode, from_json, to_json};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use crate::abilities::{on, times};
use crate::absences::{come_home, play_next};
use crate::feats::feat;
use crate::friends::among;
use crate::rig::{PARTNER, Rig};
use crate::shop::{upgrade, venue};

pub const ALL: [&str; 5] = ["hoop", "sign", "pair", "charm", "drum"];

pub fn at(x: f64, y: f64) -> Place {
    Place { x, y, angle: 0.0 }
}

fn spot(x: f64, radius: f64) -> Spot {
    let target = Target { position: (x, 0.0).into(), radius, bonus_hits: 2.0, ..Target::default() };
    Spot { target, abilities: Vec::new() }
}

fn toy(id: &str, targets: Vec<Spot>) -> Item {
    let home = at(0.0, -150.0);
    Item { id: id.into(), prices: vec![10], is_toy: true, home, targets, ..Item::default() }
}

/// Every toy has the same home. Each venue has two slots, and "hill" has a target at (200, -60).
pub fn catalog() -> Catalog {
    let place = |id, prices, targets| {
        let mut item = Item { targets, ..venue(id, prices, Config::default()) };
        let pay = &mut item.venue.as_mut().unwrap().pay;
        (pay.toy_slots, pay.chain_multiplier) = (2.0, 2.0);
        item
    };
    let aim = Arc::new(Ability { aims: true, ..on(Trigger::Target) });
    let double = Ability { effects: times("friendship_per_hit", 2.0), ..on(Trigger::Hit) };
    let (mut bell, mut skin) = (spot(200.0, 20.0), spot(0.0, 30.0));
    (bell.target.position.y, skin.target.bounces) = (-60.0, true);
    Catalog::new([
        toy("hoop", vec![spot(0.0, 20.0)]),
        toy("sign", vec![Spot { abilities: vec![aim], ..spot(0.0, 40.0) }]),
        toy("pair", vec![spot(-30.0, 10.0), spot(30.0, 10.0)]),
        Item { abilities: vec![double.into()], ..toy("charm", Vec::new()) },
        Item { prices: Vec::new(), is_gift: true, ..toy("drum", vec![skin]) },
        upgrade("slot", "toy_slots", 1.0, 3),
        upgrade("narrow", "paddle_x", -150.0, 1),
        place("home", &[], Vec::new()),
        place("hill", &[10], vec![bell]),
    ])
}

fn owning(ids: &[&str]) -> Game {
    among(catalog(), &Vec::from_iter(ids.iter().map(|&id| (id, 1)))).game
}

fn placed(game: &Game) -> Vec<&str> {
    game.layout().keys().map(|id| &**id).collect()
}

fn positions(game: &Game) -> Vec<[f64; 2]> {
    game.court().targets().iter().map(|target| target.position.to_array()).collect()
}

fn assert_is_allowed(game: &Game) {
    for (id, &place) in game.layout() {
        assert_eq!(game.check_place(id, place), Ok(()), "{id} at {place:?}");
    }
}

#[test]
fn a_new_toy_puts_itself_at_home_or_beside_it_while_there_is_a_slot() {
    let mut game = owning(&[]);
    ["hoop", "sign", "pair"].iter().for_each(|toy| game.buy(toy).unwrap());
    assert_eq!((placed(&game), game.layout()["hoop"]), (vec!["hoop", "sign"], at(0.0, -150.0)));
    let gap = game.layout()["sign"].position().distance(DVec2::new(0.0, -150.0));
    assert!((60.0..70.0).contains(&gap), "{gap}");
    game.buy("slot").unwrap();
    assert_eq!(placed(&game), ["hoop", "pair", "sign"]);
    assert_is_allowed(&game);
}

#[test]
fn a_toy_with_no_prices_is_owned_from_the_start() {
    let mut catalog = catalog();
    catalog.add_item(Item { prices: Vec::new(), ..toy("free", Vec::new()) }).unwrap();
    assert_eq!(placed(&among(catalog, &[]).game), ["free"]);
}

#[test]
fn targets_follow_their_toy_and_take_its_angle() {
    let mut game = owning(&["pair"]);
    game.place("pair", Place { angle: 35.0, ..at(100.0, -80.0) }).unwrap();
    assert_eq!(positions(&game), [[70.0, -80.0], [130.0, -80.0]]);
    let target = game.court().targets()[1];
    assert_eq!((target.angle, &*game.toy_of(target.id).unwrap().id), (35.0, "pair"));
}

#[test]
fn a_bad_place_is_refused_with_its_cause_and_changes_nothing() {
    let mut game = owning(&["hoop", "sign", "pair", "hill"]);
    game.choose_venue("hill").unwrap();
    game.place("sign", at(-100.0, -100.0)).unwrap();
    let before = game.clone();
    for (toy, place, error) in [
        ("hoop", at(0.0, -19.0), PlaceError::OffCourt),
        ("hoop", at(0.0, -5000.0), PlaceError::OffCourt),
        ("hoop", at(400.0, -150.0), PlaceError::OffCourt),
        ("hoop", at(f64::NAN, -150.0), PlaceError::OffCourt),
        ("hoop", at(0.0, f64::NAN), PlaceError::OffCourt),
        ("hoop", at(-300.0, -150.0), PlaceError::OnPaddleLine),
        ("hoop", at(272.0, -150.0), PlaceError::OnPaddleLine),
        ("hoop", at(-41.0, -100.0), PlaceError::OnToy),
        ("hoop", at(200.0, -99.0), PlaceError::OnTarget),
        ("hoop", Place { angle: 81.0, ..at(0.0, -50.0) }, PlaceError::BadAngle),
        ("hoop", Place { angle: f64::NAN, ..at(0.0, -50.0) }, PlaceError::BadAngle),
        ("pair", at(0.0, -50.0), PlaceError::NoSlot),
        ("charm", at(0.0, -50.0), PlaceError::NotOwned),
        ("hill", at(0.0, -50.0), PlaceError::NotOwned),
    ] {
        assert_eq!(game.place(toy, place), Err(error), "{place:?}");
    }
    let on_each_other = Layout::from(["hoop", "sign"].map(|id| (id.into(), at(0.0, -99.0))));
    assert_eq!(game.set_layout(&on_each_other), Err(PlaceError::OnToy));
    assert!(game == before);
    game.place("hoop", at(271.0, -150.0)).unwrap();
    game.place("hoop", at(-40.0, -100.0)).unwrap();
    game.set_storage(Storage::ReadOnly);
    assert_eq!(game.put_away("hoop"), Err(PlaceError::ReadOnly));
}

#[test]
fn a_toy_that_is_put_away_stays_away_and_no_other_takes_its_slot() {
    let mut game = owning(&["hoop", "sign", "pair"]);
    let sign = game.layout()["sign"];
    game.put_away("hoop").unwrap();
    game.load(decode(&encode(game.progression()).unwrap()).unwrap());
    assert_eq!(*game.layout(), Layout::from([("sign".into(), sign)]));
    game.buy("charm").unwrap();
    assert_eq!(placed(&game), ["charm", "sign"]);
}

#[test]
fn each_venue_keeps_its_own_layout() {
    let mut game = owning(&["hoop", "hill"]);
    game.place("hoop", at(-90.0, -40.0)).unwrap();
    game.choose_venue("hill").unwrap();
    assert_eq!(positions(&game), [[200.0, -60.0], [0.0, -150.0]]);
    game.put_away("hoop").unwrap();
    game.choose_venue("home").unwrap();
    assert_eq!(positions(&game), [[-90.0, -40.0]]);
}

#[test]
fn a_toys_abilities_are_active_only_while_it_is_placed() {
    let mut game = owning(&["charm"]);
    assert_eq!(game.abilities_of(Holder::Item(3)).count(), 1);
    game.put_away("charm").unwrap();
    assert_eq!(game.held_abilities().count(), 0);
}

#[test]
fn a_smaller_court_moves_a_toy_and_fewer_slots_put_it_away_but_neither_forgets_its_place() {
    let mut game = owning(&["hoop", "sign"]);
    game.place("hoop", at(250.0, -100.0)).unwrap();
    let (layout, usual) = (game.layout().clone(), game.base_config());
    let mut changed = usual;
    changed.pay.toy_slots = 1.0;
    game.set_config(changed).unwrap();
    assert_eq!(positions(&game), [[250.0, -100.0]]);
    game.set_config(usual).unwrap();
    assert_eq!(*game.layout(), layout);
    game.buy("narrow").unwrap();
    assert!(placed(&game) == ["hoop", "sign"] && game.layout()["hoop"].x > 100.0);
    assert_is_allowed(&game);
}

#[test]
fn whatever_an_edited_save_says_every_toy_is_owned_and_on_an_allowed_place() {
    let rng = &mut Pcg32::seed_from_u64(23);
    for _ in 0..200 {
        let mut number =
            || [0.0, -150.0, 1e300, -1e9, rng.random_range(-400.0..400.0)][rng.random_range(0..5)];
        let mut place = || json!({"x": number(), "y": number(), "angle": number()});
        let toys = json!({"hoop": place(), "sign": place(), "pair": "?", "gone": place()});
        let mut game = owning(&["hoop", "sign", "pair", "slot"]);
        let mut save = to_json(game.progression());
        save["toy_layouts"] = json!({"home": toys, "hill": 7});
        game.load(from_json(save.into()).unwrap());
        assert_eq!(placed(&game), ["hoop", "pair", "sign"]);
        assert_is_allowed(&game);
        game.put_away("hoop").unwrap();
        assert!(game.progression().layouts["home"].contains_key("gone"));
    }
}

#[test]
fn a_restore_brings_back_the_layout() {
    let mut game = owning(&["hoop", "charm"]);
    let (snapshot, layout) = (game.snapshot(), game.layout().clone());
    game.put_away("charm").unwrap();
    game.place("hoop", at(50.0, -50.0)).unwrap();
    game.restore(&snapshot).unwrap();
    assert_eq!((game.layout(), game.held_abilities().count()), (&layout, 1));
    assert_eq!(positions(&game), [[0.0, -150.0]]);
}

#[test]
fn a_toy_on_the_drawn_path_makes_a_chain() {
    let mut rig = Rig::of(owning(&["hoop", "sign"]));
    rig.game.place("sign", Place { angle: 30.0, ..at(-100.0, -60.0) }).unwrap();
    let (_, path) = rig.game.toy_paths().pop().unwrap();
    let ahead = path.iter().find(|point| point.x > 100.0).unwrap();
    rig.game.place("hoop", Place::new(*ahead, 0.0)).unwrap();
    rig.launch((-200.0, -35.0), (400.0, 0.0));
    assert!(rig.game.first_ball_path().iter().any(|point| point.distance(*ahead) < 20.0));
    rig.run(70);
    assert_eq!(rig.count(|event| matches!(event, Event::TargetHit { link: 2, .. })), 1);
}

#[test]
fn a_night_is_played_with_the_layout_that_it_had_and_its_replay_shows_the_toys() {
    let mut game = owning(&["hoop", "sign"]);
    come_home(&mut game, 3600);
    let night = play_next(&game);
    game.put_away("hoop").unwrap();
    game.load(decode(&encode(game.progression()).unwrap()).unwrap());
    let (report, replay) = (play_next(&game).report, night.replay.unwrap());
    assert_eq!(
        (&report.rallies, &report.toy_hits),
        (&night.report.rallies, &night.report.toy_hits)
    );
    assert!(report.toy_hits["sign"] > report.toy_hits["hoop"] && report.rallies.longest_chain == 2);
    let toys = replay.scene.toys.iter().map(|toy| (&*toy.item, &toy.targets[..]));
    assert_eq!(Vec::from_iter(toys), [("hoop", &[0][..]), ("sign", &[1])]);
    let hits = Vec::from_iter(replay.moments.iter().filter(|it| it.kind == MomentKind::Target));
    assert!(!hits.is_empty() && hits.iter().all(|moment| moment.link > 0));
    assert_eq!(Replay::decode(&replay.encode().unwrap()).unwrap(), replay);
}

#[test]
fn a_toy_is_no_prize_of_the_venue_but_counts_in_a_chain() {
    let mut catalog = catalog();
    catalog.add_feat(feat("prize", FeatMetric::Prizes, 1, "")).unwrap();
    catalog.add_feat(feat("chain", FeatMetric::Chain, 2, "")).unwrap();
    let mut rig = among(catalog, &[("pair", 1)]);
    rig.launch((-100.0, -150.0), (400.0, 0.0));
    rig.run(30);
    assert_eq!(Vec::from_iter(rig.game.progression().pages.iter().map(|it| &*it.0)), ["chain"]);
}

#[test]
fn a_gift_is_not_sold_and_neither_it_nor_an_endless_level_counts_as_bought() {
    let endless = Item { price_growth: 1.5, ..upgrade("star", "paddle_speed", 1.0, 2) };
    let notes = Item { prices: Vec::new(), is_gift: true, id: "note".into(), ..endless.clone() };
    let mut catalog = catalog();
    [endless, notes].into_iter().for_each(|item| catalog.add_item(item).unwrap());
    let mut game = among(catalog.clone(), &[]).game;
    let next_gift = |game: &Game| catalog.next_gift(game.progression()).unwrap().id.to_string();
    assert_eq!((game.buy("drum"), next_gift(&game)), (Err(BuyError::SoldOut), "drum".into()));
    assert_eq!([(); 2].map(|()| game.grant("drum")), [Ok(()), Err(BuyError::SoldOut)]);
    (0..3).for_each(|_| game.grant(&next_gift(&game)).unwrap());
    assert_eq!((placed(&game), game.progression().soul_balance), (vec!["drum"], 1000));

    let prices =
        [(); 5].map(|()| game.check_purchase("star").inspect(|_| game.buy("star").unwrap()));
    assert_eq!(prices, [10, 10, 15, 23, 34].map(Ok));
    assert_eq!(game.config().court.paddle_speed, 560.0 + 8.0);
    assert_eq!(game.feat_progress(&feat("all", FeatMetric::Owned, 1, "")), 2);

    game.load(crate::shop::owning(&[("star", i64::MAX)]));
    assert_eq!(game.buy("star"), Err(BuyError::SoldOut));
    game.load(crate::shop::owning(&[("star", 500)]));
    assert_eq!(game.buy("star"), Err(BuyError::TooExpensive(i64::MAX - 1000)));
}

#[test]
fn an_item_waits_for_the_one_that_it_requires() {
    let needing =
        |id, needed: &str| Item { requires: needed.into(), ..upgrade(id, "gravity", 1.0, 1) };
    let items = [("last", "next"), ("next", "first"), ("first", "")];
    let faulty = [("lost", "gone"), ("hen", "egg"), ("egg", "hen"), ("chick", "hen")];
    let catalog =
        Catalog::new(items.into_iter().chain(faulty).map(|(id, needed)| needing(id, needed)));
    assert!(catalog.always_locked().map(|item| &*item.id).eq(faulty.map(|(id, _)| id)));
    let mut game = among(catalog.clone(), &[]).game;
    assert_eq!(&*catalog.cheapest(game.progression()).unwrap().0.id, "first");
    assert_eq!(game.buy("next"), Err(BuyError::Locked("first".into())));
    assert_eq!(["first", "next", "last"].map(|id| game.buy(id)), [const { Ok(()) }; 3]);
}

#[test]
fn an_item_that_makes_no_sense_is_left_out() {
    let hoop = toy("hoop", vec![spot(0.0, 20.0)]);
    let problem = |item: Item| item.check().unwrap_err();
    assert_eq!(problem(Item { is_toy: false, ..hoop.clone() }), ItemError::StrayTargets);
    assert_eq!(
        problem(Item { venue: Some(Default::default()), ..hoop.clone() }),
        ItemError::ToyVenue
    );
    assert_eq!(problem(Item { is_gift: true, ..hoop.clone() }), ItemError::PricedGift);
    for (field, item) in [
        ("price_growth", Item { price_growth: -1.0, ..hoop.clone() }),
        ("home_position", Item { home: at(f64::NAN, 0.0), ..hoop }),
    ] {
        assert!(problem(item).to_string().starts_with(field));
    }
}

#[test]
fn a_friend_learns_their_ability_when_the_rally_that_earns_the_level_ends() {
    let (mut catalog, abilities) = (Catalog::default(), vec![on(Trigger::Hit).into()]);
    let (id, level_volleys) = ("pip".into(), vec![1, 2]);
    let friend = Friend { id, level_volleys, abilities, ability_level: 3, ..Friend::default() };
    catalog.add_friend(friend).unwrap();
    let mut rig = among(catalog, &[]);
    for known in [0, 1] {
        rig.hit();
        assert_eq!(rig.game.held_abilities().count(), 0);
        rig.miss();
        assert_eq!(rig.game.abilities_of(Holder::Friend(PARTNER)).count(), known);
    }
}
