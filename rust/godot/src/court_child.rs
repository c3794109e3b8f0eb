//! What a Ball, a Paddle and a CourtTarget have in common: a place on a Court, and so its game.

use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::notify::CanvasItemNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::engine::{is_editing, outlive_hold, unbound};
use crate::shared_game::SharedGame;

/// A Court, as its children see it.
pub trait HasGame {
    fn game(&self) -> SharedGame;
}

/// What marks a node that the Court made for the shop.
#[derive(Clone, Copy)]
pub struct Purchase {
    /// The game's name for it.
    pub id: u64,
    /// What it was made from.
    pub scene: Option<InstanceId>,
}

pub trait CourtChild: WithBaseField<Base = Node2D> + Inherits<Node> {
    /// Whether the Court sets its position.
    const IS_MOVED: bool = true;

    /// `None` unless it is a direct child of a Court.
    fn game(&self) -> Option<&SharedGame>;
    fn set_game(&mut self, game: Option<SharedGame>);
    fn purchase(&mut self) -> &mut Option<Purchase>;
    fn draw_plain_look(&mut self);

    fn handle_notification(&mut self, what: CanvasItemNotification) {
        match what {
            // The Court itself hears only after the child's `_ready`, which may already use it.
            CanvasItemNotification::PARENTED => {
                let court =
                    self.base().get_parent().and_then(|node| node.try_dynify::<dyn HasGame>().ok());
                self.set_game(court.map(|court| court.dyn_bind().game()));
                self.tell_court();
            }
            CanvasItemNotification::UNPARENTED => {
                self.tell_court();
                self.set_game(None);
                // A node that leaves its court is an ordinary one from then on.
                *self.purchase() = None;
            }
            CanvasItemNotification::READY => self.take_place(),
            CanvasItemNotification::DRAW => self.draw_plain_look(),
            CanvasItemNotification::PREDELETE => outlive_hold(self.to_gd()),
            _ => {}
        }
    }

    /// Has the Court read its children again before it next plays.
    fn tell_court(&self) {
        if let Some(game) = self.game() {
            game.mark_children_changed();
        }
    }

    fn take_place(&mut self) {
        let Some(game) = self.game().cloned() else { return self.warn_if_nested() };
        if Self::IS_MOVED && !is_editing() {
            // The court blends between its own ticks; the engine's blending on top would jitter.
            self.base_mut().set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        }
        unbound(self, |_| {
            game.read_scene();
            game.update_scene();
        });
    }

    fn warn_if_nested(&self) {
        let mut ancestors =
            std::iter::successors(self.base().get_parent(), |node| node.get_parent());
        if !is_editing() && ancestors.any(|node| node.is_class("Court")) {
            let name = self.base().get_name();
            godot_warn!("{name} is out of play, because it is not a direct child of its Court.");
        }
    }

    fn placement_warning(&self) -> Option<String> {
        // The root of a scene of its own gets its Court when that scene is used.
        let is_misplaced = self.game().is_none() && self.base().get_owner().is_some();
        is_misplaced.then(|| "This node must be a direct child of a Court.".into())
    }
}
