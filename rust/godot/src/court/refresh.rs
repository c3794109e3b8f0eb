//! Keeps the rules and the scene in step: the config and the children go in, positions come out.

use godot::classes::CanvasItem;
use godot::prelude::*;
use idle_court_core::court::{Impossible, Side};

use super::Court;
use super::roster::children_of;
use crate::convert::to_godot;
use crate::is_editing;

impl Court {
    /// Runs before each use rather than at each change, so a script may pass through an
    /// impossible config on its way to a good one.
    pub fn refresh(this: &Gd<Self>) {
        let mut handle = this.clone();
        let has_changed = handle.bind_mut().adopt_config();
        Self::seat_children(this);
        if has_changed {
            Self::redraw(this);
            handle.bind_mut().has_config_news = true;
        }
    }

    pub(super) fn seat_children(this: &Gd<Self>) {
        if !this.bind().roster.is_stale {
            return;
        }
        let mut handle = this.clone();
        let refused = {
            let court = &mut *handle.bind_mut();
            court.roster.match_children(this.upcast_ref(), &mut court.rules)
        };
        if is_editing() {
            return Self::redraw(this);
        }
        for (node, refusal) in refused {
            godot_error!("Court: {} is left out of play, because {refusal}.", node.get_name());
        }
    }

    /// `blend` runs from where the last tick began (0) to where it ended (1).
    pub(super) fn place_nodes(this: &Gd<Self>, blend: f64) {
        if !this.is_instance_valid() {
            return;
        }
        // Moving a node can run its script, so the court is bound only to read.
        for index in 0.. {
            let court = this.bind();
            let Some(ball) = court.rules.balls().get(index) else { break };
            let (node, position) =
                (court.roster.ball(ball.id), ball.previous_position.lerp(ball.position, blend));
            drop(court);
            place(node.map(Gd::upcast), to_godot(position));
        }
        for side in Side::BOTH {
            let court = this.bind();
            let Some(paddle) = court.rules.paddle(side) else { continue };
            let mut position = paddle.position(court.rules.config());
            position.y += (paddle.previous_y - paddle.y) * (1.0 - blend);
            let node = court.roster.paddle(side);
            drop(court);
            place(node.map(Gd::upcast), to_godot(position));
        }
    }

    fn redraw(this: &Gd<Self>) {
        for mut item in children_of::<CanvasItem>(this.upcast_ref()) {
            item.queue_redraw();
        }
        let mut node = this.clone().upcast::<CanvasItem>();
        node.queue_redraw();
        node.update_configuration_warnings();
    }

    /// Whether anything changed. Play goes on with the last good values while the config is impossible.
    fn adopt_config(&mut self) -> bool {
        if self.seed_in_use.is_none() {
            let seed = if self.rng_seed == 0 { fresh_seed() } else { self.rng_seed as u64 };
            self.rules.reseed(*self.seed_in_use.insert(seed));
        }
        let missing =
            || Impossible { field: "config", fault: "is missing: assign a CourtConfig".into() };
        let resource = self.config.as_ref().map(Gd::bind);
        let palette = resource.as_ref().map_or(self.palette, |config| config.palette);
        let wanted = resource.ok_or_else(missing).and_then(|config| config.rules());
        let resource_id = self.config.as_ref().map(Gd::instance_id);

        let is_same = wanted.as_ref().map_or(true, |config| config == self.rules.config());
        let problem = if is_same {
            wanted.err()
        } else {
            wanted.and_then(|config| self.rules.set_config(config)).err()
        };
        let is_new_problem = problem != self.reported_problem;
        if let Some(problem) = problem.as_ref().filter(|_| is_new_problem && !is_editing()) {
            godot_error!(
                "Court {}: {problem}. Until that is fixed, it plays by the last good values.",
                self.base().get_name()
            );
        }
        let has_changed = !is_same
            || is_new_problem
            || palette != self.palette
            || resource_id != self.config_in_use;
        (self.reported_problem, self.palette, self.config_in_use) = (problem, palette, resource_id);
        has_changed
    }
}

fn place(node: Option<Gd<Node2D>>, position: Vector2) {
    // Setting the same position again would still make the engine draw a frame.
    if let Some(mut node) = node.filter(|node| node.get_position() != position) {
        node.set_position(position);
    }
}

/// From the operating system, so the host's own random sequence is left alone.
fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
