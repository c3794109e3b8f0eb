//! Where each ball and paddle belongs. Moving a node can run its script, so the places are read
//! while the Court is bound, and applied once it is not.

use godot::prelude::*;
use idle_court_core::game::Game;

use super::roster::Roster;
use crate::ball::Ball;
use crate::convert::to_godot;
use crate::paddle::Paddle;

#[must_use]
pub struct Places {
    balls: Vec<(Gd<Ball>, Vector2)>,
    paddles: Vec<(Gd<Paddle>, Vector2)>,
}

impl Places {
    /// `blend` runs from where the last tick began (0) to where it ended (1).
    pub fn of(roster: &Roster, game: &Game, blend: f64) -> Self {
        let court = game.court();
        let balls = court.balls().iter().filter_map(|ball| {
            Some((roster.ball(ball.id)?, to_godot(ball.blended_position(blend))))
        });
        let paddles = court.paddles().iter().filter_map(|paddle| {
            Some((roster.paddle(paddle.id)?, to_godot(paddle.blended_position(blend))))
        });
        Self { balls: balls.collect(), paddles: paddles.collect() }
    }

    pub fn apply(self) {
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
