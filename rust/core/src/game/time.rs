//! Each wall-clock second is played, dropped or paid, exactly once.

use super::clock::Activity;
use super::{DueTicks, Event, Frame, Game, Pace, Storage};
use crate::InvalidValue;
use crate::economy::{Progression, Reward};
use crate::tunable::check_not_negative;

/// Time away, with the game open or closed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    pub seconds: i64,
    /// Unix seconds.
    pub ended_at: i64,
}

impl Game {
    /// Call it once a frame, then play the ticks that it returns.
    pub fn pass_time(&mut self, frame: Frame) -> DueTicks {
        let pace = if frame.time_scale > 0.0 { frame.pace } else { Pace::Paused };
        // With no court, do not skip stalls. There is no rally, and the host earns for all of `delta`.
        let (due, seconds_away) =
            self.clock.frame(Frame { pace, ..frame }, self.activity(pace), self.has_court);
        self.note_gap(seconds_away);
        due
    }

    /// Detects time away between frames, as a quit can be the first thing after the computer wakes.
    pub fn observe_time(&mut self, now: f64, pace: Pace) {
        let seconds_away = self.clock.observe(now, self.activity(pace));
        self.note_gap(seconds_away);
    }

    /// Unix seconds, as of the last frame.
    pub fn now(&self) -> i64 {
        self.clock.now()
    }

    /// Forgets the time since the clock was last read.
    pub fn restart_clock(&mut self, now: f64) {
        self.clock.restart(now);
    }

    /// The time away that has been found since the last call. `pay_gap` pays for it.
    pub fn take_gap(&mut self) -> Option<Gap> {
        self.gap.take()
    }

    pub fn pay_gap(&mut self, gap: Gap) {
        let reward = self.pay_absence(gap);
        self.events.push_back(Event::TimeAway(reward));
    }

    /// Loads saved progress, if any, and pays for the time since it was written.
    pub fn resume(&mut self, saved: Option<Progression>, now: f64) -> Option<Reward> {
        self.restart_clock(now);
        if let Some(progression) = saved {
            self.load(progression);
        }
        // This pay predates every snapshot. Keep it out of `away_gains`, or restoring another
        // machine's snapshot would add it.
        let gains = self.state.away_gains.clone();
        let reward = self.collect_offline(now);
        self.state.away_gains = gains;
        reward
    }

    /// Pays for the time since `last_quit_at`, and clears it. A timestamp in the future pays nothing.
    pub fn collect_offline(&mut self, now: f64) -> Option<Reward> {
        if self.storage == Storage::ReadOnly {
            return None;
        }
        let (stamp, ended_at) =
            (std::mem::take(&mut self.state.progression.last_quit_at), now as i64);
        (1..ended_at)
            .contains(&stamp)
            .then(|| self.pay_absence(Gap { seconds: ended_at - stamp, ended_at }))
    }

    /// The progress to save, with `last_quit_at` set to the time that has been played or paid up to.
    pub fn progression_to_save(&self, now: f64) -> Progression {
        let last_quit_at = self.clock.stamp().unwrap_or(now as i64);
        Progression { last_quit_at, ..self.progression().clone() }
    }

    pub fn max_offline_seconds(&self) -> i64 {
        self.max_offline_seconds
    }

    pub fn set_max_offline_seconds(&mut self, seconds: i64) -> Result<(), InvalidValue> {
        check_not_negative("max_offline_seconds", seconds)?;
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

    fn note_gap(&mut self, seconds_away: Option<i64>) {
        if let Some(seconds) = seconds_away.filter(|_| self.storage == Storage::Writable) {
            let seconds = seconds.saturating_add(self.gap.map_or(0, |earlier| earlier.seconds));
            self.gap = Some(Gap { seconds, ended_at: self.now() });
            self.events.push_back(Event::GapFound);
        }
    }
}
