//! What moves: balls, paddles and targets. It knows nothing of who steers, or of money.

mod arc;
mod ball;
mod bump;
mod clamp;
mod commands;
mod config;
mod event;
mod fall;
mod flight;
mod grab;
mod paddle;
mod pointer;
mod snapshot;
mod step;
pub mod sweep;
mod target;

use arrayvec::ArrayVec;
use glam::DVec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use arc::{ArcRule, Physics, SampledRule, is_usable_acceleration};
pub use ball::{Ball, BallId, BallKind, BallState};
pub use config::{Config, Rack};
pub use event::{Event, Rally};
pub use flight::sample_arc;
pub use paddle::{Paddle, PaddleId, Side};
pub use target::{Target, TargetId};

use bump::SweepOrder;
use pointer::Gesture;

use crate::InvalidValue;

pub const MAX_BALLS: usize = 64;
pub const MAX_PADDLES: usize = 16;
/// A ball keeps one bit of a `u64` for each.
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

/// Holds nothing on the heap, so a copy allocates nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Court {
    pub(crate) config: Config,
    pub(crate) balls: ArrayVec<Ball, MAX_BALLS>,
    pub(crate) paddles: ArrayVec<Paddle, MAX_PADDLES>,
    pub(crate) rng: Pcg32,
    targets: ArrayVec<Target, MAX_TARGETS>,
    sweep_order: SweepOrder,
    gesture: Option<Gesture>,
    rally: Rally,
    ticks: u64,
    ticks_to_next_serve: u32,
}

impl Default for Court {
    fn default() -> Self {
        Self {
            config: Config::default(),
            balls: ArrayVec::new(),
            paddles: ArrayVec::new(),
            rng: Pcg32::seed_from_u64(0),
            targets: ArrayVec::new(),
            sweep_order: SweepOrder::default(),
            gesture: None,
            rally: Rally::default(),
            ticks: 0,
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

    /// How many balls are not stored.
    pub fn balls_in_use(&self) -> usize {
        self.balls.iter().filter(|ball| ball.state() != BallState::Stored).count()
    }

    pub fn is_any_ball_at_max_speed(&self) -> bool {
        self.balls.iter().any(|ball| ball.is_at_max_speed(&self.config))
    }

    pub fn paddles(&self) -> &[Paddle] {
        &self.paddles
    }

    /// The player's paddle or the partner's.
    pub fn first_paddle(&self, side: Side) -> Option<&Paddle> {
        self.paddles.iter().find(|paddle| paddle.side == side)
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub fn target(&self, id: TargetId) -> Option<&Target> {
        self.targets.iter().find(|target| target.id == id)
    }

    pub fn rally(&self) -> Rally {
        self.rally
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
