//! Snapshots and restores. A snapshot includes values that scripts set: the config, the kinds of
//! ball, the targets and the abilities. A restore writes those back, or the Court would read the later
//! ones again.

use godot::prelude::*;
use idle_court_core::economy::GameConfig;
use idle_court_core::game::{Game, RestoreError};

use super::Court;
use super::sources::{Inputs, Sources};
use crate::resources::{CourtConfig, Kind};
use crate::support::convert::to_godot;

/// Everything that the nodes show of a game, except for motion.
fn shown(game: &Game) -> impl PartialEq + use<> {
    let court = game.court();
    let roles = court.paddles().iter().map(|paddle| (paddle.id, game.role(paddle.id)));
    let targets = court.targets().iter().map(|&target| (target, court.is_lit(target.id)));
    (Inputs::of(game), game.config(), Vec::from_iter(roles), Vec::from_iter(targets))
}

impl Court {
    pub(super) fn take_snapshot(&mut self) -> Vec<u8> {
        self.read_changes();
        let (tick, inputs) = self.game.read(|game| (game.court().ticks(), Inputs::of(game)));
        let mut recent = std::mem::take(&mut self.recent_sources);
        recent.add(tick, inputs, self.scene.edits, || self.sources());
        self.recent_sources = recent;
        self.game.read(Game::snapshot)
    }

    fn sources(&self) -> Sources {
        let venues = self.game.with(|shared| {
            Vec::from_iter(shared.stock().items.values().filter_map(|item| item.venue.clone()))
        });
        let with_contents = |config: &Gd<CourtConfig>| {
            (config.clone(), config.bind().physics.clone(), config.bind().game_config())
        };
        Sources {
            config: self.config.clone(),
            kinds: self.balls().map(|ball| ball?.bind().kind.clone()).collect(),
            contents: venues.iter().chain(&self.config).map(with_contents).collect(),
            edits: self.scene.edits,
        }
    }

    pub(super) fn restore_game(this: &Gd<Self>, bytes: &[u8]) -> Result<(), RestoreError> {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        court.read_changes();
        let (game, before) = (court.game.clone(), court.game.read(shown));
        game.write(|game| game.restore(bytes))?;
        let (tick, inputs) = game.read(|game| (game.court().ticks(), Inputs::of(game)));
        let sources = court.recent_sources.find(tick, &inputs).cloned();
        let is_unedited =
            sources.as_ref().is_some_and(|sources| sources.edits == court.scene.edits);
        if is_unedited && game.read(shown) == before {
            let positions = court.positions(1.0);
            drop(court);
            positions.apply();
        } else {
            drop(court);
            Self::restore_scene(this, &inputs, sources);
        }
        game.send_events_in_turn();
        Ok(())
    }

    fn restore_scene(this: &Gd<Self>, inputs: &Inputs, sources: Option<Sources>) {
        let mut handle = this.clone();
        let was_restoring = std::mem::replace(&mut handle.bind_mut().scene.is_restoring, true);
        handle.bind_mut().follow_venue();
        Self::update_bought(this);
        let config = match &sources {
            Some(sources) => restore_contents(sources),
            None => Self::config_to_overwrite(this, inputs.config),
        };
        handle.bind_mut().config = config.clone();
        config.inspect(|config| CourtConfig::write(config, inputs.config));
        Self::restore_kinds(this, sources.as_ref());
        Self::restore_targets(this);
        Self::restore_abilities(this);
        handle.bind_mut().scene.is_restoring = was_restoring;
        Self::update_scene(this);
    }

    /// For a snapshot whose sources are not known. It gives a copy in place of a config that
    /// those values may never have belonged to.
    fn config_to_overwrite(this: &Gd<Self>, values: GameConfig) -> Option<Gd<CourtConfig>> {
        let config = this.bind().config.clone()?;
        let present = config.bind().game_config();
        let is_own = this.bind().scene.config.venue.is_none()
            && this.bind().recent_sources.have_only(&config)
            && present.court.physics == values.court.physics;
        Some(if is_own || present == values {
            config
        } else {
            CourtConfig::copy_with(&config, values)
        })
    }

    fn restore_kinds(this: &Gd<Self>, sources: Option<&Sources>) {
        let balls: Vec<_> = this.bind().balls().collect();
        let kinds = this.bind().game.read(|game| {
            Vec::from_iter(game.court().balls().iter().map(|ball| Kind::in_game(game, ball)))
        });
        for (index, (ball, restored)) in balls.into_iter().zip(kinds).enumerate() {
            let source = sources.map(|sources| sources.kinds[index].clone());
            if let Some(Some(mut kind)) = source.clone()
                && kind.bind().values != restored.values
            {
                kind.bind_mut().set_values(restored.values);
            }
            if let Some(mut ball) = ball.filter(Gd::is_instance_valid) {
                ball.bind_mut().restore_kind(source, &restored);
            }
        }
    }

    fn restore_targets(this: &Gd<Self>) {
        let targets = this.bind().game.read(|game| game.own_targets().to_vec());
        for target in targets {
            let Some(mut node) = this.bind().scene.roster.targets.get(target.id.0) else {
                continue;
            };
            if node.bind_mut().target() != target {
                node.bind_mut().set_values(target);
                node.set_position(to_godot(target.position));
            }
        }
    }
}

/// Undoes the edits to each config, and returns the one that was in use.
fn restore_contents(sources: &Sources) -> Option<Gd<CourtConfig>> {
    for (config, physics, values) in &sources.contents {
        if config.bind().physics != *physics {
            config.clone().bind_mut().set_physics(physics.clone());
        }
        CourtConfig::write(config, *values);
    }
    sources.config.clone()
}
