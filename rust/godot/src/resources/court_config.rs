use godot::prelude::*;
use idle_court_core::court::{Config, Rack};
use idle_court_core::economy::GameConfig;
use idle_court_core::{InvalidValue, config_table};

use super::CourtPhysics;
use super::revision::mark_changed;
use crate::support::accessors::api_with_accessors;
use crate::support::convert::{to_core, to_godot};
use crate::support::engine::is_editing;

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

#[derive(Clone, Copy, Default)]
struct Values {
    /// Its `physics` and `rack` are not used.
    numbers: GameConfig,
    rack_area: Rect2,
    palette: Palette,
}

/// Declares the class, with a property for each row of the core's table.
macro_rules! court_config {
    ($($part:ident { $($(@$group:tt)? $name:ident: $_default:expr, $_min:expr, $_max:expr, $slider:tt;)* })*) => {
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct CourtConfig {
            // The editor warns about a resource as a default value. This flag has it create one instead.
            #[export]
            #[var(set, usage_flags = [DEFAULT, EDITOR_INSTANTIATE_OBJECT])]
            #[init(val = (!is_editing()).then(CourtPhysics::new_gd))]
            pub physics: Option<Gd<CourtPhysics>>,
            $($(
                $(#[export_group(name = $group)])?
                #[export(range = $slider)]
                #[var(get, set)]
                $name: PhantomVar<f64>,
            )*)*
            #[export]
            #[var(get, set)]
            miss_slows_all_balls: PhantomVar<bool>,
            #[export]
            #[var(get, set)]
            keeps_first_ball: PhantomVar<bool>,
            #[export_group(name = "Rack")]
            #[export]
            #[var(get, set)]
            rack_area: PhantomVar<Rect2>,
            #[export_group(name = "Colors")]
            #[export]
            #[var(get, set)]
            sky_color: PhantomVar<Color>,
            #[export]
            #[var(get, set)]
            floor_color: PhantomVar<Color>,
            #[export]
            #[var(get, set)]
            line_color: PhantomVar<Color>,
            #[export]
            #[var(get, set)]
            ball_color: PhantomVar<Color>,
            #[export]
            #[var(get, set)]
            player_color: PhantomVar<Color>,
            #[export]
            #[var(get, set)]
            partner_color: PhantomVar<Color>,
            values: Values,
            /// True for a Court's `effective_config`.
            is_read_only: bool,
            base: Base<Resource>,
        }

        api_with_accessors! {
            impl CourtConfig {
                properties {
                    $($($name: f64 = numbers.$part.$name;)*)*
                    miss_slows_all_balls: bool = numbers.court.miss_slows_all_balls;
                    keeps_first_ball: bool = numbers.court.keeps_first_ball;
                    rack_area: Rect2 = rack_area;
                    sky_color: Color = palette.sky_color;
                    floor_color: Color = palette.floor_color;
                    line_color: Color = palette.line_color;
                    ball_color: Color = palette.ball_color;
                    player_color: Color = palette.player_color;
                    partner_color: Color = palette.partner_color;
                }

                #[func]
                fn get_problem(&self) -> GString {
                    self.check().err().map(|problem| GString::from(&problem.to_string())).unwrap_or_default()
                }

                #[func]
                pub fn set_physics(&mut self, value: Option<Gd<CourtPhysics>>) {
                    if self.check_writable() {
                        self.physics = value;
                        mark_changed(&mut self.base_mut());
                    }
                }
            }
        }
    };
}

config_table!(court_config);

impl CourtConfig {
    /// Missing physics reads as the default, and fails `check`.
    pub fn game_config(&self) -> GameConfig {
        let physics =
            self.physics.as_ref().map(|physics| physics.bind().values).unwrap_or_default();
        let Values { numbers, rack_area: Rect2 { position, size }, .. } = self.values;
        let rack = (size != Vector2::ZERO)
            .then(|| Rack { corner: to_core(position), size: to_core(size) });
        GameConfig { court: Config { physics, rack, ..numbers.court }, ..numbers }
    }

    pub fn palette(&self) -> Palette {
        self.values.palette
    }

    /// Returns its values if they are valid.
    pub fn check(&self) -> Result<GameConfig, InvalidValue> {
        if self.physics.is_none() {
            let reason = "is missing: assign a CourtPhysics".into();
            return Err(InvalidValue { field: "physics", reason });
        }
        let config = self.game_config();
        config.check().map(|()| config)
    }

    /// Makes it a read-only view of the values in play.
    pub fn show(
        &mut self,
        config: GameConfig,
        palette: Palette,
        physics: Option<Gd<CourtPhysics>>,
    ) {
        (self.values, self.physics, self.is_read_only) =
            (Values::of(config, palette), physics, true);
    }

    /// A copy with other values. It shares the physics if those are the same.
    pub fn copy_with(original: &Gd<Self>, config: GameConfig) -> Gd<Self> {
        let mut copy = original.duplicate_resource();
        if let Some(physics) = original.bind().physics_unlike(&config) {
            copy.bind_mut().physics = Some(physics.duplicate_resource());
        }
        Self::write(&copy, config);
        copy
    }

    pub fn write(this: &Gd<Self>, config: GameConfig) {
        if this.bind().game_config() == config {
            return;
        }
        let (physics, palette) = (this.bind().physics_unlike(&config), this.bind().palette());
        if let Some(mut physics) = physics {
            physics.bind_mut().set_values(config.court.physics);
        }
        this.clone().bind_mut().set_values(Values::of(config, palette));
    }

    fn physics_unlike(&self, config: &GameConfig) -> Option<Gd<CourtPhysics>> {
        self.physics.clone().filter(|physics| physics.bind().values != config.court.physics)
    }

    fn set_values(&mut self, values: Values) {
        if self.check_writable() {
            self.values = values;
            mark_changed(&mut self.base_mut());
        }
    }

    fn check_writable(&self) -> bool {
        if self.is_read_only {
            godot_error!("Court.effective_config is read-only. Change Court.config instead.");
        }
        !self.is_read_only
    }
}

impl Values {
    fn of(numbers: GameConfig, palette: Palette) -> Self {
        let rack =
            numbers.court.rack.map(|rack| Rect2::new(to_godot(rack.corner), to_godot(rack.size)));
        Self { numbers, rack_area: rack.unwrap_or_default(), palette }
    }
}
