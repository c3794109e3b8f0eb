//! An ability: when something happens, do something for a while. `game/abilities` runs them.

use std::sync::Arc;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use super::Effects;
use crate::InvalidValue;
use crate::court::{MAX_ANGLE, MAX_PACE, MIN_PACE};
use crate::tunable::check_range;

/// The most that one holder can have.
pub const MAX_ABILITIES: usize = 16;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Enum)]
pub enum Trigger {
    #[default]
    Hit = 0,
    Mark = 1,
    Target = 2,
    Timer = 3,
    LastChance = 4,
}

/// `docs/reference.md` describes each field, under CourtAbility.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    /// For messages, and to tell apart two abilities with the same numbers. It may be empty.
    pub name: Arc<str>,
    pub trigger: Trigger,
    pub every: f64,
    pub chance: f64,
    pub seconds: f64,
    pub effects: Effects,
    pub speed_scale: f64,
    pub pull: f64,
    pub aims: bool,
    pub turn: f64,
    pub sparks: i64,
    pub rescues: bool,
}

/// The same for equal abilities, on every machine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AbilityId(u64);

/// What one holder has.
pub type Abilities = Vec<Arc<Ability>>;

impl Default for Ability {
    fn default() -> Self {
        Self {
            name: Arc::default(),
            trigger: Trigger::default(),
            every: 1.0,
            chance: 1.0,
            seconds: 1.0,
            effects: Effects::default(),
            speed_scale: 1.0,
            pull: 0.0,
            aims: false,
            turn: 0.0,
            sparks: 0,
            rescues: false,
        }
    }
}

impl Ability {
    pub fn id(&self) -> AbilityId {
        let bytes = postcard::to_stdvec(self).expect("a Vec takes any ability");
        AbilityId(XxHash64::oneshot(0, &bytes))
    }

    pub fn check(&self) -> Result<(), InvalidValue> {
        check_range("every", self.every, 0.05, 1e6)?;
        check_range("chance", self.chance, 0.0, 1.0)?;
        check_range("seconds", self.seconds, 0.0, 3600.0)?;
        check_range("speed_scale", self.speed_scale, MIN_PACE, MAX_PACE)?;
        check_range("pull", self.pull, 0.0, 3600.0)?;
        check_range("turn", self.turn, 0.0, 2.0 * MAX_ANGLE)?;
        check_range("sparks", self.sparks as f64, 0.0, 8.0)?;
        self.effects.check()
    }

    pub(crate) fn has_lasting_part(&self) -> bool {
        self.speed_scale != 1.0 || self.pull > 0.0 || !self.effects.is_empty()
    }
}

pub fn check_ability_count(count: usize) -> Result<(), InvalidValue> {
    if count <= MAX_ABILITIES {
        return Ok(());
    }
    Err(InvalidValue { field: "abilities", reason: format!("can hold at most {MAX_ABILITIES}") })
}

pub(crate) fn check_abilities(abilities: &[Arc<Ability>]) -> Result<(), InvalidValue> {
    check_ability_count(abilities.len())?;
    abilities.iter().try_for_each(|ability| ability.check())
}
