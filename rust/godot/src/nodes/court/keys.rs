//! Reads a paddle's actions, and tells a fresh press from a held key, stick drift or a menu's key.

use std::collections::BTreeSet;

use godot::classes::{Input, InputEvent, InputEventJoypadMotion, InputMap};
use godot::prelude::*;
use idle_court_core::control::{self, TAKEOVER_STRENGTH};
use idle_court_core::court::PaddleId;
use parking_lot::Mutex;

pub const TOGGLE_ACTION: &str = "toggle_auto_play";

/// One paddle's up and down.
pub struct Keys {
    pub paddle: PaddleId,
    directions: [Direction; 2],
    /// Cached, because looking up a singleton costs more than reading it.
    input: Gd<Input>,
    map: Gd<InputMap>,
}

impl Keys {
    pub fn new(paddle: PaddleId, actions: [StringName; 2]) -> Self {
        Self {
            paddle,
            directions: actions.map(Direction::new),
            input: Input::singleton(),
            map: InputMap::singleton(),
        }
    }

    pub fn actions(&self) -> [StringName; 2] {
        self.directions.each_ref().map(|direction| direction.action.clone())
    }

    /// Sees every event, before any node can consume it.
    pub fn on_window_input(&mut self, event: &Gd<InputEvent>) {
        for direction in &mut self.directions {
            direction.is_used_elsewhere |= is_press(event, &direction.action, false);
        }
    }

    pub fn on_unhandled_input(&mut self, event: &Gd<InputEvent>) {
        let is_stick = event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
        for direction in &mut self.directions {
            if is_press(event, &direction.action, true) {
                direction.is_used_elsewhere = false;
                direction.was_tapped |= !is_stick && !event.is_echo();
            }
        }
    }

    /// A key held through a pause steers at once, but is not a fresh press.
    pub fn resume(&mut self) {
        for direction in &mut self.directions {
            direction.is_used_elsewhere = false;
        }
        self.read();
    }

    /// A press counts as fresh only on the first call that sees it.
    pub fn read(&mut self) -> control::Input {
        let [(up, is_up_fresh), (down, is_down_fresh)] =
            self.directions.each_mut().map(|direction| {
                let action = &direction.action;
                direction.read(if self.map.has_action(action) {
                    self.input.get_action_strength(action)
                } else {
                    0.0
                })
            });
        control::Input { axis: f64::from(down - up), takes_over: is_up_fresh || is_down_fresh }
    }
}

/// Warns once per action, however many courts need it.
pub fn warn_of_missing_actions(actions: impl Iterator<Item = StringName>) {
    static NAMED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let missing = actions.filter(|action| !exists(action)).map(|action| action.to_string());
    let missing: Vec<_> = missing.filter(|name| NAMED.lock().insert(name.clone())).collect();
    if !missing.is_empty() {
        godot_warn!(
            "Idle Court: the Input Map has no {}. Add them in Project Settings to steer the paddle; auto-play works without them.",
            missing.join(", ")
        );
    }
}

struct Direction {
    action: StringName,
    was_down: bool,
    /// Catches a press that is over before the next tick.
    was_tapped: bool,
    is_used_elsewhere: bool,
}

impl Direction {
    fn new(action: StringName) -> Self {
        Self { action, was_down: false, was_tapped: false, is_used_elsewhere: false }
    }

    fn read(&mut self, strength: f32) -> (f32, bool) {
        let was_down = std::mem::replace(&mut self.was_down, strength >= TAKEOVER_STRENGTH);
        let was_tapped = std::mem::take(&mut self.was_tapped);
        self.is_used_elsewhere &= strength > 0.0;
        if self.is_used_elsewhere {
            (0.0, false)
        } else {
            (strength, was_tapped || (self.was_down && !was_down))
        }
    }
}

fn exists(action: &StringName) -> bool {
    InputMap::singleton().has_action(action)
}

pub fn is_press(event: &Gd<InputEvent>, action: &StringName, counts_repeats: bool) -> bool {
    exists(action) && event.is_action_pressed_ex(action).allow_echo(counts_repeats).done()
}
