//! The layers from which the config in force is derived.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::economy::{GameConfig, Item, Upgrades};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ConfigLayers {
    /// The court's own config, for when no venue is in use.
    pub home: GameConfig,
    venue: Option<(Arc<str>, GameConfig)>,
    pub upgrades: Upgrades,
    edit: Option<Edit>,
}

/// Both ends are kept, not their difference, so that a written value reads back exactly.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Edit {
    written: GameConfig,
    /// The venue plus the upgrades at the time.
    against: GameConfig,
}

impl ConfigLayers {
    pub fn venue_id(&self) -> Option<&Arc<str>> {
        self.venue.as_ref().map(|(id, _)| id)
    }

    pub fn resolve(&self) -> GameConfig {
        let mut base = self.base();
        let Some(Edit { mut written, mut against }) = self.edit else { return base };
        let mut config = Upgrades::between(against, base).apply(written);
        // A number that was not edited takes the base's value, free of rounding.
        let edits = written.tunables().zip(against.tunables());
        for ((number, base), (written, against)) in
            config.tunables().zip(base.tunables()).zip(edits)
        {
            if written.value == against.value {
                *number.value = *base.value;
            }
        }
        config
    }

    pub fn write(&mut self, config: GameConfig, has_shop: bool) {
        let against = self.base();
        if has_shop {
            self.edit = (config != against).then_some(Edit { written: config, against });
        } else {
            self.home = config;
        }
    }

    /// Moving to another venue drops the edits.
    pub fn set_venue(&mut self, item: Option<&Item>) {
        if self.venue_id() != item.map(|item| &item.id) {
            self.edit = None;
        }
        self.venue = item.and_then(|item| Some((item.id.clone(), item.venue?)));
    }

    /// Leaves the court's own config alone in force.
    pub fn remove_shop(&mut self) {
        *self = Self { home: self.home, ..Self::default() };
    }

    fn base(&self) -> GameConfig {
        self.upgrades.apply(self.venue.as_ref().map_or(self.home, |(_, config)| *config))
    }
}
