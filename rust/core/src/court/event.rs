use serde::{Deserialize, Serialize};

use super::{BallId, BallState, PaddleId, Sender, TargetId};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// `rally` includes this hit.
    Hit {
        paddle: PaddleId,
        ball: BallId,
        rally: Rally,
    },
    /// `link` is the target's place in the ball's chain, from 1.
    TargetHit {
        target: TargetId,
        ball: BallId,
        link: u32,
    },
    /// `ball` made the spark. The rest is here for the pay, as the spark may fade in the same tick.
    SparkHit {
        touched: Touched,
        ball: BallId,
        worth: f64,
        sender: Sender,
    },
    /// A friend has misjudged an approaching ball, because of their flaw or tiredness.
    Slipped {
        paddle: PaddleId,
        ball: BallId,
        is_tired: bool,
    },
    Missed(BallId),
    RallyEnded {
        volleys: u64,
    },
    Served(BallId),
    Bumped(BallId, BallId),
    StateChanged {
        ball: BallId,
        from: BallState,
        to: BallState,
    },
    AtMaxSpeedChanged(BallId, bool),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Touched {
    Paddle(PaddleId),
    Target { target: TargetId, link: u32 },
}

/// Something that has just happened to a ball, partway through a tick. Abilities act on it at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    Hit(PaddleId),
    Target(TargetId),
    LastChance,
    Miss,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rally {
    pub volleys: u64,
    pub has_grab: bool,
}
