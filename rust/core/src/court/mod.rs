//! The simulation of balls, paddles and targets. It knows nothing of controllers or the economy.

mod arc;
mod ball;
mod bump;
mod commands;
mod config;
mod event;
mod fall;
mod flight;
mod forecast;
mod grab;
mod marks;
mod paddle;
mod pointer;
mod snapshot;
mod spark;
mod steer;
mod step;
pub mod sweep;
mod target;

use arrayvec::ArrayVec;
use glam::DVec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use arc::{ArcRule, Physics, SampledRule, is_usable_acceleration};
pub use ball::{Ball, BallId, BallKind, BallState, Sender};
pub(crate) use config::MAX_LENGTH;
pub use config::{Config, Rack};
pub(crate) use event::Cue;
pub use event::{Event, Rally, Touched};
pub(crate) use forecast::Guide;
pub use forecast::sample_arc;
pub(crate) use marks::is_mark;
pub use marks::{mark, marks_reached};
pub use paddle::{Body, Paddle, PaddleId, PaddleModifiers, PaddleSlot, Side};
pub use spark::{MAX_SPARKS, Spark};
pub use steer::MAX_ANGLE;
pub(crate) use steer::{MAX_PACE, MIN_PACE, Pull};
pub(crate) use step::Step;
pub use target::{MAX_CHAIN, Target, TargetId};

use pointer::Gesture;
use target::Targets;

use crate::{InvalidValue, TICK};

pub const MAX_BALLS: usize = 64;
pub const MAX_PADDLES: usize = 16;
/// Limited by `TargetSet`, which has one bit per target.
pub const MAX_TARGETS: usize = 64;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum CourtError {
    #[error("a court holds at most {MAX_BALLS} balls")]
    TooManyBalls,
    #[error("a court holds at most {MAX_PADDLES} paddles")]
    TooManyPaddles,
    #[error("a court holds at most {MAX_TARGETS} targets")]
    TooManyTargets,
    #[error("it can be set only in play; launch() puts a ball in play")]
    NotInPlay,
    #[error(transparent)]
    Invalid(#[from] InvalidValue),
}

/// Only sparks are on the heap, so most copies allocate nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Court {
    pub(crate) config: Config,
    pub(crate) balls: ArrayVec<Ball, MAX_BALLS>,
    pub(crate) paddles: ArrayVec<Paddle, MAX_PADDLES>,
    pub(crate) rng: Pcg32,
    targets: Targets,
    sparks: Vec<Spark>,
    sparks_made: u32,
    gesture: Option<Gesture>,
    rally: Rally,
    ticks: u64,
    /// The tick at which the volley count was last reset.
    rally_start: u64,
    ticks_to_next_serve: u32,
}

impl Default for Court {
    fn default() -> Self {
        Self {
            config: Config::default(),
            balls: ArrayVec::new(),
            paddles: ArrayVec::new(),
            rng: Pcg32::seed_from_u64(0),
            targets: Targets::default(),
            sparks: Vec::new(),
            sparks_made: 0,
            gesture: None,
            rally: Rally::default(),
            ticks: 0,
            rally_start: 0,
            ticks_to_next_serve: step::TICKS_BETWEEN_SERVES,
        }
    }
}

impl Court {
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn ball(&self, id: BallId) -> Option<&Ball> {
        self.balls.iter().find(|ball| ball.id == id)
    }

    pub fn balls_in_use(&self) -> usize {
        self.balls.iter().filter(|ball| ball.is_in_use()).count()
    }

    pub fn is_any_ball_at_max_speed(&self) -> bool {
        self.balls.iter().any(|ball| ball.is_at_max_speed(&self.config))
    }

    pub fn paddles(&self) -> &[Paddle] {
        &self.paddles
    }

    pub fn paddle(&self, id: PaddleId) -> Option<&Paddle> {
        self.paddles.iter().find(|paddle| paddle.id == id)
    }

    /// The player's paddle or the partner's.
    pub fn first_paddle(&self, side: Side) -> Option<&Paddle> {
        self.paddles.iter().find(|paddle| paddle.side == side)
    }

    /// Where the ball at `index` sits when it is stored, if there is a rack.
    pub fn rack_slot(&self, index: usize) -> Option<DVec2> {
        Some(self.config.rack?.slot(index, self.balls.len()))
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets.list
    }

    pub fn target(&self, id: TargetId) -> Option<&Target> {
        self.targets().iter().find(|target| target.id == id)
    }

    /// Whether the target is active and, if it is `is_for_hand`, whether it is that target's turn.
    pub fn is_lit(&self, id: TargetId) -> bool {
        let index = self.targets().iter().position(|target| target.id == id);
        index.is_some_and(|index| self.targets.is_lit(index))
    }

    pub fn sparks(&self) -> &[Spark] {
        &self.sparks
    }

    pub fn rally(&self) -> Rally {
        self.rally
    }

    pub fn rally_seconds(&self) -> f64 {
        (self.ticks - self.rally_start) as f64 * TICK
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Where a ball of this size waits on the partner's paddle.
    fn serve_point(&self, radius: f64) -> DVec2 {
        let partner_y = self.first_paddle(Side::Partner).map_or(self.config.home_y(), |p| p.y);
        let y = partner_y.max(self.config.ceiling_y()).min(-radius);
        DVec2::new(self.config.contact_x(radius), y)
    }
}
