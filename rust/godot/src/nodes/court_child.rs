//! What a Ball, a Paddle and a CourtTarget have in common: a link to their Court's game.

use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::notify::CanvasItemNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

use crate::objects::shared_game::SharedGame;
use crate::support::convert::core_id;
use crate::support::engine::{defer_free_if_in_use, is_editing, with_self_released};

/// A Court, as its children see it.
pub trait HasGame {
    fn game(&self) -> SharedGame;
}

/// Metadata that marks a node created for the shop. Unlike `Purchase`, it survives duplication.
const BOUGHT: &str = "_idle_court_bought";

#[derive(Default)]
pub struct Link {
    /// `None` unless it is a direct child of a Court.
    pub game: Option<SharedGame>,
    pub purchase: Option<Purchase>,
}

/// Present on a node that the Court created for the shop.
pub struct Purchase {
    /// The game's id for it.
    pub id: u64,
    /// The scene that it was instantiated from.
    pub scene: Option<Gd<PackedScene>>,
}

pub trait CourtChild: WithBaseField<Base = Node2D> + Inherits<Node> {
    /// The most nodes of this class that a court can hold.
    const MAX: usize;
    /// Whether the Court sets its position.
    const IS_MOVED: bool = true;

    fn link(&self) -> &Link;
    fn link_mut(&mut self) -> &mut Link;
    fn draw_plain_look(&mut self);

    fn game(&self) -> Option<&SharedGame> {
        self.link().game.as_ref()
    }

    fn set_game(&mut self, game: Option<SharedGame>) {
        self.link_mut().game = game;
    }

    /// The game's id for it.
    fn id(&self) -> u64 {
        self.link().purchase.as_ref().map_or_else(|| core_id(&self.base()), |purchase| purchase.id)
    }

    fn set_purchase(&mut self, purchase: Option<Purchase>) {
        let mark = purchase.as_ref().map(|_| true.to_variant());
        self.base_mut().set_meta(BOUGHT, &mark.unwrap_or_default());
        self.link_mut().purchase = purchase;
    }

    /// A duplicated or packed Court can contain copies of the shop's nodes, which the shop would add
    /// again. Returns whether this node is such a copy.
    fn free_if_copy_of_bought(&self) -> bool {
        let is_copy = self.link().purchase.is_none() && self.base().has_meta(BOUGHT);
        if is_copy {
            self.base().clone().queue_free();
        }
        is_copy
    }

    fn handle_notification(&mut self, what: CanvasItemNotification) {
        match what {
            // Link now: the Court is notified only after the child's `_ready`, which may need the game.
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
                self.set_purchase(None);
            }
            CanvasItemNotification::READY => self.on_ready(),
            CanvasItemNotification::DRAW => self.draw_plain_look(),
            CanvasItemNotification::PREDELETE => defer_free_if_in_use(self.to_gd()),
            _ => {}
        }
    }

    /// The Court derives the position, from a previewed venue too, so a scene must not store it.
    fn unstore_position(&self, property: &mut PropertyInfo) {
        if is_editing() && property.property_name == "position" && self.game().is_some() {
            property.usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY;
        }
    }

    fn tell_court(&self) {
        if let Some(game) = self.game() {
            game.mark_children_changed();
        }
    }

    fn on_ready(&mut self) {
        let Some(game) = self.game().cloned() else { return self.warn_if_nested() };
        if Self::IS_MOVED && !is_editing() {
            // The Court interpolates between its own ticks. Godot's interpolation on top would jitter.
            self.base_mut().set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        }
        // The game already has a bought target, so skip the sync: a change of venue adds a dozen.
        let is_target = !Self::IS_MOVED;
        if is_target && self.link().purchase.is_some() {
            return;
        }
        with_self_released(self, |_| {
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
        // A scene's root has no owner, and gets its Court when the scene is instantiated.
        let is_misplaced = self.game().is_none() && self.base().get_owner().is_some();
        is_misplaced.then(|| "This node must be a direct child of a Court.".into())
    }
}
