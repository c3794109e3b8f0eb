//! Keeps the scene and the game in step. `read_scene` takes in what scripts changed, and
//! `update_scene` shows what the game did.

use godot::classes::CanvasItem;
use godot::prelude::*;
use idle_court_core::court::BallId;
use idle_court_core::game::is_bought;

use super::Court;
use super::config_sync::ConfigSync;
use super::places::Places;
use super::roster::Roster;
use crate::ball::Ball;
use crate::engine::{children_of, find, is_editing};
use crate::resources::revision;
use crate::shared_game::SharedGame;

#[derive(Default)]
pub struct Scene {
    pub roster: Roster,
    pub config: ConfigSync,
    /// Of the resources, when they were last read.
    pub revision: Option<u64>,
    pub is_seeded: bool,
    /// These two are reported at the next tick, so a script can change several values in any order.
    pub has_new_config: bool,
    pub has_new_children: bool,
}

impl Court {
    pub(super) fn sync(this: &Gd<Self>) {
        Self::read_scene(this);
        Self::update_scene(this, false);
    }

    pub(super) fn read_scene(this: &Gd<Self>) -> SharedGame {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        court.read_changes();
        court.game.clone()
    }

    /// Runs no script, and does next to nothing when nothing has changed.
    pub(super) fn read_changes(&mut self) {
        if !std::mem::replace(&mut self.scene.is_seeded, true) {
            let seed = if self.rng_seed == 0 { fresh_seed() } else { self.rng_seed as u64 };
            self.game.write(|game| game.reseed(seed));
        }
        let revision = revision::current();
        let has_edits = self.scene.revision.replace(revision) != Some(revision);
        if has_edits && self.scene.config.read(self.config.as_ref(), &self.game) {
            self.scene.has_new_config = true;
            self.redraw();
        }
        let has_new_children =
            self.game.with(|shared| std::mem::take(&mut shared.children_changed));
        if has_new_children {
            let node = self.to_gd().upcast::<Node>();
            self.scene.roster.read_children(&node, &self.game);
            self.scene.has_new_children = true;
            if is_editing() {
                self.redraw();
            }
        }
        if has_edits || has_new_children {
            self.scene.roster.read_kinds(&self.game);
        }
        if has_new_children || !self.scene.roster.targets.is_empty() {
            self.scene.roster.read_targets(&self.game);
        }
    }

    pub(super) fn update_scene(this: &Gd<Self>, is_restore: bool) {
        // What is owned must not end up in a scene that is being edited.
        if !is_editing() {
            Self::update_config(this, is_restore);
            Self::update_bought_balls(this, is_restore);
        }
        Self::place_nodes(this);
    }

    pub(super) fn place_nodes(this: &Gd<Self>) {
        let places = this.bind().places(1.0);
        places.apply();
    }

    pub(super) fn places(&self, blend: f64) -> Places {
        self.game.read(|game| Places::of(&self.scene.roster, game, blend))
    }

    fn update_config(this: &Gd<Self>, is_restore: bool) {
        let mut handle = this.clone();
        let update = {
            let Self { game, scene, config, .. } = &mut *handle.bind_mut();
            game.with(|shared| scene.config.update(config.as_ref(), shared, is_restore))
        };
        if let Some(resource) = update.map(|update| update.apply()) {
            let mut court = handle.bind_mut();
            court.set_config(resource);
            court.read_changes();
        }
    }

    /// Gives each ball that the game has bought a node, and takes away the node of each that has gone.
    fn update_bought_balls(this: &Gd<Self>, is_restore: bool) {
        // A node takes no children while it readies its own. Its `READY` comes here again.
        if this.is_inside_tree() && !this.is_node_ready() {
            return;
        }
        let (mut parent, game) = (this.clone(), this.bind().game.clone());
        while let Some((id, node)) = { this.bind().next_unmatched_ball() } {
            if let Some(mut node) = node {
                parent.bind_mut().scene.roster.balls.retain(|(each, _)| *each != id);
                parent.remove_child(&node);
                node.queue_free();
                continue;
            }
            let scene_id = game.with(|shared| shared.ball_scene());
            let scene = find::<PackedScene>(scene_id);
            let mut node = scene
                .and_then(|scene| scene.try_instantiate_as::<Ball>())
                .unwrap_or_else(Ball::new_alloc);
            node.bind_mut().purchase = Some((id, scene_id));
            let kind = game.read(|game| game.court().ball(id).map(|ball| ball.kind));
            if let Some(kind) = kind.filter(|_| is_restore) {
                node.bind_mut().show_kind(kind);
            }
            parent.bind_mut().scene.roster.balls.push((id, node.clone()));
            parent.add_child(&node);
        }
    }

    /// A bought ball's node that must go, or else a bought ball that has no node.
    fn next_unmatched_ball(&self) -> Option<(BallId, Option<Gd<Ball>>)> {
        let (nodes, scene_id) =
            (&self.scene.roster.balls, self.game.with(|shared| shared.ball_scene()));
        let ids: Vec<_> =
            self.game.read(|game| game.court().balls().iter().map(|ball| ball.id).collect());
        let mut bought =
            nodes.iter().filter(|(id, node)| is_bought(*id) && node.is_instance_valid());
        let is_outdated = |node: &Gd<Ball>| {
            node.bind().purchase.is_some_and(|(_, from)| scene_id.is_some() && from != scene_id)
        };
        if let Some((id, node)) = bought.find(|(id, node)| !ids.contains(id) || is_outdated(node)) {
            return Some((*id, Some(node.clone())));
        }
        let has_node = |id| nodes.iter().any(|(each, _)| *each == id);
        ids.into_iter().find(|&id| is_bought(id) && !has_node(id)).map(|id| (id, None))
    }

    fn redraw(&self) {
        let court = self.to_gd().upcast::<CanvasItem>();
        for mut item in children_of::<CanvasItem>(&court).into_iter().chain([court]) {
            item.queue_redraw();
            if is_editing() {
                item.call_deferred("update_configuration_warnings", &[]);
            }
        }
    }
}

/// From the operating system, so the host's own random sequence is left alone.
fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ())
}
