//! What a player has earned, and the rules that earn and spend it.

mod idle_rate;
pub mod shop;
mod timekeeper;

use std::collections::BTreeMap;

pub use idle_rate::IdleSamples;
pub use timekeeper::{Activity, LONGEST_PLAYED_GAP, Timekeeper};

use crate::court::{Event, Hit};

pub const MOST_OFFLINE_SECONDS: i64 = 8 * 3600;
pub const RECENT_RALLIES: usize = 40;

pub fn friendship_for_hit(is_idle: bool) -> f64 {
    if is_idle { 0.5 } else { 1.0 }
}

/// Whole numbers are `i64` because Godot's are. None is ever negative, and all saturate.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progression {
    pub soul_balance: i64,
    /// The part of a friendship carried toward the next, from 0 up to 1.
    pub soul_remainder: f64,
    pub best_volley: i64,
    pub best_manual_volley: i64,
    pub best_auto_volley: i64,
    pub lifetime_hits: i64,
    /// Oldest first.
    pub recent_rallies: Vec<i64>,
    /// Unix seconds, or 0 when there is no absence to pay.
    pub last_quit_at: i64,
    pub idle_fp_per_minute: f64,
    pub idle_samples: IdleSamples,
    /// The player's choice of mode, once there has been one to save.
    pub auto_play: Option<bool>,
    /// Levels owned, by shop item.
    pub purchases: BTreeMap<String, i64>,
    pub venue: String,
    pub racked_balls: i64,
    /// Fields that this version does not know, written back as they came.
    pub unknown_fields: serde_json::Map<String, serde_json::Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reward {
    pub soul_earned: i64,
    /// After the cap.
    pub seconds_away: i64,
}

impl Progression {
    pub fn record(&mut self, event: &Event) {
        match *event {
            Event::Hit(hit) => self.record_hit(hit),
            Event::RallyEnded { volleys } => {
                if self.recent_rallies.len() >= RECENT_RALLIES {
                    self.recent_rallies.remove(0);
                }
                self.recent_rallies.push(volleys as i64);
            }
            Event::IdleSecond => {
                if let Some(rate) = self.idle_samples.add_second() {
                    self.idle_fp_per_minute = rate;
                }
            }
            _ => {}
        }
    }

    fn record_hit(&mut self, hit: Hit) {
        let earned = friendship_for_hit(hit.is_idle);
        let owed = self.soul_remainder + earned;
        self.soul_balance = self.soul_balance.saturating_add(owed as i64);
        self.soul_remainder = owed.fract();
        self.lifetime_hits = self.lifetime_hits.saturating_add(1);
        if hit.is_idle {
            self.idle_samples.open_friendship += earned;
        }
        if !hit.rally.has_grab {
            self.best_volley = self.best_volley.max(hit.rally.volleys as i64);
            let best_in_mode =
                if hit.is_idle { &mut self.best_auto_volley } else { &mut self.best_manual_volley };
            *best_in_mode = (*best_in_mode).max(hit.rally.volleys_in_mode as i64);
        }
    }

    /// Pays for the time since `last_quit_at` and clears it. A stamp in the future pays nothing.
    pub fn collect_offline(&mut self, now: i64) -> Option<Reward> {
        let quit_at = std::mem::take(&mut self.last_quit_at);
        (quit_at > 0).then(|| self.pay_time_away(now.saturating_sub(quit_at))).flatten()
    }

    /// `None` when it comes to less than one friendship.
    pub fn pay_time_away(&mut self, seconds: i64) -> Option<Reward> {
        let seconds_away = seconds.clamp(0, MOST_OFFLINE_SECONDS);
        // Dividing last keeps whole results whole.
        let soul_earned =
            (seconds_away as f64 * usable_rate(self.idle_fp_per_minute) / 60.0) as i64;
        self.soul_balance = self.soul_balance.saturating_add(soul_earned);
        (soul_earned > 0).then_some(Reward { soul_earned, seconds_away })
    }
}

/// A rate that is negative or not a number pays nothing.
pub fn usable_rate(rate: f64) -> f64 {
    if rate.is_finite() && rate > 0.0 { rate } else { 0.0 }
}
