//! Where each ball and paddle node belongs. Moving a node can run its script, so the positions are
//! read while the Court is borrowed, and applied afterwards.

use godot::prelude::*;

use super::roster::Roster;
use crate::nodes::ball::Ball;
use crate::nodes::paddle::Paddle;
use crate::objects::shared_game::Shared;
use crate::support::convert::to_godot;

#[must_use]
pub struct Positions {
    balls: Vec<(Gd<Ball>, Vector2)>,
    paddles: Vec<(Gd<Paddle>, Vector2)>,
    /// The balls draw the sparks, so they must draw again when those move.
    have_sparks_moved: bool,
}

impl Positions {
    /// Interpolates from the start of the last tick (`blend` 0) to its end (1).
    pub fn of(roster: &Roster, shared: &mut Shared, blend: f64) -> Self {
        let court = shared.game.court();
        let sparks =
            (!court.sparks().is_empty()).then(|| (court.ticks(), court.sparks().len(), blend));
        let have_sparks_moved = std::mem::replace(&mut shared.shown_sparks, sparks) != sparks;
        let balls = court.balls().iter().filter_map(|ball| {
            Some((roster.balls.get(ball.id.0)?, to_godot(ball.blended_position(blend))))
        });
        let paddles = court.paddles().iter().filter_map(|paddle| {
            Some((roster.paddles.get(paddle.id.0)?, to_godot(paddle.blended_position(blend))))
        });
        Self { balls: balls.collect(), paddles: paddles.collect(), have_sparks_moved }
    }

    pub fn apply(mut self) {
        if self.have_sparks_moved {
            self.balls.iter_mut().for_each(|(ball, _)| ball.queue_redraw());
        }
        self.balls.into_iter().for_each(place);
        self.paddles.into_iter().for_each(place);
    }
}

fn place<T: Inherits<Node2D>>((mut node, position): (Gd<T>, Vector2)) {
    if node.is_instance_valid() {
        let node = node.upcast_mut::<Node2D>();
        // Setting the same position again would still make the engine draw a frame.
        if node.get_position() != position {
            node.set_position(position);
        }
    }
}
