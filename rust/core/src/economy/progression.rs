//! What a player has earned: the wallet, the records and what is owned.

use std::collections::BTreeMap;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Absences, IdleSamples, Item, Layouts, MAX_FEATS, MAX_FRIENDS, Wishes, usable_rate};
use crate::court::{MAX_BALLS, Rally};

pub const DEFAULT_MAX_OFFLINE_SECONDS: i64 = 8 * 3600;
pub const RECENT_RALLIES: usize = 40;
/// Ten payments of 0.1 add up to just under 1, and must still make a whole friendship.
const ROUNDING: f64 = 1e-9;

/// Each completed feat's id, with the Unix time of completion, oldest first.
pub type Pages = Arc<[(Arc<str>, i64)]>;

/// Whole numbers are `i64` because Godot's are. None is ever negative, and all saturate.
///
/// A copy allocates nothing. The serde form here is a snapshot's; `save::format` has the file's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Progression {
    pub soul_balance: i64,
    /// The part of a friendship carried toward the next, from 0 up to 1.
    pub soul_remainder: f64,
    pub best_volley: i64,
    pub best_manual_volley: i64,
    pub best_auto_volley: i64,
    /// A snapshot stores `today` and `pages` separately, to keep dates out of the checksum.
    #[serde(skip)]
    pub today: Today,
    #[serde(skip)]
    pub pages: Pages,
    pub lifetime_hits: i64,
    /// Oldest first.
    pub recent_rallies: ArrayVec<i64, RECENT_RALLIES>,
    /// Unix seconds, or 0 when there is no absence to pay.
    #[serde(skip)]
    pub last_quit_at: i64,
    #[serde(skip)]
    pub absences: Absences,
    #[serde(skip)]
    pub best_away_volley: i64,
    #[serde(skip)]
    pub idle_fp_per_minute: f64,
    #[serde(skip)]
    pub idle_samples: IdleSamples,
    /// Whether the player chose auto-play. `None` until the game has had a player's paddle.
    pub auto_play: Option<bool>,
    /// Levels owned, by shop item.
    pub purchases: Arc<BTreeMap<String, i64>>,
    pub venue: Arc<str>,
    pub racked_balls: i64,
    /// The indices of the racked balls. If its length is not `racked_balls`, the last balls are racked.
    pub racked_places: ArrayVec<u8, MAX_BALLS>,
    /// The item id of the first ball's kind. `chosen_friend` is the id of the partner.
    pub chosen_ball: Arc<str>,
    pub chosen_friend: Arc<str>,
    /// The total volleys played with each friend, by id.
    pub friend_volleys: ArrayVec<(Arc<str>, i64), MAX_FRIENDS>,
    pub layouts: Arc<Layouts>,
    #[serde(skip)]
    pub wishes: Wishes,
    /// The host's `custom`, and fields that this version does not know. They are saved back unchanged.
    #[serde(skip)]
    pub extra_fields: Arc<serde_json::Map<String, serde_json::Value>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    /// Days since 1970 began, in the player's time zone.
    pub day: i64,
    pub best_volley: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reward {
    /// The amount added to the balance, which may be 0.
    pub soul_earned: i64,
    /// Capped at `max_offline_seconds`.
    pub seconds_away: i64,
}

impl Progression {
    /// A reset starts in manual mode, like a first launch, even if auto-play was on.
    pub fn new_game() -> Self {
        Self { auto_play: Some(false), ..Self::default() }
    }

    /// The balance, with the fraction that is carried.
    pub fn friendship(&self) -> f64 {
        self.soul_balance as f64 + self.soul_remainder
    }

    pub(crate) fn rack(&self) -> (i64, &[u8]) {
        (self.racked_balls, &self.racked_places)
    }

    pub fn has_bought_anything(&self) -> bool {
        self.purchases.values().any(|&level| level > 0)
    }

    pub fn volleys_with(&self, friend: &str) -> i64 {
        self.friend_volleys.iter().find(|(id, _)| **id == *friend).map_or(0, |&(_, count)| count)
    }

    pub fn page_date(&self, feat: &str) -> Option<i64> {
        self.pages.iter().find(|(id, _)| **id == *feat).map(|&(_, date)| date)
    }

    /// Returns how many were added. Pages beyond `MAX_FEATS` are dropped, and existing ones are kept.
    pub(crate) fn add_pages(&mut self, feats: impl Iterator<Item = Arc<str>>, date: i64) -> usize {
        let (before, new) = (self.pages.len(), feats.map(|feat| (feat, date.max(0))));
        self.pages = self.pages.iter().cloned().chain(new).take(MAX_FEATS).collect();
        self.pages.len() - before
    }

