//! `read_scene` gives the game what scripts have changed. `update_scene` shows the game's state.

use godot::classes::CanvasItem;
use godot::prelude::*;

use super::Court;
use super::abilities::AbilitySources;
use super::bought::Pass;
use super::config::ConfigState;
use super::positions::Positions;
use super::roster::Roster;
use crate::objects::shared_game::SharedGame;
use crate::resources::revision;
use crate::support::engine::{children_of, is_editing};

#[derive(Default)]
pub struct Scene {
    pub roster: Roster,
    pub config: ConfigState,
    pub abilities: AbilitySources,
    /// Of the resources, when they were last read.
    pub revision: Option<u64>,
    /// Counts the times that a resource or a child was found to have changed.
    pub edits: u64,
    pub is_seeded: bool,
    /// The scene is not read until a restore has written its values back.
    pub is_restoring: bool,
    pub node_pass: Pass,
    /// These three are reported at the next tick, so a script can change several values in any order.
    pub has_new_config: bool,
    pub has_new_children: bool,
    pub has_new_abilities: bool,
}

impl Court {
    pub(super) fn sync(this: &Gd<Self>) {
        Self::read_scene(this);
        Self::update_scene(this);
    }

    pub(super) fn read_scene(this: &Gd<Self>) -> SharedGame {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        court.read_changes();
        court.game.clone()
    }

    /// Runs no script, and does next to nothing when nothing has changed.
    pub(super) fn read_changes(&mut self) {
        if self.scene.is_restoring {
            return;
        }
        if !std::mem::replace(&mut self.scene.is_seeded, true) {
            let seed = if self.rng_seed == 0 { fresh_seed() } else { self.rng_seed as u64 };
            self.game.write(|game| game.reseed(seed));
        }
        let revision = revision::current();
        let has_edits = self.scene.revision.replace(revision) != Some(revision);
        if has_edits {
            self.read_config();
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
            self.scene.edits += 1;
            self.scene.roster.read_kinds(&self.game);
        }
        if self.scene.roster.read_targets(&self.game) && is_editing() {
            self.redraw();
        }
        if has_edits || has_new_children || self.scene.abilities.is_edited_in_place() {
            self.read_abilities();
        }
        self.scene.roster.read_held_balls(&self.game);
    }

    pub(super) fn update_scene(this: &Gd<Self>) {
        if this.bind().scene.is_restoring {
            return;
        }
        this.clone().bind_mut().follow_shop();
        Self::update_bought(this);
        Self::place_nodes(this);
        Self::announce_children(this);
    }

    /// Takes the venue and the kinds of ball that the shop has chosen.
    fn follow_shop(&mut self) {
        for mut ball in self.scene.roster.balls.all() {
            self.game.with(|shared| ball.bind_mut().take_shop_kind(shared));
        }
        self.read_config();
        self.read_abilities();
    }

    pub(super) fn place_nodes(this: &Gd<Self>) {
        let positions = this.bind().positions(1.0);
        positions.apply();
    }

    pub(super) fn positions(&self, blend: f64) -> Positions {
        self.game.with(|shared| Positions::of(&self.scene.roster, shared, blend))
    }

    pub(super) fn redraw(&self) {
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
