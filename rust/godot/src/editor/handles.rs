//! The drag handles of the bound and the side bands.

use godot::classes::EditorInterface;
use godot::prelude::*;

use super::preview::{BAND_COLOR, BOUND_COLOR};
use crate::nodes::court::Court;

#[derive(Clone, Copy)]
pub enum Handle {
    Bound,
    Band { sign: f32 },
}

impl Handle {
    pub const ALL: [Handle; 3] =
        [Handle::Bound, Handle::Band { sign: -1.0 }, Handle::Band { sign: 1.0 }];

    /// In screen pixels.
    pub fn radius() -> f32 {
        7.0 * EditorInterface::singleton().get_editor_scale()
    }

    pub fn property(self) -> &'static str {
        match self {
            Handle::Bound => "bound_height",
            Handle::Band { .. } => "side_band_x",
        }
    }

    pub fn color(self) -> Color {
        match self {
            Handle::Bound => BOUND_COLOR,
            Handle::Band { .. } => BAND_COLOR,
        }
    }

    pub fn screen_position(self, court: &Gd<Court>) -> Vector2 {
        let config = court.bind().court_config();
        let bound = -config.bound_height as f32;
        to_screen(court)
            * match self {
                Handle::Bound => Vector2::new(0.0, bound),
                Handle::Band { sign } => {
                    Vector2::new(sign * config.side_band_x as f32, bound / 2.0)
                }
            }
    }

    /// Rounded to whole pixels, and clamped so that the config stays valid.
    pub fn value_at(self, screen_point: Vector2, court: &Gd<Court>) -> f64 {
        let config = court.bind().court_config();
        let point = to_screen(court).affine_inverse() * screen_point;
        match self {
            Handle::Bound => f64::from(-point.y).round().max(config.min_bound_height().ceil()),
            Handle::Band { sign } => {
                f64::from(sign * point.x).round().max(config.min_side_band_x().ceil())
            }
        }
    }
}

fn to_screen(court: &Gd<Court>) -> Transform2D {
    court.get_viewport_transform() * court.get_global_transform()
}
