//! Gives a node to each ball, friend and target that the shop has brought, and keeps every node
//! showing what the shop has made of it.

use godot::obj::NewAlloc;
use godot::prelude::*;
use idle_court_core::court::{BallId, PaddleId, TargetId};
use idle_court_core::game::{Game, is_bought};

use super::Court;
use super::roster::Roster;
use crate::ball::Ball;
use crate::convert::to_godot;
use crate::court_child::{CourtChild, Purchase};
use crate::court_target::CourtTarget;
use crate::engine::{find, hold};
use crate::paddle::Paddle;
use crate::shared_game::Stock;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pass {
    #[default]
    None,
    Running,
    Outdated,
}

trait FromShop: CourtChild + NewAlloc {
    fn ids(game: &Game) -> Vec<u64>;
    fn nodes(roster: &mut Roster) -> &mut Vec<(u64, Gd<Self>)>;
    fn scene(stock: &Stock) -> Option<InstanceId>;
    /// Readies a new node, before it enters the tree.
    fn prepare(node: &mut Gd<Self>, id: u64, court: &Gd<Court>, is_restore: bool);

    fn is_outdated(_node: &mut Gd<Self>, _id: u64, _game: &Game) -> bool {
        false
    }
}

impl Court {
    pub(super) fn update_bought(this: &Gd<Self>, is_restore: bool) {
        // A node takes no children while it readies its own. Its `READY` comes here again.
        if !this.is_inside_tree() || this.is_node_ready() {
            Self::update_all_nodes(this, is_restore);
        }
        let balls = this.bind().scene.roster.all_balls().collect();
        for_each_alive(balls, Ball::announce_kind);
        let paddles = this.bind().scene.roster.all_paddles().collect();
        for_each_alive(paddles, Paddle::announce_friend);
        Self::announce_lit_targets(this);
    }

    pub(super) fn announce_lit_targets(this: &Gd<Self>) {
        let targets = this.bind().scene.roster.all_targets().collect();
        for_each_alive(targets, CourtTarget::announce_lit);
    }

    /// A script that runs meanwhile may ask for it again, when the Court can take no children.
    /// That is put off until the pass in hand is over.
    fn update_all_nodes(this: &Gd<Self>, is_restore: bool) {
        let mut handle = this.clone();
        let mut set_pass = |pass| std::mem::replace(&mut handle.bind_mut().scene.node_pass, pass);
        if set_pass(Pass::Outdated) != Pass::None {
            return;
        }
        while set_pass(Pass::Running) == Pass::Outdated {
            Self::update_nodes::<Ball>(this, is_restore);
            Self::update_nodes::<Paddle>(this, is_restore);
            Self::update_nodes::<CourtTarget>(this, is_restore);
        }
        set_pass(Pass::None);
    }

    /// One node at a time, looking again after each, because adding or removing one runs scripts.
    fn update_nodes<T: FromShop>(this: &Gd<Self>, is_restore: bool) {
        let (mut parent, game) = (this.clone(), this.bind().game.clone());
        loop {
            let scene = game.with(|shared| shared.find_in_stock(T::scene));
            let next = parent.bind_mut().next_unmatched::<T>(scene);
            match next {
                None => return,
                Some((id, Some(node))) => {
                    T::nodes(&mut parent.bind_mut().scene.roster).retain(|(each, _)| *each != id);
                    let mut node = node.upcast::<Node>();
                    node.queue_free();
                    parent.remove_child(&node);
                }
                Some((id, None)) => {
                    let made =
                        find::<PackedScene>(scene).and_then(|scene| scene.try_instantiate_as());
                    let mut node: Gd<T> = made.unwrap_or_else(T::new_alloc);
                    *node.bind_mut().purchase() = Some(Purchase { id, scene });
                    T::prepare(&mut node, id, this, is_restore);
                    T::nodes(&mut parent.bind_mut().scene.roster).push((id, node.clone()));
                    parent.add_child(&node.upcast::<Node>());
                }
            }
        }
    }

