//! A SaveManager in the scene: its frames, and joining or leaving a Court's game.

use godot::classes::node::ProcessMode;
use godot::classes::{Engine, Time};
use godot::prelude::*;
use idle_court_core::game::{Account, Frame, Game, Pace, Storage};

use super::SaveManager;
use crate::court::Court;
use crate::court_child::HasGame;
use crate::engine::find;
use crate::shared_game::{SharedGame, Wiring};

impl SaveManager {
    pub(super) fn on_ready(this: &Gd<Self>) {
        let mut node = this.clone().upcast::<Node>();
        // It must see a pause to know that the player is not away.
        node.set_process_mode(ProcessMode::ALWAYS);
        node.set_process_internal(true);
        Self::open(this);
    }

    /// The court plays on as it is, and earns for nobody.
    pub(super) fn on_free(this: &Gd<Self>) {
        Self::close(this);
        let manager = this.bind();
        manager.progression.clone().bind_mut().detach();
        manager.game.with(|shared| {
            shared.game.set_storage(Storage::None);
            shared.wiring.save_manager = None;
        });
    }

    pub(super) fn run_frame(this: &Gd<Self>) {
        let court = this.bind().get_court();
        if court.is_none() {
            Self::move_to(this, None);
        }
        let (game, delta) = (this.bind().game.clone(), this.get_process_delta_time());
        // A court that gets frames keeps the time itself.
        if !court.is_some_and(|court| court.is_inside_tree() && court.can_process()) {
            let time_scale = Engine::singleton().get_time_scale();
            let frame = Frame { now: game.now(), delta, time_scale, pace: this.bind().pace() };
            game.write(|game| {
                let mut ticks = game.pass_time(frame).live;
                while ticks > 0 {
                    ticks -= game.play(ticks, &[], None);
                }
            });
            game.send_events_in_turn();
        }
        this.bind().update_day();
        Self::run_absences(this);
        Self::save_recorded(this);
        Self::autosave(this, delta);
        Self::announce_edits(this);
    }

    /// Today's best starts again at the player's own midnight.
    pub(super) fn update_day(&self) {
        let zone = Time::singleton().get_time_zone_from_system();
        let minutes_ahead = zone.get("bias").and_then(|bias| bias.try_to().ok()).unwrap_or(0_i64);
        let day = (self.game.now() as i64).saturating_add(60 * minutes_ahead).div_euclid(24 * 3600);
        self.game.write(|game| game.progression_mut().set_day(day));
    }

    pub(super) fn pace(&self) -> Pace {
        match self.get_court() {
            Some(court) => court.bind().pace(),
            None if self.base().is_inside_tree() && self.base().get_tree().is_paused() => {
                Pace::Paused
            }
            None => Pace::Running,
        }
    }

    /// Takes the progress, the shops and the clock to the game of `court`.
    pub(super) fn move_to(this: &Gd<Self>, court: Option<Gd<Court>>) {
        let (mut handle, court_id) = (this.clone(), court.as_ref().map(Gd::instance_id));
        if court_id == this.bind().court_id {
            return;
        }
        let new = court
            .map_or_else(|| SharedGame::new(Game::without_court()), |court| court.bind().game());
        // A court earns for one SaveManager at a time.
        if let Some(other) =
            find::<Self>(new.with(|shared| shared.wiring.save_manager.map(|other| other.id)))
        {
            Self::move_to(&other, None);
        }
        let old = std::mem::replace(&mut handle.bind_mut().game, new.clone());
        handle.bind_mut().court_id = court_id;
        handle.bind_mut().progression.bind_mut().attach(new.clone());
        old.read_scene();
        new.read_scene();
        let (account, wiring): (Account, Wiring) = old.with(|shared| {
            (shared.game.swap_account(Account::default()), std::mem::take(&mut shared.wiring))
        });
        new.with(|shared| {
            shared.game.swap_account(account);
            shared.wiring = wiring;
        });
        handle.bind_mut().restart_recorder();
        // Both scenes are right before either one's handlers run.
        new.update_scene();
        old.publish();
        new.send_events_in_turn();
    }
}
