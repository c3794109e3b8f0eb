//! Runs the idle rate's study on a background thread.

use godot::prelude::*;
use idle_court_core::game::{Fingerprint, Game, Storage};
use idle_court_core::study::RateStudy;

use super::SaveManager;
use super::saving::Wait;
use crate::nodes::court::Court;
use crate::support::engine::defer_free_during;
use crate::support::worker::Worker;

pub struct RateJob {
    court: Fingerprint,
    worker: Worker<f64>,
}

impl SaveManager {
    pub(super) fn run_rate_study(this: &Gd<Self>) {
        let wanted = this.bind().game.write(Game::wanted_study);
        Self::keep_studying(this, wanted);
        let is_finished =
            Self::with_save(this, |save, _| Some(save.rate_job.as_ref()?.worker.is_finished()));
        if is_finished.flatten() == Some(true) && Self::finish_study(this) {
            Self::write(this, Wait::No);
        }
    }

    /// Starts the study that a quit must wait for, and returns whether there is one.
    pub(super) fn start_urgent_study(this: &Gd<Self>) -> bool {
        let game = this.bind().game.clone();
        if game.read(Game::storage) != Storage::Writable {
            return false;
        }
        game.read_scene();
        let wanted = game.write(Game::urgent_study);
        wanted.is_some() && Self::keep_studying(this, wanted)
    }

    /// Waits for the study in progress. Returns whether it replaced a stale rate.
    pub(super) fn finish_study(this: &Gd<Self>) -> bool {
        let job = Self::with_save(this, |save, _| save.rate_job.take()).flatten();
        job.is_some_and(|RateJob { court, worker }| {
            let per_minute = worker.into_result();
            this.bind().game.write(|game| game.finish_study(court, per_minute))
        })
    }

    /// Starts or continues the study of `wanted`, and cancels any other. Returns whether it is running.
    fn keep_studying(this: &Gd<Self>, wanted: Option<Fingerprint>) -> bool {
        let Some(job) = Self::with_save(this, |save, _| save.rate_job.take()) else { return false };
        let job = job
            .filter(|job| Some(job.court) == wanted)
            .or_else(|| Self::start_study(this, wanted?));
        let is_running = job.is_some();
        Self::with_save(this, |save, _| save.rate_job = job);
        is_running
    }

    fn start_study(this: &Gd<Self>, fingerprint: Fingerprint) -> Option<RateJob> {
        let court = this.bind().get_court();
        if !court.iter().all(Court::has_valid_config) {
            return None;
        }
        let game = this.bind().game.clone();
        let mut study = game.read(|game| game.can_rally().then(|| RateStudy::new(game)))?.ok()?;
        // Sampling a scripted rule takes milliseconds, so reuse the shop's samples when they apply.
        if let Some(court) = court.filter(|court| !court.bind().has_venue_physics()) {
            let rule = court.bind().scripted_rule();
            study = defer_free_during(this, || study.with_rule(rule.as_ref()));
        }
        Some(RateJob {
            court: fingerprint,
            worker: Worker::start(0, |progress| study.play(progress)),
        })
    }
}
