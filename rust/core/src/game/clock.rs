//! Compares the wall clock with the time simulated. Each gap is caught up, dropped or paid as time away.

use crate::{TICK, TICKS_PER_SECOND};

/// In seconds. A longer gap is time away.
const MAX_PLAYED_GAP: f64 = 60.0;
/// Frame timing jitters by less than this, and catching up on jitter would make motion stutter.
const MIN_PLAYED_GAP: f64 = 0.25;
/// A longer frame is a stall. A minimized window's frames, at 4 a second, are not.
const MAX_FRAME: f64 = 0.5;
/// The most seconds that play may run ahead of the wall clock and still offset a later lag. A larger
/// lead comes only from deliberately running faster than real time.
const MAX_LEAD: f64 = 2.0;
/// Deltas pass through 32-bit floats in the engine; without slack, 1/60 s can fall short of a tick.
const SLACK_TICKS: f64 = 1e-4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Running,
    /// Temporarily stopped, such as for a menu.
    Waiting,
    /// Stopped on purpose. Its frames earn nothing, but a long gap between two is still time away.
    Paused,
}

/// What the engine says about one frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Frame {
    /// Unix seconds.
    pub now: f64,
    /// The game seconds since the last frame. After a stall, the engine reports only a part.
    pub delta: f64,
    /// Game seconds per wall-clock second.
    pub time_scale: f64,
    pub pace: Pace,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DueTicks {
    /// Play these first, with `Game::catch_up`.
    pub backlog: u64,
    /// For `Game::play`.
    pub live: u64,
    /// How far the present is between the last tick and the next, from 0 to 1.
    pub blend: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    AutoPlay,
    /// Someone is steering, or play is waiting, so a short gap is dropped.
    Manual,
    Paused,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Clock {
    last_seen: Option<f64>,
    /// From the last update. A gap is classified by this, not by the input that ended it.
    activity: Option<Activity>,
    /// Wall-clock seconds that have been neither played nor paid.
    behind: f64,
    /// Wall-clock seconds since the last frame.
    frame_seconds: f64,
    was_stalled: bool,
    spare_ticks: f64,
}

impl Clock {
    pub fn restart(&mut self, now: f64) {
        *self = Self { last_seen: Some(now), spare_ticks: self.spare_ticks, ..Self::default() };
    }

    /// Accounts for the time up to `now`, between frames. Returns the seconds that were time away.
    pub fn observe(&mut self, now: f64, activity: Activity) -> Option<i64> {
        self.read_wall(now);
        self.settle(activity)
    }

    /// As `observe`, but for a frame, and also returns the ticks to play. With `skips_stalls`, a
    /// stalled frame plays at most one live tick.
    pub fn frame(
        &mut self,
        frame: Frame,
        activity: Activity,
        skips_stalls: bool,
    ) -> (DueTicks, Option<i64>) {
        self.read_wall(frame.now);
        let wall = std::mem::take(&mut self.frame_seconds);
        let is_stalled = skips_stalls && wall > MAX_FRAME;
        let max_delta = match std::mem::replace(&mut self.was_stalled, is_stalled) {
            _ if is_stalled => TICK,
            // A stall in the middle of a frame reaches `delta` one frame late.
            true => wall * frame.time_scale,
            false => f64::INFINITY,
        };
        let delta = frame.delta.min(max_delta).max(0.0);
        if frame.time_scale > 0.0 {
            self.behind = (self.behind - delta / frame.time_scale).max(-MAX_LEAD);
        }
        let seconds_away = self.settle(activity);
        if frame.pace != Pace::Running {
            return (DueTicks { blend: 1.0, ..DueTicks::default() }, seconds_away);
        }
        let backlog = self.backlog();
        self.behind -= backlog;
        let (backlog, live) = (self.ticks_in(backlog * frame.time_scale), self.ticks_in(delta));
        (DueTicks { backlog, live, blend: self.spare_ticks.clamp(0.0, 1.0) }, seconds_away)
    }

    /// Unix seconds as of the last update, or 0 before the first.
    pub fn now(&self) -> i64 {
        self.last_seen.unwrap_or(0.0) as i64
    }

    /// The `last_quit_at` for a save made now. It excludes any backlog, so the next launch pays that.
    pub fn stamp(&self) -> Option<i64> {
        self.last_seen.map(|last_seen| (last_seen - self.backlog()) as i64)
    }

    fn read_wall(&mut self, now: f64) {
        // If the system clock was set back, treat the elapsed time as zero.
        let elapsed = (now - self.last_seen.replace(now).unwrap_or(now)).max(0.0);
        self.behind += elapsed;
        self.frame_seconds += elapsed;
    }

    fn settle(&mut self, activity: Activity) -> Option<i64> {
        let before = self.activity.replace(activity).unwrap_or(activity);
        let is_paused = [before, activity].contains(&Activity::Paused);
        let is_away = self.behind > MAX_PLAYED_GAP;
        // Round up so that jitter cannot make an hour 3,599 seconds. The next gap repays the excess.
        let seconds_away = is_away.then_some((self.behind + MIN_PLAYED_GAP) as i64);
        if let Some(seconds) = seconds_away {
            self.behind = (self.behind - seconds as f64).min(0.0);
        }
        if is_paused || before == Activity::Manual {
            self.behind = self.behind.min(0.0);
        }
        seconds_away
    }

    fn backlog(&self) -> f64 {
        if self.behind < MIN_PLAYED_GAP { 0.0 } else { self.behind }
    }

    fn ticks_in(&mut self, seconds: f64) -> u64 {
        self.spare_ticks += seconds * f64::from(TICKS_PER_SECOND);
        let whole = (self.spare_ticks + SLACK_TICKS).floor();
        self.spare_ticks -= whole;
        whole as u64
    }
}
