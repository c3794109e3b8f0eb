//! Loading the player's progress, and moving it from one court to another.

use std::sync::Arc;

use super::changes::Changes;
use super::clock::Clock;
use super::{Event, Game};
use crate::economy::{Catalog, DEFAULT_MAX_OFFLINE_SECONDS, Progression};

/// Whether progress is being saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// The court has no save.
    None,
    /// There is a save, but it is not open.
    Closed,
    /// Only in this state are gaps in play paid and absences simulated.
    Writable,
    /// Purchases are refused, as they could not be saved.
    ReadOnly,
}

/// Everything that follows the player when a game changes courts.
#[derive(Debug, Clone)]
pub struct Account {
    progression: Progression,
    catalog: Option<Arc<Catalog>>,
    clock: Clock,
    changes: Changes,
    storage: Storage,
    max_offline_seconds: i64,
}

impl Default for Account {
    fn default() -> Self {
        Self {
            progression: Progression::default(),
            catalog: None,
            clock: Clock::default(),
            changes: Changes::default(),
            storage: Storage::None,
            max_offline_seconds: DEFAULT_MAX_OFFLINE_SECONDS,
        }
    }
}

impl Game {
    pub fn progression(&self) -> &Progression {
        &self.state.progression
    }

    /// For the wallet, the records and the extra fields. What is owned changes by `load` or `buy`.
    pub fn progression_mut(&mut self) -> &mut Progression {
        &mut self.state.progression
    }

    pub fn storage(&self) -> Storage {
        self.storage
    }

    pub fn set_storage(&mut self, storage: Storage) {
        self.storage = storage;
    }

    /// Makes the config, the balls and the mode match `progression`. The current rally must not set a
    /// record in a different save, so it ends unless `lifetime_hits` is unchanged.
    pub fn load(&mut self, progression: Progression) {
        let is_same_game = progression.lifetime_hits == self.progression().lifetime_hits;
        if !is_same_game && self.court().rally().volleys > 0 {
            self.abandon_rally();
        }
        // Forget the previous court, as a study of it does not apply to this progress.
        if !self.can_rally() {
            self.changes.court = None;
        }
        self.set_progression(progression);
    }

    /// Resets the rally without a miss, and without recording its length.
    pub fn abandon_rally(&mut self) {
        self.state.court.reset_rally();
        self.reset_streak();
        self.reset_tally();
        self.state.rally_pay.so_far = 0.0;
        self.events.push_back(Event::VolleysSet(0));
    }

    pub fn swap_account(&mut self, account: Account) -> Account {
        let old = Account {
            progression: self.progression().clone(),
            catalog: std::mem::replace(&mut self.catalog, account.catalog),
            clock: std::mem::replace(&mut self.clock, account.clock),
            changes: std::mem::replace(&mut self.changes, account.changes),
            storage: std::mem::replace(&mut self.storage, account.storage),
            max_offline_seconds: std::mem::replace(
                &mut self.max_offline_seconds,
                account.max_offline_seconds,
            ),
        };
        self.sampling = Default::default();
        self.reset_tally();
        self.set_progression(account.progression);
        old
    }

    fn set_progression(&mut self, progression: Progression) {
        self.state.progression = progression;
        self.apply_saved_choice();
        self.apply_owned();
    }
}
