//! A game's events. There are no callbacks: the caller takes events after a command or a tick.

use super::Run;
use crate::court::{self, BallId, PaddleId};
use crate::economy::Reward;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// Comes after the `BalanceChanged` and `RecordSet` that it caused.
    Court(court::Event),
    /// A load or a restore set the volley count, with no hit or miss.
    VolleysSet(u64),
    ModeChanged {
        paddle: PaddleId,
        is_idle: bool,
    },
    /// Follows a hit by a paddle other than the ball's keeper on that side.
    BallSaved {
        paddle: PaddleId,
        keeper: PaddleId,
        ball: BallId,
    },
    /// Also for a renewal. It comes after the court's events of that tick.
    AbilityStarted(Run),
    AbilityEnded(Run),
    /// A restore changed which abilities are running.
    AbilitiesRestored,
    BalanceChanged(i64),
    /// Some pay did not fit in the balance.
    BalanceFull,
    RecordSet(i64),
    /// The number of the mark. It comes after the hit that reached it.
    MarkReached(u32),
    /// `friend` is an index among the catalog's friends.
    FriendLeveled {
        friend: u8,
        level: usize,
    },
    /// By index among the catalog's feats.
    PageEarned(u16),
    /// Each has the wish's number. A wish that replaces an impossible one is made too.
    WishMade(i64),
    WishMet(i64),
    /// A friend joined, left or moved to another paddle.
    SeatsChanged,
    /// A gap in play was long enough to be time away. It waits for `Game::take_gap`.
    GapFound,
    /// A gap has been paid.
    TimeAway(Reward),
    /// The purchases, a choice among them, the layout or the rack changed.
    OwnedChanged,
}
