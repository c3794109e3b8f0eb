//! Exports, imports, archived copies and conflict resolution.

use std::path::Path;

use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::save::{self, Problem, Summary};

use super::SaveManager;
use super::saving::Wait;
use crate::support::convert::system_path;
use crate::support::engine::defer_free_during;

#[godot_api(secondary)]
impl SaveManager {
    #[func(gd_self)]
    fn export_save(this: Gd<Self>, path: GString) -> bool {
        let path = system_path(&path);
        if !Self::require_open(&this, "export_save") {
            return false;
        }
        // An export onto the save itself must go through the lock and the conflict check.
        if save::is_same_file(&path, &system_path(&this.bind().save_path)) {
            return Self::write(&this, Wait::Yes) && !this.bind().get_has_conflict();
        }
        let (progression, custom) = this.bind().progression_to_save();
        let exported =
            this.bind().save.as_ref().map(|save| save.session.export(&path, &progression));
        let outcome = exported.unwrap_or(Ok(())).and(custom);
        outcome.map_err(|problem| Self::report_problem(&this, &problem)).is_ok()
    }

    #[func(gd_self)]
    fn import_save(this: Gd<Self>, path: GString) -> bool {
        let path = system_path(&path);
        let imported = save::import(&path).map_err(|problem| Self::report_problem(&this, &problem));
        imported.is_ok_and(|imported| {
            Self::require_open(&this, "import_save") && Self::replace(&this, imported, Some(&path))
        })
    }

    #[func(gd_self)]
    fn reset_progress(this: Gd<Self>) -> bool {
        Self::require_open(&this, "reset_progress")
            && Self::replace(&this, Progression::new_game(), None)
    }

    #[func]
    fn get_copies(&self) -> Array<VarDictionary> {
        let copies = save::list_copies(&system_path(&self.save_path));
        copies.iter().map(|(reason, copy)| to_dictionary(copy, reason.name())).collect()
    }

    #[func]
    fn get_other_save(&self) -> VarDictionary {
        let path = Some(system_path(&self.save_path)).filter(|_| self.get_has_conflict());
        let other = path.and_then(|path| Summary::read(&path));
        other.map(|other| to_dictionary(&other, "conflict")).unwrap_or_default()
    }

    #[func(gd_self)]
    fn resolve_conflict(this: Gd<Self>, keep_mine: bool) -> bool {
        if !this.bind().get_has_conflict() {
            return false;
        }
        defer_free_during(&this, || {
            let outcome = if keep_mine { Self::keep_mine(&this) } else { Self::take_theirs(&this) };
            outcome.map_err(|problem| Self::report_problem(&this, &problem)).is_ok()
                && !this.bind().get_has_conflict()
        })
    }
}

impl SaveManager {
    /// Swaps in `new`, once it and a copy of the current progress are on the disk.
    fn replace(this: &Gd<Self>, new: Progression, source: Option<&Path>) -> bool {
        let now = Self::settle_time(this);
        let game = this.bind().game.clone();
        // If `custom` cannot be stored, the copy gets the last value that could.
        let (old, _) = this.bind().progression_to_save();
        let outcome =
            Self::with_save(this, |save, game| save.session.replace(game, &old, new, source, now));
        let Some(outcome) = outcome else { return false };
        let is_replaced = outcome.as_ref().err().is_none_or(Problem::is_saved);
        defer_free_during(this, || {
            if is_replaced {
                Self::show_new_progress(this);
            }
            Self::report_write(this, outcome);
            game.send_events_in_turn();
            Self::announce_edits(this);
        });
        is_replaced
    }

    fn keep_mine(this: &Gd<Self>) -> Result<(), Problem> {
        Self::with_save(this, |save, game| save.session.keep_mine(game)).transpose()?;
        Self::write(this, Wait::Yes);
        Ok(())
    }

    fn take_theirs(this: &Gd<Self>) -> Result<(), Problem> {
        let now = Self::settle_time(this);
        let (mine, _) = this.bind().progression_to_save();
        let taken = Self::with_save(this, |save, game| save.session.take_theirs(game, &mine, now));
        let reward = taken.transpose()?.flatten();
        Self::show_new_progress(this);
        Self::write(this, Wait::Yes);
        if let Some(reward) = reward {
            Self::announce_absence(this, reward);
        }
        Ok(())
    }

    fn show_new_progress(this: &Gd<Self>) {
        let game = this.bind().game.clone();
        this.bind().progression.clone().bind_mut().load_custom();
        game.publish();
        Self::announce_load(this);
    }
}

fn to_dictionary(copy: &Summary, reason: &str) -> VarDictionary {
    let path = copy.path.to_string_lossy();
    vdict! { "path" => &*path, "reason" => reason, "time" => copy.time, "balance" => copy.balance }
}
