//! A made-up moment of the game, for a designer to look at and measure.

use std::sync::Arc;

use super::{Event, Game};
use crate::court::mark;
use crate::economy::{Catalog, Item, Progression};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Preview {
    /// How many levels have been bought, always the cheapest first.
    pub purchases: usize,
    /// The id of a venue to own and use. If it is empty, the last one bought is used.
    pub venue: Arc<str>,
    /// The mark that the rally has reached.
    pub marks: u32,
}

impl Preview {
    /// Friends' levels rise evenly with the share of the shop that is bought.
    pub fn progression(&self, catalog: &Catalog) -> Progression {
        let mut progression = Progression::default();
        for _ in 0..self.purchases.min(catalog.purchases()) {
            if let Some((item, _)) = catalog.cheapest(&progression) {
                progression.add_and_choose(item);
            }
        }
        if let Some(item) = catalog.item(&self.venue).filter(|item| item.venue.is_some()) {
            own(item, &mut progression);
            progression.venue = item.id.clone();
        }
        let share = (self.purchases as f64 / catalog.purchases().max(1) as f64).min(1.0);
        for friend in catalog.friends_met(&progression) {
            let levels_gained = (share * friend.level_volleys.len() as f64) as usize;
            if let Some(&volleys) = friend.level_volleys[..levels_gained].last() {
                progression.add_volleys_with(&friend.id, volleys.max(0) as u64);
            }
        }
        progression
    }
}

fn own(item: &Item, progression: &mut Progression) {
    while !item.is_complete(progression) {
        progression.add_level(item);
    }
}

impl Game {
    /// Replaces the progress and the volley count.
    pub fn show_preview(&mut self, preview: &Preview) {
        let progression = self.catalog().map(|catalog| preview.progression(catalog));
        self.load(progression.unwrap_or_default());
        self.state.court.set_volleys(mark(preview.marks));
        self.events.push_back(Event::VolleysSet(mark(preview.marks)));
    }
}
