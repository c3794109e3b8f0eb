//! Every value that a venue sets and an upgrade can change: the court's, and the rules of pay.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::court::{self, BallKind, Target, marks_reached};
use crate::tunable::{check_range, tunables};
use crate::{InvalidValue, Tunable};

/// Steps that add up to exactly a limit can land this far past it by rounding.
const ROUNDING: f64 = 1e-9;
const COUNT: usize = court::Config::COUNT + Pay::COUNT;

macro_rules! pay_part {
    (court $_:tt pay $rows:tt) => {
        tunables! { Pay $rows }
    };
}

crate::config_table!(pay_part);

impl Pay {
    /// `volleys` includes this hit.
    pub fn for_hit(&self, ball: &BallKind, volleys: u64, is_idle: bool) -> f64 {
        self.friendship_per_hit * ball.worth * self.share(is_idle) * self.mark_multiplier(volleys)
    }

    /// Half of what auto-play gets before the first mark.
    pub fn for_unattended_hit(&self, ball: &BallKind) -> f64 {
        self.for_hit(ball, 0, true) / 2.0
    }

    pub fn for_target(&self, target: &Target, ball: &BallKind, volleys: u64, is_idle: bool) -> f64 {
        let flat = target.worth * ball.worth * self.share(is_idle);
        (flat + target.bonus_hits * self.for_hit(ball, volleys, is_idle)) * self.target_multiplier
    }

    /// Marks add up and do not compound, so one freak rally cannot outweigh a whole day.
    pub fn mark_multiplier(&self, volleys: u64) -> f64 {
        1.0 + self.mark_bonus * f64::from(marks_reached(volleys))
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
        self.court.check()?;
        self.pay.check_ranges()
    }

    pub fn tunables(&mut self) -> impl Iterator<Item = Tunable<'_>> {
        self.court.tunables().into_iter().chain(self.pay.tunables())
    }

    pub fn tunable(&mut self, name: &str) -> Option<Tunable<'_>> {
        self.tunables().find(|tunable| tunable.name == name)
    }

    /// Fails if one more level of `item` would take a number out of range.
    pub(crate) fn check_room_for(self, item: &Item) -> Result<(), InvalidValue> {
        let (mut config, mut level) = (self, Upgrades::default());
        level.add(item, 1);
        for (index, Tunable { name, value, min, max }) in config.tunables().enumerate() {
            let result = level.result(index, *value);
            if result != *value && (result - result.clamp(min, max)).abs() > ROUNDING {
                check_range(name, (result / ROUNDING).round() / ROUNDING.recip(), min, max)?;
            }
        }
        Ok(())
    }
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
    pub(crate) fn add(&mut self, item: &Item, levels: usize) {
        for (index, tunable) in GameConfig::default().tunables().enumerate() {
            for (_, step) in item.effects.iter().filter(|(name, _)| name == tunable.name) {
                self.amounts[index] += step * levels as f64;
            }
            for (_, factor) in item.multipliers.iter().filter(|(name, _)| name == tunable.name) {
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
