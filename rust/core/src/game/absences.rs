//! An absence is paid at once. Its records are counted later, after a study has simulated it.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use super::{Event, Game, Gap, State, Storage};
use crate::economy::{Absence, AwayReport, FriendGain, MAX_FRIENDS, Reward, Scope};

/// A shorter absence, such as a restart, is paid but not simulated. Its report would hide the night's.
const MIN_PLAYED_SECONDS: i64 = 60;

/// Running totals of what absences and wishes have given. A restore does not rewind the wall clock, so it keeps
/// whatever was gained since its snapshot.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct AwayGains {
    pay: u64,
    /// By the friend's id.
    volleys: ArrayVec<(Arc<str>, u32), MAX_FRIENDS>,
    /// The item that each closed wish granted.
    pub gifts: Vec<Arc<str>>,
}

impl AwayGains {
    fn volleys_with(&self, friend: &str) -> u32 {
        self.volleys.iter().find(|(id, _)| **id == *friend).map_or(0, |&(_, volleys)| volleys)
    }

    fn add_volleys(&mut self, friend: &Arc<str>, volleys: u32) {
        let total = self.volleys_with(friend).saturating_add(volleys);
        self.volleys.retain(|(id, _)| id != friend);
        _ = self.volleys.try_push((friend.clone(), total));
    }
}

impl Game {
    /// The next absence to simulate. A read-only game has none, as another process may simulate it.
    pub fn next_absence(&self) -> Option<&Absence> {
        self.progression().absences.waiting.first().filter(|_| self.storage == Storage::Writable)
    }

    /// A copy with what was owned during `absence`, and with its seed.
    pub fn during(&self, absence: &Absence) -> Self {
        let mut game = self.clone();
        let then = absence.progression(self.progression());
        if absence.owned.is_some() || then.rack() != self.progression().rack() {
            game.load(then);
        }
        game.reseed(absence.seed.into());
        game
    }

    /// Applies the next absence's record, friend volleys, wishes and pages, and writes those gains into
    /// `report`. A report of any other absence is ignored, so none is counted twice. `report.friends`
    /// needs only its ids filled in.
    pub fn count_absence(&mut self, mut report: AwayReport) -> bool {
        let progression = &mut self.state.progression;
        if !progression.absences.is_next(&report.absence) {
            return false;
        }
        progression.best_away_volley = progression.best_away_volley.max(report.rallies.longest);
        for gain in &mut report.friends {
            self.credit_away_friend(gain, report.rallies.hits);
        }
        self.seat_friends();
        self.expect_change();
        self.count_absence_for_wishes(&mut report);
        report.absence.owned = None;
        let progression = &mut self.state.progression;
        progression.absences.finish(report);

        let pages_before = progression.pages.len();
        self.earn_pages(|scope| scope == Scope::Absence);
        self.state.progression.note_pages_in_last_report(pages_before);
        true
    }

    /// Pays for the gap, and queues it to be simulated.
    pub(crate) fn pay_absence(&mut self, gap: Gap) -> Reward {
        let State { progression, away_gains, .. } = &mut self.state;
        let seconds_away = gap.seconds.clamp(0, self.max_offline_seconds);
        let owed = progression.owed_for(seconds_away);
        let soul_earned = owed.min(progression.room());
        progression.soul_balance += soul_earned;
        away_gains.pay = away_gains.pay.saturating_add(soul_earned as u64);
        self.events
            .extend((soul_earned > 0).then_some(Event::BalanceChanged(progression.soul_balance)));
        self.events.extend((soul_earned < owed).then_some(Event::BalanceFull));
        if owed > 0 && gap.seconds >= MIN_PLAYED_SECONDS {
            let left_at = gap.ended_at.saturating_sub(gap.seconds);
            progression.absences.add(Absence {
                left_at,
                seconds_gone: gap.seconds,
                seconds_away,
                soul_earned,
                // Mix in the time, or a court with a fixed seed would simulate every absence identically.
                seed: XxHash64::oneshot(self.seed, &left_at.to_le_bytes()) as u32,
                racked_balls: progression.racked_balls.try_into().unwrap_or(u32::MAX),
                racked_places: progression.racked_places.clone(),
                ..Absence::default()
            });
        }
        Reward { soul_earned, seconds_away }
    }

    /// Adds to `restored` everything that absences and wishes have given since its snapshot. Returns
    /// whether a friend or an item gained anything.
    pub(super) fn keep_away_gains(&self, restored: &mut State) -> bool {
        let (State { progression, away_gains: then, .. }, now) = (restored, &self.state.away_gains);
        let pay = now.pay.saturating_sub(then.pay);
        progression.soul_balance = progression.soul_balance.saturating_add_unsigned(pay);
        then.pay += pay;
        let gifts = now.gifts.get(then.gifts.len()..).unwrap_or_default();
        let mut has_gained = !gifts.is_empty();
        then.gifts.extend_from_slice(gifts);
        for gift in gifts.iter().filter_map(|id| self.catalog()?.item(id)) {
            progression.add_level(gift);
        }
        for (friend, volleys) in &now.volleys {
            let gain = volleys.saturating_sub(then.volleys_with(friend));
            if gain > 0 {
                progression.add_volleys_with(friend, gain.into());
                then.add_volleys(friend, gain);
                has_gained = true;
            }
        }
        let feats = self.catalog().map_or(&[][..], |catalog| catalog.feats());
        for feat in feats.iter().filter(|feat| feat.metric.scope() == Scope::Absence) {
            if let Some(date) = self.progression().page_date(&feat.id)
                && progression.page_date(&feat.id).is_none()
            {
                progression.add_pages([feat.id.clone()].into_iter(), date);
            }
        }
        progression.absences = self.progression().absences.clone();
        progression.best_away_volley = self.progression().best_away_volley;
        has_gained
    }

    fn credit_away_friend(&mut self, gain: &mut FriendGain, hits: i64) {
        let friends = self.catalog.as_deref().map_or(&[][..], |catalog| catalog.friends());
        let Some((friend, index)) = friends.iter().zip(0..).find(|(each, _)| each.id == gain.id)
        else {
            return;
        };
        let progression = &mut self.state.progression;
        let before = friend.level(progression);
        gain.volleys = friend.volleys_for_absence(hits, before);
        progression.add_volleys_with(&friend.id, gain.volleys as u64);
        self.state.away_gains.add_volleys(&friend.id, gain.volleys as u32);
        let level = friend.level(progression);
        (gain.level_before, gain.level) = (before as i64, level as i64);
        if level > before {
            self.events.push_back(Event::FriendLeveled { friend: index, level });
        }
    }
}
