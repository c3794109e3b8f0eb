use godot::prelude::*;
use idle_court_core::court::Target;

use crate::support::convert::to_core;

/// One of a venue's targets. The Court makes a CourtTarget from it.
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
}

impl CourtTargetSpot {
    pub fn values(&self) -> Target {
        Target {
            position: to_core(self.position),
            radius: self.radius,
            worth: 0.0,
            bonus_hits: self.bonus_hits,
            bounces: self.bounces,
            is_for_hand: self.for_hand,
            ..Target::default()
        }
    }
}
