//! The `effects` and `multipliers` of an item or an ability: a number for each name.

use godot::prelude::*;
use idle_court_core::economy::Effects;

use crate::support::coerced::Coerced;

pub type Numbers = Dictionary<GString, f64>;
pub type CoercedNumbers = Coerced<Numbers, AnyDictionary>;

pub fn share(numbers: &Numbers) -> CoercedNumbers {
    Coerced::new(numbers.clone().upcast_any_dictionary())
}

/// `None`, with an error that starts with `owner`, if an entry is not a name and a number.
pub fn typed(numbers: CoercedNumbers, owner: &str) -> Option<Numbers> {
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
    let refuse =
        |name| godot_error!("{owner} must give a number for each name, but {name} does not.");
    typed.map_err(refuse).ok()
}

pub fn to_effects(amounts: &Numbers, factors: &Numbers) -> Effects {
    let pairs = |numbers: &Numbers| {
        numbers.iter_shared().map(|(name, number)| (name.to_string(), number)).collect()
    };
    Effects { amounts: pairs(amounts), factors: pairs(factors) }
}

/// In place, as a script may hold the Dictionary.
pub fn fill(numbers: &mut Numbers, pairs: &[(String, f64)]) {
    numbers.clear();
    pairs.iter().for_each(|(name, number)| numbers.set(name.as_str(), *number));
}
