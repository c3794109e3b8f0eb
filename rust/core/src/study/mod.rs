//! Simulates a fresh copy of a game with no input, and summarizes its rallies.

mod absence;
mod campaign;
mod rate;
mod report;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub use absence::{AwayStudy, PlayedAbsence};
pub use campaign::{Arrival, Campaign, DAY_SECONDS, Outcome, Plan, Step};
pub use rate::RateStudy;
pub use report::{HISTOGRAM_BARS, Report, Source, Verdict};

use crate::court::{self, ArcRule, CourtError, SampledRule};
use crate::game::{Event, Game};
use crate::{InvalidValue, TICKS_PER_SECOND};

/// A week. A report blocks its caller, so a mistyped length must not run for hours.
pub const MAX_STUDY_SECONDS: f64 = 7.0 * 24.0 * 3600.0;
/// The most ticks between checks of `Progress`.
const BATCH_TICKS: u64 = 4096;

/// Lets another thread watch a study, or stop it.
#[derive(Debug, Default)]
pub struct Progress {
    /// Ticks of a study, or steps of a campaign.
    pub done: AtomicU64,
    pub is_cancelled: AtomicBool,
}

trait Observer {
    fn on_batch(&mut self, _game: &Game) {}
    fn on_event(&mut self, _event: Event, _tick: u64) {}
}

impl Observer for () {}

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
        self.play_observed(progress, &mut ())
    }

    fn play_observed(&mut self, progress: &Progress, observer: &mut impl Observer) -> Report {
        let (game, rule) = (&mut self.game, self.rule.as_deref().map(|rule| rule as &dyn ArcRule));
        let (mut lengths, mut ticks, mut rally_began, mut longest_ticks) = (Vec::new(), 0, 0, 0);
        while ticks < self.ticks && !progress.is_cancelled.load(Relaxed) {
            observer.on_batch(game);
            game.play_through(BATCH_TICKS.min(self.ticks - ticks), rule, |event, now| {
                observer.on_event(event, now);
                if let Event::Court(court::Event::RallyEnded { volleys }) = event {
                    lengths.push(volleys);
                    longest_ticks = longest_ticks.max(now - rally_began);
                    rally_began = now;
                }
            });
            ticks = game.court().ticks();
            progress.done.store(ticks, Relaxed);
        }
        lengths.sort_unstable();
        let seconds = |ticks| ticks as f64 / f64::from(TICKS_PER_SECOND);
        let earned = game.progression();
        Report {
            balls: game.court().balls().len(),
            hits: earned.lifetime_hits as u64,
            longest: game.court().rally().volleys.max(lengths.last().copied().unwrap_or(0)),
            longest_seconds: seconds(longest_ticks.max(ticks - rally_began)),
            friendship_per_minute: earned.friendship() * 60.0 / seconds(ticks.max(1)),
            source: self.source,
            lengths,
        }
    }
}
