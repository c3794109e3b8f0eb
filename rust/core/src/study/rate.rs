//! The study behind the idle rate.

use super::{Progress, Study};
use crate::court::{ArcRule, CourtError};
use crate::economy::STUDIED_MINUTES;
use crate::game::Game;

/// The same for every study, so that the same court always has the same rate.
const SEED: u64 = 0x1d1e;
/// With more balls than this, the study simulates less time, so that its cost stays the same.
const FULL_LENGTH_BALLS: usize = 4;

/// Can be sent to another thread.
pub struct RateStudy(Study);

impl RateStudy {
    /// Uses the shop's arc rule for the venue.
    pub fn new(live: &Game) -> Result<Self, CourtError> {
        let balls = live.court().balls_in_use().max(FULL_LENGTH_BALLS);
        let seconds = 60.0 * STUDIED_MINUTES * FULL_LENGTH_BALLS as f64 / balls as f64;
        let mut study = Study::in_venue(live, seconds, true)?;
        study.game.reseed(SEED);
        Ok(Self(study))
    }

    /// As `Study::with_rule`.
    pub fn with_rule(self, rule: Option<&impl ArcRule>) -> Self {
        Self(self.0.with_rule(rule))
    }

    /// Returns the friendship per minute, for `Game::finish_study`.
    pub fn play(self, progress: &Progress) -> f64 {
        self.0.play(progress).friendship_per_minute
    }

    /// Runs `game.wanted_study()`, if any, on this thread and applies the result.
    pub fn catch_up(game: &mut Game) {
        if let Some(court) = game.wanted_study()
            && let Ok(study) = Self::new(game)
        {
            game.finish_study(court, study.play(&Progress::default()));
        }
    }
}
