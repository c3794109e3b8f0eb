//! Spending friendship. What is for sale is content, and is passed in.

use super::Progression;
use crate::court::Config;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Item {
    pub id: String,
    /// The price of each level in turn.
    pub prices: Vec<i64>,
    /// What each level adds to a config field, by the field's name.
    pub effects: Vec<(String, f64)>,
    pub balls_per_level: usize,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("every level is already owned")]
    SoldOut,
    #[error("it takes {0} more friendship")]
    TooDear(i64),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum BadItem {
    #[error("id must not be empty")]
    NoId,
    #[error("prices must not be negative, but one is {0}")]
    NegativePrice(i64),
    #[error("effects names {0}, which is not a number in CourtConfig")]
    UnknownField(String),
}

impl Item {
    pub fn check(&self) -> Result<(), BadItem> {
        if self.id.is_empty() {
            return Err(BadItem::NoId);
        }
        if let Some(&price) = self.prices.iter().find(|&&price| price < 0) {
            return Err(BadItem::NegativePrice(price));
        }
        match self.effects.iter().find(|(field, _)| Config::default().field_mut(field).is_none()) {
            Some((field, _)) => Err(BadItem::UnknownField(field.clone())),
            None => Ok(()),
        }
    }

    /// A save may own more levels than are sold today; they are kept, and have no effect.
    pub fn level(&self, progression: &Progression) -> usize {
        let owned = progression.purchases.get(&self.id).copied().unwrap_or(0);
        owned.clamp(0, self.prices.len() as i64) as usize
    }

    pub fn next_price(&self, progression: &Progression) -> Option<i64> {
        self.prices.get(self.level(progression)).copied()
    }

    pub fn is_owned(&self, progression: &Progression) -> bool {
        self.next_price(progression).is_none()
    }

    /// A refusal changes nothing.
    pub fn buy(&self, progression: &mut Progression) -> Result<(), Refusal> {
        let price = self.next_price(progression).ok_or(Refusal::SoldOut)?;
        if price > progression.soul_balance {
            return Err(Refusal::TooDear(price - progression.soul_balance));
        }
        progression.soul_balance -= price;
        progression.purchases.insert(self.id.clone(), self.level(progression) as i64 + 1);
        Ok(())
    }
}

/// A venue's config with everything owned applied to it.
pub fn upgraded(mut config: Config, items: &[Item], progression: &Progression) -> Config {
    for item in items {
        for (name, step) in &item.effects {
            if let Some(field) = config.field_mut(name) {
                *field += step * item.level(progression) as f64;
            }
        }
    }
    config
}

/// The balls owned besides the first.
pub fn extra_balls(items: &[Item], progression: &Progression) -> usize {
    items.iter().map(|item| item.balls_per_level * item.level(progression)).sum()
}
