use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use idle_court_core::economy::{BuyError, Catalog, Item, Progression};
use idle_court_core::game::Game;

use crate::convert::{is_same, to_strings};
use crate::engine::{find, hold, is_editing, outlive_hold, unbound};
use crate::loose::Loose;
use crate::progression_data::ProgressionData;
use crate::resources::{CourtConfig, CourtShopItem};
use crate::save_manager::SaveManager;
use crate::shared_game::{Listener, Notice, SharedGame, Stock, View};

type Items = Loose<Array<Option<Gd<CourtShopItem>>>, AnyArray>;

const NO_MANAGER: &str =
    "save_manager is missing: assign the SaveManager whose friendship is spent here.";

#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct CourtShop {
    #[export]
    #[var(get, set)]
    save_manager: PhantomVar<Option<Gd<SaveManager>>>,
    #[export]
    #[var(get, set)]
    items: PhantomVar<Items>,
    #[export]
    #[var(set)]
    ball_scene: Option<Gd<PackedScene>>,
    #[var(get, set)]
    balls_in_play: PhantomVar<i64>,

    typed_items: Array<Option<Gd<CourtShopItem>>>,
    manager_id: Option<InstanceId>,
    /// What the game was last given, or `None` before the shop opens.
    stock: Option<Stock>,
    /// Where each item then was, in `items` and in the stock.
    places: HashMap<InstanceId, (usize, usize)>,
    warnings_given: HashSet<String>,
    base: Base<Node>,
}

#[godot_api]
impl INode for CourtShop {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::READY => unbound(self, Self::restock),
            NodeNotification::PREDELETE => outlive_hold(self.to_gd()),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let no_manager = self.get_save_manager().is_none().then(|| NO_MANAGER.into());
        to_strings(no_manager.into_iter().chain(problems(&self.read_items())))
    }
}

#[godot_api]
impl CourtShop {
    #[signal]
    fn purchased(item: Gd<CourtShopItem>);
    #[signal]
    fn changed();

    #[func]
    fn get_level(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().values().level(&self.progression()) as i64
    }

    #[func]
    fn get_price(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().values().next_price(&self.progression()).unwrap_or(-1)
    }

    #[func(gd_self)]
    fn can_buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        Self::try_on(&this, &item, |game, id| {
            game.read_scene();
            game.read(|game| game.check_purchase(id)).map(drop)
        })
    }

    #[func(gd_self)]
    fn buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        hold(&this, || {
            let is_bought = Self::commit(&this, &item, Game::buy);
            if is_bought {
                this.signals().purchased().emit(&item);
            }
            is_bought
        })
    }

    #[func]
    fn get_venue(&self) -> Option<Gd<CourtShopItem>> {
        let catalog = Catalog::new(self.read_items());
        let venue = catalog.venue(&self.progression())?;
        self.typed_items.iter_shared().flatten().find(|item| item.bind().values().id == venue.id)
    }

    #[func(gd_self)]
    fn choose_venue(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        hold(&this, || Self::commit(&this, &item, Game::choose_venue))
    }

    #[func]
    fn get_upgraded_config(
        &self,
        venue: Gd<CourtConfig>,
        progression: Gd<ProgressionData>,
    ) -> Gd<CourtConfig> {
        let catalog = Catalog::new(self.read_items());
        let upgrades = progression.bind().read(|progression| catalog.upgrades(progression));
        let values = upgrades.apply(venue.bind().values());
        CourtConfig::copy_with(&venue, values)
    }

    #[func]
    fn get_balls_in_play(&self) -> i64 {
        let Some(game) = self.game() else { return 0 };
        game.read_scene();
        game.read(|game| game.court().balls_in_use()) as i64
    }

    #[func]
    fn set_balls_in_play(&mut self, count: i64) {
        if let Some(game) = self.game() {
            unbound(self, |_| game.command(|game| game.set_balls_in_play(count.max(0) as usize)));
        }
    }

    #[func]
    fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        find(self.manager_id)
    }

    #[func]
    fn set_save_manager(&mut self, manager: Option<Gd<SaveManager>>) {
        let (old_game, id) = (self.game(), manager.map(|manager| manager.instance_id()));
        if std::mem::replace(&mut self.manager_id, id) != id
            && let Some(old_game) = self.stock.take().and(old_game)
        {
            unbound(self, |this| {
                old_game.set_stock(Listener::new::<Self>(this.instance_id()), None)
            });
        }
        self.on_edited();
    }

    #[func]
    fn get_items(&self) -> Items {
        Loose::new(self.typed_items.clone().upcast_any_array())
    }

    #[func]
    fn set_items(&mut self, items: Items) {
        let typed = items.0.try_cast_array().or_else(|untyped| {
            untyped
                .iter_shared()
                .map(|item| item.try_to::<Option<Gd<CourtShopItem>>>().map_err(|_| item))
                .collect()
        });
        match typed {
            Ok(items) => self.typed_items = items,
            Err(item) => {
                godot_error!("CourtShop: items must each be a CourtShopItem, but one is {item}.")
            }
        }
        self.on_edited();
    }

    #[func]
    fn set_ball_scene(&mut self, scene: Option<Gd<PackedScene>>) {
        self.ball_scene = scene;
        self.on_edited();
    }
}

