//! Compares the wall clock with the time that was simulated, and decides what each gap was.

use crate::TICKS_PER_SECOND;

/// In seconds. Anything longer is time away.
pub const LONGEST_PLAYED_GAP: f64 = 60.0;
/// Frame timing wobbles by less than this, and chasing the wobble would make motion stutter.
const SHORTEST_PLAYED_GAP: f64 = 0.25;
/// The engine reports part of a gap a frame late. That much lead is set against the next lag;
/// more comes only from a run that is deliberately faster than the clock.
const LONGEST_LEAD: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    AutoPlay,
    Manual,
    /// Paused on purpose, which is not away.
    Paused,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Timekeeper {
    last_seen: f64,
    /// Seconds that have passed and are neither played nor paid.
    behind: f64,
}

impl Timekeeper {
    /// Times are Unix seconds.
    pub fn new(now: f64) -> Self {
        Self { last_seen: now, behind: 0.0 }
    }

    /// Accounts for the time since the last call, of which the engine simulates `simulated` seconds.
    /// Returns the whole seconds that were time away, which the caller must pay.
    pub fn observe(&mut self, now: f64, simulated: f64, activity: Activity) -> Option<i64> {
        let elapsed = now - std::mem::replace(&mut self.last_seen, now);
        if elapsed < 0.0 {
            return None;
        }
        self.behind = (self.behind + elapsed - simulated).max(-LONGEST_LEAD);
        let is_away = activity != Activity::Paused && self.behind > LONGEST_PLAYED_GAP;
        let away = is_away.then(|| std::mem::take(&mut self.behind) as i64);
        if activity != Activity::AutoPlay {
            self.behind = self.behind.min(0.0);
        }
        away
    }

    /// The ticks of auto-play that are owed, which the caller must play.
    pub fn take_backlog(&mut self) -> u64 {
        if self.behind < SHORTEST_PLAYED_GAP {
            return 0;
        }
        let ticks = (self.behind * f64::from(TICKS_PER_SECOND)).floor();
        self.behind -= ticks / f64::from(TICKS_PER_SECOND);
        ticks as u64
    }

    /// The `last_quit_at` for a save made now. A backlog is left out of it, for the next launch to pay.
    pub fn stamp(&self) -> i64 {
        let backlog = if self.behind < SHORTEST_PLAYED_GAP { 0.0 } else { self.behind };
        (self.last_seen - backlog) as i64
    }
}
