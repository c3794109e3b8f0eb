//! Drives the core's `Session`, and tells the scene how each write went.

use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::game::{Game, Storage};
use idle_court_core::save::{Launch, Problem, RealDisk, Session};

use super::SaveManager;
use super::absences::AwayJob;
use crate::convert::{describe, system_path};
use crate::engine::hold;

const GROUP: &str = "_idle_court_save_managers";

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    Yes,
    No,
}

pub struct OpenSave {
    pub session: Session,
    pub away_job: Option<AwayJob>,
    pub has_had_frame: bool,
    /// What was found wrong with a file. Unlike a failed write, it stays true all session.
    lasting_problem: String,
    /// Why the last write left `custom` out.
    custom_problem: Option<Problem>,
}

impl SaveManager {
    /// A handler of the purchase may have closed the save, and that wrote it.
    pub fn save_purchase(this: &Gd<Self>) {
        if this.bind().save.is_some() {
            Self::write(this, Wait::No);
        }
    }

    pub(super) fn open(this: &Gd<Self>) {
        Self::close_replaced_scenes(this);
        let (mut handle, game) = (this.clone(), this.bind().game.clone());
        let (path, now) = (system_path(&this.bind().save_path), game.now());
        let (before, _) = this.bind().progression_to_save();
        game.read_scene();
        let Launch { session, problem, reward, first_write } =
            game.write(|game| Session::open(Box::new(RealDisk), path, game, now));

        let mut manager = handle.bind_mut();
        // With no file to load, what a script has already put in `custom` stays.
        if game.read(|game| !Arc::ptr_eq(&game.progression().extra_fields, &before.extra_fields)) {
            manager.progression.bind_mut().load_custom();
        }
        let lasting_problem = problem.as_ref().map(describe).unwrap_or_default();
        manager.save = Some(OpenSave {
            session,
            away_job: None,
            has_had_frame: false,
            lasting_problem,
            custom_problem: None,
        });
        manager.problem = GString::new();
        let found = Some(manager.set_problem(None)).filter(|message| !message.is_empty());
        let failed = first_write.err().map(|problem| manager.set_problem(Some(&problem)));
        drop(manager);

        // A parent connects in its own `ready`, which comes after this one, so the news is deferred.
        for message in found.into_iter().chain(failed) {
            handle.call_deferred("emit_signal", vslice!["save_problem", message]);
        }
        if let Some(reward) = reward {
            handle.call_deferred(
                "emit_signal",
                vslice!["welcome_back", reward.soul_earned, reward.seconds_away],
            );
        }
        game.publish();
        Self::announce_load(this);
    }

    pub(super) fn close(this: &Gd<Self>) {
        if this.bind().save.is_some() {
            let mut handle = this.clone();
            handle.bind_mut().finish_recording();
            Self::write(this, Wait::Yes);
            handle.bind_mut().save = None;
            handle.bind_mut().restart_recorder();
            this.bind().game.write(|game| game.set_storage(Storage::Closed));
        }
    }

    pub(super) fn switch_file(this: &Gd<Self>, path: GString) {
        Self::close(this);
        let mut handle = this.clone();
        let mut manager = handle.bind_mut();
        manager.save_path = path;
        let game = manager.game.clone();
        drop(manager);
        game.read_scene();
        game.write(|game| {
            game.abandon_rally();
            game.load(Progression::new_game());
        });
        handle.bind_mut().progression.bind_mut().load_custom();
        // The config must match the game before `open` reads the scene again.
        game.update_scene();
        Self::open(this);
    }

    /// Whether the save is on the disk, or with `Wait::No` on its way.
    pub(super) fn write(this: &Gd<Self>, wait: Wait) -> bool {
        let (mut handle, game) = (this.clone(), this.bind().game.clone());
        let (now, pace) = (game.now(), this.bind().pace());
        game.read_scene();
        game.write(|game| game.observe_time(now, pace));
        let (progression, custom) = this.bind().progression_to_save();
        let outcome = handle.bind_mut().save.as_mut().and_then(|save| {
            save.custom_problem = custom.err();
            save.session.start_write(progression, now);
            if wait == Wait::Yes { save.session.finish_writes() } else { None }
        });
        hold(this, || {
            let is_saved = match outcome {
                Some(outcome) => Self::report_write(this, outcome),
                None => wait == Wait::No && game.read(Game::storage) == Storage::Writable,
            };
            game.send_events_in_turn();
            Self::announce_edits(this);
            is_saved
        })
    }

