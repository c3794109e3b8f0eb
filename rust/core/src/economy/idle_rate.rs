//! Measures what auto-play earns in a minute, which is what time away is paid at.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// One minute can be a fifth off, and eight hours away multiplies it by 480. Ten are steady.
pub const SAMPLED_MINUTES: usize = 10;
/// Far above any real minute, and low enough that sums of samples stay finite.
pub const MAX_SAMPLE: f64 = 1e30;
/// Lets a short first visit earn a welcome.
const MIN_FIRST_SAMPLE_SECONDS: i64 = 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct IdleSamples {
    /// The friendship of each recent minute of auto-play, oldest first.
    pub minutes: ArrayVec<f64, SAMPLED_MINUTES>,
    /// The minute in progress, which carries across toggles and restarts.
    pub open_seconds: i64,
    pub open_friendship: f64,
    /// How many minutes stand behind the rate, once that is more than `minutes` holds.
    pub weight: i64,
}

impl IdleSamples {
    pub(crate) fn add_income(&mut self, friendship: f64) {
        self.open_friendship = (self.open_friendship + friendship).min(MAX_SAMPLE);
    }

    pub(super) fn rescale(&mut self, ratio: f64) {
        for sample in self.minutes.iter_mut().chain([&mut self.open_friendship]) {
            *sample = (*sample * ratio).min(MAX_SAMPLE);
        }
    }

    /// The new rate, when this second gives one. Over more minutes than are kept, the rate is a
    /// running mean, which each minute moves by its share.
    pub(super) fn add_second(&mut self, rate: f64, max_minutes: f64) -> Option<f64> {
        self.open_seconds = self.open_seconds.saturating_add(1);
        let open_rate = self.open_friendship * 60.0 / self.open_seconds as f64;
        if self.open_seconds < 60 {
            return (self.minutes.is_empty() && self.open_seconds >= MIN_FIRST_SAMPLE_SECONDS)
                .then_some(open_rate);
        }
        let (sample, is_full) = (open_rate.min(MAX_SAMPLE), self.minutes.is_full());
        if is_full {
            self.minutes.remove(0);
        }
        self.minutes.push(sample);
        (self.open_seconds, self.open_friendship) = (0, 0.0);
        let weight =
            self.weight.max(SAMPLED_MINUTES as i64).saturating_add(1).min(max_minutes as i64);
        if is_full && weight > SAMPLED_MINUTES as i64 {
            self.weight = weight;
            return Some(rate + (sample - rate) / weight as f64);
        }
        self.weight = 0;
        Some(self.minutes.iter().sum::<f64>() / self.minutes.len() as f64)
    }

    pub(super) fn is_valid(&self) -> bool {
        let mut samples = self.minutes.iter().chain([&self.open_friendship]);
        self.open_seconds.min(self.weight) >= 0
            && samples.all(|sample| (0.0..=MAX_SAMPLE).contains(sample))
    }
}

/// A rate that is negative or not a number pays nothing.
pub fn usable_rate(rate: f64) -> f64 {
    if rate.is_finite() && rate > 0.0 { rate } else { 0.0 }
}
