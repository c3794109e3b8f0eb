use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventMouse,
    InputEventMouseButton,
};
use godot::global::MouseButton;
use godot::prelude::*;
use idle_court_core::court::{self as rules, Side};

use super::Court;
use crate::convert::to_core;

/// A hidden child that feeds its Court frames and input, which leaves `_process` and
/// `_unhandled_input` free for a script on the Court itself.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub struct CourtDriver {
    has_checked_actions: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for CourtDriver {
    fn enter_tree(&mut self) {
        if let Some(mut window) = self.base().get_window() {
            window.connect("window_input", &self.base().callable("on_window_input"));
        }
    }

    fn exit_tree(&mut self) {
        if let Some(mut window) = self.base().get_window() {
            window.disconnect("window_input", &self.base().callable("on_window_input"));
        }
    }

    #[func(gd_self)]
    fn process(mut this: Gd<Self>, delta: f64) {
        let Some(court) = Court::of(this.upcast_ref()) else { return };
        // Not before the first frame: the host may add the actions in its own `_ready`.
        if !std::mem::replace(&mut this.bind_mut().has_checked_actions, true) {
            court.bind().controls.warn_of_missing_actions();
        }
        Court::run_frame(&court, delta);
    }

    /// A drag goes on over the interface, which would otherwise use up its events.
    #[func(gd_self)]
    fn input(this: Gd<Self>, event: Gd<InputEvent>) {
        let Some(court) =
            Court::of(this.upcast_ref()).filter(|court| court.bind().rules.is_pressed())
        else {
            return;
        };
        let Some(pointer) = pointer_in(&court, &event) else { return };
        let is_lift = is_left_button(&event) && !event.is_pressed();
        Court::change(&court, |rules| {
            rules.drag(pointer);
            if is_lift {
                rules.lift();
            }
        });
    }

    #[func(gd_self)]
    fn unhandled_input(this: Gd<Self>, event: Gd<InputEvent>) {
        let Some(mut court) = Court::of(this.upcast_ref()) else { return };
        // Gamepads report to every program at once.
        let is_gamepad = event.clone().try_cast::<InputEventJoypadButton>().is_ok()
            || event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
        if is_gamepad && !this.get_window().is_some_and(|window| window.has_focus()) {
            return;
        }
        let is_toggle = court.bind_mut().controls.receive(&event);
        if is_toggle && let Some(mut player) = Court::get_paddle(court.clone(), Side::Player as i64)
        {
            player.bind_mut().toggle_auto_play();
        } else if is_left_button(&event)
            && event.is_pressed()
            && let Some(pointer) = pointer_in(&court, &event)
            && let Some(mut viewport) = this.get_viewport()
            && Court::change(&court, |rules: &mut rules::Court| rules.press(pointer))
        {
            viewport.set_input_as_handled();
        }
    }
}

#[godot_api]
impl CourtDriver {
    #[func]
    fn on_window_input(&self, event: Gd<InputEvent>) {
        if let Some(mut court) = Court::of(&self.base()) {
            court.bind_mut().controls.see(&event);
        }
    }
}

fn is_left_button(event: &Gd<InputEvent>) -> bool {
    let button = event.clone().try_cast::<InputEventMouseButton>();
    button.is_ok_and(|button| button.get_button_index() == MouseButton::LEFT)
}

/// Where a mouse event happened, in the court's own space.
fn pointer_in(court: &Gd<Court>, event: &Gd<InputEvent>) -> Option<idle_court_core::DVec2> {
    let mouse = event.clone().try_cast::<InputEventMouse>().ok()?;
    Some(to_core(court.make_canvas_position_local(mouse.get_position())))
}
