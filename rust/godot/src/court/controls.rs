//! Reads the paddle's actions, and tells a fresh press from a held key, stick drift or a menu's key.

use std::sync::Once;

use godot::classes::{Input, InputEvent, InputEventJoypadMotion, InputMap};
use godot::prelude::*;
use idle_court_core::court as rules;

/// How far a stick must lean to take over from auto-play. A worn one drifts well short of this.
const DELIBERATE: f32 = 0.5;

pub struct Controls {
    up: Direction,
    down: Direction,
    toggle: StringName,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            up: Direction::new("paddle_up"),
            down: Direction::new("paddle_down"),
            toggle: "toggle_auto_play".into(),
        }
    }
}

impl Controls {
    pub fn warn_of_missing_actions(&self) {
        static WARNING: Once = Once::new();
        let actions = [&self.up.action, &self.down.action, &self.toggle];
        let missing: Vec<_> = actions
            .into_iter()
            .filter(|action| !exists(action))
            .map(StringName::to_string)
            .collect();
        if !missing.is_empty() {
            WARNING.call_once(|| {
                godot_warn!(
                    "Idle Court: the Input Map has no {}. Add them in Project Settings to steer the paddle; auto-play works without them.",
                    missing.join(", ")
                );
            });
        }
    }

    /// For every event, before anything in the scene can use it.
    pub fn see(&mut self, event: &Gd<InputEvent>) {
        for direction in [&mut self.up, &mut self.down] {
            direction.is_for_something_else |= presses(event, &direction.action, false);
        }
    }

    /// For an event that nothing else used. Returns whether it toggles auto-play.
    pub fn receive(&mut self, event: &Gd<InputEvent>) -> bool {
        let is_stick = event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
        for direction in [&mut self.up, &mut self.down] {
            if presses(event, &direction.action, true) {
                direction.is_for_something_else = false;
                direction.was_tapped |= !is_stick && !event.is_echo();
            }
        }
        presses(event, &self.toggle, false)
    }

    /// A key held through a pause steers at once, but is not a fresh press.
    pub fn resume(&mut self) {
        self.up.is_for_something_else = false;
        self.down.is_for_something_else = false;
        self.read();
    }

    /// Each press is fresh for one reading.
    pub fn read(&mut self) -> rules::Input {
        let ((up, is_up_fresh), (down, is_down_fresh)) = (self.up.read(), self.down.read());
        rules::Input { axis: f64::from(down - up), takes_over: is_up_fresh || is_down_fresh }
    }
}

struct Direction {
    action: StringName,
    was_down: bool,
    /// Catches a press that is over before the next tick.
    was_tapped: bool,
    is_for_something_else: bool,
}

impl Direction {
    fn new(action: &str) -> Self {
        Self {
            action: action.into(),
            was_down: false,
            was_tapped: false,
            is_for_something_else: false,
        }
    }

    fn read(&mut self) -> (f32, bool) {
        let strength = if exists(&self.action) {
            Input::singleton().get_action_strength(&self.action)
        } else {
            0.0
        };
        let was_down = std::mem::replace(&mut self.was_down, strength >= DELIBERATE);
        let was_tapped = std::mem::take(&mut self.was_tapped);
        self.is_for_something_else &= strength > 0.0;
        if self.is_for_something_else {
            (0.0, false)
        } else {
            (strength, was_tapped || (self.was_down && !was_down))
        }
    }
}

fn exists(action: &StringName) -> bool {
    InputMap::singleton().has_action(action)
}

fn presses(event: &Gd<InputEvent>, action: &StringName, counts_repeats: bool) -> bool {
    exists(action) && event.is_action_pressed_ex(action).allow_echo(counts_repeats).done()
}
