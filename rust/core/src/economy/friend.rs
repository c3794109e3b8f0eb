//! Someone who can play on the court, and what rallies together do for them.

use std::sync::Arc;

use super::Progression;
use crate::InvalidValue;
use crate::control::Manner;
use crate::court::Build;
use crate::tunable::check_range;

pub const MAX_FRIENDS: usize = 32;
/// A flaw is never wholly mended.
const MAX_MEND: f64 = 0.95;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Friend {
    pub id: Arc<str>,
    pub build: Build,
    /// At level 1.
    pub manner: Manner,
    /// The volleys together that each level after the first takes.
    pub level_volleys: Vec<i64>,
    /// The share of the flaw that each level takes away.
    pub mend: f64,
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
        self.build.check_ranges()?;
        self.manner.check_ranges()?;
        check_range("mend", self.mend, 0.0, MAX_MEND)
    }

    /// From 1 up.
    pub fn level(&self, progression: &Progression) -> usize {
        let volleys = progression.volleys_with(&self.id);
        1 + self.level_volleys.partition_point(|&needed| needed <= volleys)
    }

    pub fn manner_at(&self, level: usize) -> Manner {
        let levels = self.level_volleys.iter().take(level.saturating_sub(1));
        let flaw_chance =
            levels.fold(self.manner.flaw_chance, |chance, _| chance * (1.0 - self.mend));
        Manner { flaw_chance, ..self.manner }
    }
}
