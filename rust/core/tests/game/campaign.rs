use std::sync::atomic::Ordering::Relaxed;

use idle_court_core::economy::{Catalog, FeatMetric, Item};
use idle_court_core::study::{Campaign, Outcome, Plan, Progress};

use crate::feats::feat;
use crate::friends::among;
use crate::shop::{upgrade, venue};

fn play(items: Vec<Item>) -> Outcome {
    play_catalog(Catalog::new(items))
}

fn play_catalog(catalog: Catalog) -> Outcome {
    // What the live game owns must not reach the campaign.
    let live = among(catalog, &[("kinder", 1)]).game;
    let plan = Plan { seed: 1, random_orders: 3, seconds: 1800.0 };
    let (campaign, progress) = (Campaign::new(&live, plan).unwrap(), Progress::default());
    let steps = campaign.steps();
    let outcome = campaign.play(&progress);
    let done = progress.done.load(Relaxed);
    assert!(done <= steps && (done == steps) == outcome.unbought.is_empty());
    outcome
}

fn priced(prices: &[i64], item: Item) -> Item {
    Item { prices: prices.into(), ..item }
}

#[test]
fn the_cheapest_buyer_earns_by_day_and_by_night_and_stays_in_the_better_place() {
    let mut poor = venue("poor", &[50], Default::default());
    poor.venue.as_mut().unwrap().pay.idle_share = 0.25;
    let kinder = priced(&[20, 10_000], upgrade("kinder", "friendship_per_hit", 1.0, 0));
    let outcome = play(vec![kinder, venue("home", &[], Default::default()), poor]);
    let [start, first, place, last] = &outcome.orders[0][..] else { panic!("{outcome:?}") };
    assert_eq!(
        [first, place, last].map(|step| (&*step.item, step.level)),
        [("kinder", 1), ("poor", 1), ("kinder", 2)]
    );
    assert_eq!((&*place.venue, last.seconds), ("home", 36_000.0));
    assert!((45.0..=outcome.first_purchase_seconds).contains(&first.seconds));
    assert_eq!(last.friendship_per_minute, 3.0 * start.friendship_per_minute);
    assert!(
        start.unattended_per_minute < start.friendship_per_minute && place.idle_rates.len() > 100
    );
    assert_eq!(outcome.long_rally_ratio, 1.0);
    assert!(outcome.orders.len() == 4 && outcome.orders.iter().all(|steps| steps.len() == 4));
    assert!(outcome.orders.iter().flatten().any(|step| &*step.venue == "poor"));
}

#[test]
fn an_item_that_cannot_be_bought_is_named() {
    let outcome = play(vec![priced(&[1], upgrade("brisker", "serve_speed", 9000.0, 0))]);
    assert_eq!(outcome.unbought, ["brisker".into()]);
}

#[test]
fn it_goes_on_for_the_pages_and_names_any_that_auto_play_never_earns() {
    let mut catalog = Catalog::new([priced(&[5], upgrade("kinder", "friendship_per_hit", 1.0, 0))]);
    for (id, metric, amount) in [
        ("hand", FeatMetric::BestByHand, 1),
        ("bump", FeatMetric::Bumps, 1),
        ("night", FeatMetric::BestAway, 20),
        ("bought", FeatMetric::Owned, 1),
    ] {
        catalog.add_feat(feat(id, metric, amount, "")).unwrap();
    }
    let outcome = play_catalog(catalog);
    let pages = Vec::from_iter(outcome.pages.iter().map(|page| (&*page.feat, page.seconds)));
    assert_eq!(pages, [("bought", outcome.orders[0][1].seconds), ("night", 36_000.0)]);
    assert_eq!(outcome.unearned, ["bump".into()]);
}
