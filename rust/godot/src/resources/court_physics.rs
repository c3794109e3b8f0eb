use std::cell::Cell;

use godot::prelude::*;
use idle_court_core::court::{ArcRule, Physics, is_usable_acceleration};

use super::revision::mark_changed;
use crate::support::engine::is_editing;

const OVERRIDE: &str = "_arc_acceleration";

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtPhysics {
    #[export_group(name = "Arc")]
    #[export(range = (1.0, 5000.0, 1.0, or_greater, suffix = "px/s²"))]
    #[var(get, set)]
    arc_bend: PhantomVar<f64>,
    #[export(range = (1.0, 600.0, 1.0, or_greater, suffix = "px"))]
    #[var(get, set)]
    arc_height_max: PhantomVar<f64>,
    pub values: Physics,
    has_warned: Cell<bool>,
    is_asking_script: Cell<bool>,
    base: Base<Resource>,
}

#[godot_api]
impl CourtPhysics {
    #[func(gd_self)]
    fn arc_acceleration(this: Gd<Self>, entry_upward_speed: f64) -> f64 {
        ScriptedRule(this).acceleration(entry_upward_speed)
    }

    #[func(virtual, rename = _arc_acceleration)]
    fn built_in_acceleration(&self, entry_upward_speed: f64) -> f64 {
        self.values.acceleration(entry_upward_speed)
    }

    #[func]
    fn get_arc_bend(&self) -> f64 {
        self.values.arc_bend
    }

    #[func]
    fn set_arc_bend(&mut self, arc_bend: f64) {
        self.set_values(Physics { arc_bend, ..self.values });
    }

    #[func]
    fn get_arc_height_max(&self) -> f64 {
        self.values.arc_height_max
    }

    #[func]
    fn set_arc_height_max(&mut self, arc_height_max: f64) {
        self.set_values(Physics { arc_height_max, ..self.values });
    }
}

impl CourtPhysics {
    pub(super) fn set_values(&mut self, values: Physics) {
        self.values = values;
        mark_changed(&mut self.base_mut());
    }

    /// The editor runs only `@tool` scripts.
    pub fn has_non_tool_script(&self) -> bool {
        is_editing() && self.base().get_script().is_some_and(|script| !script.is_tool())
    }

    fn warn_once(&self, message: std::fmt::Arguments) {
        if !self.has_warned.replace(true) {
            godot_warn!("CourtPhysics: {message} The built-in rule is used instead.");
        }
    }
}

/// The rule of a `CourtPhysics` that may have a script. It can run any code, so nothing may be borrowed.
pub struct ScriptedRule(Gd<CourtPhysics>);

impl ScriptedRule {
    pub fn of(physics: &Gd<CourtPhysics>) -> Option<Self> {
        physics.get_script().map(|_| Self(physics.clone()))
    }

    fn ask_script(&self, entry_upward_speed: f64) -> Option<f64> {
        let mut physics = self.0.clone();
        if physics.bind().has_non_tool_script() {
            physics.bind().warn_once(format_args!("the editor cannot run a script without @tool."));
            return None;
        }
        // An override that calls `arc_acceleration` gets the built-in result instead of recursing.
        if !physics.has_method(OVERRIDE) || physics.bind().is_asking_script.replace(true) {
            return None;
        }
        // A dynamic call, because an untyped script may return anything.
        let answer =
            physics.try_call(OVERRIDE, &[entry_upward_speed.to_variant()]).unwrap_or_default();
        physics.bind().is_asking_script.set(false);
        let usable =
            answer.try_to_relaxed::<f64>().ok().filter(|&number| is_usable_acceleration(number));
        if usable.is_none() {
            physics.bind().warn_once(format_args!(
                "{OVERRIDE}({entry_upward_speed}) returned {answer}, but must return a number above 0."
            ));
        }
        usable
    }
}

impl ArcRule for ScriptedRule {
    fn acceleration(&self, entry_upward_speed: f64) -> f64 {
        self.ask_script(entry_upward_speed)
            .unwrap_or_else(|| self.0.bind().values.acceleration(entry_upward_speed))
    }
}
