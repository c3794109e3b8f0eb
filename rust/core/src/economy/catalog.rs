//! What is for sale, and what owning it adds up to. The items are content, and are passed in.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{GameConfig, Progression, Upgrades};
use crate::InvalidValue;
use crate::court::MAX_BALLS;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: Arc<str>,
    /// The price of each level in turn.
    pub prices: Vec<i64>,
    /// What each level adds to a number of the config, by that number's name.
    pub effects: Vec<(String, f64)>,
    pub balls_per_level: usize,
    pub venue: Option<GameConfig>,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ItemError {
    #[error("id must not be empty")]
    NoId,
    #[error("prices must not be negative, but one is {0}")]
    NegativePrice(i64),
    #[error("effects names {0}, which is not a number in CourtConfig")]
    UnknownField(String),
    #[error("the effect on {0} must be a finite number")]
    NotFinite(String),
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
    #[error("it is not a venue that is owned")]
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
        for (name, step) in &self.effects {
            if GameConfig::default().tunable(name).is_none() {
                return Err(ItemError::UnknownField(name.clone()));
            }
            if !step.is_finite() {
                return Err(ItemError::NotFinite(name.clone()));
            }
        }
        Ok(())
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

    /// The price of the next level, if the wallet can pay it.
    pub(crate) fn affordable_price(&self, progression: &Progression) -> Result<i64, BuyError> {
        let price = self.next_price(progression).ok_or(BuyError::SoldOut)?;
        if price > progression.soul_balance {
            return Err(BuyError::TooExpensive(price - progression.soul_balance));
        }
        Ok(price)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Catalog {
    items: Vec<Item>,
    index_by_id: BTreeMap<Arc<str>, usize>,
    rejected: Vec<(Arc<str>, ItemError)>,
}

impl Catalog {
    /// Leaves out an item that fails its check, or that has the id of an earlier one.
    pub fn new(items: impl IntoIterator<Item = Item>) -> Self {
        let mut catalog = Self::default();
        for item in items {
            let is_duplicate = catalog.index_by_id.contains_key(&item.id);
            match item.check().err().or(is_duplicate.then_some(ItemError::DuplicateId)) {
                Some(error) => catalog.rejected.push((item.id, error)),
                None => {
                    catalog.index_by_id.insert(item.id.clone(), catalog.items.len());
                    catalog.items.push(item);
                }
            }
        }
        catalog
    }

    /// The id of each item that was left out, and why.
    pub fn rejected(&self) -> &[(Arc<str>, ItemError)] {
        &self.rejected
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.index_by_id.get(id).map(|&index| &self.items[index])
    }

    /// The chosen venue if it is owned, and otherwise the first that is.
    pub fn venue(&self, progression: &Progression) -> Option<&Item> {
        let is_owned = |item: &&Item| item.is_owned_venue(progression);
        self.item(&progression.venue).filter(is_owned).or_else(|| self.items.iter().find(is_owned))
    }

    pub fn upgrades(&self, progression: &Progression) -> Upgrades {
        let mut upgrades = Upgrades::default();
        for item in &self.items {
            match item.level(progression) {
                0 => {}
                level => upgrades.add(&item.effects, level),
            }
        }
        upgrades
    }

    pub fn bought_balls(&self, progression: &Progression) -> usize {
        self.items.iter().map(|item| item.balls_per_level * item.level(progression)).sum()
    }
}
