//! Reads the Court's children into the game, as its balls, paddles and targets.

use arrayvec::ArrayVec;
use godot::prelude::*;
use idle_court_core::court::{BallId, CourtError, MAX_TARGETS};
use idle_court_core::game::{Game, PaddleSetup, is_bought};

use super::keys::Keys;
use super::members::Members;
use crate::nodes::ball::Ball;
use crate::nodes::court_child::CourtChild;
use crate::nodes::court_target::CourtTarget;
use crate::nodes::paddle::Paddle;
use crate::objects::shared_game::SharedGame;
use crate::support::convert::{to_core, to_godot};
use crate::support::engine::is_editing;

/// Nodes that the court has no room for.
type LeftOut = Vec<(Gd<Node>, CourtError)>;

#[derive(Default)]
pub struct Roster {
    pub balls: Members<Ball>,
    pub paddles: Members<Paddle>,
    pub targets: Members<CourtTarget>,
    /// For each of the host's own paddles, in the game's order.
    pub keys: Vec<Keys>,
    left_out: Vec<InstanceId>,
}

impl Roster {
    /// Brings into the game the children that came, went or changed.
    pub fn read_children(&mut self, court: &Node, game: &SharedGame) {
        let mut left_out = self.read_balls(court, game);
        left_out.extend(admit(&mut self.paddles, court, game, CourtError::TooManyPaddles));
        left_out.extend(admit(&mut self.targets, court, game, CourtError::TooManyTargets));
        self.read_paddles(game);
        for (node, error) in &left_out {
            // The editor shows it as a configuration warning.
            if !self.left_out.contains(&node.instance_id()) && !is_editing() {
                godot_error!("Court: {} is left out of play, because {error}.", node.get_name());
            }
        }
        self.left_out = left_out.iter().map(|(node, _)| node.instance_id()).collect();
    }

    pub fn read_kinds(&mut self, game: &SharedGame) {
        for (id, node) in &mut self.balls.0 {
            let (id, kind) = (BallId(*id), node.bind().kind_values());
            if game.read(|game| game.court().ball(id).is_some_and(|ball| ball.kind != kind)) {
                let set_kind =
                    |game: &mut Game| game.change_court(|court| court.set_kind(id, kind));
                game.write(set_kind).expect("a CourtBallKind refuses invalid values");
            }
            // Its colour may have changed too.
            node.queue_redraw();
        }
    }

    /// While a script holds a ball, the script decides where it is.
    pub fn read_held_balls(&self, game: &SharedGame) {
        game.write(|game| {
            let moved = game.court().script_held().filter_map(|ball| {
                let position = self.balls.get(ball.id.0)?.get_position();
                (position != to_godot(ball.position)).then_some((ball.id, to_core(position)))
            });
            for (id, position) in moved.collect::<Vec<_>>() {
                game.change_court(|court| court.move_held(id, position));
            }
        });
    }

    /// Returns whether any has changed.
    pub fn read_targets(&mut self, game: &SharedGame) -> bool {
        let mut targets = ArrayVec::<_, MAX_TARGETS>::new();
        targets.extend(self.targets.own().map(|node| node.bind_mut().target()));
        game.write(|game| {
            let has_changed = game.own_targets() != targets.as_slice();
            if has_changed {
                game.set_targets(&targets).expect("a CourtTarget refuses invalid values");
            }
            has_changed
        })
    }

    fn read_balls(&mut self, court: &Node, game: &SharedGame) -> LeftOut {
        let ((gone, new), mut left_out) = (self.balls.compare(court, game), LeftOut::new());
        for id in gone {
            game.write(|game| game.remove_ball(BallId(id)));
        }
        for (id, node) in new {
            match game.write(|game| game.add_ball(BallId(id))) {
                Ok(()) => self.balls.0.push((id, node)),
                Err(error) => left_out.push((node.upcast(), error)),
            }
        }
        left_out
    }

    fn read_paddles(&mut self, game: &SharedGame) {
        let setups: Vec<PaddleSetup> = self.paddles.own().map(|node| node.bind().setup()).collect();
        game.write(|game| {
            let own = game.paddle_setups().filter(|setup| !is_bought(setup.id.0));
            if own.ne(setups.iter().copied()) {
                game.set_paddles(&setups).expect("a Paddle refuses invalid values");
            }
        });
        let mut old = std::mem::take(&mut self.keys);
        for (node, setup) in self.paddles.own().zip(setups) {
            node.bind_mut().is_in_game = true;
            node.queue_redraw();
            let actions = [node.bind().up_action.clone(), node.bind().down_action.clone()];
            let kept =
                old.extract_if(.., |keys| keys.paddle == setup.id && keys.actions() == actions);
            self.keys.push(kept.last().unwrap_or_else(|| Keys::new(setup.id, actions)));
        }
    }
}

/// Adds the new children that there is room for, and returns the rest.
fn admit<T: CourtChild>(
    members: &mut Members<T>,
    court: &Node,
    game: &SharedGame,
    error: CourtError,
) -> LeftOut {
    let mut new = members.compare(court, game).1.into_iter();
    let room = T::MAX - members.own().count();
    members.0.extend(new.by_ref().take(room));
    new.map(|(_, node)| (node.upcast(), error.clone())).collect()
}
