use godot::prelude::*;
use idle_court_core::court::{Ball, BallKind};
use idle_court_core::economy::Abilities;
use idle_court_core::game::{Game, Holder};

use super::AbilityList;
use super::revision::mark_changed;
use crate::support::accessors::api_with_accessors;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtBallKind {
    #[export(range = (0.1, 10.0, 0.05, suffix = "×"))]
    #[var(get, set)]
    radius_scale: PhantomVar<f64>,
    #[export(range = (0.1, 10.0, 0.05, suffix = "×"))]
    #[var(get, set)]
    speed_scale: PhantomVar<f64>,
    #[export(range = (0.1, 10.0, 0.05, suffix = "×"))]
    #[var(get, set)]
    angle_scale: PhantomVar<f64>,
    #[export(range = (0.1, 10.0, 0.05, suffix = "×"))]
    #[var(get, set)]
    arc_scale: PhantomVar<f64>,
    #[export(range = (0.0, 100.0, 0.05, or_greater, suffix = "×"))]
    #[var(get, set)]
    worth: PhantomVar<f64>,
    #[export]
    #[var(set)]
    #[init(val = Color::TRANSPARENT_WHITE)]
    pub color: Color,
    #[export]
    #[init(val = AbilityList::of("CourtBallKind"))]
    pub abilities: AbilityList,
    pub values: BallKind,
    base: Base<Resource>,
}

api_with_accessors! {
    impl CourtBallKind {
        properties {
            radius_scale: f64 = radius_scale;
            speed_scale: f64 = speed_scale;
            angle_scale: f64 = angle_scale;
            arc_scale: f64 = arc_scale;
            worth: f64 = worth;
        }

        #[func]
        fn set_color(&mut self, color: Color) {
            self.color = color;
            mark_changed(&mut self.base_mut());
        }
    }
}

impl CourtBallKind {
    pub fn set_values(&mut self, values: BallKind) {
        if let Err(invalid) = values.check_ranges() {
            return godot_error!("CourtBallKind: {invalid}.");
        }
        self.values = values;
        mark_changed(&mut self.base_mut());
    }
}

/// Everything about a kind that the game uses.
#[derive(Default, PartialEq)]
pub struct Kind {
    pub values: BallKind,
    abilities: Abilities,
}

impl Kind {
    pub fn of(resource: Option<&Gd<CourtBallKind>>) -> Self {
        let kind = resource.map(Gd::bind);
        kind.map(|kind| Self { values: kind.values, abilities: kind.abilities.values() })
            .unwrap_or_default()
    }

    pub fn in_game(game: &Game, ball: &Ball) -> Self {
        let abilities = game.abilities_of(Holder::Ball(ball.id)).cloned().collect();
        Self { values: ball.kind, abilities }
    }
}
