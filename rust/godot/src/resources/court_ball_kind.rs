use godot::prelude::*;
use idle_court_core::court::BallKind;

use super::revision::mark_changed;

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
    pub values: BallKind,
    base: Base<Resource>,
}

#[godot_api]
impl CourtBallKind {
    #[func]
    fn get_radius_scale(&self) -> f64 {
        self.values.radius_scale
    }

    #[func]
    fn set_radius_scale(&mut self, radius_scale: f64) {
        self.set_values(BallKind { radius_scale, ..self.values });
    }

    #[func]
    fn get_speed_scale(&self) -> f64 {
        self.values.speed_scale
    }

    #[func]
    fn set_speed_scale(&mut self, speed_scale: f64) {
        self.set_values(BallKind { speed_scale, ..self.values });
    }

    #[func]
    fn get_angle_scale(&self) -> f64 {
        self.values.angle_scale
    }

    #[func]
    fn set_angle_scale(&mut self, angle_scale: f64) {
        self.set_values(BallKind { angle_scale, ..self.values });
    }

    #[func]
    fn get_arc_scale(&self) -> f64 {
        self.values.arc_scale
    }

    #[func]
    fn set_arc_scale(&mut self, arc_scale: f64) {
        self.set_values(BallKind { arc_scale, ..self.values });
    }

    #[func]
    fn get_worth(&self) -> f64 {
        self.values.worth
    }

    #[func]
    fn set_worth(&mut self, worth: f64) {
        self.set_values(BallKind { worth, ..self.values });
    }

    #[func]
    fn set_color(&mut self, color: Color) {
        self.color = color;
        mark_changed(&mut self.base_mut());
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
