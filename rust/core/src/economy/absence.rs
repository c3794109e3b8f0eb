//! Absences that are paid and wait to be simulated, and the reports of those already simulated.
//!
//! An absence moves from `waiting` to `played` in the same save that adds its gains. So if the
//! process dies, the absence is either still waiting or fully counted.

use std::collections::BTreeMap;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Catalog, Layouts, Progression};
use crate::court::MAX_BALLS;

/// Beyond this, a new absence is merged into the last one.
pub const MAX_WAITING_ABSENCES: usize = 8;
/// Enough that a few restarts do not push out last night's report.
pub const MAX_AWAY_REPORTS: usize = 7;

/// Both lists are oldest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Absences {
    pub waiting: Arc<[Absence]>,
    pub played: Arc<[AwayReport]>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Absence {
    /// Increases by one with each absence.
    pub number: u32,
    /// Unix seconds.
    pub left_at: i64,
    pub seconds_gone: i64,
    /// The part of `seconds_gone` that is paid and simulated.
    pub seconds_away: i64,
    pub soul_earned: i64,
    pub seed: u32,
    #[serde(default)]
    pub racked_balls: u32,
    #[serde(default, skip_serializing_if = "ArrayVec::is_empty")]
    pub racked_places: ArrayVec<u8, MAX_BALLS>,
    /// `None` until something is bought or chosen. Until then, `Progression` still has these values.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owned: Option<Owned>,
}

/// What was owned and chosen during an absence.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    purchases: Arc<BTreeMap<String, i64>>,
    venue: Arc<str>,
    chosen_ball: Arc<str>,
    chosen_friend: Arc<str>,
    #[serde(default, skip_serializing_if = "is_default")]
    layouts: Arc<Layouts>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct AwayReport {
    pub absence: Absence,
    pub rallies: RallySummary,
    /// The highest volley count in each equal slice of the absence.
    pub climbs: Vec<i64>,
    /// When the longest rally ended, in Unix seconds.
    pub longest_at: i64,
    /// `None` if that rally was still going at the end.
    pub miss: Option<Miss>,
    pub friends: Vec<FriendGain>,
    /// The ids of the feats that it earned.
    pub pages: Vec<Arc<str>>,
    /// The ids of the venue and of the first ball's kind. Each is empty if there was none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub venue: Arc<str>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ball: Arc<str>,
    /// How often each toy on the court was hit, by id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toy_hits: BTreeMap<Arc<str>, i64>,
    /// The numbers of the wishes that it met.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wishes: Vec<i64>,
}

/// A study in a few numbers. `docs/reference.md` describes each, under `rally_report`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RallySummary {
    pub rallies: i64,
    pub hits: i64,
    pub median: i64,
    pub p99: i64,
    pub longest: i64,
    pub longest_seconds: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub longest_chain: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub best_rally_pay: i64,
    pub friendship_per_minute: f64,
    pub histogram: Vec<i64>,
    pub histogram_bar_width: i64,
    pub verdict: String,
    pub advice: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_scripted: bool,
}

/// Who missed the ball.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub is_on_player_side: bool,
    /// The friend's id, or empty if the paddle is not a friend.
    pub friend: Arc<str>,
    pub cause: MissCause,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissCause {
    #[default]
    Plain,
    Flaw,
    Tired,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FriendGain {
    pub id: Arc<str>,
    pub volleys: i64,
    pub level_before: i64,
    pub level: i64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Absences {
    /// Gives `absence` its number.
    pub(crate) fn add(&mut self, absence: Absence) {
        let mut waiting = self.waiting.to_vec();
        if let Some(last) = waiting.get_mut(MAX_WAITING_ABSENCES - 1) {
            last.seconds_gone = last.seconds_gone.saturating_add(absence.seconds_gone);
            last.seconds_away = last.seconds_away.saturating_add(absence.seconds_away);
            last.soul_earned = last.soul_earned.saturating_add(absence.soul_earned);
        } else {
            let last = waiting.last().or(self.played.last().map(|report| &report.absence));
            let number = last.map_or(1, |last| last.number.wrapping_add(1));
            waiting.push(Absence { number, ..absence });
        }
        self.waiting = waiting.into();
    }

    /// `report` must be for the first waiting absence.
    pub(crate) fn finish(&mut self, report: AwayReport) {
        let dropped = (self.played.len() + 1).saturating_sub(MAX_AWAY_REPORTS);
        self.played = self.played[dropped..].iter().cloned().chain([report]).collect();
        self.waiting = self.waiting[1..].into();
    }

    /// Whether `absence` is the next to simulate. It ignores `owned`, which a purchase may have set.
    pub fn is_next(&self, absence: &Absence) -> bool {
        let key = |each: &Absence| (each.number, each.left_at, each.seconds_away, each.seed);
        self.waiting.first().is_some_and(|next| key(next) == key(absence))
    }
}

impl Absence {
    pub fn is_capped(&self) -> bool {
        self.seconds_gone > self.seconds_away
    }

    /// A copy of `now` with the purchases, choices and rack that applied during this absence.
    pub fn progression(&self, now: &Progression) -> Progression {
        let (racked_balls, racked_places) = (self.racked_balls.into(), self.racked_places.clone());
        let now = Progression { racked_balls, racked_places, ..now.clone() };
        let Some(Owned { purchases, venue, chosen_ball, chosen_friend, layouts }) =
            self.owned.clone()
        else {
            return now;
        };
        Progression { purchases, venue, chosen_ball, chosen_friend, layouts, ..now }
    }
}

impl Progression {
    /// Call before a purchase or choice, so that waiting absences are simulated without it. Only ids
    /// in `catalog` are copied, because a save can hold any number of unknown ones.
    pub(crate) fn keep_owned_for_absences(&mut self, catalog: &Catalog) {
        if self.absences.waiting.iter().all(|absence| absence.owned.is_some()) {
            return;
        }
        let known = self.purchases.iter().filter(|(id, _)| catalog.item(id).is_some());
        let item = |id| catalog.item(id).map(|item| item.id.clone()).unwrap_or_default();
        let partner = catalog.lineup(self).next().map(|(_, friend)| friend.id.clone());
        let venue = catalog.venue(self).map(|item| item.id.clone()).unwrap_or_default();
        let mut stored = self.layouts.get(&venue).cloned().unwrap_or_default();
        stored.retain(|id, _| catalog.item(id).is_some());
        let owned = Owned {
            purchases: Arc::new(known.map(|(id, &level)| (id.clone(), level)).collect()),
            venue: item(&self.venue),
            chosen_ball: item(&self.chosen_ball),
            chosen_friend: partner.unwrap_or_default(),
            layouts: Arc::new(
                (!stored.is_empty()).then_some((venue, stored)).into_iter().collect(),
            ),
        };
        for absence in Arc::make_mut(&mut self.absences.waiting) {
            absence.owned.get_or_insert_with(|| owned.clone());
        }
    }
}
