//! Every number that a venue sets and an upgrade can change: the court's, and the rules of pay.

use serde::{Deserialize, Serialize};

use crate::court::{self, BallKind, Target};
use crate::tunable::{check_range, tunables};
use crate::{InvalidValue, Tunable};

/// Steps that add up to exactly a limit can land this far past it by rounding.
const ROUNDING: f64 = 1e-9;
const COUNT: usize = court::Config::COUNT + Pay::COUNT;

tunables! {
    Pay {
        friendship_per_hit: 1.0, 0.0, 1e9;
        idle_share: 0.5, 0.0, 100.0;
    }
}

impl Pay {
    pub fn for_hit(&self, ball: &BallKind, is_idle: bool) -> f64 {
        self.friendship_per_hit * ball.worth * self.share(is_idle)
    }

    pub fn for_target(&self, target: &Target, ball: &BallKind, is_idle: bool) -> f64 {
        target.worth * ball.worth * self.share(is_idle)
    }

    fn share(&self, is_idle: bool) -> f64 {
        if is_idle { self.idle_share } else { 1.0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct GameConfig {
    pub court: court::Config,
    pub pay: Pay,
}

impl GameConfig {
    pub fn check(&self) -> Result<(), InvalidValue> {
        self.court.check().and_then(|()| self.pay.check_ranges())
    }

    pub fn tunables(&mut self) -> impl Iterator<Item = Tunable<'_>> {
        self.court.tunables().into_iter().chain(self.pay.tunables())
    }

    pub fn tunable(&mut self, name: &str) -> Option<Tunable<'_>> {
        self.tunables().find(|tunable| tunable.name == name)
    }

    /// Fails if one of `effects` would take its number out of range.
    pub(crate) fn check_room_for(mut self, effects: &[(String, f64)]) -> Result<(), InvalidValue> {
        for (name, step) in effects {
            if let Some(Tunable { name, value, min, max }) = self.tunable(name) {
                let sum = *value + step;
                if (sum - sum.clamp(min, max)).abs() > ROUNDING {
                    check_range(name, (sum / ROUNDING).round() / ROUNDING.recip(), min, max)?;
                }
            }
        }
        Ok(())
    }
}

/// An amount to add to each number of a `GameConfig`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Upgrades([f64; COUNT]);

impl Upgrades {
    /// What must be added to `from` to give `to`.
    pub(crate) fn between(mut from: GameConfig, mut to: GameConfig) -> Self {
        let mut upgrades = Self::default();
        for (amount, (from, to)) in upgrades.0.iter_mut().zip(from.tunables().zip(to.tunables())) {
            *amount = *to.value - *from.value;
        }
        upgrades
    }

    pub(crate) fn add(&mut self, effects: &[(String, f64)], levels: usize) {
        for (tunable, amount) in GameConfig::default().tunables().zip(&mut self.0) {
            for (_, step) in effects.iter().filter(|(name, _)| name == tunable.name) {
                *amount += step * levels as f64;
            }
        }
    }

    /// A number stops at the end of its range, so a save that owns too much still plays.
    pub fn apply(&self, mut config: GameConfig) -> GameConfig {
        for (tunable, &amount) in config.tunables().zip(&self.0) {
            if amount != 0.0 {
                *tunable.value = (*tunable.value + amount).clamp(tunable.min, tunable.max);
            }
        }
        config
    }
}
