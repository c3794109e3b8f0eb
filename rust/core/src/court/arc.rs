//! How hard a ball above the bound is bent back down.

use serde::{Deserialize, Serialize};

use super::Ball;
use super::config::MAX_LENGTH;
use crate::tunable::tunables;

/// sin 60°. A partial arc is never bent steeper than this, so that a return from high up crosses the
/// court instead of dropping straight down.
const MAX_PARTIAL_EXIT_SINE: f64 = 0.866;

/// Chooses the downward acceleration for one arc above the bound.
pub trait ArcRule {
    fn acceleration(&self, entry_upward_speed: f64) -> f64;
}

/// Whether this acceleration can bring a ball down. If not, the built-in rule is used.
pub fn is_usable_acceleration(acceleration: f64) -> bool {
    acceleration.is_finite() && acceleration > 0.0
}

tunables! {
    /// The built-in rule, and the cap that holds for every rule.
    Physics {
        arc_bend: 600.0, 1.0, 100.0 * MAX_LENGTH;
        arc_height_max: 120.0, 1.0, MAX_LENGTH;
    }
}

impl ArcRule for Physics {
    fn acceleration(&self, entry_upward_speed: f64) -> f64 {
        self.arc_bend.max(stopping(entry_upward_speed, self.arc_height_max))
    }
}

impl Physics {
    /// Raises a rule's `wanted` acceleration if the ball would otherwise pass `arc_height_max`.
    pub fn capped(&self, wanted: f64, entry_upward_speed: f64) -> f64 {
        if is_usable_acceleration(wanted) {
            wanted.max(stopping(entry_upward_speed, self.arc_height_max))
        } else {
            self.acceleration(entry_upward_speed)
        }
    }
}

/// The deceleration that brings `speed` to zero in exactly `distance`.
fn stopping(speed: f64, distance: f64) -> f64 {
    speed * speed / (2.0 * distance)
}

/// The downward acceleration on the way up and on the way down.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bend {
    pub climb: f64,
    pub fall: f64,
}

impl Bend {
    /// For a ball that crosses the bound. `climb` equals `fall`, so the exit mirrors the entry.
    pub fn whole(physics: &Physics, rule: &dyn ArcRule, ball: &Ball) -> Self {
        let upward_speed = -ball.velocity.y;
        let wanted = rule.acceleration(upward_speed) * ball.kind.arc_scale;
        let acceleration = physics.capped(wanted, upward_speed);
        Self { climb: acceleration, fall: acceleration }
    }

    /// For a ball hit, bumped or released `height` above the bound. A rising one must be under the cap.
    pub fn partial(physics: &Physics, height: f64, ball: &Ball) -> Self {
        let (vertical_speed, speed) = (ball.velocity.y, ball.speed);
        let upward = (-vertical_speed).max(0.0);
        let downward = vertical_speed.max(0.0);
        let usual = physics.acceleration(vertical_speed) * ball.kind.arc_scale;
        let climb = if upward > 0.0 {
            usual.max(stopping(upward, physics.arc_height_max - height))
        } else {
            usual
        };
        let apex = height + upward * upward / (2.0 * climb);
        let spare = (MAX_PARTIAL_EXIT_SINE * speed).powi(2) - downward * downward;
        Self { climb, fall: usual.min(spare.max(0.0) / (2.0 * apex)) }
    }
}

/// A lookup table of a rule's results, for threads that cannot call the rule itself.
#[derive(Debug, Clone, PartialEq)]
pub struct SampledRule {
    step: f64,
    answers: Vec<f64>,
}

impl SampledRule {
    /// A step of under 1 px/s at the default top speed.
    const SAMPLES: usize = 1024;

    pub fn new(rule: &dyn ArcRule, top_speed: f64) -> Self {
        let step = top_speed / Self::SAMPLES as f64;
        // No ball enters at zero speed, so the rule is not sampled there.
        let answers = (1..=Self::SAMPLES).map(|i| rule.acceleration(i as f64 * step));
        Self { step, answers: answers.collect() }
    }
}

impl ArcRule for SampledRule {
    fn acceleration(&self, entry_upward_speed: f64) -> f64 {
        let place = (entry_upward_speed / self.step - 1.0).clamp(0.0, (Self::SAMPLES - 1) as f64);
        let (below, above) = (self.answers[place as usize], self.answers[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }
}
