//! Opens the save and writes it, through the core's `Session`.

use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::game::{Event, Game, Storage, WishNews};
use idle_court_core::save::{Launch, Problem, RealDisk, Session};

use super::SaveManager;
use super::absences::AwayJob;
use super::idle_rate::RateJob;
use crate::support::convert::{describe, system_path};
use crate::support::engine::{defer, defer_free_during, is_being_freed};
use crate::support::signal::emit;
use crate::support::worker::Worker;

const GROUP: &str = "_idle_court_save_managers";

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    Yes,
    No,
}

pub struct OpenSave {
    pub session: Session,
    pub away_job: Option<AwayJob>,
    pub rate_job: Option<RateJob>,
    pub wish_job: Option<Worker<WishNews>>,
    pub has_had_frame: bool,
    pub is_second_copy: bool,
    pub is_closing: bool,
    /// What was found wrong with a file. Unlike a failed write, it stays true all session.
    pub found_problems: Vec<String>,
    pub has_told_conflict: bool,
}

impl SaveManager {
    /// Runs `body` on the open save, if there is one. No script may run inside it.
    pub(super) fn with_save<T>(
        this: &Gd<Self>,
        body: impl FnOnce(&mut OpenSave, &mut Game) -> T,
    ) -> Option<T> {
        let mut handle = this.clone();
        let Self { save, game, .. } = &mut *handle.bind_mut();
        save.as_mut().map(|save| game.write(|game| body(save, game)))
    }

    /// Safe after a signal. If a handler has closed the save, it has already been written.
    pub fn save_soon(this: &Gd<Self>) {
        if this.bind().save.is_some() {
            Self::write(this, Wait::No);
        }
    }

    /// The signals are deferred, because a parent connects in its `ready`, which runs after this node's.
    pub(super) fn open(this: &Gd<Self>) {
        Self::close_replaced_scenes(this);
        let (mut handle, game) = (this.clone(), this.bind().game.clone());
        let (path, now) = (system_path(&this.bind().save_path), game.now());
        // With no file to load, what a script has already put in `custom` stays.
        let own_fields = this.bind().progression_to_save().0.extra_fields;
        game.read_scene();
        let Launch { session, problem, reward, first_write } = game.write(|game| {
            game.progression_mut().extra_fields = own_fields.clone();
            Session::open(Box::new(RealDisk), path, game, now)
        });
        let is_news =
            |event: &Event| matches!(event, Event::ModeChanged { .. } | Event::BalanceChanged(_));
        let news = game.write(|game| game.take_events(is_news));

        let mut manager = handle.bind_mut();
        if game.read(|game| !Arc::ptr_eq(&game.progression().extra_fields, &own_fields)) {
            manager.progression.bind_mut().load_custom();
        }
        manager.save = Some(OpenSave {
            session,
            away_job: None,
            rate_job: None,
            wish_job: None,
            has_had_frame: false,
            is_second_copy: matches!(problem, Some(Problem::AlreadyRunning)),
            is_closing: false,
            found_problems: problem.iter().map(describe).collect(),
            has_told_conflict: false,
        });
        manager.problem = GString::new();
        let found = Some(manager.set_problem(None)).filter(|message| !message.is_empty());
        let failed = first_write.err().map(|problem| manager.set_problem(Some(&problem)));
        manager.start_on_new_progress();
        drop(manager);

        let opened_path = this.bind().save_path.clone();
        defer(this, move |this| {
            // A handler may change `save_path`, and a host must not pay this reward into another save.
            let is_still_open = || this.bind().save_path == opened_path;
            if is_still_open() {
                emit(this, "loaded", &[]);
            }
            Self::announce_modes(this, &news);
            Self::announce_edits(this);
            for message in found.into_iter().chain(failed).filter(|_| is_still_open()) {
                emit(this, "save_problem", vslice![message]);
            }
            if let Some(reward) = reward.filter(|_| is_still_open()) {
                Self::announce_absence(this, reward);
            }
        });
        game.publish();
    }

    pub(super) fn switch_file(this: &Gd<Self>, path: GString) {
        Self::close(this);
        let (mut handle, game) = (this.clone(), this.bind().game.clone());
        game.send_events_in_turn();
        // A handler may have freed this node, or set another path, which takes precedence.
        if this.is_queued_for_deletion() || this.bind().save.is_some() {
            return;
        }
        handle.bind_mut().save_path = path;
        game.read_scene();
        game.write(|game| {
            game.abandon_rally();
            game.load(Progression::new_game());
        });
        handle.bind_mut().progression.bind_mut().load_custom();
        // The balls' kinds must match the game before `open` reads the scene again.
        game.update_scene();
        Self::open(this);
    }

    /// Returns whether the save was written or, with `Wait::No`, queued.
    pub(super) fn write(this: &Gd<Self>, wait: Wait) -> bool {
        let now = Self::settle_time(this);
        let game = this.bind().game.clone();
        let prepare = this.bind().progression.bind().prepare_custom();
        let (outcome, is_closing) = Self::with_save(this, |save, game| {
            save.session.start_write(game.progression_to_save(now), Some(prepare), now);
            (if wait == Wait::Yes { save.session.finish_writes() } else { None }, save.is_closing)
        })
        .unwrap_or_default();
        defer_free_during(this, || {
            let is_saved = match outcome {
                Some(outcome) => Self::report_write(this, outcome),
                None => wait == Wait::No && game.read(Game::storage) == Storage::Writable,
            };
            // Half of a scene that is closing has left the tree, and its handlers would fail.
            if !is_closing {
                game.send_events_in_turn();
                Self::announce_edits(this);
            }
            is_saved
        })
    }

    pub(super) fn autosave(this: &Gd<Self>, delta: f64) {
        let now = this.bind().game.now();
        let polled = Self::with_save(this, |save, _| {
            (save.session.poll(), save.session.is_autosave_due(now, delta))
        });
        let Some((outcome, is_due)) = polled else { return };
        if let Some(outcome) = outcome {
            Self::report_write(this, outcome);
        }
        if is_due {
            Self::write(this, Wait::No);
        }
    }

    /// Brings the clock up to date and returns the time. A quit can be the first thing after a sleep.
    pub(super) fn settle_time(this: &Gd<Self>) -> f64 {
        let game = this.bind().game.clone();
        let (now, pace) = (game.now(), this.bind().pace());
        game.read_scene();
        game.write(|game| game.observe_time(now, pace));
        Self::with_save(this, |save, game| save.session.collect_gap(game));
        now
    }

    /// The second value is an error if the current `custom` could not be stored.
    pub(super) fn progression_to_save(&self) -> (Progression, Result<(), Problem>) {
        let now = self.game.now();
        let mut progression = self.game.read(|game| game.progression_to_save(now));
        let custom = self.progression.bind().prepare_custom()(&mut progression);
        (progression, custom)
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

    /// A scene that was swapped out with `queue_free` holds the save's lock until the frame ends.
    fn close_replaced_scenes(this: &Gd<Self>) {
        if !this.is_inside_tree() {
            return;
        }
        for node in this.get_tree().get_nodes_in_group(GROUP).iter_shared() {
            if is_being_freed(node.clone())
                && let Ok(old) = node.try_cast::<Self>()
            {
                defer_free_during(&old, || Self::close(&old));
            }
        }
        this.clone().add_to_group(GROUP);
    }
}
