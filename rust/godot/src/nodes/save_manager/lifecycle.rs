//! A SaveManager in the scene: its frames, and joining or leaving a Court's game.

use godot::classes::Engine;
use godot::prelude::*;
use idle_court_core::calendar::{self, TimeZone};
use idle_court_core::game::{Account, Frame, Game, Pace, Storage};

use super::SaveManager;
use crate::nodes::court::Court;
use crate::nodes::court_child::HasGame;
use crate::objects::shared_game::{SaveAttachments, SharedGame};
use crate::support::engine::{defer_free_during, find};

impl SaveManager {
    pub(super) fn on_ready(this: &Gd<Self>) {
        Self::stop_frames(this);
        // `process_frame` fires during a pause, which must be seen so that it is not taken for time
        // away. Unlike changing `process_mode`, this lets a script on this node pause as usual.
        let node = this.clone();
        let on_frame = Callable::from_linked_fn("on_frame", this, move |_| {
            if node.is_inside_tree() {
                defer_free_during(&node, || Self::run_frame(&node));
            }
        });
        if this.is_inside_tree() {
            this.get_tree().connect("process_frame", &on_frame);
            this.clone().bind_mut().on_frame = Some(on_frame);
        }
        Self::open(this);
    }

    pub(super) fn stop_frames(this: &Gd<Self>) {
        let on_frame = this.clone().bind_mut().on_frame.take();
        if let Some(on_frame) = on_frame {
            this.get_tree().disconnect("process_frame", &on_frame);
        }
    }

    /// The court keeps playing, but its progress is no longer saved.
    pub(super) fn on_free(this: &Gd<Self>) {
        Self::close(this);
        let manager = this.bind();
        manager.progression.clone().bind_mut().detach();
        manager.game.with(|shared| {
            shared.game.set_storage(Storage::None);
            shared.attachments.save_manager = None;
        });
    }

    fn run_frame(this: &Gd<Self>) {
        let court = this.bind().get_court();
        if court.is_none() {
            Self::move_to(this, None);
        }
        let (game, delta) = (this.bind().game.clone(), this.get_process_delta_time());
        // A court that is processing advances the clock itself.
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
        // Start no background threads in the first frame, which is the slowest to draw.
        if Self::with_save(this, |save, _| std::mem::replace(&mut save.has_had_frame, true))
            == Some(true)
        {
            Self::run_absences(this);
            Self::run_rate_study(this);
            Self::run_wish_study(this);
        }
        Self::save_recorded(this);
        Self::autosave(this, delta);
        Self::announce_edits(this);
    }

    /// Today's best resets at local midnight.
    pub(super) fn update_day(&self) {
        let day = calendar::day_number(&TimeZone::system(), self.game.now() as i64);
        self.game.write(|game| game.progression_mut().set_day(day));
    }

    pub(super) fn pace(&self) -> Pace {
        match self.get_court() {
            Some(court) => court.bind().pace(),
            None if self.base().is_inside_tree() && !self.base().can_process() => Pace::Paused,
            None => Pace::Running,
        }
    }

    pub fn join_for_preview(this: &Gd<Self>) {
        let court = this.bind().get_court();
        if court.as_ref().is_some_and(|court| !court.bind().game().is(&this.bind().game)) {
            this.clone().bind_mut().court_id = None;
            Self::move_to(this, court);
        }
    }

    /// Moves the progress, the shop and the clock to the game of `court`.
    pub(super) fn move_to(this: &Gd<Self>, court: Option<Gd<Court>>) {
        let (mut handle, court_id) = (this.clone(), court.as_ref().map(Gd::instance_id));
        if court_id == this.bind().court_id {
            return;
        }
        // A purchase just before the court leaves must still reach the idle rate.
        Self::start_urgent_study(this);
        let new = court
            .map_or_else(|| SharedGame::new(Game::without_court()), |court| court.bind().game());
        // A court earns for one SaveManager at a time.
        if let Some(other) =
            find::<Self>(new.with(|shared| shared.attachments.save_manager.map(|other| other.id)))
        {
            Self::move_to(&other, None);
        }
        let old = std::mem::replace(&mut handle.bind_mut().game, new.clone());
        handle.bind_mut().court_id = court_id;
        handle.bind_mut().progression.bind_mut().attach(new.clone());
        old.read_scene();
        new.read_scene();
        let (account, attachments): (Account, SaveAttachments) = old.with(|shared| {
            (shared.game.swap_account(Account::default()), std::mem::take(&mut shared.attachments))
        });
        new.with(|shared| {
            shared.game.swap_account(account);
            shared.attachments = attachments;
        });
        handle.bind_mut().restart_recorder();
        // Update both scenes before any signal handler runs.
        new.update_scene();
        old.publish();
        new.send_events_in_turn();
    }
}
