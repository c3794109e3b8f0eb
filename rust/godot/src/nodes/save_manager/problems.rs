//! Tells the scene how each write went, and keeps `problem` up to date.

use godot::prelude::*;
use idle_court_core::save::Problem;

use super::SaveManager;
use crate::support::convert::describe;
use crate::support::engine::defer;
use crate::support::signal::emit;

impl SaveManager {
    /// Returns whether everything was saved.
    pub(super) fn report_write(this: &Gd<Self>, outcome: Result<(), Problem>) -> bool {
        if let Err(problem) = outcome {
            Self::report_problem(this, &problem);
            return problem.is_saved();
        }
        if !Self::report_new_conflict(this) {
            let message = this.bind().lasting_problem();
            this.clone().bind_mut().problem = GString::from(&message);
            emit(this, "saved", &[]);
        }
        true
    }

    /// Returns whether there was one to report.
    fn report_new_conflict(this: &Gd<Self>) -> bool {
        let has_conflict = this.bind().get_has_conflict();
        let was_told = (this.clone().bind_mut().save.as_mut())
            .is_none_or(|save| std::mem::replace(&mut save.has_told_conflict, has_conflict));
        if has_conflict && !was_told {
            let message = this.clone().bind_mut().set_problem(None);
            emit(this, "save_problem", vslice![message]);
        }
        has_conflict && !was_told
    }

    pub(super) fn report_problem(this: &Gd<Self>, problem: &Problem) {
        let message = this.clone().bind_mut().set_problem(Some(problem));
        emit(this, "save_problem", vslice![message]);
    }

    /// The signal is deferred, as this can happen at launch, before a parent has connected.
    pub(super) fn report_lasting_problem(&mut self, problem: &Problem) {
        if let Some(save) = &mut self.save {
            save.found_problems.push(describe(problem));
        }
        let message = self.set_problem(None);
        defer(&self.to_gd(), move |this| emit(this, "save_problem", vslice![message]));
    }

    /// Appends `problem` to the lasting ones, so that a failed write does not hide a damaged save.
    pub(super) fn set_problem(&mut self, problem: Option<&Problem>) -> GString {
        let latest = problem.map(describe).unwrap_or_default();
        let message = GString::from(format!("{} {latest}", self.lasting_problem()).trim());
        // A full disk fails every autosave; the log needs it once.
        if std::mem::replace(&mut self.problem, message.clone()) != message {
            godot_warn!("{message}");
        }
        message
    }

    /// The problems that a successful write does not clear.
    fn lasting_problem(&self) -> String {
        let found = self.save.iter().flat_map(|save| save.found_problems.clone());
        let conflict = self.get_has_conflict().then(|| describe(&Problem::Conflict));
        found.chain(conflict).collect::<Vec<_>>().join(" ")
    }
}
