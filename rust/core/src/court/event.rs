//! What a court reports. It never calls back: the caller takes these after the step.

use super::ball::{BallId, BallState};
use super::paddle::Side;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Hit(Hit),
    Missed(BallId),
    RallyEnded {
        volleys: u64,
    },
    RallyAbandoned,
    Served(BallId),
    Bumped(BallId, BallId),
    StateChanged(BallId, BallState),
    AtMaxSpeedChanged(BallId, bool),
    /// A fresh press ended auto-play.
    TookOver,
    /// Another whole second of auto-play has been simulated.
    IdleSecond,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    pub side: Side,
    pub ball: BallId,
    /// Whether the player's paddle was on auto-play, whoever hit.
    pub is_idle: bool,
    /// The rally, with this hit counted.
    pub rally: Rally,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rally {
    pub volleys: u64,
    /// The volleys since the player last switched between manual and auto-play.
    pub volleys_in_mode: u64,
    pub has_grab: bool,
}
