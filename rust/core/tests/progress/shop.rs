use idle_court_core::court::Config;
use idle_court_core::progress::Progression;
use idle_court_core::progress::shop::{self, BadItem, Item, Refusal};

fn taller() -> Item {
    let effects = vec![("paddle_height".into(), 6.0)];
    Item { id: "taller".into(), prices: vec![10, 25], effects, balls_per_level: 1 }
}

#[test]
fn each_level_costs_its_price_and_adds_its_effect() {
    let mut progression = Progression { soul_balance: 40, ..Progression::default() };
    let outcomes = [(); 3].map(|()| taller().buy(&mut progression));
    assert_eq!((outcomes, progression.soul_balance), ([Ok(()), Ok(()), Err(Refusal::SoldOut)], 5));
    assert_eq!(shop::upgraded(Config::default(), &[taller()], &progression).paddle_height, 102.0);
    assert_eq!(shop::extra_balls(&[taller()], &progression), 2);
}

#[test]
fn what_cannot_be_afforded_changes_nothing() {
    let before = Progression { soul_balance: 9, ..Progression::default() };
    let mut after = before.clone();
    assert_eq!(taller().buy(&mut after), Err(Refusal::TooDear(1)));
    assert_eq!(after, before);
}

#[test]
fn levels_that_are_not_sold_have_no_effect() {
    let purchases = [("taller".into(), 999)].into();
    assert_eq!(taller().level(&Progression { purchases, ..Progression::default() }), 2);
}

#[test]
fn a_misspelt_effect_is_named() {
    let item = Item { effects: vec![("padle".into(), 1.0)], ..taller() };
    assert_eq!(item.check(), Err(BadItem::UnknownField("padle".into())));
}
