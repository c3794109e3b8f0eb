use godot::prelude::*;
use idle_court_core::economy::Item;

use super::CourtConfig;
use crate::loose::Loose;

type Effects = Loose<Dictionary<GString, f64>, AnyDictionary>;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtShopItem {
    #[export]
    id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export]
    prices: PackedInt64Array,
    #[export_group(name = "Each Level")]
    #[export]
    #[var(get, set)]
    effects: PhantomVar<Effects>,
    #[export(range = (0.0, 8.0, 1.0, suffix = "balls"))]
    extra_balls: u8,
    #[export_group(name = "Venue")]
    #[export]
    pub venue: Option<Gd<CourtConfig>>,
    typed_effects: Dictionary<GString, f64>,
}

#[godot_api]
impl CourtShopItem {
    #[func]
    fn get_effects(&self) -> Effects {
        Loose::new(self.typed_effects.clone().upcast_any_dictionary())
    }

    #[func]
    fn set_effects(&mut self, effects: Effects) {
        let typed = effects.0.try_cast_dictionary().or_else(|untyped| {
            let pairs = untyped.iter_shared().map(|(name, step)| {
                let pair =
                    name.try_to_relaxed::<GString>().ok().zip(step.try_to_relaxed::<f64>().ok());
                pair.ok_or(name)
            });
            let mut typed = Dictionary::new();
            for (name, step) in pairs.collect::<Result<Vec<_>, _>>()? {
                typed.set(&name, step);
            }
            Ok::<_, Variant>(typed)
        });
        match typed {
            Ok(typed) => self.typed_effects = typed,
            Err(name) => godot_error!(
                "CourtShopItem: effects must give a number for each name, but {name} does not."
            ),
        }
    }
}

impl CourtShopItem {
    pub fn values(&self) -> Item {
        Item {
            id: self.id.to_string().into(),
            prices: self.prices.to_vec(),
            effects: self
                .typed_effects
                .iter_shared()
                .map(|(field, step)| (field.to_string(), step))
                .collect(),
            balls_per_level: self.extra_balls.into(),
            venue: self.venue.as_ref().map(|venue| venue.bind().values()),
        }
    }
}
