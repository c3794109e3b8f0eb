//! One thing for sale: an upgrade, more balls, a kind of ball, a venue or a toy.

use std::sync::Arc;

use super::{Abilities, Effects, GameConfig, Place, PlaceError, Progression, check_abilities};
use crate::InvalidValue;
use crate::court::{BallKind, MAX_BALLS, MAX_TARGETS, Target};
use crate::tunable::check_range;

/// For all the items of a shop together, as each one costs a little on every tick.
pub const MAX_ITEM_ABILITIES: usize = 256;
/// For an item with `price_growth`, so that sums of levels cannot overflow.
const MAX_LEVEL: usize = 1_000_000;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: Arc<str>,
    /// The price of each level in turn.
    pub prices: Vec<i64>,
    /// Above 0, levels go on past `prices`. Each costs this many times the one before.
    pub price_growth: f64,
    /// A gift has no prices, and is not owned until it is granted.
    pub is_gift: bool,
    /// The id of an item that must be owned before this one is bought, or empty.
    pub requires: Arc<str>,
    /// What each level does.
    pub effects: Effects,
    /// These are active from the first level. A toy's are active only while it is placed.
    pub abilities: Abilities,
    pub balls_per_level: usize,
    pub ball_kind: Option<BallKind>,
    /// What a ball of that kind holds.
    pub ball_abilities: Abilities,
    pub venue: Option<GameConfig>,
    pub is_toy: bool,
    /// Where a toy puts itself.
    pub home: Place,
    /// These are on the court while this venue is in use, or around this toy while it is placed.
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
    #[error("it has targets, which only a venue or a toy can have")]
    StrayTargets,
    #[error("a gift cannot have prices")]
    PricedGift,
    #[error("a toy cannot also be a venue")]
    ToyVenue,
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
    #[error("it requires {0}")]
    Locked(Arc<str>),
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
    #[error(transparent)]
    Unplaceable(#[from] PlaceError),
}

impl Item {
    pub fn check(&self) -> Result<(), ItemError> {
        if self.id.is_empty() {
            return Err(ItemError::NoId);
        }
        if let Some(&price) = self.prices.iter().find(|&&price| price < 0) {
            return Err(ItemError::NegativePrice(price));
        }
        if self.is_gift && !self.prices.is_empty() {
            return Err(ItemError::PricedGift);
        }
        if self.is_toy && self.venue.is_some() {
            return Err(ItemError::ToyVenue);
        }
        check_range("price_growth", self.price_growth, 0.0, 1e6)?;
        self.home.check(["home_position", "home_angle"])?;
        self.effects.check()?;
        check_abilities(&self.abilities)?;
        check_abilities(&self.ball_abilities)?;
        let check_spot =
            |spot: &Spot| spot.target.check().and_then(|()| check_abilities(&spot.abilities));
        match self.targets.len() {
            1.. if self.venue.is_none() && !self.is_toy => Err(ItemError::StrayTargets),
            count if count > MAX_TARGETS => Err(ItemError::TooManyTargets),
            _ => self.targets.iter().try_for_each(check_spot).map_err(ItemError::BadTarget),
        }
    }

    /// A save may own more levels than are sold today; they are kept, and have no effect.
    pub fn level(&self, progression: &Progression) -> usize {
        let owned = progression.purchases.get(&*self.id).copied().unwrap_or(0);
        owned.clamp(0, self.max_level() as i64) as usize
    }

    /// The levels that count toward "everything bought": not gifts, and not those past `prices`.
    pub fn listed_level(&self, progression: &Progression) -> usize {
        self.level(progression).min(self.prices.len())
    }

    /// Whether every level in `prices` is owned.
    pub fn is_complete(&self, progression: &Progression) -> bool {
        self.level(progression) >= self.prices.len()
    }

    /// A venue or a ball needs all its levels. An item with no prices needs none, unless it is a gift.
    pub fn is_owned(&self, progression: &Progression) -> bool {
        let needed = if self.is_choice() { self.prices.len() } else { self.prices.len().min(1) };
        self.level(progression) >= needed.max(self.is_gift.into())
    }

    pub fn has_next_level(&self, progression: &Progression) -> bool {
        self.level(progression) < self.max_level()
    }

    pub fn next_price(&self, progression: &Progression) -> Option<i64> {
        let last = self.prices.last().filter(|_| self.has_next_level(progression))?;
        let level = self.level(progression);
        Some(self.prices.get(level).copied().unwrap_or_else(|| {
            let growth = libm::pow(self.price_growth, (level + 1 - self.prices.len()) as f64);
            (*last as f64 * growth).round() as i64
        }))
    }

    pub fn is_owned_venue(&self, progression: &Progression) -> bool {
        self.venue.is_some() && self.is_owned(progression)
    }

    pub fn is_owned_ball(&self, progression: &Progression) -> bool {
        self.ball_kind.is_some() && self.is_owned(progression)
    }

    pub fn is_owned_toy(&self, progression: &Progression) -> bool {
        self.is_toy && self.is_owned(progression)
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

    fn is_choice(&self) -> bool {
        self.venue.is_some() || self.ball_kind.is_some()
    }

    fn max_level(&self) -> usize {
        match self.prices.len() {
            0 if self.is_choice() && !self.is_gift => 0,
            _ if self.price_growth > 0.0 => MAX_LEVEL,
            listed => listed.max(1),
        }
    }
}
