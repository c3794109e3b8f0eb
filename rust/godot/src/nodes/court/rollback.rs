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
}

/// Those of recent snapshots, oldest first.
#[derive(Default)]
pub struct RecentSources(VecDeque<(Inputs, Sources)>);

impl Inputs {
    fn of(game: &Game) -> Self {
        let kinds = game.court().balls().iter().map(|ball| ball.kind).collect();
        Self { config: game.base_config(), venue: game.venue().cloned(), kinds }
    }
}

impl Court {
    pub(super) fn take_snapshot(&mut self) -> Vec<u8> {
        self.read_changes();
        let venues = self.game.with(|shared| {
            Vec::from_iter(shared.stock().items.values().filter_map(|item| item.venue.clone()))
        });
        let with_values = |venue: Gd<CourtConfig>| (venue.clone(), venue.bind().game_config());
        let sources = Sources {
            config: self.config.clone(),
            kinds: self.balls().map(|ball| ball?.bind().kind.clone()).collect(),
            venues: venues.into_iter().map(with_values).collect(),
        };
        let (inputs, recent) = (self.game.read(Inputs::of), &mut self.recent_sources.0);
        recent.retain(|(old, _)| *old != inputs);
        if recent.len() == MAX_SOURCES {
            recent.pop_front();
        }
        recent.push_back((inputs, sources));
        self.game.read(Game::snapshot)
    }

    pub(super) fn restore_game(this: &Gd<Self>, bytes: &[u8]) -> Result<(), RestoreError> {
        let (mut handle, game) = (this.clone(), Self::read_scene(this));
        game.write(|game| game.restore(bytes))?;
        let inputs = game.read(Inputs::of);
        let mut court = handle.bind_mut();
        let found = court.recent_sources.0.iter().find(|(old, _)| *old == inputs);
        let sources = found.map(|(_, sources)| sources.clone());
        let was_restoring = std::mem::replace(&mut court.scene.is_restoring, true);
        court.follow_venue();
        drop(court);

        Self::update_bought(this);
        Self::restore_config(this, inputs.config, sources.as_ref());
        Self::restore_kinds(this, &inputs.kinds, sources.as_ref());
        Self::restore_targets(this);
        handle.bind_mut().scene.is_restoring = was_restoring;
        Self::update_scene(this);
        game.send_events_in_turn();
        Ok(())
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
