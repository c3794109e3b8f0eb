//! What happens on a court.

use serde::{Deserialize, Serialize};

use super::{BallId, BallState, PaddleId, TargetId};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// `rally` has this hit counted.
    Hit {
        paddle: PaddleId,
        ball: BallId,
        rally: Rally,
    },
    TargetHit {
        target: TargetId,
        ball: BallId,
    },
    /// A friend's flaw, or their tiredness, has struck as the ball starts toward them.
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rally {
    pub volleys: u64,
    pub has_grab: bool,
}