impl View for CourtShop {
    fn on_notice(this: &Gd<Self>, _owned_changed: Notice) {
        // Progress that was just loaded may own an item that a script has added in place.
        Self::restock(this);
        this.signals().changed().emit();
    }
}

impl CourtShop {
    fn on_edited(&mut self) {
        self.base_mut().update_configuration_warnings();
        if self.base().is_node_ready() {
            unbound(self, Self::restock);
        }
    }

    /// Gives the game what is for sale, if that has changed. Scripts can edit `items` and each item
    /// in place, so this also runs before a purchase.
    fn restock(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut shop = handle.bind_mut();
        let Some(game) = shop.game().filter(|_| !is_editing()) else { return };
        let items: Vec<_> = shop
            .typed_items
            .iter_shared()
            .enumerate()
            .filter_map(|(index, item)| Some((index, item?)))
            .collect();
        let stock = Stock {
            items: shop.read_items(),
            venues: items
                .iter()
                .map(|(_, item)| item.bind().venue.as_ref().map(Gd::instance_id))
                .collect(),
            ball_scene: shop.ball_scene.as_ref().map(Gd::instance_id),
        };
        shop.places = items
            .iter()
            .enumerate()
            .map(|(place, (index, item))| (item.instance_id(), (*index, place)))
            .collect();
        if shop.stock.as_ref().is_some_and(|old| is_same(old, &stock)) {
            return;
        }
        for problem in problems(&stock.items) {
            if shop.warnings_given.insert(problem.clone()) {
                godot_error!("CourtShop: {problem}");
            }
        }
        shop.stock = Some(stock.clone());
        drop(shop);
        game.set_stock(Listener::new::<Self>(this.instance_id()), Some(stock));
    }

    /// Buys or moves, and saves.
    fn commit(
        this: &Gd<Self>,
        item: &Gd<CourtShopItem>,
        command: fn(&mut Game, &str) -> Result<(), BuyError>,
    ) -> bool {
        Self::restock(this);
        let has_worked =
            Self::try_on(this, item, |game, id| game.command(|game| command(game, id)));
        let manager = this.bind().get_save_manager();
        if let Some(manager) = manager.filter(|_| has_worked) {
            SaveManager::save_purchase(&manager);
        }
        has_worked
    }

    /// Runs `action` on an item that this shop sells. A refusal that is a fault in the content, and
    /// not just the state of the wallet, gets one warning.
    fn try_on(
        this: &Gd<Self>,
        item: &Gd<CourtShopItem>,
        action: impl FnOnce(&SharedGame, &str) -> Result<(), BuyError>,
    ) -> bool {
        let (mut handle, values) = (this.clone(), item.bind().values());
        // A HUD asks about every item at each hit, so this must not read them all.
        if !this.bind().is_stocked_as_is(item, &values) {
            hold(this, || Self::restock(this));
        }
        let Some(game) = this.bind().game() else {
            handle.bind_mut().warn_once(NO_MANAGER.into());
            return false;
        };
        if game.read(|game| {
            game.catalog().and_then(|catalog| catalog.item(&values.id)) != Some(&values)
        }) {
            return false;
        }
        let outcome = action(&game, &values.id);
        if let Err(error @ (BuyError::Unplayable(_) | BuyError::TooManyBalls)) = &outcome {
            handle.bind_mut().warn_once(not_sold(&values.id, error));
        }
        outcome.is_ok()
    }

    fn is_stocked_as_is(&self, item: &Gd<CourtShopItem>, values: &Item) -> bool {
        self.stock.as_ref().zip(self.places.get(&item.instance_id())).is_some_and(
            |(stock, &(index, place))| {
                self.typed_items.get(index).flatten().as_ref() == Some(item)
                    && is_same(&stock.items[place], values)
            },
        )
    }

    fn warn_once(&mut self, warning: String) {
        if self.warnings_given.insert(warning.clone()) {
            godot_warn!("CourtShop: {warning}");
        }
    }

    fn read_items(&self) -> Vec<Item> {
        self.typed_items.iter_shared().flatten().map(|item| item.bind().values()).collect()
    }

    fn game(&self) -> Option<SharedGame> {
        self.get_save_manager().map(|manager| manager.bind().game.clone())
    }

    fn progression(&self) -> Progression {
        self.game().map(|game| game.read(|game| game.progression().clone())).unwrap_or_default()
    }
}

fn problems(items: &[Item]) -> Vec<String> {
    let catalog = Catalog::new(items.iter().cloned());
    catalog.rejected().iter().map(|(id, error)| not_sold(id, error)).collect()
}

fn not_sold(id: &str, cause: impl Display) -> String {
    format!("item \"{id}\" is not sold: {cause}.")
}