    /// Credits the pages from index `first` on to the last absence's report.
    pub(crate) fn note_pages_in_last_report(&mut self, first: usize) {
        if let Some(report) = Arc::make_mut(&mut self.absences.played).last_mut() {
            report.pages = self.pages[first..].iter().map(|(id, _)| id.clone()).collect();
        }
    }

    /// Resets today's best if `day` has changed.
    pub fn set_day(&mut self, day: i64) {
        if day != self.today.day {
            self.today = Today { day, best_volley: 0 };
        }
    }

    pub(crate) fn add_volleys_with(&mut self, friend: &Arc<str>, volleys: u64) {
        match self.friend_volleys.iter_mut().find(|(id, _)| id == friend) {
            Some((_, count)) => *count = count.saturating_add(volleys as i64),
            // This fails only if the save is full of other friends, whose counts are kept.
            None => _ = self.friend_volleys.try_push((friend.clone(), volleys as i64)),
        }
    }

    /// Whole friendship goes to the balance, and the fraction is carried.
    pub(crate) fn earn(&mut self, friendship: f64) {
        let fractions = self.soul_remainder + friendship.fract();
        let carry = (fractions + ROUNDING).floor();
        self.soul_remainder = (fractions - carry).max(0.0);
        self.soul_balance =
            self.soul_balance.saturating_add(friendship as i64).saturating_add(carry as i64);
    }

    pub(crate) fn add_level(&mut self, item: &Item) {
        let level = item.level(self) as i64 + 1;
        Arc::make_mut(&mut self.purchases).insert(item.id.to_string(), level);
    }

    /// Adds a level, and selects a venue or a ball once it is owned.
    pub(crate) fn add_and_choose(&mut self, item: &Item) {
        self.add_level(item);
        if item.is_owned_ball(self) {
            self.chosen_ball = item.id.clone();
        }
        if item.is_owned_venue(self) {
            self.venue = item.id.clone();
        }
    }

    /// Returns whether it set a new best. `volleys_in_mode` counts from the last change of mode.
    pub(crate) fn record_hit(&mut self, rally: Rally, volleys_in_mode: u64, is_idle: bool) -> bool {
        self.lifetime_hits = self.lifetime_hits.saturating_add(1);
        if rally.has_grab {
            return false;
        }
        let best_in_mode =
            if is_idle { &mut self.best_auto_volley } else { &mut self.best_manual_volley };
        *best_in_mode = (*best_in_mode).max(volleys_in_mode as i64);
        self.today.best_volley = self.today.best_volley.max(rally.volleys as i64);
        let is_new_best = rally.volleys as i64 > self.best_volley;
        self.best_volley = self.best_volley.max(rally.volleys as i64);
        is_new_best
    }

    pub(crate) fn record_rally(&mut self, volleys: u64) {
        if self.recent_rallies.is_full() {
            self.recent_rallies.remove(0);
        }
        self.recent_rallies.push(volleys as i64);
    }

    pub(crate) fn owed_for(&self, seconds: i64) -> i64 {
        // Dividing last keeps whole results whole.
        (seconds as f64 * usable_rate(self.idle_fp_per_minute) / 60.0) as i64
    }

    /// How much more the balance can hold.
    pub(crate) fn room(&self) -> i64 {
        i64::MAX - self.soul_balance
    }

    /// Compares everything but the fields that change with time alone.
    pub(crate) fn is_same_progress(&self, other: &Self) -> bool {
        let Self { last_quit_at, today, idle_fp_per_minute, .. } = *other;
        let idle_samples = other.idle_samples.clone();
        Self { last_quit_at, today, idle_fp_per_minute, idle_samples, ..self.clone() } == *other
    }

    /// Whether it could be saved and loaded again.
    pub(crate) fn is_valid(&self) -> bool {
        let bests = [self.best_volley, self.best_manual_volley, self.best_auto_volley];
        let totals = [self.soul_balance, self.lifetime_hits, self.racked_balls];
        let lists = self.recent_rallies.iter().chain(self.purchases.values());
        let lists = lists.chain(self.friend_volleys.iter().map(|(_, volleys)| volleys));
        bests.iter().chain(&totals).chain(lists).all(|&number| number >= 0)
            && (0.0..1.0).contains(&self.soul_remainder)
            && (self.layouts.values().flat_map(BTreeMap::values).flatten())
                .all(|place| place.position().is_finite() && place.angle.is_finite())
    }
}
