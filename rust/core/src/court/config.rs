//! The tunables of one court, and what makes a set of them impossible.

use glam::DVec2;

use super::arc::Physics;

/// Far past any screen, and small enough that a sweep keeps sub-pixel precision.
pub(crate) const LARGEST: f64 = 100_000.0;
/// A steeper return would climb more than it travels, and a rally would crawl.
const STEEPEST_RETURN: f64 = 80.0;

/// A value that cannot be played. The message starts with the field's name.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{field} {fault}")]
pub struct Impossible {
    pub field: &'static str,
    pub fault: String,
}

pub(crate) fn require_within(
    field: &'static str,
    value: f64,
    least: f64,
    most: f64,
) -> Result<(), Impossible> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    let fault = format!("must be a number from {least} to {most}, but is {value}");
    Err(Impossible { field, fault })
}

macro_rules! config {
    ($($field:ident: $default:expr, $least:expr, $most:expr;)*) => {
        /// Lengths are pixels and angles degrees. `docs/reference.md` describes each field.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Config {
            $(pub $field: f64,)*
            pub physics: Physics,
            pub rack: Option<Rack>,
        }

        impl Default for Config {
            fn default() -> Self {
                Self { $($field: $default,)* physics: Physics::default(), rack: None }
            }
        }

        impl Config {
            pub fn field_mut(&mut self, name: &str) -> Option<&mut f64> {
                match name {
                    $(stringify!($field) => Some(&mut self.$field),)*
                    _ => None,
                }
            }

            fn check_ranges(&self) -> Result<(), Impossible> {
                $(require_within(stringify!($field), self.$field, $least, $most)?;)*
                Ok(())
            }
        }
    };
}

config! {
    // field: default, least, most
    bound_height: 300.0, 1.0, LARGEST;
    side_band_x: 360.0, 1.0, LARGEST;
    run_off: 80.0, 0.0, LARGEST;
    paddle_x: 300.0, 1.0, LARGEST;
    paddle_thickness: 18.0, 1.0, LARGEST;
    paddle_height: 90.0, 1.0, LARGEST;
    paddle_speed: 560.0, 0.0, LARGEST;
    return_angle: 50.0, 0.0, STEEPEST_RETURN;
    partner_height: 90.0, 1.0, LARGEST;
    partner_speed: 560.0, 0.0, LARGEST;
    partner_return_angle: 30.0, 0.0, STEEPEST_RETURN;
    partner_miss_chance: 0.015, 0.0, 1.0;
    ball_radius: 9.0, 0.5, LARGEST;
    serve_speed: 300.0, 1.0, LARGEST;
    max_speed: 600.0, 1.0, LARGEST;
    speed_per_hit: 15.0, 0.0, LARGEST;
    gravity: 980.0, 1.0, LARGEST;
    air_damping: 0.5, 0.0, 60.0;
    floor_bounce: 0.35, 0.0, 1.0;
    floor_friction: 400.0, 0.0, LARGEST;
}

impl Config {
    pub fn check(&self) -> Result<(), Impossible> {
        self.check_ranges()?;
        self.physics.check()?;
        let refuse = |field, fault| Err(Impossible { field, fault });
        if self.side_band_x < self.nearest_band() {
            let least = self.nearest_band();
            let fault = format!("must be at least {least}, to lie behind the paddles (paddle_x)");
            return refuse("side_band_x", fault);
        }
        if self.bound_height < self.lowest_bound() {
            let least = self.lowest_bound();
            let fault = format!("must be at least {least}, to fit a ball (ball_radius) under it");
            return refuse("bound_height", fault);
        }
        if self.contact_x() < self.ball_radius {
            let fault = "leaves no room between the paddles for a ball (ball_radius)";
            return refuse("paddle_x", fault.into());
        }
        if self.max_speed < self.serve_speed {
            let fault = format!("must be at least serve_speed ({})", self.serve_speed);
            return refuse("max_speed", fault);
        }
        if self.rack.is_some_and(|rack| !rack.is_sound()) {
            return refuse("rack_area", "must be finite, with a positive size".into());
        }
        Ok(())
    }

    pub fn nearest_band(&self) -> f64 {
        self.paddle_x + self.paddle_thickness / 2.0
    }

    pub fn lowest_bound(&self) -> f64 {
        2.0 * self.ball_radius
    }

    /// The y that no ball's centre rises past.
    pub fn ceiling_y(&self) -> f64 {
        -(self.bound_height + self.physics.arc_height_max)
    }

    /// The y of a ball's centre when it touches the floor.
    pub fn floor_y(&self) -> f64 {
        -self.ball_radius
    }

    /// How far from the middle a ball's centre is when it touches a paddle's face.
    pub fn contact_x(&self) -> f64 {
        self.paddle_x - self.paddle_thickness / 2.0 - self.ball_radius
    }

    /// How far from the middle an out ball's centre can go.
    pub fn venue_end_x(&self) -> f64 {
        self.side_band_x + (self.run_off - self.ball_radius).max(0.0)
    }
}

/// Where stored balls sit. A ball that is let go inside it is stored.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rack {
    pub corner: DVec2,
    pub size: DVec2,
}

impl Rack {
    fn is_sound(&self) -> bool {
        self.corner.is_finite() && self.size.is_finite() && self.size.min_element() > 0.0
    }

    pub fn contains(&self, point: DVec2) -> bool {
        point.cmpge(self.corner).all() && point.cmple(self.corner + self.size).all()
    }

    pub fn slot(&self, index: usize, slots: usize) -> DVec2 {
        self.corner + self.size * DVec2::new((index as f64 + 0.5) / slots as f64, 0.5)
    }
}
