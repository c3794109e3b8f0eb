//! A restore changes what scripts usually set: the config, kinds of ball, and targets. The nodes
//! must follow at once, or the next reading of the scene would put the old values back.

use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::{BallId, BallKind, PaddleId, Target};
use idle_court_core::economy::GameConfig;
use idle_court_core::game::{Game, RestoreError, is_bought};

use super::Court;
use crate::ball::Ball;
use crate::convert::to_godot;

/// What nodes and resources hold of a game, besides the places of balls and paddles.
#[derive(PartialEq)]
struct Setup {
    config: GameConfig,
    venue: Option<Arc<str>>,
    balls: Vec<(BallId, BallKind)>,
    friends: Vec<(PaddleId, u8)>,
    /// Each with whether it is lit.
    targets: Vec<(Target, bool)>,
}

impl Setup {
    fn of(game: &Game) -> Self {
        Self {
            config: game.config(),
            venue: game.venue().cloned(),
            balls: game.court().balls().iter().map(|ball| (ball.id, ball.kind)).collect(),
            friends: (game.court().paddles().iter())
                .filter_map(|paddle| Some((paddle.id, game.role(paddle.id)?.friend?)))
                .collect(),
            targets: (game.court().targets().iter())
                .map(|&target| (target, game.court().is_lit(target.id)))
                .collect(),
        }
    }
}

impl Court {
    pub(super) fn restore_game(this: &Gd<Self>, bytes: &[u8]) -> Result<(), RestoreError> {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        court.read_changes();
        let game = court.game.clone();
        let before = game.read(Setup::of);
        game.write(|game| game.restore(bytes))?;
        let (after, places) = (game.read(Setup::of), court.places(1.0));
        let is_only_motion = after == before && court.scene.config.problem.is_none();
        drop(court);
        if is_only_motion {
            places.apply();
        } else {
            Self::show_setup(this, &after);
        }
        game.send_events_in_turn();
        Ok(())
    }

    fn show_setup(this: &Gd<Self>, setup: &Setup) {
        // Twice, because balls that now share a kind may not have had the same values.
        for show in [Ball::restore_kind, Ball::show_kind] {
            for &(id, kind) in &setup.balls {
                let Some(mut node) = this.bind().scene.roster.ball(id) else { continue };
                show(&mut node.bind_mut(), kind);
            }
        }
        for &(target, _) in setup.targets.iter().filter(|(target, _)| !is_bought(target.id.0)) {
            let Some(mut node) = this.bind().scene.roster.target(target.id) else { continue };
            if node.bind_mut().target() != target {
                node.bind_mut().set_values(target);
                node.set_position(to_godot(target.position));
            }
        }
        // Last, because it can read the nodes back into the game.
        Self::update_scene(this, true);
    }
}
