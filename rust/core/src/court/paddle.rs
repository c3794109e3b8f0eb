//! A paddle's body: where it can stand, what touches it, and where it sends a ball.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::direction;
use super::clamp::clamp;
use super::{Ball, Config, sweep};
use crate::TICK;

/// Chosen by whoever adds the paddle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PaddleId(pub u64);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Player = 0,
    Partner = 1,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Player, Side::Partner];

    pub fn other(self) -> Side {
        self.pick(Side::Partner, Side::Player)
    }

    /// The sign of x on this side of the court.
    pub fn sign(self) -> f64 {
        self.pick(-1.0, 1.0)
    }

    pub fn paddle_height(self, config: &Config) -> f64 {
        self.pick(config.paddle_height, config.partner_height)
    }

    pub(crate) fn paddle_speed(self, config: &Config) -> f64 {
        self.pick(config.paddle_speed, config.partner_speed)
    }

    fn pick<T>(self, player: T, partner: T) -> T {
        match self {
            Side::Player => player,
            Side::Partner => partner,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    pub id: PaddleId,
    pub side: Side,
    pub y: f64,
    /// Where the last tick began, for drawing between ticks.
    pub previous_y: f64,
}

impl Paddle {
    pub(super) fn new(id: PaddleId, side: Side, config: &Config) -> Self {
        let y = within_reach(config.home_y(), side, config);
        Self { id, side, y, previous_y: y }
    }

    pub fn position(&self, config: &Config) -> DVec2 {
        DVec2::new(self.side.sign() * config.paddle_x, self.y)
    }

    /// `blend` runs from where the last tick began (0) to where it ended (1).
    pub fn blended_position(&self, blend: f64, config: &Config) -> DVec2 {
        self.position(config).with_y(self.y + (self.previous_y - self.y) * (1.0 - blend))
    }

    /// How far from its centre that ball's centre can pass and still be touched.
    pub(crate) fn half_span(&self, ball: &Ball, config: &Config) -> f64 {
        self.side.paddle_height(config) / 2.0 + ball.radius
    }

    /// One tick's move. `throttle` is the share of its top speed that it may use.
    #[inline(always)]
    pub(crate) fn move_toward(&mut self, target_y: f64, throttle: f64, config: &Config) {
        let stride = self.side.paddle_speed(config) * throttle * TICK;
        self.previous_y = self.y;
        self.y = within_reach(clamp(target_y, self.y - stride, self.y + stride), self.side, config);
    }

    /// When a ball touches the front, as a fraction of `travel`.
    #[inline]
    pub(super) fn contact(&self, ball: &Ball, travel: DVec2, config: &Config) -> Option<f64> {
        let outward = self.side.sign();
        let is_short = (ball.position.x + travel.x) * outward < config.contact_x(ball.radius);
        if is_short || travel.x * outward <= 0.0 {
            return None;
        }
        let from = ball.position - self.position(config);
        let half_thickness = config.paddle_thickness / 2.0;
        let half_spine = (self.side.paddle_height(config) / 2.0 - half_thickness).max(0.0);
        sweep::point_capsule(from, travel, half_spine, half_thickness + ball.radius)
            .filter(|fraction| (from.x + travel.x * fraction) * outward < 0.0)
    }

    pub(super) fn return_direction(&self, ball: &Ball, config: &Config) -> DVec2 {
        let offset = ((ball.position.y - self.y) / self.half_span(ball, config)).clamp(-1.0, 1.0);
        let max_angle = self.side.pick(config.return_angle, config.partner_return_angle);
        direction(-self.side.sign(), offset * max_angle)
    }
}

/// A paddle too tall for the court stands on the floor.
#[inline(always)]
fn within_reach(y: f64, side: Side, config: &Config) -> f64 {
    let half_height = side.paddle_height(config) / 2.0;
    clamp(y, config.ceiling_y() - config.ball_radius + half_height, -half_height)
}
