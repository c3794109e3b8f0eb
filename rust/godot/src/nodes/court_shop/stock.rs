//! Builds the game's `Catalog` from the shop's resources, and runs the shop's commands.

use std::fmt::Display;
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::SampledRule;
use idle_court_core::economy::{BuyError, Catalog, Item, WishRules};
use idle_court_core::game::Game;

use super::{CourtShop, NO_MANAGER};
use crate::nodes::save_manager::SaveManager;
use crate::objects::shared_game::{Listener, Shared, SharedGame};
use crate::objects::stock::{Stock, StockItem};
use crate::resources::{CourtShopItem, ScriptedRule};
use crate::support::convert::is_same;
use crate::support::engine::{defer_free_during, is_editing, with_self_released};

/// A venue's rule is sampled up to this many times its top speed, for upgrades and faster balls.
const RULE_HEADROOM: f64 = 3.0;

impl CourtShop {
    pub(super) fn on_edited(&mut self) {
        self.base_mut().update_configuration_warnings();
        if self.base().is_node_ready() && !is_editing() {
            with_self_released(self, Self::restock);
        }
    }

    /// Updates the game's catalog if it has changed. Scripts can edit `items` and each item in place,
    /// so this also runs before a purchase, and after a load.
    pub(super) fn restock(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut shop = handle.bind_mut();
        if shop.get_save_manager().is_none() {
            return;
        }
        let Some(game) = shop.require_game() else { return };
        let (mut catalog, stock, problems) = shop.read_stock();
        problems.into_iter().for_each(|problem| shop.report_error(problem));
        warnings(&catalog).for_each(|warning| shop.report_warning(warning));
        let is_same_shop = game.with(|shared| shop.is_open_in(shared) && *shared.stock() == stock);
        drop(shop);
        let is_old = |test: &dyn Fn(&Catalog) -> bool| {
            is_same_shop && game.read(|game| game.catalog().is_some_and(test))
        };
        if is_old(&|old| is_same(&old.content(), &catalog.content())) {
            return;
        }
        let has_same_offer = is_old(&|old| is_same(&old.offer(), &catalog.offer()));
        sample_rules(&mut catalog, &stock);
        // An edit of `Court.config` changes a venue's values, and nothing that is for sale.
        if has_same_offer {
            game.write(|game| game.set_venue_values(catalog));
        } else {
            game.set_shop(Some((Listener::new::<Self>(this.instance_id()), catalog)), stock);
        }
    }

    /// As `read_stock`, without the friends and feats.
    pub(super) fn read_items(&self) -> (Catalog, Stock, Vec<String>) {
        let (mut catalog, mut problems) = (Catalog::default(), Vec::new());
        let mut stock = Stock {
            ball_scene: self.ball_scene.clone(),
            friend_scene: self.friend_scene.clone(),
            target_scene: self.target_scene.clone(),
            ..Stock::default()
        };
        for (index, item) in self.typed_items.iter_shared().enumerate() {
            let Some(item) = item else { continue };
            let bound = item.bind();
            let values = bound.values();
            let id = values.id.clone();
            match catalog.add_item(values) {
                Ok(()) => {
                    stock.add_abilities(bound.all_abilities());
                    stock.items.insert(id, StockItem::new(&item, index));
                }
                Err(error) => problems.push(not_sold(&id, error)),
            }
        }
        (catalog, stock, problems)
    }

    /// The third value says what was left out, and why.
    pub(super) fn read_stock(&self) -> (Catalog, Stock, Vec<String>) {
        let (mut catalog, mut stock, mut problems) = self.read_items();
        let seconds = (self.wish_hours * 3600.0) as i64;
        catalog.wishes = WishRules { max: self.max_wishes as usize, seconds };
        for friend in self.typed_friends.iter_shared().flatten() {
            let values = friend.bind().values();
            match catalog.add_friend(values.clone()) {
                Ok(()) => {
                    stock.add_abilities(friend.bind().abilities.resources());
                    stock.friends.push(friend);
                }
                Err(error) => {
                    problems.push(format!("friend \"{}\" is left out: {error}.", values.id))
                }
            }
        }
        for feat in self.typed_feats.iter_shared().flatten() {
            let values = feat.bind().values();
            match catalog.add_feat(values.clone()) {
                Ok(()) => stock.feats.push(feat),
                Err(error) => {
                    problems.push(format!("feat \"{}\" is left out: {error}.", values.id))
                }
            }
        }
        (catalog, stock, problems)
    }

    /// Runs a command about one item, and saves if it succeeds.
    pub(super) fn commit<E: Into<BuyError>>(
        this: &Gd<Self>,
        item: Option<Gd<CourtShopItem>>,
        command: impl FnOnce(&mut Shared, &str) -> Result<(), E>,
    ) -> bool {
        defer_free_during(this, || {
            Self::restock(this);
            Self::commit_as_stocked(this, item, command)
        })
    }

