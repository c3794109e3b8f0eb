//! A ball that is out: it falls, rolls to rest, floats back to the partner and waits to be served.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::{Ball, Phase};
use super::config::Config;
use crate::TICK;

/// 4.5 s. A ball that is still rolling or bouncing after this long is stopped.
const MAX_FALL_TICKS: u32 = 270;
const REST_TICKS: u32 = 18;
const RETURN_TICKS: u32 = 48;
/// Just under 6 s. Past this a ball is served without waiting for its turn.
const SERVE_DEADLINE: u32 = 350;
/// A rebound slower than this, in px/s, would be a jitter on screen; the ball rolls instead.
const MIN_BOUNCE_SPEED: f64 = 40.0;
const VENUE_END_BOUNCE: f64 = 0.35;
/// Limits a rebound from the venue's end: its speed is at most this times its distance to the band.
const MAX_REBOUND_RATE: f64 = 3.0;
/// How high the return floats above a straight line, as a share of the bound's height.
const RETURN_LIFT: f64 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Out {
    ticks: u32,
    stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Stage {
    Falling,
    Resting { until: u32 },
    Returning { from: DVec2, since: u32 },
    WithPartner,
}

impl Out {
    pub const MISSED: Self = Self { ticks: 0, stage: Stage::Falling };
    pub const WITH_PARTNER: Self = Self { ticks: 0, stage: Stage::WithPartner };

    pub fn returning(from: DVec2) -> Self {
        Self { ticks: 0, stage: Stage::Returning { from, since: 0 } }
    }

    pub fn is_with_partner(&self) -> bool {
        self.stage == Stage::WithPartner
    }

    pub fn is_overdue(&self) -> bool {
        self.ticks >= SERVE_DEADLINE
    }

    pub fn is_valid(&self) -> bool {
        self.ticks <= 2 * SERVE_DEADLINE
            && match self.stage {
                Stage::Returning { from, since } => from.is_finite() && since <= self.ticks,
                Stage::Resting { until } => until <= SERVE_DEADLINE,
                Stage::Falling | Stage::WithPartner => true,
            }
    }
}

impl Ball {
    pub(super) fn step_out(&mut self, mut out: Out, serve_point: DVec2, config: &Config) {
        out.ticks += 1;
        match out.stage {
            Stage::Falling => {
                self.fall(config);
                let has_stopped = self.velocity == DVec2::ZERO && self.position.y >= self.floor_y();
                if has_stopped || out.ticks >= MAX_FALL_TICKS {
                    self.velocity = DVec2::ZERO;
                    out.stage = Stage::Resting { until: out.ticks + REST_TICKS };
                }
            }
            Stage::Resting { until } if out.ticks >= until => {
                out.stage = Stage::Returning { from: self.position, since: out.ticks };
            }
            Stage::Resting { .. } => {}
            Stage::Returning { from, since } => {
                let time = f64::from(out.ticks - since) / f64::from(RETURN_TICKS);
                let eased = time * time * (3.0 - 2.0 * time);
                let lift = 4.0 * eased * (1.0 - eased) * RETURN_LIFT * config.bound_height;
                self.position = from.lerp(serve_point, eased);
                self.position.y = (self.position.y - lift).max(config.ceiling_y());
                if time >= 1.0 {
                    out.stage = Stage::WithPartner;
                }
            }
            Stage::WithPartner => self.position = serve_point,
        }
        self.phase = Phase::Out(out);
    }

    fn fall(&mut self, config: &Config) {
        let floor_y = self.floor_y();
        if self.position.y >= floor_y && self.velocity.y == 0.0 {
            let slowed = self.velocity.x.abs() - config.floor_friction * TICK;
            self.velocity.x = slowed.max(0.0).copysign(self.velocity.x);
        } else {
            self.velocity.y += config.gravity * TICK;
            self.velocity *= 1.0 - config.air_damping * TICK;
        }
        // An out ball must not drift back onto the court, so it slows as it nears the band.
        if self.velocity.x * self.position.x < 0.0 {
            let gap = (self.position.x.abs() - config.side_band_x - self.radius).max(0.0);
            let speed = self.velocity.x.abs().min(gap * MAX_REBOUND_RATE);
            self.velocity.x = speed.copysign(self.velocity.x);
        }
        self.position += self.velocity * TICK;

        if self.position.y > floor_y {
            self.position.y = floor_y;
            let rebound = self.velocity.y * config.floor_bounce;
            let min_rebound = MIN_BOUNCE_SPEED.max(config.gravity * TICK);
            self.velocity.y = if rebound > min_rebound { -rebound } else { 0.0 };
        }
        let end = config.venue_end_x(self.radius);
        if self.position.x.abs() > end {
            self.position.x = end.copysign(self.position.x);
            self.velocity.x = -(self.velocity.x * VENUE_END_BOUNCE).copysign(self.position.x);
        }
    }
}
