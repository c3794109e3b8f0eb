//! Keeps the idle rate accurate: samples live play, and says when the court needs a new study.

use super::Game;
use super::changes::Fingerprint;
use crate::economy::{MAX_SAMPLE, SAMPLED_MINUTES, usable_rate};
use crate::tunable::check_range;
use crate::{InvalidValue, TICKS_PER_SECOND};

/// Anything older would fall outside the sampled minutes.
const MAX_HELD_TICKS: u32 = SAMPLED_MINUTES as u32 * 60 * TICKS_PER_SECOND;

/// Auto-play time that has not been added to the samples yet.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Sampling {
    ticks: u32,
    /// With no court, sampling waits until the host awards idle income. Otherwise time on a title
    /// screen would pull the saved rate down to zero.
    has_host_income: bool,
    /// The Unix time of the first award since the last tick.
    awarded_at: Option<i64>,
}

impl Game {
    /// For a host whose own upgrade has multiplied its idle awards by `ratio`.
    pub fn scale_idle_rate(&mut self, ratio: f64) -> Result<(), InvalidValue> {
        check_range("ratio", ratio, 0.0, MAX_SAMPLE)?;
        self.state.progression.scale_host_income(ratio, self.has_court);
        Ok(())
    }

    /// The court that should be studied now, if any. Call it once a frame.
    pub fn wanted_study(&mut self) -> Option<Fingerprint> {
        self.look_if_due();
        self.unstudied_court().filter(|_| self.has_edit_lasted())
    }

    /// The court to study before quitting, if the stored rate is stale or zero.
    pub fn urgent_study(&mut self) -> Option<Fingerprint> {
        self.look_for_changes();
        let progression = self.progression();
        let is_wrong =
            self.changes.is_rate_stale || usable_rate(progression.idle_fp_per_minute) == 0.0;
        let is_wanted = is_wrong && !progression.idle_samples.is_written;
        self.unstudied_court().filter(|_| is_wanted)
    }

    /// Applies the result of a study of `court`, unless the court has changed since. Returns whether
    /// it replaced a stale rate, which is worth saving at once.
    pub fn finish_study(&mut self, court: Fingerprint, per_minute: f64) -> bool {
        let was_stale = self.changes.is_rate_stale;
        self.changes.studied = Some((court, per_minute));
        self.look_for_changes();
        // The court may have left the scene while it was studied.
        self.apply_study();
        was_stale && !self.changes.is_rate_stale
    }

    /// Copies the last study into the samples if it matches this court and they lack it, as after a load.
    pub(super) fn apply_study(&mut self) {
        let Some((court, per_minute)) = self.changes.studied else { return };
        if Some(court) == self.changes.court && !self.is_study_blind() {
            self.changes.is_rate_stale = false;
            if self.progression().idle_samples.studied != Some(per_minute) {
                self.state.progression.record_study(per_minute);
            }
        }
    }

    pub(super) fn sample_award(&mut self, amount: f64) {
        if !self.has_court && !std::mem::replace(&mut self.sampling.has_host_income, true) {
            self.sample_whole_seconds();
        }
        if self.is_idle() {
            // While play is stopped no time is sampled, so awards made during it must not be either.
            let now = self.now();
            if now.abs_diff(*self.sampling.awarded_at.get_or_insert(now)) <= 1 {
                self.state.progression.idle_samples.awards.add(amount);
            }
        }
    }

    pub(super) fn sample_tick(&mut self) {
        self.sampling.awarded_at = None;
        self.sampling.ticks += 1;
        if self.sampling.ticks >= TICKS_PER_SECOND {
            self.sample_whole_seconds();
        }
    }

    fn sample_whole_seconds(&mut self) {
        if self.has_court || self.sampling.has_host_income {
            let trusts_study = self.can_rally() && !self.is_study_blind();
            for _ in 0..self.sampling.ticks / TICKS_PER_SECOND {
                self.state.progression.record_idle_second(trusts_study);
            }
            self.sampling.ticks %= TICKS_PER_SECOND;
        } else {
            self.sampling.ticks = self.sampling.ticks.min(MAX_HELD_TICKS);
        }
    }

    fn unstudied_court(&self) -> Option<Fingerprint> {
        let studied = self.changes.studied.map(|(court, _)| court);
        self.changes.court.filter(|&court| Some(court) != studied && !self.is_study_blind())
    }
}