    pub(super) fn autosave(this: &Gd<Self>, delta: f64) {
        let (mut handle, now) = (this.clone(), this.bind().game.now());
        let polled = handle
            .bind_mut()
            .save
            .as_mut()
            .map(|save| (save.session.poll(), save.session.is_autosave_due(now, delta)));
        let Some((outcome, is_due)) = polled else { return };
        if let Some(outcome) = outcome {
            Self::report_write(this, outcome);
        }
        if is_due {
            Self::write(this, Wait::No);
        }
    }

    /// Swaps in other progress, once it and a copy of the present one are on the disk.
    pub(super) fn replace(this: &Gd<Self>, progression: Progression, label: &str) -> bool {
        let (mut handle, game) = (this.clone(), this.bind().game.clone());
        let (now, pace) = (game.now(), this.bind().pace());
        game.read_scene();
        let mut manager = handle.bind_mut();
        // If `custom` cannot be stored, the copy has the last one that could be.
        _ = manager.progression.bind_mut().store_custom();
        let Some(save) = &mut manager.save else { return false };
        save.custom_problem = None;
        let outcome = game.write(|game| {
            game.observe_time(now, pace);
            save.session.replace(game, progression, label, now)
        });
        let is_replaced = outcome.as_ref().err().is_none_or(Problem::is_saved);
        if is_replaced {
            manager.progression.bind_mut().load_custom();
        }
        drop(manager);
        hold(this, || {
            game.publish();
            if is_replaced {
                Self::announce_load(this);
            }
            Self::report_write(this, outcome);
            Self::announce_edits(this);
        });
        is_replaced
    }

    /// The second value is an error if `custom` could not be brought up to date in it.
    pub(super) fn progression_to_save(&self) -> (Progression, Result<(), Problem>) {
        let custom =
            self.progression.clone().bind_mut().store_custom().map_err(Problem::CustomNotSaved);
        let now = self.game.now();
        (self.game.read(|game| game.progression_to_save(now)), custom)
    }

    /// Writing before the file has been read would replace the player's progress with a new game.
    pub(super) fn require_open(this: &Gd<Self>, method: &str) -> bool {
        let is_open = this.bind().save.is_some();
        if !is_open {
            godot_error!(
                "SaveManager.{method} works only in a running scene, once the node is ready."
            );
        }
        is_open
    }

    pub(super) fn report_problem(this: &Gd<Self>, problem: &Problem) {
        let message = this.clone().bind_mut().set_problem(Some(problem));
        hold(this, || this.signals().save_problem().emit(&message));
    }

    /// The signal is deferred, as this can happen at launch, before a parent has connected.
    pub(super) fn report_lasting_problem(&mut self, problem: &Problem) {
        if let Some(save) = &mut self.save {
            save.lasting_problem =
                format!("{} {}", save.lasting_problem, describe(problem)).trim().into();
        }
        let message = self.set_problem(None);
        self.to_gd().call_deferred("emit_signal", vslice!["save_problem", message]);
    }

    /// Returns whether everything was saved.
    fn report_write(this: &Gd<Self>, outcome: Result<(), Problem>) -> bool {
        let mut handle = this.clone();
        let custom_problem =
            handle.bind_mut().save.as_mut().and_then(|save| save.custom_problem.take());
        if let Some(problem) = outcome.err().or(custom_problem) {
            Self::report_problem(this, &problem);
            return problem.is_saved();
        }
        let mut manager = handle.bind_mut();
        manager.problem = manager.lasting_problem().into();
        drop(manager);
        this.signals().saved().emit();
        true
    }

    /// A failed write must not hide the news that the save was damaged, so the message has both.
    fn set_problem(&mut self, problem: Option<&Problem>) -> GString {
        let latest = problem.map(describe).unwrap_or_default();
        let message = GString::from(format!("{} {latest}", self.lasting_problem()).trim());
        // A full disk fails every autosave; the log needs it once.
        if std::mem::replace(&mut self.problem, message.clone()) != message {
            godot_warn!("{message}");
        }
        message
    }

    fn lasting_problem(&self) -> &str {
        self.save.as_ref().map_or("", |save| &save.lasting_problem)
    }

    /// A scene that was swapped out with `queue_free` holds the save's lock until the frame ends.
    fn close_replaced_scenes(this: &Gd<Self>) {
        if !this.is_inside_tree() {
            return;
        }
        for node in this.get_tree().get_nodes_in_group(GROUP).iter_shared() {
            let mut lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
            if lineage.any(|node| node.is_queued_for_deletion())
                && let Ok(old) = node.try_cast::<Self>()
            {
                hold(&old, || Self::close(&old));
            }
        }
        this.clone().add_to_group(GROUP);
    }
}
