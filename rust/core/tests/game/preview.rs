use idle_court_core::economy::{Catalog, Item};
use idle_court_core::game::Preview;

use crate::friends::{among, catalog_with_levels};
use crate::shop::{upgrade, venue};

#[test]
fn a_preview_buys_the_cheapest_first_and_may_visit_any_venue() {
    let kinder = Item { prices: vec![1, 100], ..upgrade("kinder", "friendship_per_hit", 1.0, 0) };
    let places = [("home", &[][..]), ("near", &[10]), ("far", &[1000, 2000])];
    let places = places.map(|(id, prices)| venue(id, prices, Default::default()));
    let mut game = among(Catalog::new(places.into_iter().chain([kinder])), &[]).game;
    for (purchases, picked, marks, expected) in [
        (0, "", 0, ("home", 1.0, 0)),
        (2, "", 1, ("near", 2.0, 10)),
        (999, "home", 4, ("home", 3.0, 100)),
        (1, "far", 0, ("far", 2.0, 0)),
        (0, "kinder", 0, ("home", 1.0, 0)),
    ] {
        game.show_preview(&Preview { purchases, venue: picked.into(), marks });
        let pay = game.config().pay.friendship_per_hit;
        assert_eq!((&**game.venue().unwrap(), pay, game.court().rally().volleys), expected);
    }
}

#[test]
fn friends_come_and_rise_as_the_shop_is_bought() {
    let catalog = catalog_with_levels(&[10, 20]);
    let levels = [0, catalog.purchases().div_ceil(2), catalog.purchases()].map(|purchases| {
        let owned = Preview { purchases, ..Preview::default() }.progression(&catalog);
        catalog.friends()[0].level(&owned)
    });
    assert_eq!(levels, [1, 2, 3]);
}
