//! Records live play, and makes a replay when the best rally so far in either mode ends.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::scene::shown_balls;
use super::{Replay, Scene, TAIL_TICKS, Tape};
use crate::court;
use crate::game::{Event, Game, Streak, Tick};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    ByHand = 0,
    AutoPlay = 1,
}

impl Mode {
    pub const BOTH: [Self; 2] = [Self::ByHand, Self::AutoPlay];

    fn of(is_idle: bool) -> Self {
        if is_idle { Self::AutoPlay } else { Self::ByHand }
    }
}

#[derive(Debug, Default)]
pub struct Recorder {
    tape: Tape,
    cast: u64,
    /// The scene when the tape started.
    scene: Scene,
    /// As of the last tick.
    streak: Streak,
    /// The first tick of the previous streak, and of the current one.
    starts: [u64; 2],
    ending: Option<Ending>,
    /// Indexed by `Mode`: the volleys to beat, and the replay waiting for `take_replay`.
    bests: [i64; 2],
    finished: [Option<Replay>; 2],
}

/// A rally that has ended, while the missed ball's fall is still being recorded.
#[derive(Debug)]
struct Ending {
    mode: Mode,
    volleys: i64,
    began: u64,
    tick: u64,
    at: i64,
    scene: Scene,
}

impl Recorder {
    /// `bests` are the volleys of the replays that are already kept, by `Mode`.
    pub fn new(bests: [i64; 2]) -> Self {
        Self { bests, ..Self::default() }
    }

    pub fn watch(&mut self, tick: &Tick) {
        let (game, now) = (tick.game, tick.game.court().ticks());
        if now != self.tape.last_tick() + 1 {
            // The ticks jumped, as after a restore. Discard an ending that was rolled back.
            self.ending.take_if(|ending| ending.tick >= now);
            if self.starts[1] > now {
                self.starts = [0, self.starts[0]];
            }
            self.streak = tick.first_streak;
        }
        let has_new_cast = std::mem::replace(&mut self.cast, cast_of(game)) != self.cast;
        if let Some((mode, volleys)) = self.follow_streak(tick) {
            if volleys > self.best(mode) && !self.tape.is_empty() {
                self.finish();
                let scene = if has_new_cast { self.scene.clone() } else { Scene::of(game) };
                let (began, at) = (self.starts[1], game.now());
                self.ending = Some(Ending { mode, volleys, began, tick: now, at, scene });
            }
            self.starts = [self.starts[1], now + 1];
        }
        if has_new_cast {
            self.finish();
            self.tape.clear();
            self.scene = Scene::of(game);
        }
        self.tape.add(tick);
        if self.ending.as_ref().is_some_and(|ending| now >= ending.tick + TAIL_TICKS) {
            self.finish();
        }
    }

    /// For a quit. Finishes any recording in progress, even in the middle of a rally.
    pub fn stop(&mut self, now: i64) {
        self.finish();
        let Streak { volleys, is_idle } = std::mem::take(&mut self.streak);
        let (mode, volleys) = (Mode::of(is_idle), volleys as i64);
        if volleys > self.best(mode) && !self.tape.is_empty() {
            let (began, tick, scene) = (self.starts[1], self.tape.last_tick(), self.scene.clone());
            self.ending = Some(Ending { mode, volleys, began, tick, at: now, scene });
            self.finish();
        }
    }

    /// Turns the pending `ending`, if any, into a replay.
    fn finish(&mut self) {
        if let Some(Ending { mode, volleys, began, at, scene, .. }) = self.ending.take() {
            self.bests[mode as usize] = volleys;
            self.finished[mode as usize] = Some(self.tape.cut(scene, began, volleys, at));
        }
    }

    pub fn take_replay(&mut self) -> Option<(Mode, Replay)> {
        Mode::BOTH.into_iter().find_map(|mode| Some((mode, self.finished[mode as usize].take()?)))
    }

    /// The mode and the length of a streak that has ended with this tick, or just before it.
    fn follow_streak(&mut self, tick: &Tick) -> Option<(Mode, i64)> {
        let before = std::mem::replace(&mut self.streak, tick.game.streak());
        let is_end = |event: &Event| matches!(event, Event::Court(court::Event::RallyEnded { .. }));
        let is_hit = |event: &Event| matches!(event, Event::Court(court::Event::Hit { .. }));
        let has_missed = tick.events().any(|event| is_end(&event));
        let is_broken =
            self.streak.volleys < before.volleys || self.streak.is_idle != before.is_idle;
        // Another ball can be hit in the very tick of the miss.
        let counts_hits = has_missed && before.volleys > 0;
        let last_hits =
            tick.events().take_while(|event| counts_hits && !is_end(event)).filter(is_hit);
        let mode = Mode::of(before.is_idle);
        (has_missed || is_broken).then(|| (mode, before.volleys as i64 + last_hits.count() as i64))
    }

    fn best(&self, mode: Mode) -> i64 {
        let ending = self.ending.as_ref().filter(|ending| ending.mode == mode);
        ending.map_or(self.bests[mode as usize], |ending| ending.volleys)
    }
}

/// A hash of the venue, toys, balls and paddles. When it changes, the tape must start again.
fn cast_of(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.venue().hash(&mut hasher);
    for (toy, place) in game.layout() {
        (toy, [place.x, place.y, place.angle].map(f64::to_bits)).hash(&mut hasher);
    }
    for ball in shown_balls(game.court()) {
        (ball.id.0, [ball.kind.worth, ball.kind.radius_scale].map(f64::to_bits)).hash(&mut hasher);
    }
    for paddle in game.court().paddles() {
        (paddle.id.0, paddle.side as u8, game.role(paddle.id).map(|role| role.friend))
            .hash(&mut hasher);
    }
    hasher.finish()
}
