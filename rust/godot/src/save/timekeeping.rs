//! Each frame, a SaveManager holds the wall clock against the court, and plays or pays the gap.

use godot::classes::{Engine, Time};
use godot::prelude::*;
use idle_court_core::progress::{Activity, Reward};
use idle_court_core::save::Writer;

use super::SaveManager;
use super::session::Wait;
use crate::court::Court;

impl SaveManager {
    pub(super) fn run_frame(this: &Gd<Self>) {
        Self::restore_mode(this);
        let time_scale = Engine::singleton().get_time_scale();
        // Slow motion is the host's choice, not lag.
        let delta = if time_scale > 0.0 { this.get_process_delta_time() / time_scale } else { 0.0 };
        let reward = Self::account_for_time(this, delta);

        let mut handle = this.clone();
        let mut manager = handle.bind_mut();
        let (now, court) = (manager.now(), manager.get_court());
        let Some(session) = &mut manager.session else { return };
        session.played_since_write += delta;
        let (backlog, is_due) = (session.timekeeper.take_backlog(), session.is_autosave_due(now));
        let outcome = session.writer.as_mut().and_then(Writer::poll);
        drop(manager);

        if let Some(court) = court.filter(|_| backlog > 0) {
            Court::catch_up(&court, backlog);
        }
        if let Some(outcome) = outcome {
            Self::report(this, outcome);
        }
        if is_due || reward.is_some() {
            Self::write(this, Wait::No);
        }
        Self::welcome(this, reward);
    }

    pub(super) fn collect_offline(this: &Gd<Self>) -> Option<Reward> {
        let manager = this.bind();
        if manager.is_read_only() {
            return None;
        }
        manager.progression.clone().bind_mut().values.collect_offline(manager.now() as i64)
    }

    /// Pays for the time since the last call if it was time away.
    pub(super) fn account_for_time(this: &Gd<Self>, simulated: f64) -> Option<Reward> {
        let activity = Self::activity(this);
        let mut handle = this.clone();
        let mut manager = handle.bind_mut();
        let now = manager.now();
        let session = manager.session.as_mut()?;
        let before = session.activity.replace(activity).unwrap_or(activity);
        let activity = if activity == Activity::Paused { activity } else { before };
        let seconds_away = session
            .timekeeper
            .observe(now, simulated, activity)
            .filter(|_| !session.is_read_only())?;
        manager.progression.bind_mut().values.pay_time_away(seconds_away)
    }

    pub(super) fn welcome(this: &Gd<Self>, reward: Option<Reward>) {
        Self::announce(this);
        if let Some(reward) = reward {
            this.signals().welcome_back().emit(reward.soul_earned, reward.seconds_away);
        }
    }

    fn activity(this: &Gd<Self>) -> Activity {
        let Some(court) = this.bind().get_court() else { return Activity::Manual };
        // Leaving the tree is not a pause: the court is often gone first when the game quits.
        let is_halted = court.is_inside_tree() && !court.can_process();
        if is_halted || !court.bind().running || Engine::singleton().get_time_scale() <= 0.0 {
            Activity::Paused
        } else if Self::player(this).is_some_and(|player| player.bind().auto_play.is_idle()) {
            Activity::AutoPlay
        } else {
            Activity::Manual
        }
    }

    pub(super) fn now(&self) -> f64 {
        Time::singleton().get_unix_time_from_system()
            + if self.clock_offset.is_finite() { self.clock_offset } else { 0.0 }
    }
}
