//! Circles that a ball in play passes through or bounces off.

use arrayvec::ArrayVec;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::MAX_WORTH;
use super::clamp::clamp;
use super::config::MAX_LENGTH;
use super::{Ball, Config, MAX_TARGETS, Sender, indices, sweep};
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
    /// Only a ball that a hand sent can hit it. Such targets take turns, and a hit lights the next.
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
    /// Hits on the hand's targets so far, which say whose turn it is.
    turns: u32,
    /// Those that any ball can hit.
    #[serde(skip)]
    open: u64,
    /// The one for the hand whose turn it is.
    #[serde(skip)]
    lit: u64,
}

impl Targets {
    /// Call it after any change to `list`.
    pub fn refresh(&mut self) {
        let bits = |is_for_hand| {
            let targets = self.list.iter().enumerate();
            targets
                .filter(move |(_, target)| target.is_active && target.is_for_hand == is_for_hand)
                .map(|(index, _)| 1_u64 << index)
        };
        let turn = self.turns as usize % bits(true).count().max(1);
        (self.open, self.lit) = (bits(false).sum(), bits(true).nth(turn).unwrap_or(0));
    }

    pub fn is_lit(&self, index: usize) -> bool {
        (self.open | self.lit) >> index & 1 == 1
    }

    pub fn light_next(&mut self) {
        self.turns = self.turns.wrapping_add(1);
        self.refresh();
    }

    /// Those that this ball can hit now, with their indices.
    #[inline(always)]
    pub fn facing(&self, ball: &Ball) -> impl Iterator<Item = (usize, &Target)> + use<'_> {
        let lit = if ball.sender == Sender::Hand { self.lit } else { 0 };
        // A stalled ball passes through them, so that none can trap it.
        self.among(if ball.is_stalled() { 0 } else { (self.open | lit) & !ball.touching })
    }

    /// Those that this ball touches, or could come to hit before it next meets a paddle.
    #[inline(always)]
    pub fn ahead_of(&self, ball: &Ball) -> impl Iterator<Item = (usize, &Target)> + use<'_> {
        self.among(if ball.sender == Sender::Hand { u64::MAX } else { self.open | ball.touching })
    }

    #[inline(always)]
    fn among(&self, bits: u64) -> impl Iterator<Item = (usize, &Target)> {
        indices(bits).map_while(|index| Some((index, self.list.get(index)?)))
    }

    /// Whether a ball can fly for `seconds` with no thought of them.
    #[inline(always)]
    pub fn are_clear_of(&self, ball: &Ball, seconds: f64, config: &Config) -> bool {
        let reach =
            ball.radius + clamp(ball.speed, ball.max_speed(config), f64::MAX) * seconds + CLEARANCE;
        let is_far = |(_, target): (usize, &Target)| {
            ball.position.distance_squared(target.position) > (target.radius + reach).powi(2)
        };
        self.list.is_empty() || self.facing(ball).all(is_far)
    }
}

impl Ball {
    /// When it first touches `target`, as a fraction of `travel`.
    pub(super) fn target_contact(&self, target: &Target, travel: DVec2) -> Option<f64> {
        sweep::point_circle(self.position - target.position, travel, target.radius + self.radius)
    }

    #[inline(always)]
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
