//! The whole game as one value: commands go in, and events come out.
//!
//! Each file here adds one group of commands. `play` has the tick.

mod abilities;
mod absences;
mod account;
mod bought;
mod changes;
mod clock;
mod config;
mod copies;
mod event;
mod feats;
mod friends;
mod idle_rate;
mod paddles;
mod play;
mod preview;
mod settle;
mod shop;
mod snapshot;
mod tally;
mod time;
mod toys;
mod wallet;
mod wishes;

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use abilities::{Holder, MAX_RUNNING, Run, Running};
pub use account::{Account, Storage};
pub use bought::is_bought;
pub use changes::Fingerprint;
pub use clock::{DueTicks, Frame, Pace};
pub use event::Event;
pub use paddles::PaddleSetup;
pub use play::{Tick, Watcher};
pub use preview::Preview;
pub use settle::{RallyPay, Streak};
pub use snapshot::RestoreError;
pub(crate) use snapshot::hash;
pub use time::Gap;
pub use wishes::WishNews;

use crate::control::Control;
use crate::court::{self, BallId, Court, CourtError, PaddleId, Side};
use crate::economy::{
    Catalog, DEFAULT_MAX_OFFLINE_SECONDS, GameConfig, Layout, Pay, Progression, Upgrades,
};
use changes::Changes;
use clock::Clock;
use config::BaseConfig;

/// Enough for a tick in which every ball causes every kind of event.
const EVENT_CAPACITY: usize = 8 * court::MAX_BALLS;

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    state: State,
    /// `None` without a shop.
    catalog: Option<Arc<Catalog>>,
    /// The combined effect of the items owned.
    upgrades: Upgrades,
    /// The toys on the court.
    layout: Arc<Layout>,
    wish_checks: wishes::Checks,
    /// The index of each of the catalog's feats that has no page yet.
    open_feats: Vec<u16>,
    clock: Clock,
    /// Time away that the clock has detected, until `take_gap` takes it.
    gap: Option<Gap>,
    sampling: idle_rate::Sampling,
    changes: Changes,
    storage: Storage,
    max_offline_seconds: i64,
    has_court: bool,
    seed: u64,
    events: VecDeque<Event>,
    /// Court events that `settle_court_events` has not processed yet. Empty between calls.
    court_events: Vec<court::Event>,
    /// Empty between calls.
    ability_news: abilities::News,
}

/// Everything that a snapshot holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct State {
    /// Boxed because it is sized for the fullest court, and a restore moves `State` several times.
    court: Box<Court>,
    /// One for each of the court's paddles, in the same order.
    controls: Vec<Control>,
    base: BaseConfig,
    /// The pay rules in effect, including upgrades and running abilities.
    pay: Pay,
    abilities: abilities::AbilityState,
    progression: Progression,
    /// `progression.auto_play` is still to be applied, once there is a player's paddle.
    is_choice_pending: bool,
    away_gains: absences::AwayGains,
    rally_pay: RallyPay,
    streak: Streak,
    /// `None` in a game with no feats and no wishes.
    tally: Option<tally::Tally>,
    /// How long the player's paddle has stood still in manual play.
    inactive_ticks: u32,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            state: State::default(),
            catalog: None,
            upgrades: Upgrades::default(),
            layout: Arc::default(),
            wish_checks: Default::default(),
            open_feats: Vec::new(),
            clock: Clock::default(),
            gap: None,
            sampling: Default::default(),
            changes: Changes::default(),
            storage: Storage::None,
            max_offline_seconds: DEFAULT_MAX_OFFLINE_SECONDS,
            has_court: true,
            seed: 0,
            events: VecDeque::with_capacity(EVENT_CAPACITY),
            court_events: Vec::with_capacity(EVENT_CAPACITY),
            ability_news: Default::default(),
        }
    }
}

impl Game {
    /// A game with only a wallet and a clock, for a host that earns through `award`.
    pub fn without_court() -> Self {
        Self { has_court: false, ..Self::default() }
    }

    /// The player, the partner, and `balls` waiting to be served. Ids count up from 0.
    pub fn standard(config: GameConfig, balls: u64, seed: u64) -> Result<Self, CourtError> {
        let mut game = Self::default();
        game.set_config(config)?;
        game.reseed(seed);
        game.set_paddles(&Side::BOTH.map(|side| PaddleSetup::new(PaddleId(side as u64), side)))?;
        (0..balls).try_for_each(|id| game.add_ball(BallId(id)))?;
        Ok(game)
    }

    pub fn court(&self) -> &Court {
        &self.state.court
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub fn take_events(&mut self, is_wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
        let taken = self.events.iter().copied().filter(&is_wanted).collect();
        self.events.retain(|event| !is_wanted(event));
        taken
    }

    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.state.court.reseed(seed);
    }

    /// Gives a command to the court, such as a launch or a grab, and reports what it changed.
    pub fn change_court<T>(&mut self, command: impl FnOnce(&mut Court) -> T) -> T {
        let approaches = |court: &Court| {
            court.balls().iter().fold(0, |sum, ball| ball.approach.wrapping_add(sum))
        };
        let before = approaches(self.court());
        let result = command(&mut self.state.court);
        // A throw resets the inactivity timer.
        if approaches(self.court()) != before {
            self.state.inactive_ticks = 0;
        }
        self.state.court.finish_command(&mut self.court_events);
        self.settle_court_events(self.is_idle());
        self.drop_stray_abilities();
        result
    }
}
