//! Takes each replay from the recorder to the disk, and from there to a script.

use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::replay::Replay;
use idle_court_core::save::{Problem, Replays, Slot};

use super::SaveManager;
use super::saving::Wait;
use crate::objects::court_replay::CourtReplay;
use crate::support::engine::defer_free_during;
use crate::support::signal::emit;

impl SaveManager {
    /// Call it after a load, as the new progress has different records to beat.
    pub(super) fn restart_recorder(&mut self) {
        let progression = self.game.read(|game| game.progression().clone());
        let save = self.save.as_mut().filter(|_| self.keeps_replays);
        let (recorder, problems) =
            save.map(|save| save.session.replays.recorder(&progression)).unzip();
        self.game.with(|shared| shared.attachments.recorder = recorder);
        problems.iter().flatten().for_each(|problem| self.report_lasting_problem(problem));
    }

    /// A replay longer than the saved record is ignored, so the save is written together with it.
    pub(super) fn save_recorded(this: &Gd<Self>) {
        if this.clone().bind_mut().take_recorded() {
            defer_free_during(this, || {
                Self::write(this, Wait::No);
                emit(this, "best_replay_changed", &[]);
            });
        }
    }

    /// Call it before the last write, to keep a recording that is still in progress.
    pub(super) fn finish_recording(&mut self) {
        self.game.with(|shared| {
            shared.attachments.recorder.as_mut().map(|each| each.stop(shared.game.now()))
        });
        self.take_recorded();
    }

    pub(super) fn keep_replay(&mut self, slot: Slot, replay: Replay) {
        if let Some(save) = self.save.as_mut().filter(|_| self.keeps_replays) {
            save.session.replays.keep(slot, replay);
        }
    }

    pub(super) fn find_replay(
        &mut self,
        find: impl FnOnce(&mut Replays, &Progression) -> Result<Option<Arc<Replay>>, Problem>,
    ) -> Option<Gd<CourtReplay>> {
        let progression = self.game.read(|game| game.progression().clone());
        let found = find(&mut self.save.as_mut()?.session.replays, &progression);
        found.map_err(|problem| self.report_lasting_problem(&problem)).ok()?.map(CourtReplay::of)
    }

    /// Returns whether the recorder had a finished replay.
    fn take_recorded(&mut self) -> bool {
        let (game, mut has_any) = (self.game.clone(), false);
        while let Some((mode, replay)) =
            game.with(|shared| shared.attachments.recorder.as_mut()?.take_replay())
        {
            self.keep_replay(Slot::Best(mode), replay);
            has_any = true;
        }
        has_any
    }
}
