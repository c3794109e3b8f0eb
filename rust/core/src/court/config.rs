//! The tunables of one court, and what makes a set of them invalid.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BallKind, MAX_ANGLE, Physics};
use crate::InvalidValue;
use crate::tunable::tunables;

/// Far past any screen, and small enough that a sweep keeps sub-pixel precision.
pub(crate) const MAX_LENGTH: f64 = 100_000.0;

macro_rules! court_part {
    (court $rows:tt pay $_:tt) => {
        tunables! {
            /// Lengths are pixels and angles degrees. `docs/reference.md` describes each field.
            Config $rows
            and {
                miss_slows_all_balls: bool,
                keeps_first_ball: bool,
                physics: Physics,
                rack: Option<Rack>,
            }
        }
    };
}

crate::config_table!(court_part);

impl Config {
    pub fn check(&self) -> Result<(), InvalidValue> {
        self.check_ranges()?;
        self.physics.check_ranges()?;
        let refuse = |field, reason| Err(InvalidValue { field, reason });
        if self.side_band_x < self.min_side_band_x() {
            let min = self.min_side_band_x();
            let reason = format!("must be at least {min}, to lie behind the paddles (paddle_x)");
            return refuse("side_band_x", reason);
        }
        if self.bound_height < self.min_bound_height() {
            let min = self.min_bound_height();
            let reason = format!("must be at least {min}, to fit a ball (ball_radius) under it");
            return refuse("bound_height", reason);
        }
        if self.contact_x(self.ball_radius) < self.ball_radius {
            let reason = "leaves no room between the paddles for a ball (ball_radius)";
            return refuse("paddle_x", reason.into());
        }
        if self.max_speed < self.serve_speed {
            let reason = format!("must be at least serve_speed ({})", self.serve_speed);
            return refuse("max_speed", reason);
        }
        if self.rack.is_some_and(|rack| !rack.is_valid()) {
            return refuse("rack_area", "must be finite, with a positive size".into());
        }
        Ok(())
    }

    pub fn min_side_band_x(&self) -> f64 {
        self.paddle_x + self.paddle_thickness / 2.0
    }

    pub fn min_bound_height(&self) -> f64 {
        2.0 * self.ball_radius
    }

    /// The y that no ball's centre rises past.
    pub fn ceiling_y(&self) -> f64 {
        -(self.bound_height + self.physics.arc_height_max)
    }

    /// Where a paddle waits when there is no ball to play.
    pub(crate) fn home_y(&self) -> f64 {
        -self.bound_height / 2.0
    }

    /// A ball is never larger than fits under the bound and between the paddles.
    pub(super) fn radius_of(&self, kind: &BallKind) -> f64 {
        let room = self.bound_height.min(self.contact_x(0.0)) / 2.0;
        (self.ball_radius * kind.radius_scale).min(room.max(self.ball_radius))
    }

    /// How far from the middle a ball's centre is when it touches a paddle's face.
    pub fn contact_x(&self, radius: f64) -> f64 {
        self.paddle_x - self.paddle_thickness / 2.0 - radius
    }

    /// How far from the middle an out ball's centre can go.
    pub fn venue_end_x(&self, radius: f64) -> f64 {
        self.side_band_x + (self.run_off - radius).max(0.0)
    }
}

/// Where stored balls sit. A ball that is released inside it is stored.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rack {
    pub corner: DVec2,
    pub size: DVec2,
}

impl Rack {
    fn is_valid(&self) -> bool {
        self.corner.is_finite() && self.size.is_finite() && self.size.min_element() > 0.0
    }

    pub fn contains(&self, point: DVec2) -> bool {
        point.cmpge(self.corner).all() && point.cmple(self.corner + self.size).all()
    }

    pub(super) fn slot(&self, index: usize, slots: usize) -> DVec2 {
        self.corner + self.size * DVec2::new((index as f64 + 0.5) / slots as f64, 0.5)
    }
}
