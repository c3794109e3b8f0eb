//! Copies of a game that play with nobody at the keys, and the idle rate that follows from them.

use std::sync::Arc;
use std::thread;

use super::{Game, PaddleSetup};
use crate::control::{Controller, Steering};
use crate::court::{ArcRule, Ball, CourtError, SampledRule};
use crate::economy::{MAX_SAMPLE, usable_rate};
use crate::tunable::check_range;
use crate::{InvalidValue, TICKS_PER_SECOND};

/// An hour gives an income to about 5%, and takes a full court a thirtieth of a second.
const FORECAST_TICKS: u64 = 3600 * TICKS_PER_SECOND as u64;
/// A court with more balls plays for less time, so that a purchase never takes longer.
const FORECAST_BALLS: u64 = 4;

/// A copy, ready to be played to see what it earns.
#[derive(PartialEq)]
pub(super) struct Forecast {
    game: Game,
    rule: Option<Arc<SampledRule>>,
}

impl Game {
    /// Copies the config, the paddles, the targets and the balls that are not stored, but no motion,
    /// so the same seed gives the same run whenever it is asked for. The chase stands in for keys and
    /// scripts. Without `auto_play`, the player's paddle stands still instead.
    pub fn unattended_copy(&self, auto_play: bool) -> Result<Self, CourtError> {
        self.copy_with(auto_play, Ball::is_in_use)
    }

    /// The arc rule that the shop has for the venue in use.
    pub(crate) fn venue_rule(&self) -> Option<Arc<SampledRule>> {
        self.catalog()?.rules.get(self.venue()?).cloned()
    }

    /// For a host whose own upgrade has changed what idle time earns by this ratio.
    pub fn scale_idle_rate(&mut self, ratio: f64) -> Result<(), InvalidValue> {
        check_range("ratio", ratio, 0.0, MAX_SAMPLE)?;
        self.state.progression.rescale_idle_rate(ratio);
        Ok(())
    }

    /// `None` unless there is a rate to rescale, and the shop asks for that.
    pub(super) fn forecast(&self) -> Option<Forecast> {
        self.forecast_with(Ball::is_in_use)
    }

    pub(super) fn forecast_with(&self, has_ball: impl Fn(&Ball) -> bool) -> Option<Forecast> {
        let has_rate = usable_rate(self.progression().idle_fp_per_minute) > 0.0;
        if !(has_rate && self.has_court && self.catalog()?.rescales_idle_rate) {
            return None;
        }
        // An empty court earns nothing, and no ratio leads back from that. The first ball stands in.
        let balls = self.court().balls();
        let stand_in = balls.first().filter(|_| !balls.iter().any(&has_ball)).map(|ball| ball.id);
        let has_ball = |ball: &Ball| has_ball(ball) || Some(ball.id) == stand_in;
        Some(Forecast { game: self.copy_with(true, has_ball).ok()?, rule: self.venue_rule() })
    }

    /// Multiplies the idle rate by what the court now earns over what it earned `before`.
    pub(super) fn rescale_idle_rate(&mut self, before: Option<Forecast>) {
        let Some((before, after)) = before.and_then(|before| Some((before, self.forecast()?)))
        else {
            return;
        };
        if before == after {
            return;
        }
        let ratio = thread::scope(|scope| {
            let before = scope.spawn(|| before.income());
            after.income() / before.join().expect("a valid game plays without a panic")
        });
        if ratio.is_finite() && ratio > 0.0 {
            self.state.progression.rescale_idle_rate(ratio);
        }
    }

    fn copy_with(
        &self,
        auto_play: bool,
        has_ball: impl Fn(&Ball) -> bool,
    ) -> Result<Self, CourtError> {
        let mut game = Self::default();
        game.set_config(self.config())?;
        game.reseed(self.seed());
        let unattended = |setup: PaddleSetup| {
            let steering = if auto_play || !self.is_player(setup.id) {
                Steering { auto_play_chosen: true, ..setup.steering }
            } else {
                Steering { controller: Controller::Keys, ..Steering::default() }
            };
            PaddleSetup { steering, ..setup }
        };
        game.set_paddles(&self.paddle_setups().map(unattended).collect::<Vec<_>>())?;
        for ball in self.court().balls().iter().filter(|ball| has_ball(ball)) {
            game.change_court(|court| {
                court.insert_ball(court.balls().len(), ball.id)?;
                court.set_kind(ball.id, ball.kind)
            })?;
        }
        game.change_court(|court| court.set_targets(self.court().targets()))?;
        game.state.stillness.is_watched = self.state.stillness.is_watched;
        game.take_seats(&self.seats());
        Ok(game)
    }
}

impl Forecast {
    /// In friendship a tick.
    fn income(self) -> f64 {
        let Self { mut game, rule } = self;
        let balls = game.court().balls().len() as u64;
        let ticks = FORECAST_TICKS * FORECAST_BALLS / balls.max(FORECAST_BALLS);
        game.play_through(ticks, rule.as_deref().map(|rule| rule as &dyn ArcRule), |_, _| {});
        game.progression().friendship() / ticks as f64
    }
}
