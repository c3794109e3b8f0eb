//! The resources behind the core's `Catalog`, which holds only their values.

use std::collections::HashMap;
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::economy::AbilityId;

use crate::resources::{
    CourtAbility, CourtBallKind, CourtConfig, CourtFeat, CourtFriend, CourtPhysics, CourtShopItem,
};

#[derive(Default, PartialEq)]
pub struct Stock {
    /// By id.
    pub items: HashMap<Arc<str>, StockItem>,
    /// These two are in the catalog's order.
    pub friends: Vec<Gd<CourtFriend>>,
    pub feats: Vec<Gd<CourtFeat>>,
    /// Those of the items, their balls and targets, and the friends.
    pub abilities: HashMap<AbilityId, Gd<CourtAbility>>,
    pub ball_scene: Option<Gd<PackedScene>>,
    pub friend_scene: Option<Gd<PackedScene>>,
    pub target_scene: Option<Gd<PackedScene>>,
}

#[derive(PartialEq)]
pub struct StockItem {
    pub item: Gd<CourtShopItem>,
    /// In the shop's `items`.
    pub index: usize,
    pub venue: Option<Gd<CourtConfig>>,
    /// The venue's physics at the time its arc rule was sampled.
    pub physics: Option<Gd<CourtPhysics>>,
    pub ball_kind: Option<Gd<CourtBallKind>>,
}

impl Stock {
    pub fn add_abilities(&mut self, abilities: Vec<Gd<CourtAbility>>) {
        for mut ability in abilities {
            let id = ability.bind_mut().read().id();
            self.abilities.insert(id, ability);
        }
    }

    pub fn item(&self, id: &str) -> Option<Gd<CourtShopItem>> {
        self.items.get(id).map(|listed| listed.item.clone())
    }

    pub fn friend(&self, index: impl Into<usize>) -> Option<Gd<CourtFriend>> {
        self.friends.get(index.into()).cloned()
    }
}

impl StockItem {
    pub fn new(item: &Gd<CourtShopItem>, index: usize) -> Self {
        let CourtShopItem { venue, ball_kind, .. } = &*item.bind();
        let physics = venue.as_ref().and_then(|venue| venue.bind().physics.clone());
        Self {
            item: item.clone(),
            index,
            venue: venue.clone(),
            physics,
            ball_kind: ball_kind.clone(),
        }
    }
}
