use godot::classes::node::InternalMode;
use godot::classes::notify::NodeNotification;
use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventMouse,
    InputEventMouseButton,
};
use godot::global::MouseButton;
use godot::prelude::*;
use idle_court_core::DVec2;
use idle_court_core::court::BallId;
use idle_court_core::game::Game;

use super::Court;
use super::keys::{Keys, TOGGLE_ACTION, is_press};
use crate::nodes::court_child::CourtChild;
use crate::support::convert::to_core;
use crate::support::engine::{defer_free_during, defer_free_if_in_use};

/// A hidden child that feeds its Court frames and input, which leaves `_process` and
/// `_unhandled_input` free for a script on the Court itself.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
struct CourtDriver {
    base: Base<Node>,
}

pub fn add_to(court: &Gd<Court>) {
    let children = court.get_children_ex().include_internal(true).done();
    if !children.iter_shared().any(|child| child.try_cast::<CourtDriver>().is_ok()) {
        court.clone().add_child_ex(&CourtDriver::new_alloc()).internal(InternalMode::FRONT).done();
    }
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

    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::PREDELETE {
            defer_free_if_in_use(self.to_gd());
        }
    }

    #[func(gd_self)]
    fn process(this: Gd<Self>, delta: f64) {
        Self::with_court(&this, |court| Court::run_frame(court, delta));
    }

    /// Handles drags here, because a Control under the pointer would consume their events.
    #[func(gd_self)]
    fn input(this: Gd<Self>, event: Gd<InputEvent>) {
        Self::with_court(&this, |court| {
            let game = court.bind().game.clone();
            let is_dragging = game.read(|game| game.court().is_pressed());
            let Some(pointer) = pointer_in(court, &event).filter(|_| is_dragging) else { return };
            let is_lift = is_left_button(&event) && !event.is_pressed();
            game.command(|game| {
                game.change_court(|court| {
                    court.drag(pointer);
                    if is_lift {
                        court.lift();
                    }
                })
            });
        });
    }

    #[func(gd_self)]
    fn unhandled_input(this: Gd<Self>, event: Gd<InputEvent>) {
        // Gamepad input arrives even when the window has no focus.
        let is_gamepad = event.clone().try_cast::<InputEventJoypadButton>().is_ok()
            || event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
        if is_gamepad && !this.get_window().is_some_and(|window| window.has_focus()) {
            return;
        }
        Self::with_court(&this, |court| {
            let game = Court::read_scene(court);
            for_each_keys(court, |keys| keys.on_unhandled_input(&event));
            if is_press(&event, &TOGGLE_ACTION.into(), false) {
                game.command(Game::toggle_auto_play);
            } else if is_left_button(&event)
                && event.is_pressed()
                && { court.bind().grab_enabled }
                && let Some(pointer) = pointer_in(court, &event)
                && let Some(mut viewport) = this.get_viewport()
                && let hidden = hidden_balls(court)
                && game.command(|game| game.change_court(|court| court.press(pointer, &hidden)))
                && viewport.is_instance_valid()
            {
                viewport.set_input_as_handled();
            }
        });
    }
}

#[godot_api]
impl CourtDriver {
    #[func(gd_self)]
    fn on_window_input(this: Gd<Self>, event: Gd<InputEvent>) {
        Self::with_court(&this, |court| {
            for_each_keys(court, |keys| keys.on_window_input(&event));
        });
    }
}

impl CourtDriver {
    fn with_court(this: &Gd<Self>, body: impl FnOnce(&Gd<Court>)) {
        if let Some(court) = this.get_parent().and_then(|parent| parent.try_cast().ok()) {
            defer_free_during(this, || defer_free_during(&court, || body(&court)));
        }
    }
}

fn for_each_keys(court: &Gd<Court>, body: impl FnMut(&mut Keys)) {
    court.clone().bind_mut().scene.roster.keys.iter_mut().for_each(body);
}

/// All of them, if the Court itself is hidden.
fn hidden_balls(court: &Gd<Court>) -> Vec<BallId> {
    let balls = court.bind().scene.roster.balls.all().into_iter();
    balls.filter(|ball| !ball.is_visible_in_tree()).map(|ball| BallId(ball.bind().id())).collect()
}

fn is_left_button(event: &Gd<InputEvent>) -> bool {
    let button = event.clone().try_cast::<InputEventMouseButton>();
    button.is_ok_and(|button| button.get_button_index() == MouseButton::LEFT)
}

/// Where a mouse event happened, in the court's own space.
fn pointer_in(court: &Gd<Court>, event: &Gd<InputEvent>) -> Option<DVec2> {
    let mouse = event.clone().try_cast::<InputEventMouse>().ok()?;
    Some(to_core(court.make_canvas_position_local(mouse.get_position())))
}
