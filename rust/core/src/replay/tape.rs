//! A rolling buffer of the last seconds of play, from which a replay is cut.

use std::collections::VecDeque;

use super::scene::shown_balls;
use super::{Moment, MomentKind, Replay, STEPS_PER_PIXEL, Scene};
use crate::TICKS_PER_SECOND;
use crate::court::{self, Side};
use crate::game::{Event, Game, Tick};

/// How long a replay goes on after the miss, so that the ball is seen to fall.
pub const TAIL_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
/// These three limits keep any replay under `MAX_FILE_BYTES`. A crowded court gets a shorter replay.
const MAX_VALUES: usize = 24_000;
const MAX_MOMENTS: usize = 1500;
const MAX_VALUE: f64 = 1e6;

/// The balls in use and the paddles must stay the same from one tick to the next.
#[derive(Debug, Default)]
pub struct Tape {
    channels: usize,
    values: VecDeque<i32>,
    /// Each with its tick. Their frames are set when a replay is cut.
    moments: VecDeque<(u64, Moment)>,
    last_tick: u64,
}

impl Tape {
    pub const MAX_TICKS: u64 = 20 * TICKS_PER_SECOND as u64 + TAIL_TICKS;

    pub fn clear(&mut self) {
        self.values.clear();
        self.moments.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    /// After a restore, it overwrites the ticks that were rolled back.
    pub fn add(&mut self, tick: &Tick) {
        let (court, now) = (tick.game.court(), tick.game.court().ticks());
        let undone = (self.last_tick + 1).checked_sub(now).unwrap_or(u64::MAX);
        let kept = self.frames().saturating_sub(undone) as usize;
        self.values.truncate(kept * self.channels);
        while self.moments.back().is_some_and(|&(at, _)| at >= now) {
            self.moments.pop_back();
        }

        let places = shown_balls(court).flat_map(|ball| ball.position.to_array());
        let places = places.chain(court.paddles().iter().map(|paddle| paddle.y));
        let values = [court.rally().volleys as f64].into_iter();
        let values = values.chain(places.map(|place| (place * STEPS_PER_PIXEL).round()));
        let before = self.values.len();
        self.values.extend(values.map(|value| value.clamp(-MAX_VALUE, MAX_VALUE) as i32));
        (self.channels, self.last_tick) = (self.values.len() - before, now);
        let moments = tick.events().filter_map(|event| moment_of(tick.game, event));
        self.moments.extend(moments.map(|moment| (now, moment)));

        if self.frames() > Self::MAX_TICKS || self.values.len() > MAX_VALUES {
            self.values.drain(..self.channels);
        }
        let first_tick = self.first_tick();
        while self.moments.len() > MAX_MOMENTS
            || self.moments.front().is_some_and(|&(at, _)| at < first_tick)
        {
            self.moments.pop_front();
        }
    }

    /// Leaves out the ticks before `from`.
    pub fn cut(&self, scene: Scene, from: u64, volleys: i64, ended_at: i64) -> Replay {
        let from = from.clamp(self.first_tick().min(self.last_tick), self.last_tick);
        let skipped = from.saturating_sub(self.first_tick()) as usize * self.channels;
        let moments = self.moments.iter().filter(|(at, moment)| {
            *at >= from
                && (moment.kind != MomentKind::Target
                    || usize::from(moment.actor) < scene.targets.len())
        });
        let moments = moments.map(|&(at, moment)| Moment { frame: (at - from) as u32, ..moment });
        let frames = self.values.iter().skip(skipped).copied().collect();
        Replay { volleys, ended_at, moments: moments.collect(), frames, scene }
    }

    fn frames(&self) -> u64 {
        (self.values.len() / self.channels.max(1)) as u64
    }

    fn first_tick(&self) -> u64 {
        self.last_tick + 1 - self.frames()
    }
}

fn moment_of(game: &Game, event: Event) -> Option<Moment> {
    let court = game.court();
    let place_of = |id| court.paddles().iter().position(|paddle| paddle.id == id);
    let Event::Court(event) = event else { return None };
    let (kind, actor, ball) = match event {
        court::Event::Hit { paddle, ball, .. } => (MomentKind::Hit, place_of(paddle)?, ball),
        court::Event::TargetHit { target, ball } => {
            (MomentKind::Target, court.targets().iter().position(|each| each.id == target)?, ball)
        }
        court::Event::Slipped { paddle, ball, is_tired } => {
            (if is_tired { MomentKind::Tired } else { MomentKind::Slip }, place_of(paddle)?, ball)
        }
        court::Event::Missed(ball) => {
            let is_left = court.ball(ball)?.position.x < 0.0;
            let keeper = game.keeper(ball, if is_left { Side::Player } else { Side::Partner })?;
            (MomentKind::Miss, place_of(keeper)?, ball)
        }
        _ => return None,
    };
    let ball = shown_balls(court).position(|each| each.id == ball)?;
    Some(Moment { frame: 0, kind, actor: actor as u8, ball: ball as u8 })
}
