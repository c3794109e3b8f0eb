use godot::prelude::*;
use idle_court_core::control::{AiProfile, Flaw};
use idle_court_core::court::PaddleModifiers;
use idle_court_core::economy::Friend;

use super::AbilityList;
use crate::support::enums::EnumValue;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtFriend {
    #[export]
    id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export]
    #[init(val = AbilityList::of("CourtFriend"))]
    pub abilities: AbilityList,

    #[export_group(name = "Way of Playing")]
    #[export(range = (0.1, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = PaddleModifiers::default().height_scale)]
    height_scale: f64,
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = PaddleModifiers::default().speed_scale)]
    speed_scale: f64,
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = PaddleModifiers::default().angle_scale)]
    angle_scale: f64,
    #[export(range = (-100.0, 100.0, 1.0, or_greater, or_less, suffix = "px/s"))]
    #[init(val = PaddleModifiers::default().pace)]
    pace: f64,
    #[export(range = (-1.0, 1.0, 0.01))]
    #[init(val = AiProfile::default().loft)]
    loft: f64,
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = AiProfile::default().spread)]
    spread: f64,

    #[export_group(name = "Flaw")]
    #[export]
    #[var(get, set)]
    flaw: PhantomVar<EnumValue<Flaw>>,
    #[export(range = (0.0, 1.0, 0.001, suffix = "per ball"))]
    #[init(val = AiProfile::default().flaw_chance)]
    flaw_chance: f64,
    #[export(range = (0.0, 1.0, 0.01, suffix = "×"))]
    #[init(val = AiProfile::default().slip_speed)]
    slip_speed: f64,
    #[export(range = (1.0, 3600.0, 1.0, or_greater, suffix = "s"))]
    #[init(val = AiProfile::default().stamina)]
    stamina: f64,

    #[export_group(name = "Levels")]
    #[export]
    level_volleys: PackedInt64Array,
    #[export(range = (0.0, 0.95, 0.01))]
    #[init(val = 0.15)]
    mend: f64,
    #[export(range = (1.0, 20.0, 1.0, or_greater))]
    #[init(val = 1)]
    ability_level: i64,

    typed_flaw: Flaw,
}

#[godot_api]
impl CourtFriend {
    #[func]
    fn get_flaw_chance_at(&self, level: i64) -> f64 {
        self.values().profile_at(level.max(1) as usize).flaw_chance
    }

    #[func]
    fn get_flaw(&self) -> EnumValue<Flaw> {
        self.typed_flaw.into()
    }

    #[func]
    fn set_flaw(&mut self, flaw: EnumValue<Flaw>) {
        self.typed_flaw = flaw.get("CourtFriend: flaw").unwrap_or(self.typed_flaw);
    }
}

impl CourtFriend {
    pub fn values(&self) -> Friend {
        let Self { height_scale, speed_scale, angle_scale, pace, .. } = *self;
        let Self { loft, spread, flaw_chance, slip_speed, stamina, typed_flaw: flaw, .. } = *self;
        Friend {
            id: self.id.to_string().into(),
            modifiers: PaddleModifiers { height_scale, speed_scale, angle_scale, pace },
            profile: AiProfile { loft, spread, flaw_chance, slip_speed, stamina, flaw },
            level_volleys: self.level_volleys.to_vec(),
            mend: self.mend,
            abilities: self.abilities.values(),
            ability_level: self.ability_level.max(1) as usize,
        }
    }
}
