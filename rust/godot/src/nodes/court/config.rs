//! The config flows one way: from `config`, through the game's upgrades, to `effective_config`.

use godot::prelude::*;
use idle_court_core::InvalidValue;
use idle_court_core::economy::GameConfig;

use super::Court;
use crate::resources::{CourtConfig, CourtPhysics, Palette};
use crate::support::convert::core_id;
use crate::support::engine::is_editing;

#[derive(Default)]
pub struct ConfigState {
    /// Why `config` cannot be played. The game keeps its last valid values meanwhile.
    pub problem: Option<InvalidValue>,
    /// The resource of the venue in use, and what `config` was before there was one.
    pub venue: Option<Gd<CourtConfig>>,
    own: Option<Gd<CourtConfig>>,
    /// The venue that the editor shows. It stays out of `config`, which is saved with the scene.
    pub previewed: Option<Gd<CourtConfig>>,
    last_reading: Option<Reading>,
}

/// Which resource `config` was, and what `effective_config` then held.
type Reading = (Option<InstanceId>, GameConfig, Palette, Option<Gd<CourtPhysics>>);

impl Court {
    /// Takes up `config`, and notes whether `config_changed` is due.
    pub(super) fn read_config(&mut self) {
        self.follow_venue();
        let (problem, id) =
            (self.apply_config(), self.get_base_config().map(|it| it.instance_id()));
        let (state, effective) = (&mut self.scene.config, self.effective.bind());
        let reading =
            Some((id, effective.game_config(), effective.palette(), effective.physics.clone()));
        if state.last_reading != reading || state.problem != problem {
            (state.last_reading, state.problem) = (reading, problem);
            self.scene.has_new_config = true;
            self.redraw();
        }
    }

    /// Gives the game the values of `config`, and shows the result in `effective_config`.
    /// Returns why they cannot be played, if so.
    pub(super) fn apply_config(&self) -> Option<InvalidValue> {
        let base = self.get_base_config();
        let resource = base.as_ref().map(Gd::bind);
        let missing =
            || InvalidValue { field: "config", reason: "is missing: assign a CourtConfig".into() };
        let values = resource.as_ref().ok_or_else(missing).and_then(|config| config.check());
        let physics = resource.as_ref().and_then(|config| config.physics.clone());
        let palette = resource.map_or(self.game.palette(), |config| config.palette());
        let script = physics.as_ref().and_then(|physics| physics.get_script());
        let (problem, in_play) = self.game.with(|shared| {
            shared.palette = palette;
            shared.game.name_arc_rule(script.map_or(0, |script| core_id(&script)));
            (values.and_then(|values| shared.game.set_config(values)).err(), shared.game.config())
        });
        self.effective.clone().bind_mut().show(in_play, palette, physics);
        problem
    }

    /// Assigns a venue's resource to `config` when the venue is chosen. With no venue, the Court
    /// gets its own back.
    pub(super) fn follow_venue(&mut self) {
        let venue = self.game.with(|shared| shared.venue_item()?.venue.clone());
        let is_chosen = self.game.with(|shared| std::mem::take(&mut shared.is_venue_chosen));
        let state = &mut self.scene.config;
        if is_editing() {
            let is_named = self.game.read(|game| !game.progression().venue.is_empty());
            state.previewed = venue.filter(|_| is_named);
        } else if venue != state.venue || is_chosen {
            if state.venue.is_none() {
                state.own = self.config.take();
            }
            self.config = venue.clone().or_else(|| state.own.take());
            state.venue = venue;
            self.scene.edits += 1;
        }
    }
}
