//! How items and abilities change the numbers of a config.

use serde::{Deserialize, Serialize};

use super::{GameConfig, Pay};
use crate::tunable::check_range;
use crate::{InvalidValue, Tunable, court};

/// Steps that add up to exactly a limit can land this far past it by rounding.
const ROUNDING: f64 = 1e-9;
const COUNT: usize = court::Config::COUNT + Pay::COUNT;

/// Changes to a config's numbers, by name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    pub amounts: Vec<(String, f64)>,
    /// These apply after all the amounts.
    pub factors: Vec<(String, f64)>,
}

impl Effects {
    pub fn is_empty(&self) -> bool {
        self.amounts.is_empty() && self.factors.is_empty()
    }

    pub fn check(&self) -> Result<(), InvalidValue> {
        if let Some((name, amount)) = self.amounts.iter().find(|(_, amount)| !amount.is_finite()) {
            let reason = format!("must have a finite number for {name}, but has {amount}");
            return Err(InvalidValue { field: "effects", reason });
        }
        let is_usable = |factor: f64| factor.is_finite() && factor > 0.0;
        if let Some((name, factor)) = self.factors.iter().find(|(_, factor)| !is_usable(*factor)) {
            let reason = format!("must have a finite number above 0 for {name}, but has {factor}");
            return Err(InvalidValue { field: "multipliers", reason });
        }
        Ok(())
    }

    /// The names of the config fields that it changes.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| is_config_number(name))
    }

    /// The names that match no config field. They are ignored, and the other effects still work.
    pub fn unknown_fields(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| !is_config_number(name))
    }

    pub(crate) fn applied_to(&self, config: GameConfig) -> GameConfig {
        let mut upgrades = Upgrades::default();
        upgrades.add(self, 1);
        upgrades.apply(config)
    }

    /// Fails if adding it to `config` would take a number out of range.
    pub(crate) fn check_room_in(&self, mut config: GameConfig) -> Result<(), InvalidValue> {
        let mut level = Upgrades::default();
        level.add(self, 1);
        for (index, Tunable { name, value, min, max }) in config.tunables().enumerate() {
            let result = level.result(index, *value);
            if result != *value && (result - result.clamp(min, max)).abs() > ROUNDING {
                check_range(name, (result / ROUNDING).round() / ROUNDING.recip(), min, max)?;
            }
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.amounts.iter().chain(&self.factors).map(|(name, _)| name.as_str())
    }
}

fn is_config_number(name: &str) -> bool {
    GameConfig::default().tunable(name).is_some()
}

/// An amount to add to each number of a `GameConfig`, and then a factor to multiply it by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Upgrades {
    amounts: [f64; COUNT],
    factors: [f64; COUNT],
}

impl Default for Upgrades {
    fn default() -> Self {
        Self { amounts: [0.0; COUNT], factors: [1.0; COUNT] }
    }
}

impl Upgrades {
    pub(crate) fn add(&mut self, effects: &Effects, levels: usize) {
        for (index, tunable) in GameConfig::default().tunables().enumerate() {
            for (_, step) in effects.amounts.iter().filter(|(name, _)| name == tunable.name) {
                self.amounts[index] += step * levels as f64;
            }
            for (_, factor) in effects.factors.iter().filter(|(name, _)| name == tunable.name) {
                let product = &mut self.factors[index];
                *product = (*product * libm::pow(*factor, levels as f64)).min(f64::MAX);
            }
        }
    }

    /// Clamps each result to its range, so a save with too many upgrades is still playable.
    pub fn apply(&self, mut config: GameConfig) -> GameConfig {
        for (index, tunable) in config.tunables().enumerate() {
            let result = self.result(index, *tunable.value);
            if result != *tunable.value {
                *tunable.value = result.clamp(tunable.min, tunable.max);
            }
        }
        config
    }

    fn result(&self, index: usize, value: f64) -> f64 {
        (value + self.amounts[index]) * self.factors[index]
    }
}
