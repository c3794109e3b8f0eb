//! Simulates each paid absence on a background thread, and applies the result.

use godot::prelude::*;
use idle_court_core::court::Side;
use idle_court_core::economy::{Absence, AwayReport, MissCause};
use idle_court_core::game::Game;
use idle_court_core::save::Slot;
use idle_court_core::study::{AwayStudy, PlayedAbsence};

use super::SaveManager;
use super::saving::Wait;
use crate::nodes::court::Court;
use crate::objects::rally_study;
use crate::support::convert::to_strings;
use crate::support::engine::defer_free_during;
use crate::support::signal::emit;
use crate::support::worker::Worker;

/// Dropping it stops the job. The absence then stays in the save, to be played again.
pub struct AwayJob {
    absence: Absence,
    has_shop: bool,
    worker: Worker<Option<PlayedAbsence>>,
}

impl SaveManager {
    pub(super) fn run_absences(this: &Gd<Self>) {
        let state = Self::with_save(this, |save, game| {
            save.away_job.take_if(|job| !job.is_wanted(game));
            (save.away_job.is_none(), save.away_job.take_if(|job| job.worker.is_finished()))
        });
        let Some((has_no_job, finished)) = state else { return };
        if has_no_job {
            Self::start_absence(this);
        } else if let Some(played) = finished.and_then(|job| job.worker.into_result()) {
            defer_free_during(this, || Self::count_absence(this, played));
        }
    }

    /// `age` 0 is the newest.
    pub(super) fn away_report_at(&self, age: usize) -> Option<AwayReport> {
        self.game.read(|game| game.progression().absences.played.iter().rev().nth(age).cloned())
    }

    fn start_absence(this: &Gd<Self>) {
        let game = this.bind().game.clone();
        let Some(absence) = game.read(|game| game.next_absence().cloned()) else { return };
        let Some(court) = this.bind().get_court().filter(Court::has_valid_config) else { return };
        let study = game.read(|game| {
            let study = game.can_rally().then(|| AwayStudy::new(game, &absence))?.ok()?;
            let has_moved = game.venue().map_or("", |id| id) != study.venue();
            Some((study, has_moved, game.catalog().is_some()))
        });
        let Some((mut study, has_moved, has_shop)) = study else { return };
        // In the same venue, use the Court's rule. A script may have replaced the one the shop sampled.
        if !has_moved {
            let rule = court.bind().scripted_rule();
            study = defer_free_during(this, || study.with_rule(rule.as_ref()));
        }
        Self::with_save(this, |save, _| {
            let worker = Worker::start(0, |progress| study.play(progress));
            save.away_job = Some(AwayJob { absence, has_shop, worker });
        });
    }

    fn count_absence(this: &Gd<Self>, PlayedAbsence { report, replay }: PlayedAbsence) {
        let (game, slot) = (this.bind().game.clone(), Slot::of(&report));
        game.read_scene();
        if !game.write(|game| game.count_absence(report)) {
            return;
        }
        if let Some(replay) = replay {
            this.clone().bind_mut().keep_replay(slot, replay);
        }
        let report = this.bind().away_report_at(0).map(|report| to_dictionary(&report));
        game.update_scene();
        Self::write(this, Wait::No);
        emit(this, "away_played", vslice![report.unwrap_or_default()]);
    }
}

impl AwayJob {
    /// False after an import or a reset, or if a shop has opened since the job started without one.
    fn is_wanted(&self, game: &Game) -> bool {
        game.progression().absences.is_next(&self.absence)
            && (self.has_shop || game.catalog().is_none())
    }
}

pub(super) fn to_dictionary(report: &AwayReport) -> VarDictionary {
    let AwayReport { absence, miss, .. } = report;
    let friends = report.friends.iter().map(|gain| {
        vdict! {
            "id" => &*gain.id,
            "volleys" => gain.volleys,
            "level_before" => gain.level_before,
            "level" => gain.level,
        }
    });
    let side = |is_player| if is_player { Side::Player } else { Side::Partner } as i64;
    let cause = match miss.as_ref().map(|miss| miss.cause) {
        Some(MissCause::Flaw) => "flaw",
        Some(MissCause::Tired) => "tired",
        Some(MissCause::Plain) | None => "",
    };
    let mut toy_hits = VarDictionary::new();
    report.toy_hits.iter().for_each(|(toy, &hits)| toy_hits.set(&**toy, hits));
    let mut fields = rally_study::to_dictionary(&report.rallies);
    let more = vdict! {
        "left_at" => absence.left_at,
        "seconds_gone" => absence.seconds_gone,
        "seconds_away" => absence.seconds_away,
        "is_capped" => absence.is_capped(),
        "soul_earned" => absence.soul_earned,
        "climbs" => &PackedInt64Array::from(report.climbs.as_slice()),
        "longest_at" => report.longest_at,
        "dropped_side" => miss.as_ref().map_or(-1, |miss| side(miss.is_on_player_side)),
        "dropped_by" => miss.as_ref().map_or("", |miss| &miss.friend),
        "dropped_because" => cause,
        "friends" => &friends.collect::<Array<VarDictionary>>(),
        "venue" => &*report.venue,
        "toy_hits" => &toy_hits,
        "wishes" => &PackedInt64Array::from(report.wishes.as_slice()),
        "pages" => &to_strings(report.pages.iter().map(|id| id.to_string())),
    };
    fields.extend_dictionary(&more, true);
    fields
}
