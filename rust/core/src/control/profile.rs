//! Per-friend AI settings: which returns a friend prefers, and when they slip.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use crate::court::{Ball, Config, mark, marks_reached};
use crate::tunable::tunables;

/// sin 17°.
const STEEP_SINE: f64 = 0.29;
/// The chance of a slip when a rally has lasted twice `stamina`. It grows with the square of the
/// excess time, so every rally ends, but not at a predictable moment.
const TIRED_CHANCE: f64 = 0.1;

/// The balls that a friend may slip on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Enum)]
pub enum Flaw {
    #[default]
    High = 0,
    Low = 1,
    Fast = 2,
    Slow = 3,
    Steep = 4,
    Far = 5,
    Mark = 6,
}

/// A ball that has just started toward a paddle, and the rally that it is in.
pub(super) struct Reading<'a> {
    pub ball: &'a Ball,
    pub arrival_y: f64,
    pub paddle_y: f64,
    pub volleys: u64,
    pub config: &'a Config,
}

impl Flaw {
    pub(super) fn is_tested_by(self, reading: &Reading) -> bool {
        let &Reading { ball, arrival_y, paddle_y, volleys, config } = reading;
        let middling_speed = (config.serve_speed + config.max_speed) / 2.0 * ball.speed_scale();
        match self {
            Self::High => -arrival_y > config.bound_height,
            Self::Low => -arrival_y < config.bound_height / 4.0,
            Self::Fast => ball.is_at_max_speed(config),
            Self::Slow => ball.speed < middling_speed,
            Self::Steep => ball.velocity.y.abs() > STEEP_SINE * ball.speed,
            Self::Far => (arrival_y - paddle_y).abs() > config.bound_height / 2.0,
            Self::Mark => {
                let next = mark(marks_reached(volleys) + 1);
                volleys >= next - next / 10
            }
        }
    }
}

tunables! {
    /// `docs/reference.md` describes each field, under CourtFriend.
    AiProfile {
        loft: 0.0, -1.0, 1.0;
        spread: 1.0, 0.0, 1.0;
        flaw_chance: 0.05, 0.0, 1.0;
        slip_speed: 1.0, 0.0, 1.0;
        stamina: 360.0, 1.0, 1e9;
    }
    and {
        flaw: Flaw,
    }
}

impl AiProfile {
    pub(super) fn tired_chance(&self, rally_seconds: f64) -> f64 {
        let over = (rally_seconds / self.stamina - 1.0).max(0.0);
        (TIRED_CHANCE * over * over).min(1.0)
    }
}
