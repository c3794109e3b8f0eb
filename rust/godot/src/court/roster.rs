//! The Court's children, as the game's balls, paddles and targets.

use arrayvec::ArrayVec;
use godot::prelude::*;
use idle_court_core::court::{
    BallId, CourtError, MAX_BALLS, MAX_PADDLES, MAX_TARGETS, PaddleId, TargetId,
};
use idle_court_core::game::{Game, PaddleSetup, is_bought};

use super::keys::Keys;
use crate::ball::Ball;
use crate::convert::core_id;
use crate::court_child::CourtChild;
use crate::court_target::CourtTarget;
use crate::engine::{children_of, is_editing};
use crate::paddle::Paddle;
use crate::shared_game::SharedGame;

/// `paddles` and `targets` are the host's own, in the game's order. The other lists pair each node with
/// the game's id for it. A node here may have been freed since it was read.
#[derive(Default)]
pub struct Roster {
    pub balls: Vec<(u64, Gd<Ball>)>,
    pub paddles: Vec<Seat>,
    pub friends: Vec<(u64, Gd<Paddle>)>,
    pub targets: Vec<Gd<CourtTarget>>,
    pub venue_targets: Vec<(u64, Gd<CourtTarget>)>,
    left_out: Vec<InstanceId>,
}

pub struct Seat {
    pub node: Gd<Paddle>,
    pub keys: Keys,
}

impl Roster {
    pub fn ball(&self, id: BallId) -> Option<Gd<Ball>> {
        alive(listed(&self.balls, id.0))
    }

    pub fn paddle(&self, id: PaddleId) -> Option<Gd<Paddle>> {
        let own = self.paddles.iter().map(|seat| &seat.node).find(|node| core_id(node) == id.0);
        alive(own.or_else(|| listed(&self.friends, id.0)))
    }

    pub fn target(&self, id: TargetId) -> Option<Gd<CourtTarget>> {
        let own = self.targets.iter().find(|node| core_id(node) == id.0);
        alive(own.or_else(|| listed(&self.venue_targets, id.0)))
    }

    pub fn all_balls(&self) -> impl Iterator<Item = Gd<Ball>> {
        self.balls.iter().filter_map(|(_, node)| alive(Some(node)))
    }

    pub fn all_paddles(&self) -> impl Iterator<Item = Gd<Paddle>> {
        let own = self.paddles.iter().map(|seat| &seat.node);
        own.chain(self.friends.iter().map(|(_, node)| node)).filter_map(|node| alive(Some(node)))
    }

    pub fn all_targets(&self) -> impl Iterator<Item = Gd<CourtTarget>> {
        let venue = self.venue_targets.iter().map(|(_, node)| node);
        self.targets.iter().chain(venue).filter_map(|node| alive(Some(node)))
    }

    pub fn keys(&mut self) -> impl Iterator<Item = &mut Keys> {
        self.paddles.iter_mut().map(|seat| &mut seat.keys)
    }

    /// A key that is down at a change of mode is already held, not freshly pressed.
    pub fn forget_presses(&mut self, id: PaddleId) -> Option<Gd<Paddle>> {
        self.paddles.iter_mut().find(|seat| core_id(&seat.node) == id.0)?.keys.read();
        self.paddle(id)
    }

    /// Brings into the game the children that came, went or changed.
    pub fn read_children(&mut self, court: &Node, game: &SharedGame) {
        let mut left_out = Vec::new();
        self.read_balls(join(court, game, MAX_BALLS), game, &mut left_out);
        let mut paddles = own_nodes(join(court, game, MAX_PADDLES), &mut self.friends);
        left_out.extend(
            excess(&mut paddles, MAX_PADDLES).map(|node| (node, CourtError::TooManyPaddles)),
        );
        self.read_paddles(paddles, game);
        self.targets = own_nodes(join(court, game, MAX_TARGETS), &mut self.venue_targets);
        left_out.extend(
            excess(&mut self.targets, MAX_TARGETS).map(|node| (node, CourtError::TooManyTargets)),
        );

        for (node, error) in &left_out {
            // The editor shows it as a configuration warning.
            if !self.left_out.contains(&node.instance_id()) && !is_editing() {
                godot_error!("Court: {} is left out of play, because {error}.", node.get_name());
            }
        }
        self.left_out = left_out.iter().map(|(node, _)| node.instance_id()).collect();
    }

