use godot::prelude::*;
use idle_court_core::court::Target;
use idle_court_core::economy::Spot;

use super::AbilityList;
use crate::support::convert::to_core;

/// One of a venue's or a toy's targets. The Court makes a CourtTarget from it.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtTargetSpot {
    #[export]
    position: Vector2,
    #[export(range = (0.5, 200.0, 0.5, or_greater, suffix = "px"))]
    #[init(val = Target::default().radius)]
    radius: f64,
    #[export(range = (0.0, 20.0, 0.05, or_greater, suffix = "hits"))]
    #[init(val = 1.0)]
    bonus_hits: f64,
    #[export]
    bounces: bool,
    #[export]
    for_hand: bool,
    #[export]
    #[init(val = AbilityList::of("CourtTargetSpot"))]
    pub abilities: AbilityList,
    #[export(range = (-80.0, 80.0, 0.5, suffix = "°"))]
    #[var(set)]
    angle: f64,
}

#[godot_api]
impl CourtTargetSpot {
    #[func]
    fn set_angle(&mut self, angle: f64) {
        match (Target { angle, ..Target::default() }).check() {
            Ok(()) => self.angle = angle,
            Err(invalid) => godot_error!("CourtTargetSpot: {invalid}."),
        }
    }
}

impl CourtTargetSpot {
    pub fn values(&self) -> Spot {
        Spot { target: self.target(), abilities: self.abilities.values() }
    }

    pub fn target(&self) -> Target {
        Target {
            position: to_core(self.position),
            radius: self.radius,
            worth: 0.0,
            bonus_hits: self.bonus_hits,
            angle: self.angle,
            bounces: self.bounces,
            is_for_hand: self.for_hand,
            ..Target::default()
        }
    }
}
