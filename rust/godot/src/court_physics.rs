use std::cell::Cell;

use godot::prelude::*;
use idle_court_core::court::{ArcRule, Physics, is_usable_acceleration};

use crate::is_editing;

const OVERRIDE: &str = "_arc_acceleration";

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtPhysics {
    #[export_group(name = "Arc")]
    #[export(range = (1.0, 5000.0, 1.0, or_greater, suffix = "px/s²"))]
    #[var(set)]
    #[init(val = Physics::default().arc_bend)]
    arc_bend: f64,
    #[export(range = (1.0, 600.0, 1.0, or_greater, suffix = "px"))]
    #[var(set)]
    #[init(val = Physics::default().arc_height_max)]
    arc_height_max: f64,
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
        self.built_in().acceleration(entry_upward_speed)
    }

    #[func]
    fn set_arc_bend(&mut self, value: f64) {
        self.arc_bend = value;
        self.base_mut().emit_changed();
    }

    #[func]
    fn set_arc_height_max(&mut self, value: f64) {
        self.arc_height_max = value;
        self.base_mut().emit_changed();
    }
}

impl CourtPhysics {
    pub fn built_in(&self) -> Physics {
        Physics { arc_bend: self.arc_bend, arc_height_max: self.arc_height_max }
    }

    /// The editor runs only `@tool` scripts.
    pub fn has_dormant_script(&self) -> bool {
        is_editing() && self.base().get_script().is_some_and(|script| !script.is_tool())
    }

    fn warn_once(&self, message: std::fmt::Arguments) {
        if !self.has_warned.replace(true) {
            godot_warn!("CourtPhysics: {message} The built-in rule is used instead.");
        }
    }
}

/// The rule of a `CourtPhysics` that may have a script. It can run any code, so nothing may be bound.
pub struct ScriptedRule(Gd<CourtPhysics>);

impl ScriptedRule {
    pub fn of(physics: &Gd<CourtPhysics>) -> Option<Self> {
        physics.get_script().map(|_| Self(physics.clone()))
    }

    fn ask_script(&self, entry_upward_speed: f64) -> Option<f64> {
        let mut physics = self.0.clone();
        if physics.bind().has_dormant_script() {
            physics.bind().warn_once(format_args!("the editor cannot run a script without @tool."));
            return None;
        }
        // An override that calls `arc_acceleration` gets the built-in answer to build on.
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
            .unwrap_or_else(|| self.0.bind().built_in().acceleration(entry_upward_speed))
    }
}
