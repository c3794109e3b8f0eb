//! Abilities in play: who holds which, and which are running.
//!
//! `holders` keeps the list in step with the court. `triggers` starts abilities, `lasting` applies
//! and ends them, and `foresight` tells the friends what is certain to happen.

mod advice;
mod foresight;
mod holders;
mod lasting;
mod triggers;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(super) use triggers::Play;

use super::{Event, Game};
use crate::court::{BallId, PaddleId, Pull, TargetId};
use crate::economy::{Ability, AbilityId, GameConfig};
use crate::{InvalidValue, TICK};

/// While this many are running, no other starts.
pub const MAX_RUNNING: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holder {
    Court,
    /// By index among the catalog's items.
    Item(u32),
    Ball(BallId),
    Friend(PaddleId),
    Target(TargetId),
    /// For an ability that `start_ability` started.
    Script,
}

/// One ability of one holder, acting on one ball. Starting the same run again renews it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub ability: AbilityId,
    pub holder: Holder,
    /// `None` for every ball.
    pub ball: Option<BallId>,
}

/// It has its own copy of the ability, so a snapshot needs no resource.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Running {
    pub run: Run,
    pub ability: Arc<Ability>,
    /// It ends when the court has played this many ticks.
    ends_at: u64,
    pull: Option<Pull>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Held {
    holder: Holder,
    id: AbilityId,
    ability: Arc<Ability>,
    /// The triggers, or a timer's ticks, since its last turn to start.
    count: u32,
    pull: Option<Pull>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct AbilityState {
    /// In the order of their holders on the court, so that every machine starts them in one order.
    held: Vec<Held>,
    running: Vec<Running>,
    /// The config without the running abilities, while any of them changes it.
    pub steady_config: Option<GameConfig>,
}

/// What abilities have done since `Game::finish_abilities`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct News {
    events: Vec<Event>,
    changes_config: bool,
    /// The runs with a pull that have begun or stopped, each with its `ends_at`.
    pulls: Vec<(Run, u64)>,
}

impl Run {
    fn acts_on(&self, ball: BallId) -> bool {
        self.ball.is_none_or(|id| id == ball)
    }
}

impl Running {
    pub fn seconds_left(&self, ticks: u64) -> f64 {
        self.ends_at.saturating_sub(ticks) as f64 * TICK
    }
}

impl News {
    /// For an ability that has begun or stopped running. A renewal changes nothing that lasts.
    fn note_change(&mut self, Running { run, ability, pull, ends_at }: &Running) {
        self.changes_config |= !ability.effects.is_empty();
        self.pulls.extend(pull.map(|_| (*run, *ends_at)));
    }
}

impl AbilityState {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.running.is_empty()
    }

    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.running.iter().map(|running| running.run)
    }

    /// The same abilities for a new run, with none running.
    pub fn restarted(&self) -> Self {
        let held = self.held.iter().map(|held| Held { count: 0, ..held.clone() });
        Self { held: held.collect(), ..Self::default() }
    }

    pub fn map_ids(&mut self, holder: impl Fn(Holder) -> Holder, ball: impl Fn(BallId) -> BallId) {
        for held in &mut self.held {
            held.holder = holder(held.holder);
        }
        for Running { run, .. } in &mut self.running {
            (run.holder, run.ball) = (holder(run.holder), run.ball.map(&ball));
        }
    }

    pub fn is_valid(&self) -> bool {
        let held = self.held.iter().map(|held| (&held.ability, held.pull));
        let mut abilities = held.chain(self.running.iter().map(|each| (&each.ability, each.pull)));
        self.running.len() <= MAX_RUNNING
            && abilities
                .all(|(ability, pull)| ability.check().is_ok() && pull == Pull::new(ability.pull))
            && self.steady_config.is_none_or(|config| config.check().is_ok())
    }
}

impl Game {
    pub fn running_abilities(&self) -> &[Running] {
        &self.state.abilities.running
    }

    pub fn is_running_for(&self, holder: Holder) -> bool {
        self.running_abilities().iter().any(|running| running.run.holder == holder)
    }

    pub fn is_running_on(&self, ball: BallId) -> bool {
        self.running_abilities().iter().any(|running| running.run.acts_on(ball))
    }

    /// Starts an ability now, on every ball, whatever its trigger.
    pub fn start_ability(&mut self, ability: Arc<Ability>) -> Result<(), InvalidValue> {
        ability.check()?;
        self.note_script();
        let run = Run { ability: ability.id(), holder: Holder::Script, ball: None };
        let (state, court) = (&mut self.state.abilities, &mut *self.state.court);
        let mut play = Play { court, controls: &self.state.controls, news: &mut self.ability_news };
        play.start(&mut state.running, run, &ability, None);
        self.finish_abilities();
        Ok(())
    }

    pub fn end_ability(&mut self, run: Run) {
        self.state.abilities.end(|running| running.run == run, &mut self.ability_news);
        self.finish_abilities();
    }
}