    pub fn read_kinds(&mut self, game: &SharedGame) {
        for (id, node) in &mut self.balls {
            let (id, kind) = (BallId(*id), node.bind_mut().read_kind());
            if game.read(|game| game.court().ball(id).is_some_and(|ball| ball.kind != kind)) {
                let set_kind =
                    |game: &mut Game| game.change_court(|court| court.set_kind(id, kind));
                game.write(set_kind).expect("a CourtBallKind refuses invalid values");
            }
            // Its colour may have changed too.
            node.queue_redraw();
        }
    }

    pub fn take_dealt_kinds(&self) {
        for mut node in self.all_balls() {
            node.bind_mut().take_dealt_kind();
        }
    }

    pub fn read_targets(&mut self, game: &SharedGame) {
        let targets: ArrayVec<_, MAX_TARGETS> =
            self.targets.iter_mut().map(|node| node.bind_mut().target()).collect();
        game.write(|game| {
            if game.own_targets() != targets.as_slice() {
                game.set_targets(&targets).expect("a CourtTarget refuses invalid values");
            }
        });
    }

    fn read_balls(
        &mut self,
        nodes: Vec<Gd<Ball>>,
        game: &SharedGame,
        left_out: &mut Vec<(Gd<Node>, CourtError)>,
    ) {
        let present: Vec<_> =
            nodes.into_iter().map(|node| (Ball::id(&node.bind()), node.clone())).collect();
        for (id, _) in
            self.balls.extract_if(.., |(id, _)| present.iter().all(|(other, _)| other.0 != *id))
        {
            game.write(|game| game.remove_ball(BallId(id)));
        }
        for (id, node) in present {
            if self.ball(id).is_none() {
                match game.write(|game| game.add_ball(id)) {
                    Ok(()) => self.balls.push((id.0, node)),
                    Err(error) => left_out.push((node.upcast(), error)),
                }
            }
        }
    }

    fn read_paddles(&mut self, nodes: Vec<Gd<Paddle>>, game: &SharedGame) {
        let setups: Vec<PaddleSetup> = nodes.iter().map(|node| node.bind().setup()).collect();
        game.write(|game| {
            if game
                .paddle_setups()
                .filter(|setup| !is_bought(setup.id.0))
                .ne(setups.iter().copied())
            {
                game.set_paddles(&setups).expect("a Paddle refuses invalid values");
            }
        });
        let mut old = std::mem::take(&mut self.paddles);
        for mut node in nodes {
            node.bind_mut().is_seated = true;
            let actions = [node.bind().up_action.clone(), node.bind().down_action.clone()];
            let kept = old.iter().position(|seat| {
                core_id(&seat.node) == core_id(&node) && seat.keys.actions() == actions
            });
            node.queue_redraw();
            self.paddles.push(kept.map_or_else(
                || Seat { node, keys: Keys::new(actions) },
                |index| old.swap_remove(index),
            ));
        }
    }
}

fn listed<T: GodotClass>(nodes: &[(u64, Gd<T>)], id: u64) -> Option<&Gd<T>> {
    nodes.iter().find(|(each, _)| *each == id).map(|(_, node)| node)
}

/// Leaves out the shop's nodes. One of those that is no longer a child is forgotten, to be made again.
fn own_nodes<T: CourtChild>(mut nodes: Vec<Gd<T>>, bought: &mut Vec<(u64, Gd<T>)>) -> Vec<Gd<T>> {
    let is_from_shop =
        |node: &mut Gd<T>| node.is_instance_valid() && node.bind_mut().purchase().is_some();
    bought.retain_mut(|(_, node)| is_from_shop(node));
    nodes.retain_mut(|node| !is_from_shop(node));
    nodes
}

fn alive<T: GodotClass>(node: Option<&Gd<T>>) -> Option<Gd<T>> {
    node.filter(|node| node.is_instance_valid()).cloned()
}

/// The children of one class. They find the game by themselves, except after a hot reload.
fn join<T: CourtChild>(court: &Node, game: &SharedGame, max: usize) -> Vec<Gd<T>> {
    let mut nodes = children_of::<T>(court);
    if nodes.len() > max {
        // A script may replace them all within one frame.
        nodes.retain(|node| !node.upcast_ref::<Node>().is_queued_for_deletion());
    }
    for node in nodes.iter_mut().filter(|node| node.bind().game().is_none()) {
        node.bind_mut().set_game(Some(game.clone()));
    }
    nodes
}

fn excess<T: Inherits<Node>>(
    nodes: &mut Vec<Gd<T>>,
    max: usize,
) -> impl Iterator<Item = Gd<Node>> + use<T> {
    nodes.split_off(max.min(nodes.len())).into_iter().map(Gd::upcast)
}
