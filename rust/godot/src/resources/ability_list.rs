//! The `abilities` property, which six classes have.

use godot::meta::shape::GodotShape;
use godot::prelude::*;
use idle_court_core::economy::{Abilities, MAX_ABILITIES, check_ability_count};

use super::{CourtAbility, revision};
use crate::support::coerced::{Coerced, CoercedArray, typed_array};

pub struct AbilityList {
    /// The class that has the property, for messages.
    owner: &'static str,
    /// Scripts can edit it in place.
    pub array: Array<Option<Gd<CourtAbility>>>,
}

impl AbilityList {
    pub fn of(owner: &'static str) -> Self {
        Self { owner, array: Array::new() }
    }

    /// It stops one past the limit, which is enough for the core to refuse the list.
    pub fn resources(&self) -> Vec<Gd<CourtAbility>> {
        self.array.iter_shared().flatten().take(MAX_ABILITIES + 1).collect()
    }

    pub fn values(&self) -> Abilities {
        self.resources().iter_mut().map(|ability| ability.bind_mut().read()).collect()
    }

    /// For abilities that come from the game. The Court need not read them back.
    pub fn show(&mut self, abilities: impl IntoIterator<Item = Gd<CourtAbility>>) {
        self.array = abilities.into_iter().map(Some).collect();
    }
}

impl GodotConvert for AbilityList {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        CoercedArray::<CourtAbility>::godot_shape()
    }
}

impl Var for AbilityList {
    type PubType = AnyArray;

    fn var_get(field: &Self) -> AnyArray {
        field.array.clone().upcast_any_array()
    }

    fn var_set(field: &mut Self, value: AnyArray) {
        let owner = field.owner;
        if let Err(invalid) = check_ability_count(value.len()) {
            godot_error!("{owner}: {invalid}.");
        } else if let Some(array) = typed_array(Coerced::new(value), &format!("{owner}: abilities"))
        {
            field.array = array;
            revision::advance();
        }
    }

    fn var_pub_get(field: &Self) -> AnyArray {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, value: AnyArray) {
        Self::var_set(field, value);
    }
}

impl Export for AbilityList {}
