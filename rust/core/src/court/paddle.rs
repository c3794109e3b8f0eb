//! A paddle's geometry: where it can move, when a ball touches it, and where it sends the ball.

use enum_map::Enum;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::direction;
use super::config::MAX_LENGTH;
use super::{Ball, Config, MAX_ANGLE, Sender, sweep};
use crate::TICK;
use crate::tunable::tunables;

/// Back-row paddles are thinner, so that the front two stand out.
const BACK_ROW_THICKNESS: f64 = 0.8;
/// The distance between rows, as a multiple of `paddle_thickness`. It leaves a gap between them.
const ROW_SPACING: f64 = 1.15;
/// Where each row waits, as a share of the bound's height. They differ so that all can be seen.
const HOME_HEIGHTS: [f64; 4] = [0.5, 0.75, 0.3, 0.95];

/// Chosen by whoever adds the paddle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PaddleId(pub u64);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Enum)]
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

    /// The side that a ball is heading for.
    pub(crate) fn ahead_of(ball: &Ball) -> Side {
        if ball.heading() < 0.0 { Side::Player } else { Side::Partner }
    }

    /// The sign of x on this side of the court.
    pub fn sign(self) -> f64 {
        self.pick(-1.0, 1.0)
    }

    fn pick<T>(self, player: T, partner: T) -> T {
        match self {
            Side::Player => player,
            Side::Partner => partner,
        }
    }
}

tunables! {
    /// How a friend differs from the config's partner. `pace` is added to `speed_per_hit`.
    PaddleModifiers {
        height_scale: 1.0, 0.1, 10.0;
        speed_scale: 1.0, 0.0, 10.0;
        angle_scale: 1.0, 0.0, 10.0;
        pace: 0.0, -MAX_LENGTH, MAX_LENGTH;
    }
}

/// The default is the front row, with the config's own numbers for its side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PaddleSlot {
    pub row: u8,
    pub modifiers: Option<PaddleModifiers>,
}

/// Derived from a side, a slot and a config. It is cached because every tick reads it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Body {
    pub size: DVec2,
    /// From the middle of the court.
    distance: f64,
    speed: f64,
    max_angle: f64,
    pub(crate) home_y: f64,
    min_y: f64,
    max_y: f64,
}

impl Body {
    pub fn new(side: Side, PaddleSlot { row, modifiers }: PaddleSlot, config: &Config) -> Self {
        let numbers = if modifiers.is_some() { Side::Partner } else { side };
        let modifiers = modifiers.unwrap_or_default();
        let height =
            numbers.pick(config.paddle_height, config.partner_height) * modifiers.height_scale;
        let thickness = config.paddle_thickness * if row == 0 { 1.0 } else { BACK_ROW_THICKNESS };
        let setback = f64::from(row) * ROW_SPACING * config.paddle_thickness;
        Self {
            size: DVec2::new(thickness, height),
            distance: config.paddle_x + setback.min(config.side_band_x - config.min_side_band_x()),
            speed: numbers.pick(config.paddle_speed, config.partner_speed) * modifiers.speed_scale,
            max_angle: numbers.pick(config.return_angle, config.partner_return_angle)
                * modifiers.angle_scale,
            home_y: -config.bound_height * HOME_HEIGHTS[usize::from(row) % HOME_HEIGHTS.len()],
            // A paddle too tall for the court stands on the floor.
            min_y: (config.ceiling_y() - config.ball_radius + height / 2.0).min(-height / 2.0),
            max_y: -height / 2.0,
        }
    }

    fn within_reach(&self, y: f64) -> f64 {
        y.clamp(self.min_y, self.max_y)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    pub id: PaddleId,
    pub side: Side,
    pub y: f64,
    /// The y at the start of the last tick, for interpolation.
    pub previous_y: f64,
    pub slot: PaddleSlot,
    #[serde(skip)]
    pub body: Body,
}

impl Paddle {
    pub(super) fn new(id: PaddleId, side: Side, slot: PaddleSlot, config: &Config) -> Self {
        let body = Body::new(side, slot, config);
        let y = body.within_reach(body.home_y);
        Self { id, side, y, previous_y: y, slot, body }
    }

    pub fn position(&self) -> DVec2 {
        DVec2::new(self.side.sign() * self.body.distance, self.y)
    }

    /// Interpolates from the start of the last tick (`blend` 0) to its end (1).
    pub fn blended_position(&self, blend: f64) -> DVec2 {
        self.position().with_y(self.y + (self.previous_y - self.y) * (1.0 - blend))
    }

    /// Who a ball comes from once this paddle returns it, if the player is not steering.
    pub(crate) fn as_sender(&self) -> Sender {
        if self.slot.row > 0 { Sender::BackRow } else { Sender::Other }
    }

    /// Recomputes `body` after a change of side, slot or config.
    pub(super) fn fit(&mut self, config: &Config) {
        self.body = Body::new(self.side, self.slot, config);
    }

    /// How far from its centre that ball's centre can pass and still be touched.
    pub(crate) fn half_span(&self, ball: &Ball) -> f64 {
        self.body.size.y / 2.0 + ball.radius
    }

    /// How far from the middle that ball's centre is when it touches the face.
    pub(super) fn contact_x(&self, ball: &Ball) -> f64 {
        self.body.distance - self.body.size.x / 2.0 - ball.radius
    }

    /// One tick's move toward `y`. `throttle` is the share of its top speed that it may use.
    pub(crate) fn move_toward(&mut self, y: f64, throttle: f64) {
        let stride = self.body.speed * throttle * TICK;
        self.previous_y = self.y;
        let step = (y - self.y).clamp(-stride, stride);
        self.y = self.body.within_reach(self.y + step);
    }

    /// When a ball touches the front, as a fraction of `travel`.
    pub(super) fn contact(&self, ball: &Ball, travel: DVec2) -> Option<f64> {
        let outward = self.side.sign();
        let is_short = (ball.position.x + travel.x) * outward < self.contact_x(ball);
        if is_short || travel.x * outward <= 0.0 {
            return None;
        }
        let from = ball.position - self.position();
        let half_thickness = self.body.size.x / 2.0;
        let half_spine = (self.body.size.y / 2.0 - half_thickness).max(0.0);
        sweep::point_capsule(from, travel, half_spine, half_thickness + ball.radius)
            .filter(|fraction| (from.x + travel.x * fraction) * outward < 0.0)
    }

    pub(super) fn return_direction(&self, ball: &Ball) -> DVec2 {
        let offset = ((ball.position.y - self.y) / self.half_span(ball)).clamp(-1.0, 1.0);
        let max_angle = (self.body.max_angle * ball.kind.angle_scale).min(MAX_ANGLE);
        direction(-self.side.sign(), offset * max_angle)
    }

    /// A negative `pace` never slows a ball below its serve speed.
    pub(super) fn return_speed(&self, ball: &Ball, config: &Config) -> f64 {
        let gain =
            config.speed_per_hit + self.slot.modifiers.map_or(0.0, |modifiers| modifiers.pace);
        let speed = ball.speed + gain * ball.speed_scale();
        speed.max(ball.speed.min(ball.serve_speed(config))).min(ball.max_speed(config))
    }
}
