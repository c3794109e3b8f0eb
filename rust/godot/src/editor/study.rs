//! The study behind Play 8 Hours: a new game of the scene as it would run, with its shop.

use std::sync::Arc;

use godot::classes::EditorInterface;
use godot::prelude::*;
use idle_court_core::court::CourtError;
use idle_court_core::economy::Progression;
use idle_court_core::game::Game;
use idle_court_core::study::Study;

use crate::nodes::court::Court;
use crate::nodes::court_shop::CourtShop;
use crate::resources::ScriptedRule;

const SECONDS: f64 = 8.0 * 3600.0;

/// Uses the venue whose config the Court has, or else a new game's venue.
pub fn of(court: &Gd<Court>) -> Result<Study, CourtError> {
    let Some(shop) = find_shop(court) else { return Court::study(court, SECONDS, true) };
    let mut game = Court::playable_game(court)?.read(Game::clone);
    let (catalog, stock, _) = shop.bind().read_stock();
    let config = court.bind().config.clone();
    let mut progression = Progression::default();
    if let Some(item) = catalog.items().iter().find(|item| stock.items[&item.id].venue == config) {
        progression.purchases = Arc::new([(item.id.to_string(), item.prices.len() as i64)].into());
        progression.venue = item.id.clone();
    }
    game.set_catalog(Some(catalog));
    game.load(progression);
    let own_physics = config.and_then(|config| config.bind().physics.clone());
    let physics = game.venue().map_or(own_physics, |id| stock.items[id].physics.clone());
    let rule = physics.as_ref().and_then(ScriptedRule::of);
    Ok(Study::new(&game, SECONDS, true)?.with_rule(rule.as_ref()))
}

fn find_shop(court: &Gd<Court>) -> Option<Gd<CourtShop>> {
    let root = EditorInterface::singleton().get_edited_scene_root()?;
    let nodes = root.find_children_ex("*").type_("CourtShop").owned(false).done();
    nodes.iter_shared().chain([root]).filter_map(|node| node.try_cast::<CourtShop>().ok()).find(
        |shop| {
            shop.bind().get_save_manager().and_then(|saves| saves.bind().get_court()).as_ref()
                == Some(court)
        },
    )
}
