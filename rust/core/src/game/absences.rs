//! An absence is paid at once, and counted later, when a copy of the game has played it.

use twox_hash::XxHash64;

use super::{Event, Game, Storage};
use crate::economy::{Absence, AwayReport, FriendGain, Measure, Reward};

impl Game {
    /// The one to play next. A game that cannot save plays none, as another copy may be doing so.
    pub fn next_absence(&self) -> Option<&Absence> {
        self.progression().absences.waiting.first().filter(|_| self.storage == Storage::Writable)
    }

    /// A copy with what was owned during `absence`, and with its seed.
    pub fn during(&self, absence: &Absence) -> Self {
        let mut game = self.clone();
        let then = absence.progression(self.progression());
        if absence.owned.is_some() || then.racked_balls != self.progression().racked_balls {
            game.load(then);
        }
        game.reseed(absence.seed.into());
        game
    }

    /// Takes the record, the friends' volleys and the pages from a report of the next absence, and
    /// notes in it what they came to. Any other report changes nothing, so none is counted twice.
    /// Its `friends` need only their ids.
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
        report.absence.owned = None;
        let progression = &mut self.state.progression;
        progression.absences.finish(report);

        let pages_before = progression.pages.len();
        self.earn_pages(Measure::is_for_absence);
        self.state.progression.note_pages_in_last_report(pages_before);
        true
    }

    /// Pays for `seconds_gone` up to `now`, and puts them in line to be played.
    pub(crate) fn pay_absence(&mut self, seconds_gone: i64, now: i64) -> Option<Reward> {
        let progression = &mut self.state.progression;
        let reward = progression.pay_time_away(seconds_gone, self.max_offline_seconds)?;
        let left_at = now.saturating_sub(seconds_gone);
        progression.absences.add(Absence {
            left_at,
            seconds_gone,
            seconds_away: reward.seconds_away,
            soul_earned: reward.soul_earned,
            // The time is mixed in, or a court with a fixed seed would have the same night each night.
            seed: XxHash64::oneshot(self.seed, &left_at.to_le_bytes()) as u32,
            racked_balls: progression.racked_balls.try_into().unwrap_or(u32::MAX),
            ..Absence::default()
        });
        Some(reward)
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
        let level = friend.level(progression);
        (gain.level_before, gain.level) = (before as i64, level as i64);
        if level > before {
            self.events.push_back(Event::FriendLeveled { friend: index, level });
        }
    }
}
