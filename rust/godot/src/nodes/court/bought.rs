//! Creates and frees the nodes for the balls, friends and targets that the shop adds.

use std::sync::Arc;

use godot::obj::NewAlloc;
use godot::prelude::*;
use idle_court_core::court::{PaddleId, TargetId};
use idle_court_core::economy::{Ability, Spot};
use idle_court_core::game::{Game, Holder, is_bought};

use super::Court;
use super::members::Members;
use super::roster::Roster;
use crate::nodes::ball::Ball;
use crate::nodes::court_child::{CourtChild, Purchase};
use crate::nodes::court_target::CourtTarget;
use crate::nodes::paddle::Paddle;
use crate::objects::shared_game::Shared;
use crate::objects::stock::Stock;
use crate::resources::CourtShopItem;
use crate::support::convert::to_godot;

/// The state of the loop in `update_bought`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pass {
    #[default]
    None,
    Running,
    Outdated,
}

trait FromShop: CourtChild + NewAlloc {
    fn ids(game: &Game) -> impl Iterator<Item = u64>;
    fn members(roster: &mut Roster) -> &mut Members<Self>;
    fn scene(stock: &Stock) -> Option<&Gd<PackedScene>>;
    /// Sets up a new node, before it enters the tree.
    fn prepare(node: &mut Gd<Self>, id: u64, shared: &Shared);

    fn is_outdated(&self, _id: u64, _shared: &Shared) -> bool {
        false
    }
}

impl Court {
    /// Adding or removing a node runs scripts, which may call this again. The Court cannot add
    /// children then, so the nested call only makes the outer loop repeat.
    pub(super) fn update_bought(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut set_pass = |pass| std::mem::replace(&mut handle.bind_mut().scene.node_pass, pass);
        // Nor can it add children while its own are getting ready. `READY` calls this again.
        let is_busy = this.is_inside_tree() && !this.is_node_ready();
        if is_busy || set_pass(Pass::Outdated) != Pass::None {
            return;
        }
        while set_pass(Pass::Running) == Pass::Outdated {
            while Self::update_one::<Ball>(this) {}
            while Self::update_one::<Paddle>(this) {}
            while Self::update_one::<CourtTarget>(this) {}
        }
        set_pass(Pass::None);
    }

    /// Removes or adds one node, and returns whether it did.
    fn update_one<T: FromShop>(this: &Gd<Self>) -> bool {
        let mut parent = this.clone();
        let mut court = parent.bind_mut();
        let (game, members) = (court.game.clone(), T::members(&mut court.scene.roster));
        let unwanted =
            |(id, node): &(u64, Gd<T>)| game.with(|shared| is_unwanted(*id, node, shared));
        if let Some(index) = members.0.iter().position(unwanted) {
            let mut node = members.0.remove(index).1.upcast::<Node>();
            drop(court);
            node.queue_free();
            parent.remove_child(&node);
            return true;
        }
        let has_no_node = |&id: &u64| is_bought(id) && members.0.iter().all(|each| each.0 != id);
        let Some(id) = game.read(|game| T::ids(game).find(has_no_node)) else { return false };
        drop(court);

        let scene = game.with(|shared| T::scene(shared.stock()).cloned());
        let made = scene.as_ref().and_then(|scene| scene.try_instantiate_as());
        let mut node: Gd<T> = made.unwrap_or_else(T::new_alloc);
        node.bind_mut().set_purchase(Some(Purchase { id, scene }));
        game.with(|shared| T::prepare(&mut node, id, shared));
        T::members(&mut parent.bind_mut().scene.roster).0.push((id, node.clone()));
        parent.add_child(&node.upcast::<Node>());
        true
    }
}

fn is_unwanted<T: FromShop>(id: u64, node: &Gd<T>, shared: &Shared) -> bool {
    if !is_bought(id) || !node.is_instance_valid() {
        return false;
    }
    let (node, scene) = (node.bind(), T::scene(shared.stock()));
    let made_from = node.link().purchase.as_ref().map(|purchase| purchase.scene.as_ref());
    T::ids(&shared.game).all(|each| each != id)
        || made_from.is_some_and(|made_from| scene.is_some() && made_from != scene)
        || node.is_outdated(id, shared)
}

impl FromShop for Ball {
    fn ids(game: &Game) -> impl Iterator<Item = u64> {
        game.court().balls().iter().map(|ball| ball.id.0)
    }

    fn members(roster: &mut Roster) -> &mut Members<Self> {
        &mut roster.balls
    }

    fn scene(stock: &Stock) -> Option<&Gd<PackedScene>> {
        stock.ball_scene.as_ref()
    }

    fn prepare(node: &mut Gd<Self>, _id: u64, shared: &Shared) {
        node.bind_mut().take_shop_kind(shared);
    }
}

impl FromShop for Paddle {
    fn ids(game: &Game) -> impl Iterator<Item = u64> {
        game.court().paddles().iter().map(|paddle| paddle.id.0)
    }

    fn members(roster: &mut Roster) -> &mut Members<Self> {
        &mut roster.paddles
    }

    fn scene(stock: &Stock) -> Option<&Gd<PackedScene>> {
        stock.friend_scene.as_ref()
    }

    fn prepare(node: &mut Gd<Self>, id: u64, shared: &Shared) {
        if let Some(paddle) = shared.game.court().paddle(PaddleId(id)) {
            node.set_position(to_godot(paddle.position()));
        }
    }
}

impl FromShop for CourtTarget {
    fn ids(game: &Game) -> impl Iterator<Item = u64> {
        game.court().targets().iter().map(|target| target.id.0)
    }

    fn members(roster: &mut Roster) -> &mut Members<Self> {
        &mut roster.targets
    }

    fn scene(stock: &Stock) -> Option<&Gd<PackedScene>> {
        stock.target_scene.as_ref()
    }

    fn prepare(node: &mut Gd<Self>, id: u64, shared: &Shared) {
        if let Some(spot) = spot_of(&shared.game, id) {
            node.set_position(to_godot(spot.target.position));
            let stocked =
                |ability: &Arc<Ability>| shared.stock().abilities.get(&ability.id()).cloned();
            let mut node = node.bind_mut();
            node.set_values(spot.target);
            node.abilities.show(spot.abilities.iter().filter_map(stocked));
            node.made_from = Some(spot);
            node.toy = toy_of(shared, id);
        }
    }

    fn is_outdated(&self, id: u64, shared: &Shared) -> bool {
        spot_of(&shared.game, id) != self.made_from || toy_of(shared, id) != self.toy
    }
}

fn toy_of(shared: &Shared, id: u64) -> Option<Gd<CourtShopItem>> {
    shared.stock().item(&shared.game.toy_of(TargetId(id))?.id)
}

fn spot_of(game: &Game, id: u64) -> Option<Spot> {
    let abilities = game.abilities_of(Holder::Target(TargetId(id))).cloned().collect();
    Some(Spot { target: *game.court().target(TargetId(id))?, abilities })
}
