//! Snapshots and restores. A snapshot includes values that scripts set: the config, the kinds of
//! ball and the targets. A restore writes those back, or the Court would read the later ones again.

use std::collections::VecDeque;
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::BallKind;
use idle_court_core::economy::GameConfig;
use idle_court_core::game::{Game, RestoreError};

use super::Court;
use crate::resources::{CourtBallKind, CourtConfig};
use crate::support::convert::to_godot;

/// Four seconds of snapshots, if a script changes a value on every tick.
const MAX_SOURCES: usize = 256;

/// The values in a snapshot that came from resources.
#[derive(PartialEq)]
struct Inputs {
    config: GameConfig,
    venue: Option<Arc<str>>,
    kinds: Vec<BallKind>,
}

/// The resources that they came from. A restore writes only to these, so it never overwrites one
/// that a script has assigned since.
#[derive(Clone)]
struct Sources {
    config: Option<Gd<CourtConfig>>,
    kinds: Vec<Option<Gd<CourtBallKind>>>,
    /// Every venue's values then. A script may have moved to one and edited it since.
    venues: Vec<(Gd<CourtConfig>, GameConfig)>,
    /// The scene's `edits` then.
    edits: u64,
}

/// Those of recent snapshots, oldest first.
#[derive(Default)]
pub struct RecentSources(VecDeque<(Inputs, Sources)>);

impl RecentSources {
    fn find(&self, inputs: &Inputs) -> Option<&Sources> {
        self.0.iter().rev().find(|(old, _)| old == inputs).map(|(_, sources)| sources)
    }

    fn add(&mut self, inputs: Inputs, sources: Sources) {
        self.0.retain(|(old, _)| *old != inputs);
        if self.0.len() == MAX_SOURCES {
            self.0.pop_front();
        }
        self.0.push_back((inputs, sources));
    }
}

impl Inputs {
    fn of(game: &Game) -> Self {
        let kinds = game.court().balls().iter().map(|ball| ball.kind).collect();
        Self { config: game.base_config(), venue: game.venue().cloned(), kinds }
    }
}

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
        let (inputs, edits) = (self.game.read(Inputs::of), self.scene.edits);
        if self.recent_sources.find(&inputs).is_none_or(|sources| sources.edits != edits) {
            let sources = self.sources();
            self.recent_sources.add(inputs, sources);
        }
        self.game.read(Game::snapshot)
    }

    fn sources(&self) -> Sources {
        let venues = self.game.with(|shared| {
            Vec::from_iter(shared.stock().items.values().filter_map(|item| item.venue.clone()))
        });
        let with_values = |venue: Gd<CourtConfig>| (venue.clone(), venue.bind().game_config());
        Sources {
            config: self.config.clone(),
            kinds: self.balls().map(|ball| ball?.bind().kind.clone()).collect(),
            venues: venues.into_iter().map(with_values).collect(),
            edits: self.scene.edits,
        }
    }

    pub(super) fn restore_game(this: &Gd<Self>, bytes: &[u8]) -> Result<(), RestoreError> {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        court.read_changes();
        let (game, before) = (court.game.clone(), court.game.read(shown));
        game.write(|game| game.restore(bytes))?;
        let inputs = game.read(Inputs::of);
        let sources = court.recent_sources.find(&inputs).cloned();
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
        Self::restore_config(this, inputs.config, sources.as_ref());
        Self::restore_kinds(this, &inputs.kinds, sources.as_ref());
        Self::restore_targets(this);
        handle.bind_mut().scene.is_restoring = was_restoring;
        Self::update_scene(this);
    }

    fn restore_config(this: &Gd<Self>, values: GameConfig, sources: Option<&Sources>) {
        for (venue, values) in sources.iter().flat_map(|sources| &sources.venues) {
            CourtConfig::write(venue, *values);
        }
        let config = sources.map_or_else(|| this.bind().config.clone(), |from| from.config.clone());
        let Some(mut config) = config else { return };
        // Another machine's snapshot may have had a config of its own in place of the venue's.
        let is_venue = this.bind().scene.config.venue.as_ref() == Some(&config);
        if sources.is_none() && is_venue && config.bind().game_config() != values {
            config = CourtConfig::copy_with(&config, values);
        }
        this.clone().bind_mut().config = Some(config.clone());
        CourtConfig::write(&config, values);
    }

    fn restore_kinds(this: &Gd<Self>, kinds: &[BallKind], sources: Option<&Sources>) {
        let balls: Vec<_> = this.bind().balls().collect();
        for (index, (ball, &values)) in balls.into_iter().zip(kinds).enumerate() {
            let source = sources.map(|sources| sources.kinds[index].clone());
            if let Some(Some(mut kind)) = source.clone()
                && kind.bind().values != values
            {
                kind.bind_mut().set_values(values);
            }
            if let Some(mut ball) = ball.filter(Gd::is_instance_valid) {
                ball.bind_mut().restore_kind(source, values);
            }
        }
    }

    fn restore_targets(this: &Gd<Self>) {
        for target in this.bind().game.read(|game| game.own_targets().to_vec()) {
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
