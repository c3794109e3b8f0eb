use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::economy::{Ability, Trigger};

use super::numbers::{self, CoercedNumbers, Numbers, to_effects};
use super::revision::mark_changed;
use crate::support::accessors::api_with_accessors;
use crate::support::enums::EnumValue;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtAbility {
    #[export]
    #[var(get, set)]
    trigger: PhantomVar<EnumValue<Trigger>>,
    #[export(range = (0.05, 60.0, 0.05, or_greater))]
    #[var(get, set)]
    every: PhantomVar<f64>,
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    chance: PhantomVar<f64>,

    #[export_group(name = "Lasting")]
    #[export(range = (0.0, 60.0, 0.05, or_greater, suffix = "s"))]
    #[var(get, set)]
    seconds: PhantomVar<f64>,
    #[export]
    #[var(get, set)]
    effects: PhantomVar<CoercedNumbers>,
    #[export]
    #[var(get, set)]
    multipliers: PhantomVar<CoercedNumbers>,
    #[export(range = (0.1, 3.0, 0.05, or_greater, suffix = "×"))]
    #[var(get, set)]
    speed_scale: PhantomVar<f64>,
    #[export(range = (0.0, 720.0, 1.0, or_greater, suffix = "°/s"))]
    #[var(get, set)]
    pull: PhantomVar<f64>,

    #[export_group(name = "At Once")]
    #[export]
    #[var(get, set)]
    aims: PhantomVar<bool>,
    #[export(range = (0.0, 90.0, 0.5, or_greater, suffix = "°"))]
    #[var(get, set)]
    turn: PhantomVar<f64>,
    #[export(range = (0.0, 8.0, 1.0))]
    #[var(get, set)]
    sparks: PhantomVar<i64>,
    #[export]
    #[var(get, set)]
    rescues: PhantomVar<bool>,

    /// Always valid. Scripts can edit the two Dictionaries in place, so `read` catches up with them.
    values: Ability,
    is_named: bool,
    typed_effects: Numbers,
    typed_multipliers: Numbers,
    base: Base<Resource>,
}

api_with_accessors! {
    impl CourtAbility {
        properties {
            every: f64 = every;
            chance: f64 = chance;
            seconds: f64 = seconds;
            speed_scale: f64 = speed_scale;
            pull: f64 = pull;
            aims: bool = aims;
            turn: f64 = turn;
            sparks: i64 = sparks;
            rescues: bool = rescues;
        }

        #[func]
        fn get_trigger(&self) -> EnumValue<Trigger> {
            self.values.trigger.into()
        }

        #[func]
        fn set_trigger(&mut self, trigger: EnumValue<Trigger>) {
            if let Some(trigger) = trigger.get(&format!("{}: trigger", self.title())) {
                self.set_values(Ability { trigger, ..self.values.clone() });
            }
        }

        #[func]
        fn get_effects(&self) -> CoercedNumbers {
            numbers::share(&self.typed_effects)
        }

        #[func]
        fn set_effects(&mut self, effects: CoercedNumbers) {
            if let Some(effects) = numbers::typed(effects, &format!("{}: effects", self.title())) {
                self.set_numbers(effects, self.typed_multipliers.clone());
            }
        }

        #[func]
        fn get_multipliers(&self) -> CoercedNumbers {
            numbers::share(&self.typed_multipliers)
        }

        #[func]
        fn set_multipliers(&mut self, multipliers: CoercedNumbers) {
            let owner = format!("{}: multipliers", self.title());
            if let Some(multipliers) = numbers::typed(multipliers, &owner) {
                self.set_numbers(self.typed_effects.clone(), multipliers);
            }
        }
    }
}

impl CourtAbility {
    /// How a message refers to an ability of that name.
    pub fn title_of(name: &str) -> String {
        format!("CourtAbility {name}").trim_end().into()
    }

    /// Its values. An invalid edit of a Dictionary in place is reported and undone.
    pub fn read(&mut self) -> Arc<Ability> {
        let effects = to_effects(&self.typed_effects, &self.typed_multipliers);
        if !self.accept(Ability { effects, ..self.values.clone() }) {
            self.show_effects();
        }
        // The name is part of its identity in the game, and no setter tells of a new one.
        if !std::mem::replace(&mut self.is_named, true) {
            self.values.name = self.name().into();
        }
        Arc::new(self.values.clone())
    }

    /// Gives it the values that a restore has brought back.
    pub fn write(&mut self, values: &Ability) {
        if *self.read() != *values {
            self.values = values.clone();
            self.show_effects();
            mark_changed(&mut self.base_mut());
        }
    }

    pub fn dictionaries(&self) -> [Variant; 2] {
        [self.typed_effects.to_variant(), self.typed_multipliers.to_variant()]
    }

    fn set_values(&mut self, values: Ability) {
        if self.accept(values) {
            mark_changed(&mut self.base_mut());
        }
    }

    fn set_numbers(&mut self, amounts: Numbers, factors: Numbers) {
        if self.accept(Ability { effects: to_effects(&amounts, &factors), ..self.values.clone() }) {
            (self.typed_effects, self.typed_multipliers) = (amounts, factors);
            mark_changed(&mut self.base_mut());
        }
    }

    fn accept(&mut self, values: Ability) -> bool {
        let checked = values.check().map(|()| self.values = values);
        checked.map_err(|invalid| godot_error!("{}: {invalid}.", self.title())).is_ok()
    }

    fn show_effects(&mut self) {
        numbers::fill(&mut self.typed_effects, &self.values.effects.amounts);
        numbers::fill(&mut self.typed_multipliers, &self.values.effects.factors);
    }

    fn name(&self) -> String {
        let path = self.base().get_path();
        if path.is_empty() { self.base().get_name() } else { path }.to_string()
    }

    fn title(&self) -> String {
        Self::title_of(&self.name())
    }
}
