use godot::prelude::*;
use idle_court_core::InvalidValue;
use idle_court_core::court::{Config, Rack};
use idle_court_core::economy::GameConfig;

use super::CourtPhysics;
use super::revision::mark_changed;
use crate::convert::{to_core, to_godot};
use crate::engine::is_editing;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Palette {
    pub sky_color: Color,
    pub floor_color: Color,
    pub line_color: Color,
    pub ball_color: Color,
    pub player_color: Color,
    pub partner_color: Color,
}

impl Default for Palette {
    fn default() -> Self {
        let rgb = |hex: u32| {
            Color::from_u32_rgba(hex << 8 | 0xff, godot::builtin::ColorChannelOrder::RGBA)
        };
        Self {
            sky_color: rgb(0x4a2c4a),
            floor_color: rgb(0x2b1a2e),
            line_color: rgb(0xffd9a8),
            ball_color: rgb(0xfff3d6),
            player_color: rgb(0xff9466),
            partner_color: rgb(0x7fd6c2),
        }
    }
}

/// The core's structs hold the values; this gives each field a property that reports its changes.
macro_rules! court_config {
    (
        numbers { $($(#[$($number_meta:tt)*])* $part:ident.$number:ident: $get_number:ident, $set_number:ident;)* }
        colors { $($(#[$($color_meta:tt)*])* $color:ident: $get_color:ident, $set_color:ident;)* }
    ) => {
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct CourtConfig {
            // The editor objects to a resource as a default value, and makes its own on request.
            #[export]
            #[var(set, usage_flags = [DEFAULT, EDITOR_INSTANTIATE_OBJECT])]
            #[init(val = (!is_editing()).then(CourtPhysics::new_gd))]
            pub physics: Option<Gd<CourtPhysics>>,
            $(
                $(#[$($number_meta)*])*
                #[var(get, set)]
                $number: PhantomVar<f64>,
            )*
            #[export_group(name = "Rack")]
            #[export]
            #[var(set)]
            rack_area: Rect2,
            $(
                $(#[$($color_meta)*])*
                #[export]
                #[var(get, set)]
                $color: PhantomVar<Color>,
            )*
            numbers: GameConfig,
            pub palette: Palette,
            base: Base<Resource>,
        }

        #[godot_api]
        impl CourtConfig {
            #[func]
            fn get_problem(&self) -> GString {
                self.check().err().map(|problem| GString::from(&problem.to_string())).unwrap_or_default()
            }

            #[func]
            fn set_physics(&mut self, value: Option<Gd<CourtPhysics>>) {
                self.physics = value;
                mark_changed(&mut self.base_mut());
            }

            #[func]
            fn set_rack_area(&mut self, value: Rect2) {
                self.rack_area = value;
                mark_changed(&mut self.base_mut());
            }

            $(
                #[func]
                fn $get_number(&self) -> f64 {
                    self.numbers.$part.$number
                }

                #[func]
                fn $set_number(&mut self, value: f64) {
                    self.numbers.$part.$number = value;
                    mark_changed(&mut self.base_mut());
                }
            )*

            $(
                #[func]
                fn $get_color(&self) -> Color {
                    self.palette.$color
                }

                #[func]
                fn $set_color(&mut self, value: Color) {
                    self.palette.$color = value;
                    mark_changed(&mut self.base_mut());
                }
            )*
        }
    };
}

court_config! {
    numbers {
        #[export_group(name = "Court")]
        #[export(range = (50.0, 1000.0, 1.0, or_greater, or_less, suffix = "px"))]
        court.bound_height: get_bound_height, set_bound_height;
        #[export(range = (100.0, 1500.0, 1.0, or_greater, or_less, suffix = "px"))]
        court.side_band_x: get_side_band_x, set_side_band_x;
        #[export(range = (0.0, 400.0, 1.0, or_greater, suffix = "px"))]
        court.run_off: get_run_off, set_run_off;
        #[export_group(name = "Paddles")]
        #[export(range = (50.0, 1400.0, 1.0, or_greater, or_less, suffix = "px"))]
        court.paddle_x: get_paddle_x, set_paddle_x;
        #[export(range = (1.0, 60.0, 1.0, or_greater, suffix = "px"))]
        court.paddle_thickness: get_paddle_thickness, set_paddle_thickness;
        #[export(range = (1.0, 400.0, 1.0, or_greater, suffix = "px"))]
        court.paddle_height: get_paddle_height, set_paddle_height;
        #[export(range = (0.0, 2000.0, 1.0, or_greater, suffix = "px/s"))]
        court.paddle_speed: get_paddle_speed, set_paddle_speed;
        #[export(range = (0.0, 80.0, 0.5, suffix = "°"))]
        court.return_angle: get_return_angle, set_return_angle;
        #[export_group(name = "Partner")]
        #[export(range = (1.0, 400.0, 1.0, or_greater, suffix = "px"))]
        court.partner_height: get_partner_height, set_partner_height;
        #[export(range = (0.0, 2000.0, 1.0, or_greater, suffix = "px/s"))]
        court.partner_speed: get_partner_speed, set_partner_speed;
        #[export(range = (0.0, 80.0, 0.5, suffix = "°"))]
        court.partner_return_angle: get_partner_return_angle, set_partner_return_angle;
        #[export(range = (0.0, 1.0, 0.001, suffix = "per ball"))]
        court.partner_miss_chance: get_partner_miss_chance, set_partner_miss_chance;
        #[export(range = (0.0, 7.0, 1.0, suffix = "rows"))]
        court.backing_rows: get_backing_rows, set_backing_rows;
        #[export_group(name = "Ball")]
        #[export(range = (0.5, 40.0, 0.5, or_greater, suffix = "px"))]
        court.ball_radius: get_ball_radius, set_ball_radius;
        #[export(range = (1.0, 1500.0, 1.0, or_greater, suffix = "px/s"))]
        court.serve_speed: get_serve_speed, set_serve_speed;
        #[export(range = (1.0, 3000.0, 1.0, or_greater, suffix = "px/s"))]
        court.max_speed: get_max_speed, set_max_speed;
        #[export(range = (0.0, 100.0, 0.5, or_greater, suffix = "px/s"))]
        court.speed_per_hit: get_speed_per_hit, set_speed_per_hit;
        #[export_group(name = "After a Miss")]
        #[export(range = (1.0, 4000.0, 1.0, or_greater, suffix = "px/s²"))]
        court.gravity: get_gravity, set_gravity;
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "1/s"))]
        court.air_damping: get_air_damping, set_air_damping;
        #[export(range = (0.0, 1.0, 0.01, suffix = "×"))]
        court.floor_bounce: get_floor_bounce, set_floor_bounce;
        #[export(range = (0.0, 4000.0, 1.0, or_greater, suffix = "px/s²"))]
        court.floor_friction: get_floor_friction, set_floor_friction;
        #[export_group(name = "Pay")]
        #[export(range = (0.0, 100.0, 0.05, or_greater, suffix = "friendship"))]
        pay.friendship_per_hit: get_friendship_per_hit, set_friendship_per_hit;
        #[export(range = (0.0, 1.0, 0.01, or_greater, suffix = "×"))]
        pay.idle_share: get_idle_share, set_idle_share;
        #[export(range = (0.0, 5.0, 0.05, or_greater, suffix = "× a mark"))]
        pay.mark_bonus: get_mark_bonus, set_mark_bonus;
        #[export(range = (0.0, 10.0, 0.05, or_greater, suffix = "×"))]
        pay.target_multiplier: get_target_multiplier, set_target_multiplier;
        #[export_group(name = "Measures")]
        #[export(range = (15.0, 1000.0, 1.0, or_greater, suffix = "volleys"))]
        measures.good_median_max: get_good_median_max, set_good_median_max;
    }
    colors {
        #[export_group(name = "Colors")]
        sky_color: get_sky_color, set_sky_color;
        floor_color: get_floor_color, set_floor_color;
        line_color: get_line_color, set_line_color;
        ball_color: get_ball_color, set_ball_color;
        player_color: get_player_color, set_player_color;
        partner_color: get_partner_color, set_partner_color;
    }
}

impl CourtConfig {
    /// Missing physics reads as the default, and fails `check`.
    pub fn values(&self) -> GameConfig {
        let physics =
            self.physics.as_ref().map(|physics| physics.bind().values).unwrap_or_default();
        let Rect2 { position, size } = self.rack_area;
        let rack = (size != Vector2::ZERO)
            .then(|| Rack { corner: to_core(position), size: to_core(size) });
        GameConfig { court: Config { physics, rack, ..self.numbers.court }, ..self.numbers }
    }

    pub fn check(&self) -> Result<(), InvalidValue> {
        match self.physics {
            Some(_) => self.values().check(),
            None => Err(InvalidValue {
                field: "physics",
                reason: "is missing: assign a CourtPhysics".into(),
            }),
        }
    }

    /// A copy that reads as `values`. It shares the physics if those are the same.
    pub fn copy_with(original: &Gd<Self>, values: GameConfig) -> Gd<Self> {
        let mut copy = original.duplicate_resource();
        let physics = copy.bind().physics.clone();
        if let Some(physics) =
            physics.filter(|physics| physics.bind().values != values.court.physics)
        {
            let own_physics = physics.duplicate_resource();
            copy.bind_mut().physics = Some(own_physics);
        }
        Self::write(&mut copy, values);
        copy
    }

    pub fn write(this: &mut Gd<Self>, values: GameConfig) {
        let physics = this.bind().physics.clone();
        if let Some(mut physics) =
            physics.filter(|physics| physics.bind().values != values.court.physics)
        {
            physics.bind_mut().set_values(values.court.physics);
        }
        let mut config = this.bind_mut();
        config.numbers = values;
        let rack =
            values.court.rack.map(|rack| Rect2::new(to_godot(rack.corner), to_godot(rack.size)));
        config.set_rack_area(rack.unwrap_or_default());
    }
}
