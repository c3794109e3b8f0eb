use serde::{Deserialize, Serialize};

use super::{BallId, BallState, PaddleId, TargetId};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// `rally` includes this hit.
    Hit {
        paddle: PaddleId,
        ball: BallId,
        rally: Rally,
    },
    TargetHit {
        target: TargetId,
        ball: BallId,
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rally {
    pub volleys: u64,
    pub has_grab: bool,
}
