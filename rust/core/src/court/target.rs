//! Circles that a ball in play passes through or bounces off.

use arrayvec::ArrayVec;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::ball::MAX_WORTH;
use super::config::MAX_LENGTH;
use super::{Ball, MAX_ANGLE, MAX_TARGETS, Sender, sweep};
use crate::InvalidValue;
use crate::tunable::check_range;

/// How far clear of a target a ball must get before it can hit it again. Without a gap, rounding
/// would turn one contact into several.
const CLEARANCE: f64 = 0.5;

/// Later targets in a chain pay as this one does.
pub const MAX_CHAIN: u32 = 10;

/// Some of a court's targets, by index.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct TargetSet(u64);

impl TargetSet {
    pub const ALL: Self = Self(u64::MAX);

    pub fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn set(&mut self, index: usize, is_in: bool) {
        self.0 = self.0 & !(1 << index) | u64::from(is_in) << index;
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn filter(self, targets: &[Target], is_kept: impl Fn(&Target) -> bool) -> Self {
        if self.is_empty() {
            return self;
        }
        // Testing every target, with no branch, is faster than finding the members.
        let add = |bits: u64, target| bits << 1 | u64::from(is_kept(target));
        Self(self.0 & targets.iter().rev().fold(0, add))
    }

    /// The members among `targets`, each with its index.
    pub fn among(self, targets: &[Target]) -> impl Iterator<Item = (usize, &Target)> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = rest.trailing_zeros() as usize;
            rest &= rest.wrapping_sub(1);
            Some((index, targets.get(index)?))
        })
    }

    /// The same targets, after the list has changed from `old` to `new`.
    pub fn moved(self, old: &[Target], new: &[Target]) -> Self {
        let mut moved = Self::default();
        for (index, target) in new.iter().enumerate() {
            moved.set(index, self.among(old).any(|(_, old)| old.id == target.id));
        }
        moved
    }
}

/// Chosen by whoever adds the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TargetId(pub u64);

/// The court only carries `worth` and `bonus_hits`, for the economy.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub id: TargetId,
    pub position: DVec2,
    pub radius: f64,
    pub worth: f64,
    pub bonus_hits: f64,
    /// Where an ability that aims sends a ball, in degrees above level.
    pub angle: f64,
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
            angle: 0.0,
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
        check_range("angle", self.angle, -MAX_ANGLE, MAX_ANGLE)?;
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
                && !ball.touching.has(index)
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
    /// How many different targets it has hit since it left a paddle, up to `MAX_CHAIN`.
    pub fn chain(&self) -> u32 {
        self.chained.0.count_ones().min(MAX_CHAIN)
    }

    /// Returns the target's place in the chain. A repeat counts as a first, so that a ball which
    /// rattles between two targets gains nothing.
    pub(super) fn add_to_chain(&mut self, index: usize) -> u32 {
        let is_repeat = self.chained.has(index);
        self.chained.set(index, true);
        if is_repeat { 1 } else { self.chain() }
    }

    pub(super) fn forget_cleared_targets(&mut self, targets: &[Target]) {
        for (index, target) in self.touching.among(targets) {
            let reach = target.radius + self.radius + CLEARANCE;
            if self.position.distance_squared(target.position) > reach * reach {
                self.touching.set(index, false);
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
