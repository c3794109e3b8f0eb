use godot::prelude::*;
use idle_court_core::control::{Flaw, Manner};
use idle_court_core::court::Build;
use idle_court_core::economy::Friend;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtFriend {
    #[export]
    id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,

    #[export_group(name = "Way of Playing")]
    #[export(range = (0.1, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = Build::default().height_scale)]
    height_scale: f64,
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = Build::default().speed_scale)]
    speed_scale: f64,
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "×"))]
    #[init(val = Build::default().angle_scale)]
    angle_scale: f64,
    #[export(range = (-100.0, 100.0, 1.0, or_greater, or_less, suffix = "px/s"))]
    #[init(val = Build::default().pace)]
    pace: f64,
    #[export(range = (-1.0, 1.0, 0.01))]
    #[init(val = Manner::default().loft)]
    loft: f64,
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = Manner::default().spread)]
    spread: f64,

    #[export_group(name = "Flaw")]
    #[export(enum = (High = 0, Low = 1, Fast = 2, Slow = 3, Steep = 4, Far = 5, Mark = 6))]
    #[var(get, set)]
    flaw: PhantomVar<i64>,
    #[export(range = (0.0, 1.0, 0.001, suffix = "per ball"))]
    #[init(val = Manner::default().flaw_chance)]
    flaw_chance: f64,
    #[export(range = (0.0, 1.0, 0.01, suffix = "×"))]
    #[init(val = Manner::default().slip_speed)]
    slip_speed: f64,
    #[export(range = (1.0, 3600.0, 1.0, or_greater, suffix = "s"))]
    #[init(val = Manner::default().stamina)]
    stamina: f64,

    #[export_group(name = "Levels")]
    #[export]
    level_volleys: PackedInt64Array,
    #[export(range = (0.0, 0.95, 0.01))]
    #[init(val = 0.15)]
    mend: f64,

    typed_flaw: Flaw,
}

#[godot_api]
impl CourtFriend {
    #[constant]
    const HIGH: i64 = Flaw::High as i64;
    #[constant]
    const LOW: i64 = Flaw::Low as i64;
    #[constant]
    const FAST: i64 = Flaw::Fast as i64;
    #[constant]
    const SLOW: i64 = Flaw::Slow as i64;
    #[constant]
    const STEEP: i64 = Flaw::Steep as i64;
    #[constant]
    const FAR: i64 = Flaw::Far as i64;
    #[constant]
    const MARK: i64 = Flaw::Mark as i64;

    #[func]
    fn get_flaw_chance_at(&self, level: i64) -> f64 {
        self.values().manner_at(level.max(1) as usize).flaw_chance
    }

    #[func]
    fn get_flaw(&self) -> i64 {
        self.typed_flaw as i64
    }

    #[func]
    fn set_flaw(&mut self, number: i64) {
        match Flaw::ALL.into_iter().find(|&flaw| flaw as i64 == number) {
            Some(flaw) => self.typed_flaw = flaw,
            None => godot_error!(
                "CourtFriend: flaw must be HIGH, LOW, FAST, SLOW, STEEP, FAR or MARK, but is {number}."
            ),
        }
    }
}

impl CourtFriend {
    pub fn values(&self) -> Friend {
        let Self { height_scale, speed_scale, angle_scale, pace, .. } = *self;
        let Self { loft, spread, flaw_chance, slip_speed, stamina, typed_flaw: flaw, .. } = *self;
        Friend {
            id: self.id.to_string().into(),
            build: Build { height_scale, speed_scale, angle_scale, pace },
            manner: Manner { loft, spread, flaw_chance, slip_speed, stamina, flaw },
            level_volleys: self.level_volleys.to_vec(),
            mend: self.mend,
        }
    }
}
