//! Progress toward each feat, and awarding its page.

use std::collections::HashSet;

use enum_map::EnumMap;

use super::tally::Tally;
use super::{Event, Game, State};
use crate::court::{mark, marks_reached};
use crate::economy::{Feat, FeatMetric, Scope};

impl Game {
    /// The current value of the feat's metric. A `Scope::Rally` metric reads the current rally.
    pub fn feat_progress(&self, feat: &Feat) -> i64 {
        let (Some(catalog), progression) = (self.catalog(), self.progression()) else { return 0 };
        let is_named = |id: &str| feat.subject.is_empty() || *feat.subject == *id;
        let rallies = &progression.recent_rallies;
        match feat.metric {
            FeatMetric::BestRally => progression.best_volley,
            FeatMetric::BestByHand => progression.best_manual_volley,
            FeatMetric::LifetimeHits => progression.lifetime_hits,
            FeatMetric::FriendLevel => {
                let friends = catalog.friends().iter().filter(|friend| is_named(&friend.id));
                friends.map(|friend| friend.level(progression) as i64).min().unwrap_or(0)
            }
            FeatMetric::Owned if feat.subject.is_empty() => {
                catalog.items().iter().map(|item| item.listed_level(progression) as i64).sum()
            }
            FeatMetric::Owned => {
                catalog.item(&feat.subject).map_or(0, |item| item.level(progression) as i64)
            }
            FeatMetric::OneShort => {
                let next = rallies.iter().map(|volleys| volleys.saturating_add(1));
                let is_mark = |&count: &i64| mark(marks_reached(count as u64)) == count as u64;
                next.filter(is_mark).max().unwrap_or(0)
            }
            FeatMetric::SameTwice => {
                let twins = rallies.windows(2).filter(|pair| pair[0] == pair[1]);
                twins.map(|pair| pair[0]).max().unwrap_or(0)
            }
            FeatMetric::Wishes => progression.wishes.closed,
            FeatMetric::BestAway => progression.best_away_volley,
            FeatMetric::SecondsAway => {
                let played = progression.absences.played.iter();
                played.map(|report| report.absence.seconds_away).max().unwrap_or(0)
            }
            FeatMetric::OtherPages => {
                let open = self.open_feats().filter(|other| is_needed_for_ending(other));
                self.feat_goal(feat) - open.count() as i64
            }
            metric if self.is_subject_present(&feat.subject) => {
                self.state.tally.map_or(0, |tally| tally.get(metric))
            }
            _ => 0,
        }
    }

    /// The value to reach. For `OtherPages`, it is the number of other pages that auto-play can earn.
    pub fn feat_goal(&self, feat: &Feat) -> i64 {
        match self.catalog().filter(|_| feat.metric == FeatMetric::OtherPages) {
            Some(all) => {
                all.feats().iter().filter(|feat| is_needed_for_ending(feat)).count() as i64
            }
            None => feat.amount,
        }
    }

    /// The feats that have no page yet.
    pub(crate) fn open_feats(&self) -> impl Iterator<Item = &Feat> {
        let feats = self.catalog().map_or(&[][..], |catalog| catalog.feats());
        self.open_feats.iter().map(|&index| &feats[usize::from(index)])
    }

    /// Call it when the catalog or the pages have been replaced.
    pub(super) fn find_open_feats(&mut self) {
        let has_wishes = self.wish_rules().max > 0;
        let State { court, progression, tally, .. } = &mut self.state;
        let feats = self.catalog.as_deref().map_or(&[][..], |catalog| catalog.feats());
        let earned: HashSet<_> = progression.pages.iter().map(|(id, _)| id).collect();
        let open = feats.iter().zip(0..).filter(|(feat, _)| !earned.contains(&feat.id));
        self.open_feats.clear();
        self.open_feats.extend(open.map(|(_, index): (_, u16)| index));
        *tally = (has_wishes || !feats.is_empty())
            .then(|| tally.unwrap_or(Tally::starting_at(court.ticks())));
    }

    /// Awards the page of each completed feat whose scope `is_wanted` accepts.
    pub(super) fn earn_pages(&mut self, is_wanted: fn(Scope) -> bool) {
        // Loop, because earning one page can complete another feat.
        while !self.open_feats.is_empty() && self.earn_due_pages(is_wanted) {}
    }

    /// Returns whether any feat was completed.
    fn earn_due_pages(&mut self, is_wanted: fn(Scope) -> bool) -> bool {
        // Feats with no subject share a cached value, as computing one can visit every item.
        let mut shared = EnumMap::<FeatMetric, Option<i64>>::default();
        let mut due = Vec::new();
        for (feat, &index) in self.open_feats().zip(&self.open_feats) {
            if is_wanted(feat.metric.scope()) {
                let progress = match &mut shared[feat.metric] {
                    _ if !feat.subject.is_empty() => self.feat_progress(feat),
                    known => *known.get_or_insert_with(|| self.feat_progress(feat)),
                };
                due.extend((progress >= self.feat_goal(feat)).then(|| (index, feat.id.clone())));
            }
        }
        if due.is_empty() {
            return false;
        }
        self.open_feats.retain(|open| due.binary_search_by_key(open, |&(index, _)| index).is_err());
        let (feats, now) = (due.iter().map(|(_, id)| id.clone()), self.now());
        let added = self.state.progression.add_pages(feats, now);
        self.events.extend(due[..added].iter().map(|&(index, _)| Event::PageEarned(index)));
        true
    }

    /// Whether `id` is empty, the venue in use, the first ball's kind or a friend on the court.
    fn is_subject_present(&self, id: &str) -> bool {
        let Some(catalog) = self.catalog().filter(|_| !id.is_empty()) else { return true };
        let first_ball = self.court().balls().first();
        let mut friends = self.court().paddles().iter().filter_map(|each| self.friend_at(each.id));
        self.venue().is_some_and(|venue| **venue == *id)
            || friends.any(|friend| *friend.id == *id)
            || catalog.item(id).is_some_and(|item| {
                item.is_owned_ball(self.progression())
                    && first_ball.is_some_and(|ball| self.has_kind_of(ball, item))
            })
    }
}

fn is_needed_for_ending(feat: &Feat) -> bool {
    !feat.metric.needs_hand() && feat.metric != FeatMetric::OtherPages
}
