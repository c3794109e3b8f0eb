//! A SaveManager's life: it opens the save, writes it, swaps it and closes it.

use godot::prelude::*;
use idle_court_core::court::Side;
use idle_court_core::progress::{Activity, Progression, Timekeeper};
use idle_court_core::save::{self, Problem, RealDisk, Store, Writer};

use super::SaveManager;
use super::save_manager::system_path;
use crate::court::Court;
use crate::paddle::Paddle;

const AUTOSAVE_SECONDS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    Yes,
    No,
}

pub(super) struct Session {
    /// `None` when the file must not be written.
    pub writer: Option<Writer>,
    pub timekeeper: Timekeeper,
    last_write_at: f64,
    pub played_since_write: f64,
    /// As of the last look. A stall is judged by this, not by the click that ended it.
    pub activity: Option<Activity>,
    /// What opening found. It stays true all session, unlike a failed write.
    opening_problem: GString,
}

impl Session {
    pub fn is_read_only(&self) -> bool {
        self.writer.is_none()
    }

    /// Either measure alone can stand still: the engine's in a stall, the wall's when it is set back.
    pub(super) fn is_autosave_due(&self, now: f64) -> bool {
        self.played_since_write.max(now - self.last_write_at) >= AUTOSAVE_SECONDS
    }
}

impl SaveManager {
    pub(super) fn open(this: &Gd<Self>) {
        let mut handle = this.clone();
        Self::take_over_from_old_scene(this);
        let opened = Store::open(Box::new(RealDisk), system_path(&this.bind().save_path));
        let problem =
            opened.problem.map(|problem| GString::from(&problem.to_string())).unwrap_or_default();
        let now = this.bind().now();
        handle.bind_mut().session = Some(Session {
            writer: opened.store.map(Writer::new),
            timekeeper: Timekeeper::new(now),
            last_write_at: now,
            played_since_write: 0.0,
            activity: None,
            opening_problem: problem.clone(),
        });
        if let Some(progression) = opened.progression {
            Self::adopt(this, progression);
        }
        let reward = Self::collect_offline(this);

        // A parent connects in its own `ready`, which comes after this one, so the news is deferred.
        if !problem.is_empty() {
            godot_warn!("{problem}");
            handle.call_deferred("emit_signal", vslice!["save_problem", problem]);
        }
        handle.bind_mut().problem = problem;
        // The reward is on the disk before the player hears of it, so a kill cannot bring it back.
        if let Some(Err(problem)) = Self::send_to_writer(this, Wait::Yes) {
            let message = Self::note(this, &problem);
            handle.call_deferred("emit_signal", vslice!["save_problem", message]);
        }
        if let Some(reward) = reward {
            handle.call_deferred(
                "emit_signal",
                vslice!["welcome_back", reward.soul_earned, reward.seconds_away],
            );
        }
        this.signals().loaded().emit();
    }

    /// A scene that was swapped out with `queue_free` holds the save's lock until the frame ends.
    fn take_over_from_old_scene(this: &Gd<Self>) {
        const GROUP: &str = "_idle_court_save_managers";
        for node in this.get_tree().get_nodes_in_group(GROUP).iter_shared() {
            let mut lineage = std::iter::successors(Some(node.clone()), |node| node.get_parent());
            if lineage.any(|node| node.is_queued_for_deletion())
                && let Ok(old) = node.try_cast::<Self>()
            {
                Self::close(&old);
            }
        }
        this.clone().upcast::<Node>().add_to_group(GROUP);
    }

    pub(super) fn close(this: &Gd<Self>) {
        Self::write(this, Wait::Yes);
        this.clone().bind_mut().session = None;
    }

    /// Whether the save is on the disk, or with `Wait::No` on its way.
    pub(super) fn write(this: &Gd<Self>, wait: Wait) -> bool {
        // A close request can be the first thing to happen after a long sleep.
        let reward = Self::account_for_time(this, 0.0);
        let is_saved = match Self::send_to_writer(this, wait) {
            Some(outcome) => Self::report(this, outcome),
            None => wait == Wait::No && !this.bind().is_read_only(),
        };
        Self::welcome(this, reward);
        is_saved
    }

