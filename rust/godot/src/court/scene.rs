//! Keeps the scene and the game in step. `read_scene` takes in what scripts changed, and
//! `update_scene` shows what the game did.

use godot::classes::CanvasItem;
use godot::prelude::*;

use super::Court;
use super::bought::Pass;
use super::config_sync::ConfigSync;
use super::places::Places;
use super::roster::Roster;
use crate::engine::{children_of, is_editing};
use crate::resources::revision;
use crate::shared_game::SharedGame;

#[derive(Default)]
pub struct Scene {
    pub roster: Roster,
    pub config: ConfigSync,
    /// Of the resources, when they were last read.
    pub revision: Option<u64>,
    pub is_seeded: bool,
    pub node_pass: Pass,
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
            // First, because a new config has the kinds read back from the nodes.
            this.bind().scene.roster.take_dealt_kinds();
            Self::update_config(this, is_restore);
            Self::update_bought(this, is_restore);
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
