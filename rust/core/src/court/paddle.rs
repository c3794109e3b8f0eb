//! A paddle's body: where it can stand, what touches it, and where it sends a ball.

use glam::DVec2;

use super::ball::direction;
use super::config::Config;
use super::limit::limit;
use super::sweep;
use crate::TICK;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Player = 0,
    Partner = 1,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Player, Side::Partner];

    pub fn other(self) -> Side {
        match self {
            Side::Player => Side::Partner,
            Side::Partner => Side::Player,
        }
    }

    /// The sign of x on this side of the court.
    pub fn sign(self) -> f64 {
        match self {
            Side::Player => -1.0,
            Side::Partner => 1.0,
        }
    }

    pub fn paddle_height(self, config: &Config) -> f64 {
        match self {
            Side::Player => config.paddle_height,
            Side::Partner => config.partner_height,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paddle {
    pub side: Side,
    pub y: f64,
    /// Where the last tick began, for drawing between ticks.
    pub previous_y: f64,
}

impl Paddle {
    pub fn new(side: Side, config: &Config) -> Self {
        let mut paddle = Self { side, y: 0.0, previous_y: 0.0 };
        paddle.y = paddle.within_reach(Self::home_y(config), config);
        paddle.previous_y = paddle.y;
        paddle
    }

    /// Where a paddle waits when there is no ball to play.
    pub(crate) fn home_y(config: &Config) -> f64 {
        -config.bound_height / 2.0
    }

    pub fn position(&self, config: &Config) -> DVec2 {
        DVec2::new(self.side.sign() * config.paddle_x, self.y)
    }

    /// How far from its centre a ball's centre can pass and still be touched.
    pub(crate) fn half_span(&self, config: &Config) -> f64 {
        self.side.paddle_height(config) / 2.0 + config.ball_radius
    }

    /// A paddle too tall for the court stands on the floor.
    #[inline]
    pub(crate) fn within_reach(&self, y: f64, config: &Config) -> f64 {
        let half_height = self.side.paddle_height(config) / 2.0;
        limit(y, config.ceiling_y() - config.ball_radius + half_height, -half_height)
    }

    #[inline]
    pub(crate) fn move_toward(&mut self, target_y: f64, speed: f64, config: &Config) {
        let stride = speed * TICK;
        self.previous_y = self.y;
        self.y = self.within_reach(limit(target_y, self.y - stride, self.y + stride), config);
    }

    /// When a ball travelling toward this side touches the front, as a fraction of `travel`.
    #[inline]
    pub(crate) fn contact(&self, from: DVec2, travel: DVec2, config: &Config) -> Option<f64> {
        let outward = self.side.sign();
        if (from.x + travel.x) * outward < config.contact_x() || travel.x == 0.0 {
            return None;
        }
        let from = from - self.position(config);
        let half_thickness = config.paddle_thickness / 2.0;
        let half_spine = (self.side.paddle_height(config) / 2.0 - half_thickness).max(0.0);
        sweep::point_capsule(from, travel, half_spine, half_thickness + config.ball_radius)
            .filter(|fraction| (from.x + travel.x * fraction) * outward < 0.0)
    }

    pub(crate) fn return_direction(&self, ball_y: f64, config: &Config) -> DVec2 {
        let offset = ((ball_y - self.y) / self.half_span(config)).clamp(-1.0, 1.0);
        let steepest = match self.side {
            Side::Player => config.return_angle,
            Side::Partner => config.partner_return_angle,
        };
        direction(-self.side.sign(), offset * steepest)
    }
}

/// A court has at most one paddle a side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Paddles([Option<Paddle>; 2]);

impl Paddles {
    pub const NONE: Self = Self([None; 2]);

    pub fn get(&self, side: Side) -> Option<&Paddle> {
        self.0[side as usize].as_ref()
    }

    pub fn seat(&mut self, side: Side) -> &mut Option<Paddle> {
        &mut self.0[side as usize]
    }
}
