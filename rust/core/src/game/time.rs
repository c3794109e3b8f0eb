//! The one rule of time: each second of the wall's is played, dropped or paid, and only once.

use super::clock::Activity;
use super::{DueTicks, Event, Frame, Game, Pace, Storage};
use crate::InvalidValue;
use crate::economy::{Progression, Reward};

impl Game {
    /// Call it once a frame, then play the ticks that it returns. It pays any time away itself.
    pub fn pass_time(&mut self, frame: Frame) -> DueTicks {
        let pace = if frame.time_scale > 0.0 { frame.pace } else { Pace::Paused };
        // With no court there is no rally to spoil, and the host has earned for all of `delta`.
        let (due, seconds_away) =
            self.clock.frame(Frame { pace, ..frame }, self.activity(pace), self.has_court);
        self.pay_gap(seconds_away);
        due
    }

    /// Pays any time away without waiting for a frame. A quit can be the first thing after a sleep.
    pub fn observe_time(&mut self, now: f64, pace: Pace) {
        let seconds_away = self.clock.observe(now, self.activity(pace));
        self.pay_gap(seconds_away);
    }

    /// Unix seconds, as of the last frame.
    pub fn now(&self) -> i64 {
        self.clock.now()
    }

    /// Forgets the time since the clock was last read.
    pub fn restart_clock(&mut self, now: f64) {
        self.clock.restart(now);
    }

    /// Pays for the time since `last_quit_at`, and clears it. A stamp in the future pays nothing.
    pub fn collect_offline(&mut self, now: f64) -> Option<Reward> {
        if self.storage == Storage::ReadOnly {
            return None;
        }
        let stamp = std::mem::take(&mut self.state.progression.last_quit_at);
        let quit_at = Some(stamp).filter(|&stamp| stamp > 0)?;
        self.pay_absence((now as i64).saturating_sub(quit_at), now as i64)
    }

    /// The progress as a file should hold it, stamped with the time that it is paid up to.
    pub fn progression_to_save(&self, now: f64) -> Progression {
        let last_quit_at = self.clock.stamp().unwrap_or(now as i64);
        Progression { last_quit_at, ..self.progression().clone() }
    }

    pub fn max_offline_seconds(&self) -> i64 {
        self.max_offline_seconds
    }

    pub fn set_max_offline_seconds(&mut self, seconds: i64) -> Result<(), InvalidValue> {
        if seconds < 0 {
            let reason = format!("must be 0 or more, but is {seconds}");
            return Err(InvalidValue { field: "max_offline_seconds", reason });
        }
        self.max_offline_seconds = seconds;
        Ok(())
    }

    fn activity(&self, pace: Pace) -> Activity {
        let has_hand = self
            .paddle_setups()
            .any(|setup| setup.reads_keys() && !setup.steering.is_auto_play_on());
        match pace {
            Pace::Paused => Activity::Paused,
            Pace::Running if self.has_court && self.is_idle() && !has_hand => Activity::AutoPlay,
            Pace::Running | Pace::Waiting => Activity::Manual,
        }
    }

    fn pay_gap(&mut self, seconds_away: Option<i64>) {
        if let Some(seconds) = seconds_away.filter(|_| self.storage == Storage::Writable)
            && let Some(reward) = self.pay_absence(seconds, self.now())
        {
            self.state.away_pay = self.state.away_pay.saturating_add(reward.soul_earned);
            let balance = self.progression().soul_balance;
            self.events.extend([Event::BalanceChanged(balance), Event::TimeAway(reward)]);
        }
    }
}
