//! A feat is an achievement. Completing it earns a page of the scrapbook.

use std::sync::Arc;

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use crate::InvalidValue;

pub const MAX_FEATS: usize = 1000;
/// In bytes. With `MAX_FEATS`, it bounds what pages add to a save.
pub const MAX_FEAT_ID_BYTES: usize = 100;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Feat {
    pub id: Arc<str>,
    pub metric: FeatMetric,
    /// What the metric must reach.
    pub amount: i64,
    /// The id of an item or a friend, or empty. Its meaning depends on the metric.
    pub subject: Arc<str>,
}

/// When a metric can rise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// At any hit. It is read from `Progression`, so an old save can already qualify.
    Record,
    /// Only between rallies. It is also read from `Progression`.
    Progress,
    /// When an absence is counted. An absence earns no other pages.
    Absence,
    /// It counts within one rally, and only while the feat's subject is in play.
    Rally,
}

/// Each row is `Name = its number in .tres files, scope, needs a hand, takes a subject;`.
macro_rules! feat_metrics {
    ($($name:ident = $number:literal, $scope:ident, $needs_hand:literal, $takes_subject:literal;)*) => {
        /// What a feat measures. `docs/reference.md` describes each, under CourtFeat.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Enum)]
        pub enum FeatMetric {
            #[default]
            $($name = $number,)*
        }

        impl FeatMetric {
            pub fn scope(self) -> Scope {
                match self { $(Self::$name => Scope::$scope,)* }
            }

            /// Whether auto-play can never earn it.
            pub fn needs_hand(self) -> bool {
                match self { $(Self::$name => $needs_hand,)* }
            }

            fn takes_subject(self) -> bool {
                match self { $(Self::$name => $takes_subject,)* }
            }
        }
    };
}

feat_metrics! {
    BestRally = 0, Record, false, false;
    BestByHand = 1, Record, true, false;
    LifetimeHits = 2, Record, false, false;
    FriendLevel = 3, Progress, false, true;
    Owned = 4, Progress, false, true;
    OneShort = 5, Progress, false, false;
    SameTwice = 6, Progress, false, false;
    BestAway = 7, Absence, false, false;
    SecondsAway = 8, Absence, false, false;
    OtherPages = 9, Progress, false, false;
    Volleys = 10, Rally, false, true;
    Seconds = 11, Rally, false, true;
    Prizes = 12, Rally, false, true;
    HandTargets = 13, Rally, true, true;
    Saves = 14, Rally, false, true;
    HighReturns = 15, Rally, false, true;
    DoubleHits = 16, Rally, false, true;
    Boomerangs = 17, Rally, false, true;
    Bumps = 18, Rally, false, true;
    SkyBumps = 19, Rally, false, true;
    BallsAloft = 20, Rally, false, true;
    BallsAtTopSpeed = 21, Rally, false, true;
    Throws = 22, Rally, true, true;
    Chain = 23, Rally, false, true;
    Wishes = 24, Progress, true, false;
}

impl Feat {
    /// Checks every field but `subject`'s id, which `Catalog::add_feat` looks up.
    pub fn check(&self) -> Result<(), InvalidValue> {
        let refuse = |field, reason| Err(InvalidValue { field, reason });
        if !(1..=MAX_FEAT_ID_BYTES).contains(&self.id.len()) {
            return refuse("id", format!("must be 1 to {MAX_FEAT_ID_BYTES} bytes long"));
        }
        if self.amount < 1 {
            return refuse("amount", format!("must be 1 or more, but is {}", self.amount));
        }
        if !self.metric.takes_subject() && !self.subject.is_empty() {
            return refuse("subject", "must be empty for this measure".into());
        }
        Ok(())
    }
}
