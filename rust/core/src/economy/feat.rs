//! Something to do once, for a page of the scrapbook.

use std::sync::Arc;

use crate::InvalidValue;

pub const MAX_FEATS: usize = 1000;
/// In bytes. With `MAX_FEATS`, it bounds what pages add to a save.
pub const MAX_FEAT_ID_BYTES: usize = 100;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Feat {
    pub id: Arc<str>,
    pub measure: Measure,
    /// What the measure must reach.
    pub amount: i64,
    /// The id of an item or a friend, or empty. `Measure` says what it means for each.
    pub subject: Arc<str>,
}

/// `docs/reference.md` describes each, under CourtFeat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Measure {
    // These are read from the progress, so an old save can prove them.
    #[default]
    BestRally,
    BestByHand,
    LifetimeHits,
    /// Of the subject, or the lowest of every friend's.
    FriendLevel,
    /// The subject's levels, or those of every item together.
    Owned,
    OneShort,
    SameTwice,
    BestAway,
    SecondsAway,
    OtherPages,
    // These count within one rally, and only while the subject is in play.
    Volleys,
    Seconds,
    Prizes,
    HandTargets,
    Saves,
    HighReturns,
    DoubleHits,
    Boomerangs,
    Bumps,
    SkyBumps,
    BallsAloft,
    BallsAtTopSpeed,
    Throws,
}

impl Measure {
    pub const ALL: [Self; 23] = [
        Self::BestRally,
        Self::BestByHand,
        Self::LifetimeHits,
        Self::FriendLevel,
        Self::Owned,
        Self::OneShort,
        Self::SameTwice,
        Self::BestAway,
        Self::SecondsAway,
        Self::OtherPages,
        Self::Volleys,
        Self::Seconds,
        Self::Prizes,
        Self::HandTargets,
        Self::Saves,
        Self::HighReturns,
        Self::DoubleHits,
        Self::Boomerangs,
        Self::Bumps,
        Self::SkyBumps,
        Self::BallsAloft,
        Self::BallsAtTopSpeed,
        Self::Throws,
    ];
    pub const IN_RALLY: usize = Self::ALL.len() - Self::Volleys as usize;

    /// Its place among those that count within one rally.
    pub fn rally_index(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Volleys as usize)
    }

    /// Auto-play can never earn it.
    pub fn needs_hand(self) -> bool {
        matches!(self, Self::BestByHand | Self::HandTargets | Self::Throws)
    }

    /// An absence earns these, and no others.
    pub fn is_for_absence(self) -> bool {
        matches!(self, Self::BestAway | Self::SecondsAway)
    }

    /// Whether it can rise in the middle of a rally.
    pub(crate) fn moves_in_rally(self) -> bool {
        self.rally_index().is_some()
            || matches!(self, Self::BestRally | Self::BestByHand | Self::LifetimeHits)
    }
}

impl Feat {
    /// All but the subject, which `Catalog::add_feat` looks up.
    pub fn check(&self) -> Result<(), InvalidValue> {
        let refuse = |field, reason| Err(InvalidValue { field, reason });
        if !(1..=MAX_FEAT_ID_BYTES).contains(&self.id.len()) {
            return refuse("id", format!("must be 1 to {MAX_FEAT_ID_BYTES} bytes long"));
        }
        if self.amount < 1 {
            return refuse("amount", format!("must be 1 or more, but is {}", self.amount));
        }
        let takes_subject = self.measure.rally_index().is_some()
            || matches!(self.measure, Measure::FriendLevel | Measure::Owned);
        if !takes_subject && !self.subject.is_empty() {
            return refuse("subject", "must be empty for this measure".into());
        }
        Ok(())
    }
}
