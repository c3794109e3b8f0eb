//! Which resources a snapshot's values came from. A restore writes only to those, so it never
//! overwrites a resource that a script has assigned since.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::BallKind;
use idle_court_core::economy::{AbilityId, GameConfig};
use idle_court_core::game::{Game, Holder};

use crate::resources::{CourtBallKind, CourtConfig, CourtPhysics};

/// Over 15 seconds of snapshots, if a script changes a value on every tick.
const MAX_ENTRIES: usize = 1000;

/// The values in a snapshot that came from resources.
#[derive(PartialEq)]
pub struct Inputs {
    pub config: GameConfig,
    venue: Option<Arc<str>>,
    kinds: Vec<BallKind>,
    abilities: Vec<(Holder, AbilityId)>,
}

#[derive(Clone)]
pub struct Sources {
    pub config: Option<Gd<CourtConfig>>,
    pub kinds: Vec<Option<Gd<CourtBallKind>>>,
    /// What `config` and every venue held. A script may have moved to a venue and edited it since.
    pub contents: Vec<(Gd<CourtConfig>, Option<Gd<CourtPhysics>>, GameConfig)>,
    /// The scene's count of edits.
    pub edits: u64,
}

/// An entry covers the snapshots between two edits, by their ticks. The oldest is first.
#[derive(Default)]
pub struct RecentSources(VecDeque<(RangeInclusive<u64>, Inputs, Sources)>);

impl Inputs {
    pub fn of(game: &Game) -> Self {
        let kinds = game.court().balls().iter().map(|ball| ball.kind).collect();
        let abilities = game.held_abilities().collect();
        Self { config: game.base_config(), venue: game.venue().cloned(), kinds, abilities }
    }
}

impl RecentSources {
    pub fn add(&mut self, tick: u64, inputs: Inputs, edits: u64, read: impl FnOnce() -> Sources) {
        match self.0.back_mut() {
            Some((ticks, old, sources)) if sources.edits == edits && *old == inputs => {
                *ticks = tick.min(*ticks.start())..=tick.max(*ticks.end());
            }
            _ => self.0.push_back((tick..=tick, inputs, read())),
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_ENTRIES));
    }

    /// `None` for another Court's snapshot, or one that is too old.
    pub fn find(&self, tick: u64, inputs: &Inputs) -> Option<&Sources> {
        let found = self.0.iter().rfind(|(ticks, old, _)| ticks.contains(&tick) && old == inputs);
        found.map(|(.., sources)| sources)
    }

    pub fn have_only(&self, config: &Gd<CourtConfig>) -> bool {
        self.0.iter().all(|(.., sources)| sources.config.as_ref() == Some(config))
    }
}
