//! Copies of a game that run with no input, for studies.

use std::sync::Arc;

use super::{Game, PaddleSetup};
use crate::control::{Controller, Steering};
use crate::court::{CourtError, SampledRule, Side};
use crate::economy::{GameConfig, Pay};

impl Game {
    /// Copies the config, paddles, targets, abilities and balls in use, but no motion, so the same
    /// seed always gives the same run. `Chase` replaces keys and scripts. Without `auto_play`, the
    /// player's paddle stays still instead.
    pub fn unattended_copy(&self, auto_play: bool) -> Result<Self, CourtError> {
        let mut game = Self::default();
        let config = self.steady_config();
        let unattended_seconds = self.unattended_seconds(&config.pay);
        game.set_config(GameConfig { pay: Pay { unattended_seconds, ..config.pay }, ..config })?;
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
        for ball in self.court().balls().iter().filter(|ball| ball.is_in_use()) {
            game.change_court(|court| {
                court.insert_ball(court.balls().len(), ball.id)?;
                court.set_kind(ball.id, ball.kind)
            })?;
        }
        game.change_court(|court| court.set_targets(self.court().targets()))?;
        game.take_seats(&self.seats());
        game.state.abilities = self.state.abilities.restarted();
        game.drop_stray_abilities();
        Ok(game)
    }

    /// The speed that an arc rule must be sampled up to.
    pub(crate) fn top_speed(&self) -> f64 {
        let (court, steady) = (self.court(), self.steady_config());
        let fastest = court.balls().iter().map(|ball| ball.kind.speed_scale).fold(1.0, f64::max);
        steady.court.max_speed * fastest * self.state.abilities.most_speed_gain(steady)
    }

    /// False until the court has a ball in use and a paddle on each side.
    pub fn can_rally(&self) -> bool {
        let court = self.court();
        court.balls_in_use() > 0
            && Side::BOTH.iter().all(|&side| court.first_paddle(side).is_some())
    }

    /// The arc rule that the shop has for the venue in use.
    pub(crate) fn venue_rule(&self) -> Option<Arc<SampledRule>> {
        self.catalog()?.rules.get(self.venue()?).cloned()
    }
}