    /// Swaps in other progress, once a copy of the present one is safe.
    pub(super) fn replace(this: &Gd<Self>, progression: Progression, archive_label: &str) -> bool {
        if this.bind().is_read_only() {
            let reason = this.bind().problem.clone();
            this.signals().save_problem().emit(&reason);
            return false;
        }
        let path = system_path(&this.bind().save_path);
        if let Err(problem) = save::archive(&path, archive_label, &Self::snapshot(this)) {
            Self::complain(this, &problem);
            return false;
        }
        Self::start_afresh(this, progression);
        this.signals().loaded().emit();
        Self::write(this, Wait::Yes);
        true
    }

    /// The progress as a file should hold it now.
    pub(super) fn snapshot(this: &Gd<Self>) -> Progression {
        let chosen = Self::player(this).map(|player| player.bind().auto_play.chosen);
        let manager = this.bind();
        let chosen = manager.mode_to_restore.or(chosen);
        let mut progression = manager.progression.clone();
        let values = &mut progression.bind_mut().values;
        values.auto_play = chosen.or(values.auto_play);
        let stamp = manager
            .session
            .as_ref()
            .map_or(manager.now() as i64, |session| session.timekeeper.stamp());
        Progression { last_quit_at: stamp, ..values.clone() }
    }

    pub(super) fn complain(this: &Gd<Self>, problem: &Problem) {
        let message = Self::note(this, problem);
        this.signals().save_problem().emit(&message);
    }

    fn note(this: &Gd<Self>, problem: &Problem) -> GString {
        let manager = this.bind();
        let opening = manager.session.as_ref().map(|session| &session.opening_problem);
        // A failed write must not hide the news that the save was damaged.
        let message =
            GString::from(format!("{} {problem}", opening.cloned().unwrap_or_default()).trim());
        drop(manager);
        // A full disk fails every autosave; the log needs it once.
        if std::mem::replace(&mut this.clone().bind_mut().problem, message.clone()) != message {
            godot_warn!("{message}");
        }
        message
    }

    pub(super) fn report(this: &Gd<Self>, outcome: Result<(), Problem>) -> bool {
        if let Err(problem) = outcome {
            Self::complain(this, &problem);
            return matches!(problem, Problem::NotBackedUp(_));
        }
        let lasting = this.bind().session.as_ref().map(|session| session.opening_problem.clone());
        this.clone().bind_mut().problem = lasting.unwrap_or_default();
        this.signals().saved().emit();
        true
    }

    fn send_to_writer(this: &Gd<Self>, wait: Wait) -> Option<Result<(), Problem>> {
        let snapshot = Self::snapshot(this);
        let mut handle = this.clone();
        let mut manager = handle.bind_mut();
        let now = manager.now();
        let session = manager.session.as_mut()?;
        (session.last_write_at, session.played_since_write) = (now, 0.0);
        let writer = session.writer.as_mut()?;
        writer.start(snapshot);
        if wait == Wait::Yes { writer.finish() } else { None }
    }

    /// The rally in the air belongs to the old progress, and must not set a record in the new.
    pub(super) fn start_afresh(this: &Gd<Self>, progression: Progression) {
        if let Some(mut court) = this.bind().get_court() {
            court.bind_mut().rules.abandon_rally();
        }
        Self::adopt(this, progression);
    }

    fn adopt(this: &Gd<Self>, progression: Progression) {
        this.clone().bind_mut().mode_to_restore = progression.auto_play;
        this.bind().progression.clone().bind_mut().values = progression;
        Self::restore_mode(this);
    }

    /// The court or its paddles may arrive after the save has loaded.
    pub(super) fn restore_mode(this: &Gd<Self>) {
        let Some(chosen) = this.bind().mode_to_restore else { return };
        if let Some(mut player) = Self::player(this) {
            this.clone().bind_mut().mode_to_restore = None;
            player.bind_mut().set_is_idle(chosen);
        }
    }

    pub(super) fn player(this: &Gd<Self>) -> Option<Gd<Paddle>> {
        let court = this.bind().get_court()?;
        Court::get_paddle(court, Side::Player as i64)
    }
}
