//! One thing for sale: an upgrade, more balls, a kind of ball or a venue.

use std::sync::Arc;

use super::{Abilities, Effects, GameConfig, Progression, check_abilities};
use crate::InvalidValue;
use crate::court::{BallKind, MAX_BALLS, MAX_TARGETS, Target};

/// For all the items of a shop together, as each one costs a little on every tick.
pub const MAX_ITEM_ABILITIES: usize = 256;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: Arc<str>,
    /// The price of each level in turn.
    pub prices: Vec<i64>,
    /// What each level does.
    pub effects: Effects,
    /// These are active from the first level.
    pub abilities: Abilities,
    pub balls_per_level: usize,
    pub ball_kind: Option<BallKind>,
    /// What a ball of that kind holds.
    pub ball_abilities: Abilities,
    pub venue: Option<GameConfig>,
    /// These are on the court while this venue is in use.
    pub targets: Vec<Spot>,
}

/// One of an item's targets.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spot {
    pub target: Target,
    pub abilities: Abilities,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ItemError {
    #[error("id must not be empty")]
    NoId,
    #[error("prices must not be negative, but one is {0}")]
    NegativePrice(i64),
    #[error(transparent)]
    Invalid(#[from] InvalidValue),
    #[error("it has targets, which only a venue can have")]
    TargetsWithoutVenue,
    #[error("a court holds at most {MAX_TARGETS} targets")]
    TooManyTargets,
    #[error("in a target, {0}")]
    BadTarget(InvalidValue),
    #[error("two items have that id")]
    DuplicateId,
    #[error("a shop's items hold at most {MAX_ITEM_ABILITIES} abilities in all")]
    TooManyAbilities,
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
        self.effects.check()?;
        check_abilities(&self.abilities)?;
        check_abilities(&self.ball_abilities)?;
        let check_spot =
            |spot: &Spot| spot.target.check().and_then(|()| check_abilities(&spot.abilities));
        match self.targets.len() {
            1.. if self.venue.is_none() => Err(ItemError::TargetsWithoutVenue),
            count if count > MAX_TARGETS => Err(ItemError::TooManyTargets),
            _ => self.targets.iter().try_for_each(check_spot).map_err(ItemError::BadTarget),
        }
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
}
