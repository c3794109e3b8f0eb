//! Simulates a fresh copy of a game with no input, and summarizes its rallies.

mod absence;
mod campaign;
mod log;
mod rate;
mod report;
mod search;
mod wish;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub use absence::{AwayStudy, PlayedAbsence};
pub use campaign::{Arrival, Builder, Building, Campaign, DAY_SECONDS, Finds, Outcome, Plan, Step};
pub use rate::RateStudy;
pub use report::{HISTOGRAM_BARS, Report, Source, Verdict};
pub use search::Aim;
pub use wish::WishStudy;

use crate::court::{ArcRule, CourtError, SampledRule};
use crate::game::{Event, Game};
use crate::{InvalidValue, TICKS_PER_SECOND};
use log::Log;

/// A week. A report blocks its caller, so a mistyped length must not run for hours.
pub const MAX_STUDY_SECONDS: f64 = 7.0 * 24.0 * 3600.0;
/// The ticks between calls of `Observer::on_batch`.
const BATCH_TICKS: u64 = 16 * STEP_TICKS;
/// The ticks between checks of `Progress`. A cancelled study runs on for this long.
const STEP_TICKS: u64 = 256;

/// Lets another thread watch a study, or stop it.
#[derive(Debug, Default)]
pub struct Progress {
    /// Ticks of a study, or steps of a campaign.
    pub done: AtomicU64,
    pub is_cancelled: AtomicBool,
}

trait Observer {
    fn on_batch(&mut self, _game: &Game) {}
    fn on_ticks(&mut self, _ticks: u64) {}
    fn on_event(&mut self, _event: Event, _tick: u64) {}
}

impl Observer for () {}

impl Observer for &AtomicU64 {
    fn on_ticks(&mut self, ticks: u64) {
        self.store(ticks, Relaxed);
    }
}

/// Can be sent to another thread. Equal studies give the same report.
#[derive(Clone, PartialEq)]
pub struct Study {
    game: Game,
    ticks: u64,
    rule: Option<Arc<SampledRule>>,
    source: Source,
}

impl Study {
    /// Studies `live.unattended_copy(auto_play)`.
    pub fn new(live: &Game, seconds: f64, auto_play: bool) -> Result<Self, CourtError> {
        if !(0.0..=MAX_STUDY_SECONDS).contains(&seconds) {
            let reason =
                format!("must be from 0 to {MAX_STUDY_SECONDS} (a week), but is {seconds}");
            return Err(InvalidValue { field: "seconds", reason }.into());
        }
        let ticks = (seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
        let game = live.unattended_copy(auto_play)?;
        let source = Source {
            is_new_game: !live.progression().has_bought_anything(),
            is_scripted: live.is_scripted(),
            is_stopped_by_script: live.is_scripted() && live.has_play_stopped(),
        };
        Ok(Self { game, ticks, rule: None, source })
    }

    /// As `new`, but uses the shop's arc rule for the venue.
    pub fn in_venue(live: &Game, seconds: f64, auto_play: bool) -> Result<Self, CourtError> {
        Ok(Self { rule: live.venue_rule(), ..Self::new(live, seconds, auto_play)? })
    }

    /// Samples `rule` into a table now, so that the study's thread never calls it. `None` selects the
    /// built-in rule.
    pub fn with_rule(mut self, rule: Option<&impl ArcRule>) -> Self {
        let top_speed = self.game.top_speed();
        self.rule = rule.map(|rule| Arc::new(SampledRule::new(rule, top_speed)));
        self
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn play(mut self, progress: &Progress) -> Report {
        self.play_observed(&progress.is_cancelled, &mut &progress.done)
    }

    fn play_observed(&mut self, is_cancelled: &AtomicBool, observer: &mut impl Observer) -> Report {
        let (game, rule) = (&mut self.game, self.rule.as_deref().map(|rule| rule as &dyn ArcRule));
        let (mut log, mut ticks) = (Log::default(), 0);
        while ticks < self.ticks && !is_cancelled.load(Relaxed) {
            if ticks.is_multiple_of(BATCH_TICKS) {
                observer.on_batch(game);
            }
            game.play_through(STEP_TICKS.min(self.ticks - ticks), rule, |event, game| {
                observer.on_event(event, game.court().ticks());
                log.add(event, game);
            });
            ticks = game.court().ticks();
            observer.on_ticks(ticks);
        }
        Report { source: self.source, ..log.finish(game) }
    }
}

/// As `Study::in_venue`, with its own seed, as one part of a longer job. Empty for a game that cannot be played.
fn sample(game: &Game, seconds: f64, seed: u64, progress: &Progress) -> Report {
    let Ok(mut study) = Study::in_venue(game, seconds, true) else { return Report::default() };
    study.game.reseed(seed);
    study.play_observed(&progress.is_cancelled, &mut ())
}
