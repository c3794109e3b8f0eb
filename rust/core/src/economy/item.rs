//! One thing for sale: an upgrade, more balls, a kind of ball or a venue.

use std::sync::Arc;

use super::{GameConfig, Progression};
use crate::InvalidValue;
use crate::court::{BallKind, MAX_BALLS, MAX_TARGETS, Target};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: Arc<str>,
    /// The price of each level in turn.
    pub prices: Vec<i64>,
    /// What each level adds to a number of the config, by that number's name.
    pub effects: Vec<(String, f64)>,
    /// What each level multiplies a number by, after every item's `effects`.
    pub multipliers: Vec<(String, f64)>,
    pub balls_per_level: usize,
    pub ball_kind: Option<BallKind>,
    pub venue: Option<GameConfig>,
    /// These are on the court while this venue is in use.
    pub targets: Vec<Target>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ItemError {
    #[error("id must not be empty")]
    NoId,
    #[error("prices must not be negative, but one is {0}")]
    NegativePrice(i64),
    #[error("the effect on {0} must be a finite number")]
    NotFinite(String),
    #[error("the multiplier of {0} must be a finite number above 0")]
    BadMultiplier(String),
    #[error("it has targets, which only a venue can have")]
    TargetsWithoutVenue,
    #[error("a court holds at most {MAX_TARGETS} targets")]
    TooManyTargets,
    #[error("in a target, {0}")]
    BadTarget(InvalidValue),
    #[error("two items have that id")]
    DuplicateId,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BuyError {
    #[error("it is not in this shop")]
    NotForSale,
    #[error("every level is already owned")]
    SoldOut,
    #[error("it takes {0} more friendship")]
    TooExpensive(i64),
    #[error("it is not one that can be chosen")]
    NotOwned,
    #[error("the purchase could not be saved")]
    ReadOnly,
    #[error("a court holds at most {MAX_BALLS} balls")]
    TooManyBalls,
    #[error("with it, {0}")]
    Unplayable(#[from] InvalidValue),
}

impl Item {
    pub fn check(&self) -> Result<(), ItemError> {
        if self.id.is_empty() {
            return Err(ItemError::NoId);
        }
        if let Some(&price) = self.prices.iter().find(|&&price| price < 0) {
            return Err(ItemError::NegativePrice(price));
        }
        if let Some((name, _)) = self.effects.iter().find(|(_, step)| !step.is_finite()) {
            return Err(ItemError::NotFinite(name.clone()));
        }
        let is_usable = |factor: f64| factor.is_finite() && factor > 0.0;
        if let Some((name, _)) = self.multipliers.iter().find(|(_, factor)| !is_usable(*factor)) {
            return Err(ItemError::BadMultiplier(name.clone()));
        }
        match self.targets.len() {
            1.. if self.venue.is_none() => Err(ItemError::TargetsWithoutVenue),
            count if count > MAX_TARGETS => Err(ItemError::TooManyTargets),
            _ => self.targets.iter().try_for_each(Target::check).map_err(ItemError::BadTarget),
        }
    }

    /// The names of the config fields that it changes.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| is_config_number(name))
    }

    /// The names that match no config field. They are ignored, and the item's other effects still work.
    pub fn unknown_fields(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| !is_config_number(name))
    }

    /// A save may own more levels than are sold today; they are kept, and have no effect.
    pub fn level(&self, progression: &Progression) -> usize {
        let owned = progression.purchases.get(&*self.id).copied().unwrap_or(0);
        owned.clamp(0, self.prices.len() as i64) as usize
    }

    pub fn next_price(&self, progression: &Progression) -> Option<i64> {
        self.prices.get(self.level(progression)).copied()
    }

    pub fn is_owned_venue(&self, progression: &Progression) -> bool {
        self.venue.is_some() && self.next_price(progression).is_none()
    }

    pub fn is_owned_ball(&self, progression: &Progression) -> bool {
        self.ball_kind.is_some() && self.next_price(progression).is_none()
    }

    /// Assumes auto-play at the idle rate. Infinite with no rate, or when sold out.
    pub fn seconds_until_affordable(&self, progression: &Progression) -> f64 {
        match self.affordable_price(progression) {
            Ok(_) => 0.0,
            Err(BuyError::TooExpensive(lack)) => {
                60.0 * lack as f64 / super::usable_rate(progression.idle_fp_per_minute)
            }
            Err(_) => f64::INFINITY,
        }
    }

    /// The price of the next level, if the wallet can pay it.
    pub(crate) fn affordable_price(&self, progression: &Progression) -> Result<i64, BuyError> {
        let price = self.next_price(progression).ok_or(BuyError::SoldOut)?;
        if price > progression.soul_balance {
            return Err(BuyError::TooExpensive(price - progression.soul_balance));
        }
        Ok(price)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.effects.iter().chain(&self.multipliers).map(|(name, _)| name.as_str())
    }
}

fn is_config_number(name: &str) -> bool {
    GameConfig::default().tunable(name).is_some()
}
