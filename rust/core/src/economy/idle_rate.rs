//! The idle rate: what auto-play earns per minute. Time away is paid at this rate.
//!
//! It is a mean of per-minute samples. Most come from a study, which simulates a copy of the court.
//! The last ten live minutes are added to those, or are used alone when there is no study.

use arrayvec::ArrayVec;

use super::Progression;

/// A single minute can be off by 20%, and an eight-hour absence multiplies that error by 480.
pub const SAMPLED_MINUTES: usize = 10;
/// Twelve hours estimate the fullest court's income to within about 1.5%.
pub const STUDIED_MINUTES: f64 = 720.0;
/// Far above any real minute, and low enough that sums of samples stay finite.
pub const MAX_SAMPLE: f64 = 1e30;
/// With no study, a first session this short still gets an idle rate, and so an offline reward.
const MIN_FIRST_SAMPLE_SECONDS: i64 = 10;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct IdleSamples {
    /// What hits and targets paid.
    pub court: Minutes,
    /// Idle income from the host's `award` calls, which a study cannot simulate.
    pub awards: Minutes,
    /// The length of the minute in progress, which carries across toggles and restarts.
    pub open_seconds: i64,
    /// The court's income per minute in the last study.
    pub studied: Option<f64>,
    /// The host has set the rate directly, and no minute of auto-play has completed since.
    pub is_written: bool,
    /// For how many more seconds a script counts as changing play.
    pub scripted_seconds: i64,
}

/// The live minutes of one kind of income.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Minutes {
    /// Oldest first.
    pub closed: ArrayVec<f64, SAMPLED_MINUTES>,
    pub open: f64,
}

impl Minutes {
    pub(crate) fn add(&mut self, friendship: f64) {
        self.open = (self.open + friendship).min(MAX_SAMPLE);
    }

    fn close(&mut self) {
        if self.closed.is_full() {
            self.closed.remove(0);
        }
        self.closed.push(std::mem::take(&mut self.open));
    }

    fn scale(&mut self, ratio: f64) {
        for sample in self.closed.iter_mut().chain([&mut self.open]) {
            *sample = (*sample * ratio).min(MAX_SAMPLE);
        }
    }
}

impl IdleSamples {
    /// `None` when there are too few samples.
    fn mean(&self) -> Option<f64> {
        let Some(studied) = self.studied else {
            return Some(self.live_mean(&self.court)? + self.live_mean(&self.awards)?);
        };
        // Written as a difference, so that live minutes which agree leave the figure exact.
        let surplus: f64 = self.court.closed.iter().map(|minute| minute - studied).sum();
        let court = studied + surplus / (STUDIED_MINUTES + self.court.closed.len() as f64);
        Some(court + self.live_mean(&self.awards).unwrap_or(0.0))
    }

    fn live_mean(&self, income: &Minutes) -> Option<f64> {
        match self.court.closed.len() {
            0 => (self.open_seconds >= MIN_FIRST_SAMPLE_SECONDS)
                .then(|| income.open * 60.0 / self.open_seconds as f64),
            count => Some(income.closed.iter().sum::<f64>() / count as f64),
        }
    }
}

impl Progression {
    /// Overrides the rate for the host, until the next minute of auto-play completes.
    pub fn write_idle_rate(&mut self, rate: f64) {
        let scripted_seconds = self.idle_samples.scripted_seconds;
        self.idle_samples =
            IdleSamples { is_written: true, scripted_seconds, ..Default::default() };
        self.idle_fp_per_minute = rate;
    }

    /// For progress that a script built. A rate that does not match the samples becomes an override.
    pub fn adopt_written_rate(&mut self) {
        if self.idle_samples.mean().unwrap_or(0.0) != self.idle_fp_per_minute {
            self.write_idle_rate(self.idle_fp_per_minute);
        }
    }

    /// Counts a second of auto-play. `trusts_study` is false when a study cannot match live play.
    pub(crate) fn record_idle_second(&mut self, trusts_study: bool) {
        let samples = &mut self.idle_samples;
        samples.open_seconds = samples.open_seconds.saturating_add(1);
        if samples.open_seconds >= 60 {
            samples.court.close();
            samples.awards.close();
            (samples.open_seconds, samples.is_written) = (0, false);
            samples.studied = samples.studied.filter(|_| trusts_study);
            self.update_idle_rate();
        } else if samples.court.closed.is_empty() {
            self.update_idle_rate();
        }
    }

    /// The live samples may come from before the court changed, so each is replaced by `per_minute`.
    pub(crate) fn record_study(&mut self, per_minute: f64) {
        let (samples, per_minute) = (&mut self.idle_samples, per_minute.min(MAX_SAMPLE));
        samples.studied = Some(per_minute);
        samples.court.closed.fill(per_minute);
        samples.court.open = per_minute * samples.open_seconds.min(60) as f64 / 60.0;
        self.update_idle_rate();
    }

    /// Scales the host's share of the rate. With no court and no study, that is the whole rate.
    pub(crate) fn scale_host_income(&mut self, ratio: f64, has_court: bool) {
        let samples = &mut self.idle_samples;
        let is_all_hosts = !has_court && samples.studied.is_none();
        samples.awards.scale(ratio);
        if is_all_hosts {
            samples.court.scale(ratio);
        }
        if is_all_hosts || samples.is_written {
            self.idle_fp_per_minute = (self.idle_fp_per_minute * ratio).min(MAX_SAMPLE);
        } else {
            self.update_idle_rate();
        }
    }

    fn update_idle_rate(&mut self) {
        if let Some(mean) = self.idle_samples.mean().filter(|_| !self.idle_samples.is_written) {
            self.idle_fp_per_minute = mean;
        }
    }
}

/// A rate that is negative or not a number pays nothing.
pub fn usable_rate(rate: f64) -> f64 {
    if rate.is_finite() && rate > 0.0 { rate } else { 0.0 }
}
