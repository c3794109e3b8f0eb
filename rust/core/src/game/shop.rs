//! Buying, and keeping the court matching what is owned: its config, its balls and its rack.

use std::sync::Arc;

use super::{Event, Game, Storage};
use crate::court::{BallId, BallState, CourtError, MAX_BALLS};
use crate::economy::{BuyError, Catalog, Item};

/// Ids from here up are the game's own, for the balls that were bought.
const FIRST_BOUGHT_ID: u64 = u64::MAX - MAX_BALLS as u64;

pub fn is_bought(id: BallId) -> bool {
    id.0 >= FIRST_BOUGHT_ID
}

pub(super) fn bought_id(number: usize) -> BallId {
    BallId(FIRST_BOUGHT_ID + number as u64)
}

impl Game {
    pub fn catalog(&self) -> Option<&Catalog> {
        self.catalog.as_deref()
    }

    /// The id of the venue in use.
    pub fn venue(&self) -> Option<&Arc<str>> {
        self.state.layers.venue_id()
    }

    pub fn set_catalog(&mut self, catalog: Option<Catalog>) {
        self.catalog = catalog.map(Arc::new);
        self.apply_owned();
    }

    /// The price that `buy` would take, or why it would refuse. It reads only that one item.
    pub fn check_purchase(&self, id: &str) -> Result<i64, BuyError> {
        if self.storage == Storage::ReadOnly {
            return Err(BuyError::ReadOnly);
        }
        let (item, progression) = (self.item(id)?, &self.state.progression);
        let price = item.affordable_price(progression)?;
        if self.court().balls().len() + item.balls_per_level > MAX_BALLS {
            return Err(BuyError::TooManyBalls);
        }
        let mut layers = self.state.layers.clone();
        if item.venue.is_some() && item.level(progression) + 1 == item.prices.len() {
            layers.set_venue(Some(item));
        }
        layers.resolve().check_room_for(&item.effects)?;
        layers.upgrades.add(&item.effects, 1);
        layers.resolve().check()?;
        Ok(price)
    }

    /// Buys the next level, and moves to a venue once it is owned. An error changes nothing.
    pub fn buy(&mut self, id: &str) -> Result<(), BuyError> {
        let (price, item) = (self.check_purchase(id)?, self.item(id)?.clone());
        // A saved count that is too high must not put a new ball straight on the rack.
        if self.has_court {
            self.record_rack();
        }
        let progression = &mut self.state.progression;
        progression.buy_level(&item, price);
        if item.is_owned_venue(progression) {
            progression.venue = item.id;
        }
        if price > 0 {
            self.events.push_back(Event::BalanceChanged(progression.soul_balance));
        }
        self.apply_owned();
        Ok(())
    }

    pub fn choose_venue(&mut self, id: &str) -> Result<(), BuyError> {
        let item = self.item(id)?;
        if !item.is_owned_venue(&self.state.progression) {
            return Err(BuyError::NotOwned);
        }
        let mut layers = self.state.layers.clone();
        layers.set_venue(Some(item));
        layers.resolve().check()?;
        self.state.progression.venue = item.id.clone();
        self.apply_owned();
        Ok(())
    }

    /// Adds a ball of the host's own. Those come before the bought ones.
    pub fn add_ball(&mut self, id: BallId) -> Result<(), CourtError> {
        let index = self.own_balls();
        self.change_court(|court| court.insert_ball(index, id))?;
        // A scene that is still being put together must end up racked as one that came whole.
        if self.court().ticks() == 0 {
            self.apply_rack();
        }
        Ok(())
    }

    /// A bought ball that is removed comes back with the next purchase or load.
    pub fn remove_ball(&mut self, id: BallId) {
        let was_stored =
            self.court().ball(id).is_some_and(|ball| ball.state() == BallState::Stored);
        self.drop_ball(id);
        if was_stored {
            self.record_rack();
        }
    }

    /// Stores the last balls or serves the first, until `count` are off the rack. One always is.
    pub fn set_balls_in_play(&mut self, count: usize) {
        self.change_court(|court| {
            let balls: Vec<_> = court.balls().iter().map(|ball| (ball.id, ball.state())).collect();
            let (stored, in_use): (Vec<_>, Vec<_>) =
                balls.into_iter().partition(|&(_, state)| state == BallState::Stored);
            let count = count.max(1);
            for &(id, _) in in_use.iter().skip(count) {
                court.store(id);
            }
            for &(id, _) in stored.iter().take(count.saturating_sub(in_use.len())) {
                court.serve(id);
            }
        });
    }

    pub(super) fn own_balls(&self) -> usize {
        self.court().balls().iter().filter(|ball| !is_bought(ball.id)).count()
    }

    /// Derives the config and the balls from the catalog and the progress.
    pub(super) fn apply_owned(&mut self) {
        let (layers, progression) = (&mut self.state.layers, &self.state.progression);
        match &self.catalog {
            Some(catalog) => {
                layers.set_venue(catalog.venue(progression));
                layers.upgrades = catalog.upgrades(progression);
            }
            None => layers.remove_shop(),
        }
        let bought = self.catalog().map_or(0, |catalog| catalog.bought_balls(progression));
        self.apply_config();
        if self.has_court {
            self.set_bought_balls(bought);
            self.apply_rack();
        }
        self.events.push_back(Event::OwnedChanged);
    }

    /// Only a shop keeps the rack in the save.
    pub(super) fn record_rack(&mut self) {
        let racked = (self.court().balls().len() - self.court().balls_in_use()) as i64;
        if self.catalog.is_some() && self.state.progression.racked_balls != racked {
            self.state.progression.racked_balls = racked;
            self.events.push_back(Event::OwnedChanged);
        }
    }

    /// The saved count stays even if there are too few balls for it, as more may be on their way.
    fn apply_rack(&mut self) {
        if self.catalog.is_some() {
            let racked = self.state.progression.racked_balls;
            self.set_balls_in_play((self.court().balls().len() as i64 - racked).max(0) as usize);
            self.state.progression.racked_balls = racked;
        }
    }

    fn set_bought_balls(&mut self, count: usize) {
        for number in 0..MAX_BALLS {
            let (id, end) = (bought_id(number), self.court().balls().len());
            match (self.court().ball(id).is_some(), number < count) {
                (true, false) => self.drop_ball(id),
                // A save may own more balls than a court holds. The rest stay owned.
                (false, true) => _ = self.change_court(|court| court.insert_ball(end, id)),
                _ => {}
            }
        }
    }

    fn drop_ball(&mut self, id: BallId) {
        for control in &mut self.state.controls {
            control.forget_ball(id);
        }
        self.change_court(|court| court.remove_ball(id));
    }

    fn item(&self, id: &str) -> Result<&Item, BuyError> {
        self.catalog().and_then(|catalog| catalog.item(id)).ok_or(BuyError::NotForSale)
    }
}
