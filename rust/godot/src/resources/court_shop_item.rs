use godot::prelude::*;
use idle_court_core::economy::Item;

use super::{CourtBallKind, CourtConfig, CourtTargetSpot};
use crate::support::coerced::{Coerced, CoercedArray, typed_array};

type Numbers = Coerced<Dictionary<GString, f64>, AnyDictionary>;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtShopItem {
    #[export]
    pub id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export]
    prices: PackedInt64Array,
    #[export_group(name = "Each Level")]
    #[export]
    #[var(get, set)]
    effects: PhantomVar<Numbers>,
    #[export]
    #[var(get, set)]
    multipliers: PhantomVar<Numbers>,
    #[export(range = (0.0, 8.0, 1.0, suffix = "balls"))]
    extra_balls: u8,
    #[export_group(name = "Ball")]
    #[export]
    pub ball_kind: Option<Gd<CourtBallKind>>,
    #[export_group(name = "Venue")]
    #[export]
    pub venue: Option<Gd<CourtConfig>>,
    #[export]
    #[var(get, set)]
    targets: PhantomVar<CoercedArray<CourtTargetSpot>>,

    typed_effects: Dictionary<GString, f64>,
    typed_multipliers: Dictionary<GString, f64>,
    pub typed_targets: Array<Option<Gd<CourtTargetSpot>>>,
}

#[godot_api]
impl CourtShopItem {
    #[func]
    fn get_effects(&self) -> Numbers {
        Coerced::new(self.typed_effects.clone().upcast_any_dictionary())
    }

    #[func]
    fn set_effects(&mut self, effects: Numbers) {
        set_numbers(&mut self.typed_effects, "effects", effects);
    }

    #[func]
    fn get_multipliers(&self) -> Numbers {
        Coerced::new(self.typed_multipliers.clone().upcast_any_dictionary())
    }

    #[func]
    fn set_multipliers(&mut self, multipliers: Numbers) {
        set_numbers(&mut self.typed_multipliers, "multipliers", multipliers);
    }

    #[func]
    fn get_targets(&self) -> CoercedArray<CourtTargetSpot> {
        Coerced::new(self.typed_targets.clone().upcast_any_array())
    }

    #[func]
    fn set_targets(&mut self, targets: CoercedArray<CourtTargetSpot>) {
        if let Some(typed) = typed_array(targets, "CourtShopItem: targets") {
            self.typed_targets = typed;
        }
    }
}

impl CourtShopItem {
    pub fn values(&self) -> Item {
        let pairs = |numbers: &Dictionary<GString, f64>| {
            numbers.iter_shared().map(|(field, number)| (field.to_string(), number)).collect()
        };
        let targets = self.typed_targets.iter_shared().flatten();
        Item {
            id: self.id.to_string().into(),
            prices: self.prices.to_vec(),
            effects: pairs(&self.typed_effects),
            multipliers: pairs(&self.typed_multipliers),
            balls_per_level: self.extra_balls.into(),
            ball_kind: self.ball_kind.as_ref().map(|kind| kind.bind().values),
            venue: self.venue.as_ref().map(|venue| venue.bind().game_config()),
            targets: targets.map(|spot| spot.bind().values()).collect(),
        }
    }
}

fn set_numbers(field: &mut Dictionary<GString, f64>, field_name: &str, numbers: Numbers) {
    let typed = numbers.0.try_cast_dictionary().or_else(|untyped| {
        let mut typed = Dictionary::new();
        for (name, number) in untyped.iter_shared() {
            let pair =
                name.try_to_relaxed::<GString>().ok().zip(number.try_to_relaxed::<f64>().ok());
            let (name, number) = pair.ok_or(name)?;
            typed.set(&name, number);
        }
        Ok::<_, Variant>(typed)
    });
    match typed {
        Ok(typed) => *field = typed,
        Err(name) => godot_error!(
            "CourtShopItem: {field_name} must give a number for each name, but {name} does not."
        ),
    }
}
