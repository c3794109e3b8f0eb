//! Gives the game what the shop's resources hold, and runs commands on what it was given.

use std::fmt::Display;
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::SampledRule;
use idle_court_core::economy::{BuyError, Catalog, Item};
use idle_court_core::game::Game;

use super::{CourtShop, NO_MANAGER};
use crate::convert::is_same;
use crate::engine::{find, hold, is_editing, unbound};
use crate::resources::{CourtConfig, CourtShopItem, ScriptedRule};
use crate::save_manager::SaveManager;
use crate::shared_game::{Listener, Rules, SharedGame, Stock};

/// A venue's rule is sampled up to this many times its top speed, for upgrades and faster balls.
const RULE_HEADROOM: f64 = 3.0;

impl CourtShop {
    pub(super) fn on_edited(&mut self) {
        self.base_mut().update_configuration_warnings();
        if self.base().is_node_ready() {
            unbound(self, Self::restock);
        }
    }

    /// Gives the game what is for sale, if that has changed. Scripts can edit `items` and each item
    /// in place, so this also runs before a purchase.
    pub(super) fn restock(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut shop = handle.bind_mut();
        let Some(game) = shop.game().filter(|_| !is_editing()) else { return };
        let stock = shop.read_stock();
        let items = shop.typed_items.iter_shared().enumerate();
        shop.places = items
            .filter_map(|(index, item)| Some((item?.instance_id(), index)))
            .enumerate()
            .map(|(place, (id, index))| (id, (index, place)))
            .collect();
        shop.feats_by_id = shop.read_feats_by_id();
        if shop.stock.as_ref().is_some_and(|old| is_same(old, &stock)) {
            return;
        }
        for problem in problems(&stock) {
            if shop.warnings_given.insert(problem.clone()) {
                godot_error!("CourtShop: {problem}");
            }
        }
        unknown_fields(&stock).for_each(|warning| shop.warn_once(warning));
        shop.stock = Some(stock.clone());
        drop(shop);
        let rules = sample_rules(&stock);
        game.set_stock(Listener::new::<Self>(this.instance_id()), Some((stock, rules)));
    }

    /// Buys or chooses, and saves.
    pub(super) fn commit(
        this: &Gd<Self>,
        item: &Gd<CourtShopItem>,
        command: fn(&mut Game, &str) -> Result<(), BuyError>,
    ) -> bool {
        Self::restock(this);
        let outcome = Self::try_on(this, item, |game, id| game.command(|game| command(game, id)));
        outcome.inspect(|()| Self::save(this)).is_some()
    }

    pub(super) fn save(this: &Gd<Self>) {
        let manager = this.bind().get_save_manager();
        if let Some(manager) = manager {
            SaveManager::save_soon(&manager);
        }
    }

    /// Runs `action` on an item that this shop sells. A refusal that is a fault in the content, and
    /// not just the state of the wallet, gets one warning.
    pub(super) fn try_on<T>(
        this: &Gd<Self>,
        item: &Gd<CourtShopItem>,
        action: impl FnOnce(&SharedGame, &str) -> Result<T, BuyError>,
    ) -> Option<T> {
        let (mut handle, values) = (this.clone(), item.bind().values());
        // A HUD asks about every item at each hit, so this must not read them all.
        if !this.bind().is_stocked_as_is(item, &values) {
            hold(this, || Self::restock(this));
        }
        let game = Self::require_game(this)?;
        if game.read(|game| {
            game.catalog().and_then(|catalog| catalog.item(&values.id)) != Some(&values)
        }) {
            return None;
        }
        let outcome = action(&game, &values.id);
        if let Err(error @ (BuyError::Unplayable(_) | BuyError::TooManyBalls)) = &outcome {
            handle.bind_mut().warn_once(not_sold(&values.id, error));
        }
        outcome.ok()
    }

    pub(super) fn require_game(this: &Gd<Self>) -> Option<SharedGame> {
        let game = this.bind().game();
        if game.is_none() {
            this.clone().bind_mut().warn_once(NO_MANAGER.into());
        }
        game
    }

    pub(super) fn read_stock(&self) -> Stock {
        let items: Vec<_> = self.typed_items.iter_shared().flatten().collect();
        let friends = self.typed_friends.iter_shared().flatten();
        Stock {
            items: self.read_items(),
            venues: items.iter().map(|item| id_of(&item.bind().venue)).collect(),
            ball_kinds: items.iter().map(|item| id_of(&item.bind().ball_kind)).collect(),
            friends: friends.map(|friend| (friend.bind().values(), friend.instance_id())).collect(),
            feats: self
                .typed_feats
                .iter_shared()
                .flatten()
                .map(|feat| feat.bind().values())
                .collect(),
            ball_scene: id_of(&self.ball_scene),
            friend_scene: id_of(&self.friend_scene),
            target_scene: id_of(&self.target_scene),
        }
    }

    pub(super) fn read_items(&self) -> Vec<Item> {
        self.typed_items.iter_shared().flatten().map(|item| item.bind().values()).collect()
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
}

pub(super) fn problems(stock: &Stock) -> Vec<String> {
    let mut catalog = Catalog::new(stock.items.iter().cloned());
    let mut problems: Vec<_> =
        catalog.rejected().iter().map(|(id, error)| not_sold(id, error)).collect();
    for (friend, _) in &stock.friends {
        if let Err(invalid) = catalog.add_friend(friend.clone()) {
            problems.push(format!("friend \"{}\" is left out: {invalid}.", friend.id));
        }
    }
    for feat in &stock.feats {
        if let Err(invalid) = catalog.add_feat(feat.clone()) {
            problems.push(format!("feat \"{}\" is left out: {invalid}.", feat.id));
        }
    }
    problems
}

pub(super) fn unknown_fields(stock: &Stock) -> impl Iterator<Item = String> {
    stock.items.iter().flat_map(|item| {
        item.unknown_fields().map(|name| {
            format!(
                "item \"{}\" names {name}, which is not a number in CourtConfig. Its other effects work.",
                item.id
            )
        })
    })
}

/// Runs the venues' scripts, so nothing may be bound.
fn sample_rules(stock: &Stock) -> Rules {
    let rules = stock.items.iter().zip(&stock.venues).filter_map(|(item, &venue)| {
        let top_speed = item.venue.filter(|venue| venue.check().is_ok())?.court.max_speed;
        let physics = find::<CourtConfig>(venue)?.bind().physics.clone()?;
        let rule = SampledRule::new(&ScriptedRule::of(&physics)?, RULE_HEADROOM * top_speed);
        Some((item.id.clone(), Arc::new(rule)))
    });
    rules.collect()
}

fn id_of<T: GodotClass>(object: &Option<Gd<T>>) -> Option<InstanceId> {
    object.as_ref().map(Gd::instance_id)
}

fn not_sold(id: &str, cause: impl Display) -> String {
    format!("item \"{id}\" is not sold: {cause}.")
}
