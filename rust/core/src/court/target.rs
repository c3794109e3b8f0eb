//! A circle that a ball in play passes through or bounces off.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::MAX_WORTH;
use super::config::MAX_LENGTH;
use super::{Ball, sweep};
use crate::InvalidValue;
use crate::tunable::check_range;

/// How far clear of a target a ball must get before it can hit it again. Without a gap, rounding
/// would turn one contact into several.
const CLEARANCE: f64 = 0.5;

/// Chosen by whoever adds the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetId(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub id: TargetId,
    pub position: DVec2,
    pub radius: f64,
    /// The court only carries this, for the economy.
    pub worth: f64,
    pub bounces: bool,
    pub is_active: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            id: TargetId(0),
            position: DVec2::ZERO,
            radius: 24.0,
            worth: 1.0,
            bounces: false,
            is_active: true,
        }
    }
}

impl Target {
    pub fn check(&self) -> Result<(), InvalidValue> {
        for coordinate in self.position.to_array() {
            check_range("position", coordinate, -MAX_LENGTH, MAX_LENGTH)?;
        }
        check_range("radius", self.radius, 0.5, MAX_LENGTH)?;
        check_range("worth", self.worth, 0.0, MAX_WORTH)
    }
}

impl Ball {
    /// When it first touches the target at `index`, as a fraction of `travel`.
    pub(super) fn target_contact(
        &self,
        index: usize,
        target: &Target,
        travel: DVec2,
    ) -> Option<f64> {
        if !target.is_active || self.touching >> index & 1 == 1 {
            return None;
        }
        sweep::point_circle(self.position - target.position, travel, target.radius + self.radius)
    }

    pub(super) fn forget_cleared_targets(&mut self, targets: &[Target]) {
        if self.touching == 0 {
            return;
        }
        for (index, target) in targets.iter().enumerate() {
            if self.position.distance(target.position) > target.radius + self.radius + CLEARANCE {
                self.touching &= !(1 << index);
            }
        }
    }

    /// The way it leaves a target that it bounces off. One that is already leaving keeps its way.
    pub(super) fn rebound_direction(&self, target: &Target) -> DVec2 {
        let way = self.velocity / self.speed;
        let normal = (self.position - target.position).normalize_or(-way);
        if way.dot(normal) < 0.0 { way.reflect(normal).normalize_or(normal) } else { way }
    }
}