    /// A node that must go, or else an id that has no node.
    fn next_unmatched<T: FromShop>(
        &mut self,
        scene: Option<InstanceId>,
    ) -> Option<(u64, Option<Gd<T>>)> {
        let (nodes, ids) = (T::nodes(&mut self.scene.roster), self.game.read(T::ids));
        for (id, node) in nodes.iter_mut() {
            if !is_bought(*id) || !node.is_instance_valid() {
                continue;
            }
            let purchase = *node.bind_mut().purchase();
            if !ids.contains(id)
                || purchase.is_some_and(|purchase| scene.is_some() && purchase.scene != scene)
                || self.game.read(|game| T::is_outdated(node, *id, game))
            {
                return Some((*id, Some(node.clone())));
            }
        }
        let has_node = |id| nodes.iter().any(|(each, _)| *each == id);
        ids.into_iter().find(|&id| is_bought(id) && !has_node(id)).map(|id| (id, None))
    }
}

impl FromShop for Ball {
    fn ids(game: &Game) -> Vec<u64> {
        game.court().balls().iter().map(|ball| ball.id.0).collect()
    }

    fn nodes(roster: &mut Roster) -> &mut Vec<(u64, Gd<Self>)> {
        &mut roster.balls
    }

    fn scene(stock: &Stock) -> Option<InstanceId> {
        stock.ball_scene
    }

    fn prepare(node: &mut Gd<Self>, id: u64, court: &Gd<Court>, is_restore: bool) {
        let (game, id) = (court.bind().game.clone(), BallId(id));
        if let Some(kind) = game.with(|shared| shared.dealt_kind(id)) {
            node.bind_mut().kind = Some(kind);
        }
        let kind = game.read(|game| game.court().ball(id).map(|ball| ball.kind));
        if let Some(kind) = kind.filter(|_| is_restore) {
            node.bind_mut().show_kind(kind);
        }
    }
}

impl FromShop for Paddle {
    fn ids(game: &Game) -> Vec<u64> {
        game.court().paddles().iter().map(|paddle| paddle.id.0).collect()
    }

    fn nodes(roster: &mut Roster) -> &mut Vec<(u64, Gd<Self>)> {
        &mut roster.friends
    }

    fn scene(stock: &Stock) -> Option<InstanceId> {
        stock.friend_scene
    }

    fn prepare(node: &mut Gd<Self>, id: u64, court: &Gd<Court>, _is_restore: bool) {
        let paddle = court.bind().game.read(|game| game.court().paddle(PaddleId(id)).copied());
        node.set_position(paddle.map(|paddle| to_godot(paddle.position())).unwrap_or_default());
    }
}

impl FromShop for CourtTarget {
    fn ids(game: &Game) -> Vec<u64> {
        game.court().targets().iter().map(|target| target.id.0).collect()
    }

    fn nodes(roster: &mut Roster) -> &mut Vec<(u64, Gd<Self>)> {
        &mut roster.venue_targets
    }

    fn scene(stock: &Stock) -> Option<InstanceId> {
        stock.target_scene
    }

    fn prepare(node: &mut Gd<Self>, id: u64, court: &Gd<Court>, _is_restore: bool) {
        let target = court.bind().game.read(|game| game.court().target(TargetId(id)).copied());
        if let Some(target) = target {
            node.bind_mut().set_values(target);
            node.bind_mut().made_from = Some(target);
            node.set_position(to_godot(target.position));
        }
    }

    fn is_outdated(node: &mut Gd<Self>, id: u64, game: &Game) -> bool {
        game.court().target(TargetId(id)) != node.bind().made_from.as_ref()
    }
}

/// A handler for one node may free the next.
fn for_each_alive<T: GodotClass>(nodes: Vec<Gd<T>>, act: fn(&Gd<T>)) {
    for node in nodes.into_iter().filter(Gd::is_instance_valid) {
        hold(&node, || act(&node));
    }
}
