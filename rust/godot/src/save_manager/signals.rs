//! Turns the game's events into the SaveManager's signals.

use godot::prelude::*;
use idle_court_core::game::Event;

use super::SaveManager;
use super::saving::Wait;
use crate::shared_game::{Notice, View};

impl View for SaveManager {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::Event(Event::BalanceChanged(balance)) => Self::announce_balance(this, balance),
            Notice::Event(Event::RecordSet(best)) => this.signals().record_set().emit(best),
            Notice::Event(Event::TimeAway(reward)) => {
                Self::write(this, Wait::No);
                this.signals().welcome_back().emit(reward.soul_earned, reward.seconds_away);
            }
            // A handler of `loaded` that edits the progress must not hear `loaded` again.
            Notice::ProgressReplaced
                if { this.bind().save.is_some() && !this.bind().is_announcing_load } =>
            {
                Self::announce_load(this);
                Self::announce_edits(this);
            }
            _ => {}
        }
    }
}

impl SaveManager {
    fn announce_balance(this: &Gd<Self>, balance: i64) {
        if std::mem::replace(&mut this.clone().bind_mut().announced_balance, balance) != balance {
            this.signals().friendship_changed().emit(balance);
        }
    }

    /// For a balance that changed with no event: by a load, or by a script's own edit.
    pub(super) fn announce_edits(this: &Gd<Self>) {
        let balance = this.bind().game.read(|game| game.progression().soul_balance);
        Self::announce_balance(this, balance);
    }

    pub(super) fn announce_load(this: &Gd<Self>) {
        let mut handle = this.clone();
        this.bind().update_day();
        handle.bind_mut().restart_recorder();
        let was_announcing = std::mem::replace(&mut handle.bind_mut().is_announcing_load, true);
        this.signals().loaded().emit();
        handle.bind_mut().is_announcing_load = was_announcing;
    }
}
