//! A friend: an AI player who levels up through shared rallies.

use std::sync::Arc;

use super::{Abilities, Ability, Progression, check_abilities};
use crate::InvalidValue;
use crate::control::AiProfile;
use crate::court::PaddleModifiers;
use crate::tunable::check_range;

pub const MAX_FRIENDS: usize = 32;
/// Below 1, so that a flaw never disappears completely.
const MAX_MEND: f64 = 0.95;
/// An absence credits a twentieth of its hits, up to a tenth of a level. Otherwise friends would
/// level up mostly offline.
const AWAY_VOLLEYS_DIVISOR: i64 = 20;
const AWAY_LEVEL_DIVISOR: i64 = 10;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Friend {
    pub id: Arc<str>,
    pub modifiers: PaddleModifiers,
    /// At level 1.
    pub profile: AiProfile,
    /// The total volleys needed to reach level 2, level 3 and so on.
    pub level_volleys: Vec<i64>,
    /// The share of the remaining `flaw_chance` that each level removes.
    pub mend: f64,
    pub abilities: Abilities,
    /// The level at which they learn `abilities`.
    pub ability_level: usize,
}

impl Friend {
    pub fn check(&self) -> Result<(), InvalidValue> {
        if self.id.is_empty() {
            return Err(InvalidValue { field: "id", reason: "must not be empty".into() });
        }
        if !self.level_volleys.is_sorted() {
            let reason = "must be in rising order".into();
            return Err(InvalidValue { field: "level_volleys", reason });
        }
        self.modifiers.check_ranges()?;
        self.profile.check_ranges()?;
        check_abilities(&self.abilities)?;
        check_range("mend", self.mend, 0.0, MAX_MEND)
    }

    /// From 1 up.
    pub fn level(&self, progression: &Progression) -> usize {
        let volleys = progression.volleys_with(&self.id);
        1 + self.level_volleys.partition_point(|&needed| needed <= volleys)
    }

    /// Empty until they are learned.
    pub fn known_abilities(&self, progression: &Progression) -> &[Arc<Ability>] {
        if self.level(progression) >= self.ability_level { &self.abilities } else { &[] }
    }

    /// The volleys that an absence with `hits` credits at `level`. It is 0 at the top level.
    pub fn volleys_for_absence(&self, hits: i64, level: usize) -> i64 {
        let step = |level: usize| Some(*self.level_volleys.get(level.checked_sub(1)?)?);
        let span = step(level).map_or(0, |to| to.saturating_sub(step(level - 1).unwrap_or(0)));
        (hits / AWAY_VOLLEYS_DIVISOR).min(span / AWAY_LEVEL_DIVISOR).max(0)
    }

    pub fn profile_at(&self, level: usize) -> AiProfile {
        let levels = self.level_volleys.iter().take(level.saturating_sub(1));
        let flaw_chance =
            levels.fold(self.profile.flaw_chance, |chance, _| chance * (1.0 - self.mend));
        AiProfile { flaw_chance, ..self.profile }
    }
}
