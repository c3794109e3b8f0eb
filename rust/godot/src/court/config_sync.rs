//! Keeps `Court.config` and the game's config the same: a script's edits go in, and the values in
//! force come out. A shop works on copies, so that upgrades never reach a resource on disk.

use godot::prelude::*;
use idle_court_core::InvalidValue;
use idle_court_core::economy::GameConfig;

use crate::convert::{core_id, is_same};
use crate::engine::find;
use crate::resources::{CourtConfig, CourtPhysics, History, Palette};
use crate::shared_game::{Shared, SharedGame};

#[derive(Default)]
pub struct ConfigSync {
    /// Why the resource cannot be played. The game keeps its last valid values meanwhile.
    pub problem: Option<InvalidValue>,
    pub physics: Option<Gd<CourtPhysics>>,
    /// The Court's own resource, from before a shop gave it a copy.
    home: Option<Gd<CourtConfig>>,
    resource_id: Option<InstanceId>,
    last_read: Option<GameConfig>,
    /// The game's values when the two last agreed, and where they came from.
    agreed: (GameConfig, Source),
    /// The colours that the present copy began with.
    copied_palette: Palette,
    history: History<(GameConfig, Source), Gd<CourtConfig>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Source {
    #[default]
    NoShop,
    Home,
    Venue(Option<InstanceId>),
}

/// How to make the resource match the game. Doing it can run a script, so it is not done here.
pub enum Update {
    Assign(Option<Gd<CourtConfig>>),
    Copy(Gd<CourtConfig>, GameConfig, Palette),
    Write(Gd<CourtConfig>, GameConfig),
}

impl ConfigSync {
    /// Returns whether anything differs from the last reading.
    pub fn read(&mut self, resource: Option<&Gd<CourtConfig>>, game: &SharedGame) -> bool {
        let config = resource.map(Gd::bind);
        let missing =
            || InvalidValue { field: "config", reason: "is missing: assign a CourtConfig".into() };
        let values = config
            .as_ref()
            .ok_or_else(missing)
            .and_then(|config| config.check().map(|()| config.values()));
        let old = (self.resource_id, self.problem.take(), game.palette());
        self.resource_id = resource.map(Gd::instance_id);
        self.physics = config.as_ref().and_then(|config| config.physics.clone());
        let palette = config.map_or(old.2, |config| config.palette);
        let script = self.physics.as_ref().and_then(|physics| physics.get_script());
        game.with(|shared| {
            shared.palette = palette;
            shared.game.name_arc_rule(script.map_or(0, |script| core_id(&script)));
            self.problem = match values {
                Ok(values) if values != shared.game.config() => {
                    shared.game.set_config(values).err()
                }
                values => values.err(),
            };
            self.agreed.0 = shared.game.config();
        });
        if self.agreed.1 == Source::NoShop {
            self.home = resource.cloned();
        }
        if let Some(resource) = resource.filter(|_| self.problem.is_none()) {
            self.history.add(self.agreed, resource.clone());
        }
        let old_values = self.last_read.replace(self.agreed.0);
        !is_same(
            &(old, old_values),
            &((self.resource_id, self.problem.clone(), palette), self.last_read),
        )
    }

    pub fn update(
        &mut self,
        resource: Option<&Gd<CourtConfig>>,
        shared: &mut Shared,
        is_restore: bool,
    ) -> Option<Update> {
        let source = match (shared.game.catalog(), shared.game.venue()) {
            (None, _) => Source::NoShop,
            (Some(_), None) => Source::Home,
            (Some(_), Some(_)) => Source::Venue(shared.venue_resource()),
        };
        // A script may still be editing the Court's own resource. Invalid values there are passed over.
        if let Some(home) = self.home.as_ref().filter(|_| source == Source::Home && !is_restore) {
            _ = shared.game.set_home_config(home.bind().values());
        }
        let (values, present) = (shared.game.config(), resource.cloned());
        let old = std::mem::replace(&mut self.agreed, (values, source));
        if is_same(&old, &self.agreed) && !(is_restore && self.problem.is_some()) {
            return None;
        }
        if let Some(past) = self.history.find(&self.agreed).filter(|_| is_restore) {
            return Some(Update::Write(past, values));
        }
        let original = match source {
            Source::NoShop if old.1 != source => return Some(Update::Assign(self.home.clone())),
            Source::NoShop => present.clone(),
            Source::Home => self.home.clone(),
            Source::Venue(id) => find(id),
        };
        // Within one venue, what a script changed on the copy stays.
        let edited = present.clone().filter(|_| old.1 == source);
        let edited_palette = edited
            .as_ref()
            .map(|edited| edited.bind().palette)
            .filter(|&palette| palette != self.copied_palette);
        let original = original.or(present)?;
        self.copied_palette = original.bind().palette;
        Some(Update::Copy(
            edited.unwrap_or(original),
            values,
            edited_palette.unwrap_or(self.copied_palette),
        ))
    }
}

impl Update {
    /// Returns the resource that the Court should now have.
    pub fn apply(self) -> Option<Gd<CourtConfig>> {
        match self {
            Self::Assign(resource) => resource,
            Self::Copy(original, values, palette) => {
                let mut copy = CourtConfig::copy_with(&original, values);
                copy.bind_mut().palette = palette;
                Some(copy)
            }
            Self::Write(mut resource, values) => {
                CourtConfig::write(&mut resource, values);
                Some(resource)
            }
        }
    }
}
