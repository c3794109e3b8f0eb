//! Previews of a purchase's effect, for a shop's UI and for designers.

use godot::prelude::*;
use idle_court_core::court::CourtError;
use idle_court_core::economy::GameConfig;
use idle_court_core::game::Game;
use idle_court_core::study::{Builder, Campaign, Plan, Study};

use super::CourtShop;
use crate::objects::court_campaign::CourtCampaign;
use crate::objects::rally_study::RallyStudy;
use crate::objects::stock::StockItem;
use crate::resources::CourtShopItem;
use crate::support::engine::defer_free_during;

/// Each order keeps a copy of the game for every purchase.
const MAX_RANDOM_ORDERS: i64 = 200;

#[godot_api(secondary)]
impl CourtShop {
    #[func(gd_self)]
    fn get_changes(this: Gd<Self>, item: Gd<CourtShopItem>) -> VarDictionary {
        let configs = Self::try_on(&this, &item, |game, id| {
            game.read(|game| Ok([game.steady_config(), game.config_after(id)?]))
        });
        let Some(configs) = configs else { return VarDictionary::new() };
        let mut changes = VarDictionary::new();
        for name in item.bind().values().effects.fields() {
            let number =
                |mut config: GameConfig| config.tunable(name).map_or(0.0, |one| *one.value);
            let [before, after] = configs.map(number);
            changes.set(name, &varray![before, after]);
        }
        changes
    }

    #[func]
    fn get_wait(&self, item: Gd<CourtShopItem>) -> f64 {
        let item = item.bind().values();
        self.read_progression(|progress| item.seconds_until_affordable(progress))
    }

    #[func(gd_self)]
    fn start_preview(
        this: Gd<Self>,
        item: Option<Gd<CourtShopItem>>,
        seconds: f64,
    ) -> Option<Gd<RallyStudy>> {
        let game = match item {
            Some(item) => {
                let game = Self::copy_game(&this)?;
                Self::try_on(&this, &item, |_, id| game.with_item(id))?
            }
            // The court as it is does not depend on edits that the shop has not read yet.
            None if { this.bind().is_venue_stocked() } => Self::copy_as_stocked(&this)?,
            None => Self::copy_game(&this)?,
        };
        let study = Study::in_venue(&game, seconds, true);
        study.map_err(|error| refuse("start_preview", &error)).ok().map(RallyStudy::start)
    }

    #[func(gd_self)]
    fn start_campaign(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = 4)] random_orders: i64,
    ) -> Option<Gd<CourtCampaign>> {
        if !(0..=MAX_RANDOM_ORDERS).contains(&random_orders) {
            godot_error!(
                "CourtShop.start_campaign: random_orders must be from 0 to {MAX_RANDOM_ORDERS}, but is {random_orders}."
            );
            return None;
        }
        Self::plan(&this, "start_campaign", seconds, random_orders as usize)
            .map(CourtCampaign::start)
    }

    #[func(gd_self)]
    fn start_builder(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = "")] finds: GString,
    ) -> Option<Gd<CourtCampaign>> {
        let finds = (!finds.is_empty()).then(|| serde_json::from_str(&finds.to_string()));
        let report =
            |error| godot_error!("CourtShop.start_builder: finds cannot be read: {error}.");
        let finds = finds.transpose().map_err(report).ok()?;
        let campaign = Self::plan(&this, "start_builder", seconds, 0)?;
        Some(CourtCampaign::start_builder(Builder::new(campaign, finds)))
    }
}

impl CourtShop {
    pub fn copy_game(this: &Gd<Self>) -> Option<Game> {
        defer_free_during(this, || Self::restock(this));
        Self::copy_as_stocked(this)
    }

    fn copy_as_stocked(this: &Gd<Self>) -> Option<Game> {
        let game = this.clone().bind_mut().require_game()?;
        game.read_scene();
        Some(game.read(Game::clone))
    }

    /// False if the venue has new physics, whose rule a study would need sampled.
    fn is_venue_stocked(&self) -> bool {
        let is_same = |listed: &StockItem| *listed == StockItem::new(&listed.item, listed.index);
        self.read(|shared| shared.venue_item().map(is_same)).unwrap_or(false)
    }

    fn plan(this: &Gd<Self>, method: &str, seconds: f64, random_orders: usize) -> Option<Campaign> {
        let game = Self::copy_game(this)?;
        let plan = Plan { seed: game.seed(), random_orders, seconds };
        Campaign::new(&game, plan).map_err(|error| refuse(method, &error)).ok()
    }
}

fn refuse(method: &str, error: &CourtError) {
    godot_error!("CourtShop.{method}: {error}.");
}
