//! Buying, and choosing among what is owned.

use std::sync::Arc;

use super::{Game, Storage};
use crate::court::MAX_BALLS;
use crate::economy::{BuyError, Catalog, GameConfig, Item, Progression};

impl Game {
    pub fn catalog(&self) -> Option<&Catalog> {
        self.catalog.as_deref()
    }

    pub fn set_catalog(&mut self, catalog: Option<Catalog>) {
        self.catalog = catalog.map(Arc::new);
        self.apply_owned();
    }

    /// `catalog` must have the same `offer`. Its venue configs apply when a venue is next entered.
    pub fn set_venue_values(&mut self, catalog: Catalog) {
        self.catalog = Some(Arc::new(catalog));
        // With a court, the host sets the values of the venue in use.
        if !self.has_court {
            self.apply_owned();
        }
    }

    /// The price that `buy` would charge, or why it would refuse. It reads only that one item.
    pub fn check_purchase(&self, id: &str) -> Result<i64, BuyError> {
        self.check_writable()?;
        let item = self.item(id)?;
        if self.catalog().is_some_and(|catalog| catalog.is_locked(item, self.progression())) {
            return Err(BuyError::Locked(item.requires.clone()));
        }
        let price = item.affordable_price(self.progression())?;
        self.check_next_level(item).map(|()| price)
    }

    /// The values that would be in play with the next level, whatever it costs.
    pub fn config_after(&self, id: &str) -> Result<GameConfig, BuyError> {
        let (item, progression) = (self.item(id)?, self.progression());
        if !item.has_next_level(progression) {
            return Err(BuyError::SoldOut);
        }
        let is_last_level = item.level(progression) + 1 >= item.prices.len();
        let base = item.venue.filter(|_| is_last_level).unwrap_or(self.base_config());
        let mut upgrades = self.upgrades;
        item.effects.check_room_in(upgrades.apply(base))?;
        upgrades.add(&item.effects, 1);
        let config = upgrades.apply(base);
        config.check()?;
        Ok(config)
    }

    /// Buys the next level, and selects a venue or a ball once it is owned. An error changes nothing.
    pub fn buy(&mut self, id: &str) -> Result<(), BuyError> {
        self.spend(self.check_purchase(id)?)?;
        self.grant(id)
    }

    /// As `buy`, but it is free, and ignores what the item requires.
    pub fn grant(&mut self, id: &str) -> Result<(), BuyError> {
        self.check_writable()?;
        let item = self.item(id)?.clone();
        self.check_next_level(&item)?;
        // Refresh the saved rack first, or a count that is too high would rack the new ball.
        if self.has_court {
            self.record_rack();
        }
        self.change_owned(|progression| progression.add_and_choose(&item));
        Ok(())
    }

    pub fn choose_venue(&mut self, id: &str) -> Result<(), BuyError> {
        let item = Some(self.item(id)?).filter(|item| item.is_owned_venue(self.progression()));
        let (id, config) =
            item.and_then(|item| Some((item.id.clone(), item.venue?))).ok_or(BuyError::NotOwned)?;
        self.upgrades.apply(config).check()?;
        // Choosing the current venue again also discards any config that the host has set over it.
        self.state.base.venue = Some((id.clone(), config));
        self.change_owned(|progression| progression.venue = id);
        Ok(())
    }

    /// Chooses the kind of the first ball.
    pub fn choose_ball(&mut self, id: &str) -> Result<(), BuyError> {
        let item = Some(self.item(id)?).filter(|item| item.is_owned_ball(self.progression()));
        let id = item.ok_or(BuyError::NotOwned)?.id.clone();
        self.change_owned(|progression| progression.chosen_ball = id);
        Ok(())
    }

    /// A copy with the item's next level for free, or with the item selected if it is fully owned.
    pub fn with_item(&self, id: &str) -> Result<Self, BuyError> {
        let (item, mut game) = (self.item(id)?, Self { storage: Storage::None, ..self.clone() });
        match item.is_owned(self.progression()) {
            true if item.venue.is_some() => game.choose_venue(id)?,
            true if item.ball_kind.is_some() => game.choose_ball(id)?,
            _ => game.grant(id)?,
        }
        Ok(game)
    }

    /// Applies a purchase or choice by the player, and marks the idle rate stale.
    pub(super) fn change_owned(&mut self, change: impl FnOnce(&mut Progression)) {
        let progression = &mut self.state.progression;
        if let Some(catalog) = &self.catalog {
            progression.keep_owned_for_absences(catalog);
        }
        let choices =
            |all: &Progression| [&all.venue, &all.chosen_ball, &all.chosen_friend].map(Arc::clone);
        let old_choices = choices(progression);
        change(progression);
        // A rally that began with another venue, ball or partner must not earn the new one's page.
        if choices(progression) != old_choices {
            self.reset_tally();
        }
        self.apply_owned();
        self.changes.is_rate_stale = true;
    }

    pub(super) fn check_writable(&self) -> Result<(), BuyError> {
        if self.storage == Storage::ReadOnly { Err(BuyError::ReadOnly) } else { Ok(()) }
    }

    fn check_next_level(&self, item: &Item) -> Result<(), BuyError> {
        if self.court().balls().len() + item.balls_per_level > MAX_BALLS {
            return Err(BuyError::TooManyBalls);
        }
        self.config_after(&item.id).map(drop)
    }

    fn item(&self, id: &str) -> Result<&Item, BuyError> {
        self.catalog().and_then(|catalog| catalog.item(id)).ok_or(BuyError::NotForSale)
    }
}
