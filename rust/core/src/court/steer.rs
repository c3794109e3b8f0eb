//! What an ability can do to a ball in play. None of it breaks the speed lock or the arc's cap.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::arc::Bend;
use super::ball::{Ball, Phase, direction};
use super::{Config, Paddle, Target};
use crate::TICK;

/// In degrees from level. A steeper ball would climb more than it travels, and a rally would crawl.
pub const MAX_ANGLE: f64 = 80.0;
const MAX_ANGLE_COSINE: f64 = 0.173_648_177_666_930_4;
pub(crate) const MIN_PACE: f64 = 0.1;
pub(crate) const MAX_PACE: f64 = 10.0;

/// How far a pull turns a ball in one tick, as the cosine and sine of that angle.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pull(DVec2);

impl Pull {
    pub fn new(degrees_a_second: f64) -> Option<Self> {
        (degrees_a_second > 0.0).then(|| Self(direction(1.0, degrees_a_second * TICK)))
    }
}

impl Ball {
    /// Whether abilities can act on it. Like targets, they let a stalled ball go.
    pub(crate) fn is_steerable(&self) -> bool {
        self.is_in_play() && !self.is_stalled()
    }

    /// Sends it `degrees` above level, toward the same side.
    pub(crate) fn aim(&mut self, degrees: f64, config: &Config) {
        self.set_course(direction(self.heading(), -degrees.clamp(-MAX_ANGLE, MAX_ANGLE)), config);
    }

    pub(crate) fn turn_by(&mut self, degrees: f64, config: &Config) {
        let above_level = libm::atan2(-self.velocity.y, self.velocity.x.abs()).to_degrees();
        self.aim(above_level + degrees, config);
    }

    /// One tick of turning toward `point`. It does nothing above the bound.
    pub(crate) fn pull(&mut self, point: DVec2, Pull(step): Pull) {
        if !matches!(self.phase, Phase::Straight) {
            return;
        }
        let (wanted, heading) = (point - self.position, self.heading());
        let (ahead, across) = (self.velocity.dot(wanted), self.velocity.perp_dot(wanted));
        if across.abs() * step.x > ahead.abs() * step.y {
            self.velocity = step.with_y(step.y.copysign(across)).rotate(self.velocity);
        } else if ahead > 0.0 {
            self.velocity = wanted.try_normalize().map_or(self.velocity, |way| way * self.speed);
        }
        // Otherwise the point is straight behind it, and rounding must not choose a side to curl to.
        if self.velocity.x * heading < MAX_ANGLE_COSINE * self.speed {
            self.velocity = direction(heading, MAX_ANGLE.copysign(self.velocity.y)) * self.speed;
        }
    }

    /// As `pull`, toward a target's centre, while the ball's own centre is inside it.
    pub(crate) fn pull_into(&mut self, target: &Target, pull: Pull) {
        if self.position.distance_squared(target.position) < target.radius * target.radius {
            self.pull(target.position, pull);
        }
    }

    /// Replaces the factor that abilities multiply its speed by.
    pub(crate) fn set_pace(&mut self, pace: f64, config: &Config) {
        let pace = pace.clamp(MIN_PACE, MAX_PACE);
        if pace == self.pace {
            return;
        }
        let (change, was_at_max) = (pace / self.pace, self.speed == self.max_speed(config));
        self.pace = pace;
        match self.phase {
            Phase::Out(_) | Phase::Stored => self.speed = self.serve_speed(config),
            // Rounding must not take a ball off its top speed.
            _ if was_at_max => self.change_speed(self.max_speed(config)),
            _ => self.change_speed(self.speed * change),
        }
    }

    /// An arc under way keeps its shape.
    fn change_speed(&mut self, speed: f64) {
        let change = speed / std::mem::replace(&mut self.speed, speed);
        if let Phase::Arc(Bend { climb, fall }) = &mut self.phase {
            (*climb, *fall) = (*climb * change * change, *fall * change * change);
        }
        self.velocity *= change;
        self.note_new_course();
    }

    /// Raises its speed to that of a serve, if it is slower.
    pub(crate) fn hurry(&mut self, config: &Config) {
        if self.is_in_play() && self.speed < self.serve_speed(config) {
            self.change_speed(self.serve_speed(config));
        }
    }

    /// Whether it has passed every paddle on its way out, and has a rescue left.
    pub(crate) fn can_be_rescued(&self, paddles: &[Paddle], config: &Config) -> bool {
        !self.was_rescued && self.position.x * self.heading() > self.last_paddle_x(paddles, config)
    }

    pub(crate) fn rescue(&mut self, config: &Config) {
        self.was_rescued = true;
        self.send(self.velocity * DVec2::new(-1.0, 1.0) / self.speed, config);
    }
}