    /// As `commit`, but looks for edits in this item alone, which is quick enough for a toy's move.
    pub(super) fn commit_as_stocked<E: Into<BuyError>>(
        this: &Gd<Self>,
        item: Option<Gd<CourtShopItem>>,
        command: impl FnOnce(&mut Shared, &str) -> Result<(), E>,
    ) -> bool {
        let Some(item) = item else { return false };
        defer_free_during(this, || {
            let outcome = Self::try_on(this, &item, |game, id| {
                game.with(|shared| command(shared, id)).map_err(E::into)?;
                this.clone().bind_mut().is_committing = true;
                game.publish();
                this.clone().bind_mut().is_committing = false;
                Ok(())
            });
            outcome.inspect(|()| Self::save(this)).is_some()
        })
    }

    /// As `commit`, for a command that is not about one item.
    pub(super) fn run<E>(
        this: &Gd<Self>,
        command: impl FnOnce(&mut Game) -> Result<(), E>,
    ) -> bool {
        defer_free_during(this, || {
            Self::restock(this);
            let game = this.clone().bind_mut().require_game();
            game.and_then(|game| game.command(command).ok())
                .inspect(|()| Self::save(this))
                .is_some()
        })
    }

    fn save(this: &Gd<Self>) {
        let manager = this.bind().get_save_manager();
        if let Some(manager) = manager {
            SaveManager::save_soon(&manager);
        }
    }

    /// Runs `action` with the item's id, if this shop sells it. An error that comes from the content,
    /// such as an invalid config, is logged once.
    pub(super) fn try_on<T>(
        this: &Gd<Self>,
        item: &Gd<CourtShopItem>,
        action: impl FnOnce(&SharedGame, &str) -> Result<T, BuyError>,
    ) -> Option<T> {
        let (mut handle, values) = (this.clone(), item.bind().values());
        let game = handle.bind_mut().require_game()?;
        let is_stocked = || game.with(|shared| this.bind().is_stocked(item, &values, shared));
        // A HUD asks about every item on each hit, so restock only if this item has changed.
        if !is_stocked() {
            defer_free_during(this, || Self::restock(this));
            if !is_stocked() {
                return None;
            }
        }
        game.read_scene();
        let outcome = action(&game, &values.id);
        if let Err(error @ (BuyError::Unplayable(_) | BuyError::TooManyBalls)) = &outcome {
            handle.bind_mut().report_warning(not_sold(&values.id, error));
        }
        outcome.ok()
    }

    /// As `game`, but logs the reason when there is none.
    pub(super) fn require_game(&mut self) -> Option<SharedGame> {
        if let Some(first) = self.other_shop() {
            self.report_error(format!(
                "{} sells nothing, because its SaveManager already has the shop {}. Put every item in one shop.",
                self.base().get_name(),
                first.get_name()
            ));
        } else if self.get_save_manager().is_none() {
            self.report_warning(NO_MANAGER.into());
        }
        self.game()
    }

    pub(super) fn is_open_in(&self, shared: &Shared) -> bool {
        shared.attachments.shop.is_some_and(|shop| shop.id == self.base().instance_id())
    }

    /// Whether the game's catalog has this item's current values.
    fn is_stocked(&self, item: &Gd<CourtShopItem>, values: &Item, shared: &Shared) -> bool {
        let (game, listed) = (&shared.game, shared.stock().items.get(&values.id));
        let known = game.catalog().and_then(|catalog| catalog.item(&values.id));
        let Some((listed, known)) = listed.zip(known) else { return false };
        // Skip the current venue's config. The Court reads it directly, and a script may edit it every frame.
        let is_in_use = game.venue() == Some(&values.id) && shared.court.is_some();
        let venue = if is_in_use { known.venue } else { values.venue };
        self.is_open_in(shared)
            && listed.item == *item
            && self.typed_items.get(listed.index).flatten().as_ref() == Some(item)
            && is_same(known, &Item { venue, ..values.clone() })
    }

    /// The editor shows these as configuration warnings instead.
    fn report_error(&mut self, message: String) {
        if !is_editing() && self.reported.insert(message.clone()) {
            godot_error!("CourtShop: {message}");
        }
    }

    fn report_warning(&mut self, message: String) {
        if !is_editing() && self.reported.insert(message.clone()) {
            godot_warn!("CourtShop: {message}");
        }
    }
}

pub(super) fn warnings(catalog: &Catalog) -> impl Iterator<Item = String> {
    let locked = catalog.always_locked().map(|item| {
        not_sold(&item.id, format!("it requires \"{}\", which nothing can unlock", item.requires))
    });
    let unknown_fields = catalog.items().iter().flat_map(|item| {
        item.effects.unknown_fields().map(|name| {
            format!(
                "item \"{}\" names {name}, which is not a number in CourtConfig. Its other effects work.",
                item.id
            )
        })
    });
    unknown_fields.chain(locked)
}

/// Runs the venues' scripts, so nothing may be borrowed.
fn sample_rules(catalog: &mut Catalog, stock: &Stock) {
    let rules = catalog.items().iter().filter_map(|item| {
        let top_speed = item.venue.filter(|venue| venue.check().is_ok())?.court.max_speed;
        let physics = stock.items[&item.id].physics.as_ref()?;
        let rule = SampledRule::new(&ScriptedRule::of(physics)?, RULE_HEADROOM * top_speed);
        Some((item.id.clone(), Arc::new(rule)))
    });
    catalog.rules = rules.collect();
}

fn not_sold(id: &str, cause: impl Display) -> String {
    format!("item \"{id}\" is not sold: {cause}.")
}
