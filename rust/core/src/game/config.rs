//! The config flows one way: the host's values, then what is owned, then the running abilities.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Event, Game};
use crate::InvalidValue;
use crate::control::Control;
use crate::economy::{GameConfig, Item};

/// The host's values, with no upgrade in them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct BaseConfig {
    /// In use while there is no venue.
    own: GameConfig,
    /// The venue's id and config. `set_config` overwrites that config until a venue is next chosen.
    pub venue: Option<(Arc<str>, GameConfig)>,
}

impl BaseConfig {
    pub fn enter(&mut self, venue: Option<&Item>) {
        self.venue = venue.and_then(|item| Some((item.id.clone(), item.venue?)));
    }
}

impl Game {
    /// The values in play.
    pub fn config(&self) -> GameConfig {
        GameConfig { court: *self.court().config(), pay: self.state.pay }
    }

    /// The values in play while no ability is running.
    pub fn steady_config(&self) -> GameConfig {
        self.state.abilities.steady_config.unwrap_or_else(|| self.config())
    }

    /// The values that upgrades are added to.
    pub fn base_config(&self) -> GameConfig {
        let BaseConfig { own, venue } = &self.state.base;
        venue.as_ref().map_or(*own, |(_, config)| *config)
    }

    /// Replaces the base config until a venue is next chosen. After an error, play goes on as before.
    pub fn set_config(&mut self, config: GameConfig) -> Result<(), InvalidValue> {
        config.check()?;
        let BaseConfig { own, venue } = &mut self.state.base;
        *venue.as_mut().map_or(own, |(_, config)| config) = config;
        self.apply_config()?;
        if self.find_layout() && self.has_court {
            self.apply_layout();
            self.events.push_back(Event::OwnedChanged);
        }
        Ok(())
    }

    pub fn venue(&self) -> Option<&Arc<str>> {
        self.state.base.venue.as_ref().map(|(id, _)| id)
    }

    pub(super) fn find_upgrades(&mut self) {
        let upgrades = self.catalog().map(|catalog| catalog.upgrades(self.progression()));
        self.upgrades = upgrades.unwrap_or_default();
    }

    pub(super) fn apply_config(&mut self) -> Result<(), InvalidValue> {
        let config = self.upgrades.apply(self.base_config());
        config.check()?;
        self.play_by(config);
        Ok(())
    }

    /// `steady` must have passed its check.
    pub(super) fn play_by(&mut self, steady: GameConfig) {
        let changed = self.state.abilities.apply_effects(steady);
        self.state.abilities.steady_config = changed.map(|_| steady);
        let config = changed.unwrap_or(steady);
        self.state.pay = config.pay;
        if config.court != *self.court().config() {
            self.change_court(|court| court.set_config(config.court));
            // Before the first tick, a new config gives the same run as if it had always been there.
            if self.court().ticks() == 0 {
                for control in &mut self.state.controls {
                    *control = Control::new(control.steering, control.role, &config.court);
                }
            }
        }
    }
}
