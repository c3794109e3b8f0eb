//! Circles that a ball in play passes through or bounces off.

use arrayvec::ArrayVec;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::MAX_WORTH;
use super::config::MAX_LENGTH;
use super::{Ball, MAX_TARGETS, Sender, sweep};
use crate::InvalidValue;
use crate::tunable::check_range;

/// How far clear of a target a ball must get before it can hit it again. Without a gap, rounding
/// would turn one contact into several.
const CLEARANCE: f64 = 0.5;

/// Chosen by whoever adds the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetId(pub u64);

/// The court only carries `worth` and `bonus_hits`, for the economy.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub id: TargetId,
    pub position: DVec2,
    pub radius: f64,
    pub worth: f64,
    pub bonus_hits: f64,
    pub bounces: bool,
    pub is_active: bool,
    /// Only a ball that the player returned manually hits it. Such targets take turns, and a hit lights the next.
    pub is_for_hand: bool,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            id: TargetId(0),
            position: DVec2::ZERO,
            radius: 24.0,
            worth: 1.0,
            bonus_hits: 0.0,
            bounces: false,
            is_active: true,
            is_for_hand: false,
        }
    }
}

impl Target {
    pub fn check(&self) -> Result<(), InvalidValue> {
        for coordinate in self.position.to_array() {
            check_range("position", coordinate, -MAX_LENGTH, MAX_LENGTH)?;
        }
        check_range("radius", self.radius, 0.5, MAX_LENGTH)?;
        check_range("worth", self.worth, 0.0, MAX_WORTH)?;
        check_range("bonus_hits", self.bonus_hits, 0.0, MAX_WORTH)
    }
}

/// A court's targets.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Targets {
    pub list: ArrayVec<Target, MAX_TARGETS>,
    /// How often a target for the hand has been hit. It decides which one is lit.
    turns: u32,
}

impl Targets {
    pub fn is_lit(&self, index: usize) -> bool {
        let target = &self.list[index];
        target.is_active && (!target.is_for_hand || self.lit_for_hand() == Some(index))
    }

    pub fn light_next(&mut self) {
        self.turns = self.turns.wrapping_add(1);
    }

    /// When the ball hits the target at `index`, as a fraction of `travel`.
    pub fn contact(&self, index: usize, ball: &Ball, travel: DVec2) -> Option<f64> {
        let target = &self.list[index];
        let from = ball.position - target.position;
        sweep::point_circle(from, travel, target.radius + ball.radius).filter(|_| {
            // A stalled ball passes through every target, so that none can trap it.
            !ball.is_stalled()
                && ball.touching & (1 << index) == 0
                && (!target.is_for_hand || ball.sender == Sender::Hand)
                && self.is_lit(index)
        })
    }

    fn lit_for_hand(&self) -> Option<usize> {
        let mut for_hand = (0..self.list.len())
            .filter(|&index| self.list[index].is_active && self.list[index].is_for_hand);
        for_hand.nth((self.turns as usize).checked_rem(for_hand.clone().count())?)
    }
}

impl Ball {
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
