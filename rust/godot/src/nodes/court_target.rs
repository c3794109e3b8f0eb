use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::court::{MAX_TARGETS, Target, TargetId};
use idle_court_core::economy::Spot;
use idle_court_core::game::Holder;

use crate::nodes::ball::Ball;
use crate::nodes::court_child::{CourtChild, Link};
use crate::nodes::plain_look;
use crate::objects::shared_game::SharedGame;
use crate::resources::{AbilityList, CourtShopItem};
use crate::support::accessors::api_with_accessors;
use crate::support::convert::{to_core, to_strings};
use crate::support::signal::emit;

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
    #[export]
    #[init(val = AbilityList::of("CourtTarget"))]
    pub abilities: AbilityList,
    #[export(range = (-80.0, 80.0, 0.5, suffix = "°"))]
    #[var(get, set)]
    angle: PhantomVar<f64>,
    #[var(get = is_lit, no_set)]
    lit: PhantomVar<bool>,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[var(no_set)]
    pub toy: Option<Gd<CourtShopItem>>,

    /// Its `id` and `position` are not used, as the node has its own.
    values: Target,
    /// For a node that the shop added, the venue's or toy's target that it was created from.
    pub made_from: Option<Spot>,
    #[init(val = true)]
    was_lit: bool,
    has_reported_position: bool,
    link: Link,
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

api_with_accessors! {
    impl CourtTarget {
        properties {
            radius: f64 = radius;
            worth: f64 = worth;
            bonus_hits: f64 = bonus_hits;
            angle: f64 = angle;
            bounces: bool = bounces;
            active: bool = is_active;
            for_hand: bool = is_for_hand;
        }

        #[signal]
        fn hit(ball: Gd<Ball>);
        #[signal]
        fn lit_changed(is_lit: bool);

        #[func]
        fn is_lit(&self) -> bool {
            let has_turn = |game: &SharedGame| game.read(|game| game.court().is_lit(TargetId(self.id())));
            self.values.is_active
                && (!self.values.is_for_hand || self.game().is_some_and(has_turn))
        }

        #[func]
        fn set_plain_look(&mut self, is_on: bool) {
            self.plain_look = is_on;
            self.base_mut().queue_redraw();
        }
    }
}

impl CourtChild for CourtTarget {
    const MAX: usize = MAX_TARGETS;
    const IS_MOVED: bool = false;

    fn link(&self) -> &Link {
        &self.link
    }

    fn link_mut(&mut self) -> &mut Link {
        &mut self.link
    }

    fn draw_plain_look(&mut self) {
        if let Some(game) = self.game().filter(|_| self.plain_look) {
            let (values, palette) =
                (Target { is_active: self.is_lit(), ..self.values }, game.palette());
            let id = TargetId(self.id());
            let (aims, is_running) =
                game.read(|game| (game.target_aims(id), game.is_running_for(Holder::Target(id))));
            plain_look::draw_target(&mut self.base_mut(), &values, &palette);
            if aims {
                plain_look::draw_aim(&mut self.base_mut(), &values, &palette);
            }
            if is_running {
                plain_look::draw_glow(&mut self.base_mut(), values.radius, palette.line_color);
            }
        }
    }
}

impl CourtTarget {
    pub fn announce_lit(this: &Gd<Self>) {
        let (mut handle, is_lit) = (this.clone(), this.bind().is_lit());
        if std::mem::replace(&mut handle.bind_mut().was_lit, is_lit) != is_lit {
            handle.queue_redraw();
            emit(this, "lit_changed", vslice![is_lit]);
        }
    }

    /// Its values for the game. An invalid position takes it out of play, with one error.
    pub fn target(&mut self) -> Target {
        let id = TargetId(self.id());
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
