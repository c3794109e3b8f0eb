use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::court::{Target, TargetId};

use crate::ball::Ball;
use crate::convert::{core_id, to_core, to_strings};
use crate::court_child::{CourtChild, Purchase};
use crate::plain_look;
use crate::shared_game::SharedGame;
use crate::signal::emit;

/// Its Court reads it before each tick, so a script or a tween can move it like any node.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct CourtTarget {
    #[export(range = (0.5, 200.0, 0.5, or_greater, suffix = "px"))]
    #[var(get, set)]
    radius: PhantomVar<f64>,
    #[export(range = (0.0, 100.0, 0.05, or_greater, suffix = "friendship"))]
    #[var(get, set)]
    worth: PhantomVar<f64>,
    #[export(range = (0.0, 20.0, 0.05, or_greater, suffix = "hits"))]
    #[var(get, set)]
    bonus_hits: PhantomVar<f64>,
    #[export]
    #[var(get, set)]
    bounces: PhantomVar<bool>,
    #[export]
    #[var(get, set)]
    active: PhantomVar<bool>,
    #[export]
    #[var(get, set)]
    for_hand: PhantomVar<bool>,
    #[var(get = is_lit, no_set)]
    lit: PhantomVar<bool>,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,

    /// The id and the position that count are the node's.
    values: Target,
    /// The venue's target that it shows.
    pub made_from: Option<Target>,
    purchase: Option<Purchase>,
    #[init(val = true)]
    was_lit: bool,
    has_reported_position: bool,
    game: Option<SharedGame>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for CourtTarget {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        self.handle_notification(what);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        to_strings(self.placement_warning())
    }
}

#[godot_api]
impl CourtTarget {
    #[signal]
    fn hit(ball: Gd<Ball>);
    #[signal]
    fn lit_changed(is_lit: bool);

    #[func]
    fn get_radius(&self) -> f64 {
        self.values.radius
    }

    #[func]
    fn set_radius(&mut self, radius: f64) {
        self.set_values(Target { radius, ..self.values });
    }

    #[func]
    fn get_worth(&self) -> f64 {
        self.values.worth
    }

    #[func]
    fn set_worth(&mut self, worth: f64) {
        self.set_values(Target { worth, ..self.values });
    }

    #[func]
    fn get_bonus_hits(&self) -> f64 {
        self.values.bonus_hits
    }

    #[func]
    fn set_bonus_hits(&mut self, bonus_hits: f64) {
        self.set_values(Target { bonus_hits, ..self.values });
    }

    #[func]
    fn get_for_hand(&self) -> bool {
        self.values.is_for_hand
    }

    #[func]
    fn set_for_hand(&mut self, is_for_hand: bool) {
        self.set_values(Target { is_for_hand, ..self.values });
    }

    #[func]
    fn is_lit(&self) -> bool {
        let has_turn = |game: &SharedGame| game.read(|game| game.court().is_lit(self.id()));
        self.values.is_active
            && (!self.values.is_for_hand || self.game.as_ref().is_some_and(has_turn))
    }

    #[func]
    fn get_bounces(&self) -> bool {
        self.values.bounces
    }

    #[func]
    fn set_bounces(&mut self, bounces: bool) {
        self.set_values(Target { bounces, ..self.values });
    }

    #[func]
    fn get_active(&self) -> bool {
        self.values.is_active
    }

    #[func]
    fn set_active(&mut self, is_active: bool) {
        self.set_values(Target { is_active, ..self.values });
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl CourtChild for CourtTarget {
    const IS_MOVED: bool = false;

    fn game(&self) -> Option<&SharedGame> {
        self.game.as_ref()
    }

    fn set_game(&mut self, game: Option<SharedGame>) {
        self.game = game;
    }

    fn purchase(&mut self) -> &mut Option<Purchase> {
        &mut self.purchase
    }

    fn draw_plain_look(&mut self) {
        if let Some(game) = self.game.as_ref().filter(|_| self.plain_look) {
            let (values, palette) =
                (Target { is_active: self.is_lit(), ..self.values }, game.palette());
            plain_look::draw_target(&mut self.base_mut(), &values, &palette);
        }
    }
}

impl CourtTarget {
    fn id(&self) -> TargetId {
        TargetId(self.purchase.map_or_else(|| core_id(&self.base()), |purchase| purchase.id))
    }

    pub fn announce_lit(this: &Gd<Self>) {
        let (mut handle, is_lit) = (this.clone(), this.bind().is_lit());
        if std::mem::replace(&mut handle.bind_mut().was_lit, is_lit) != is_lit {
            handle.queue_redraw();
            emit(this, "lit_changed", vslice![is_lit]);
        }
    }

    /// One at an invalid position is out of play, with one error.
    pub fn target(&mut self) -> Target {
        let id = self.id();
        // Many ticks may be played before the frame ends and it is freed.
        let is_active = self.values.is_active && !self.base().is_queued_for_deletion();
        let target =
            Target { id, is_active, position: to_core(self.base().get_position()), ..self.values };
        let Err(invalid) = target.check() else { return target };
        if !std::mem::replace(&mut self.has_reported_position, true) {
            godot_error!("CourtTarget {} is left out of play: {invalid}.", self.base().get_name());
        }
        Target { id, is_active: false, ..self.values }
    }

    pub fn set_values(&mut self, values: Target) {
        if let Err(invalid) = values.check() {
            return godot_error!("CourtTarget: {invalid}.");
        }
        self.values = values;
        self.base_mut().queue_redraw();
    }
}
