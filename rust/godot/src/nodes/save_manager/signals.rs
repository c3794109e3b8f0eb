//! Turns the game's events into the SaveManager's signals.

use godot::prelude::*;
use idle_court_core::economy::Reward;
use idle_court_core::game::Event;

use super::SaveManager;
use super::saving::Wait;
use crate::objects::shared_game::{Notice, View};
use crate::support::signal::{emit, is_emitting};

impl View for SaveManager {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::Event(Event::BalanceChanged(balance)) => Self::announce_balance(this, balance),
            Notice::Event(Event::BalanceFull) => this.clone().bind_mut().warn_of_full_balance(),
            Notice::Event(Event::RecordSet(best)) => emit(this, "record_set", vslice![best]),
            Notice::Event(Event::GapFound) => {
                Self::with_save(this, |save, game| save.session.collect_gap(game));
                // Write now, so that the conflict copy exists when the player is asked to choose.
                if this.bind().get_has_conflict() {
                    Self::write(this, Wait::Yes);
                }
            }
            Notice::Event(Event::TimeAway(reward)) => {
                Self::write(this, Wait::No);
                Self::announce_absence(this, reward);
            }
            Notice::ProgressReplaced if { this.bind().save.is_some() } => {
                // A `loaded` handler that edits the progress must not trigger `loaded` again.
                if !is_emitting(this.instance_id(), "loaded") {
                    Self::announce_load(this);
                }
                Self::announce_edits(this);
            }
            _ => {}
        }
    }
}

impl SaveManager {
    /// Emits for a balance or rate that changed without an event, such as by a script's direct edit.
    pub(super) fn announce_edits(this: &Gd<Self>) {
        let game = this.bind().game.clone();
        Self::announce_balance(this, game.read(|game| game.progression().soul_balance));
        let rate = game.read(|game| game.progression().idle_fp_per_minute);
        let before = std::mem::replace(&mut this.clone().bind_mut().announced_rate, rate);
        if before.to_bits() != rate.to_bits() {
            emit(this, "idle_rate_changed", vslice![rate]);
        }
    }

    pub(super) fn announce_absence(this: &Gd<Self>, reward: Reward) {
        emit(this, "time_away", vslice![reward.seconds_away]);
        // The save already marks this time as paid, so save again with whatever the handlers awarded.
        if this.has_connections("time_away") {
            Self::save_soon(this);
        }
        if reward.soul_earned > 0 {
            emit(this, "welcome_back", vslice![reward.soul_earned, reward.seconds_away]);
        }
    }

    pub(super) fn announce_load(this: &Gd<Self>) {
        this.clone().bind_mut().start_on_new_progress();
        emit(this, "loaded", &[]);
    }

    /// Passes on each change of mode among `events` that a script has not undone since.
    pub(super) fn announce_modes(this: &Gd<Self>, events: &[Event]) {
        let game = this.bind().game.clone();
        for &event in events {
            if let Event::ModeChanged { paddle, is_idle } = event
                && game.read(|game| game.is_paddle_idle(paddle)) == is_idle
            {
                game.notify_court(Notice::Event(event));
            }
        }
    }

    pub(super) fn start_on_new_progress(&mut self) {
        self.update_day();
        self.restart_recorder();
    }

    fn announce_balance(this: &Gd<Self>, balance: i64) {
        if std::mem::replace(&mut this.clone().bind_mut().announced_balance, balance) != balance {
            emit(this, "friendship_changed", vslice![balance]);
        }
    }

    fn warn_of_full_balance(&mut self) {
        if !std::mem::replace(&mut self.has_warned_of_full_balance, true) {
            godot_warn!(
                "SaveManager: soul_balance stops at {}, so some pay was not added.",
                i64::MAX
            );
        }
    }
}
