//! A rolling buffer of the last seconds of play, from which a replay is cut.

use std::collections::{BTreeMap, VecDeque};

use arrayvec::ArrayVec;

use super::extras::{Resize, SparkPath};
use super::scene::shown_balls;
use super::{Moment, MomentKind, Replay, STEPS_PER_PIXEL, Scene};
use crate::TICKS_PER_SECOND;
use crate::court::{self, MAX_PADDLES, Side, Spark, Touched};
use crate::game::{Event, Game, Tick};

/// How long a replay goes on after the miss, so that the ball is seen to fall.
pub const TAIL_TICKS: u64 = 2 * TICKS_PER_SECOND as u64;
/// These three limits keep any replay under `MAX_FILE_BYTES`. A crowded court gets a shorter replay.
const MAX_VALUES: usize = 24_000;
const MAX_MOMENTS: usize = 1500;
const MAX_VALUE: f64 = 1e6;
/// A spark's path has a point at each hit, and one this often.
const SPARK_STRIDE_TICKS: u32 = 4;
/// An `Extra` takes no more bytes in a file than this many values.
const VALUES_AN_EXTRA: usize = 4;

#[derive(Debug, Clone, Copy)]
enum Extra {
    SparkPoint { number: u32, ball: u8, x: i32, y: i32 },
    Resize { paddle: u8, heights: [f32; 2] },
}

/// The balls in use and the paddles must stay the same from one tick to the next.
#[derive(Debug, Default)]
pub struct Tape {
    channels: usize,
    values: VecDeque<i32>,
    /// These two have a tick with each entry. Their frames are set when a replay is cut.
    moments: VecDeque<(u64, Moment)>,
    extras: VecDeque<(u64, Extra)>,
    /// Each paddle's height at the last tick.
    heights: ArrayVec<f32, MAX_PADDLES>,
    last_tick: u64,
}

impl Tape {
    pub const MAX_TICKS: u64 = 20 * TICKS_PER_SECOND as u64 + TAIL_TICKS;

    pub fn clear(&mut self) {
        self.values.clear();
        self.moments.clear();
        self.extras.clear();
        self.heights.clear();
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
        self.rewind(now);
        let places = shown_balls(court).flat_map(|ball| ball.position.to_array());
        let places = places.chain(court.paddles().iter().map(|paddle| paddle.y));
        let before = self.values.len();
        self.values.push_back(court.rally().volleys.min(MAX_VALUE as u64) as i32);
        self.values.extend(places.map(to_steps));
        (self.channels, self.last_tick) = (self.values.len() - before, now);
        let moments = tick.events().filter_map(|event| moment_of(tick.game, event));
        self.moments.extend(moments.map(|moment| (now, moment)));
        self.add_extras(tick);
        self.trim();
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
        let (mut sparks, mut resizes) = (BTreeMap::new(), Vec::new());
        for &(at, extra) in self.extras.iter().filter(|(at, _)| *at >= from) {
            let frame = (at - from) as u32;
            match extra {
                Extra::SparkPoint { number, ball, x, y } => {
                    let path = sparks.entry(number).or_insert(SparkPath { ball, points: vec![] });
                    path.points.push((frame, x, y));
                }
                Extra::Resize { paddle, heights } => {
                    resizes.push(Resize { frame, paddle, heights })
                }
            }
        }
        let (moments, sparks) = (moments.collect(), sparks.into_values().collect());
        Replay { volleys, ended_at, moments, frames, scene, sparks, resizes }
    }

    /// Forgets the tick `now` and those after it.
    fn rewind(&mut self, now: u64) {
        let undone = (self.last_tick + 1).checked_sub(now).unwrap_or(u64::MAX);
        let kept = self.frames().saturating_sub(undone) as usize;
        self.values.truncate(kept * self.channels);
        while self.moments.pop_back_if(|(at, _)| *at >= now).is_some() {}
        while let Some((_, extra)) = self.extras.pop_back_if(|(at, _)| *at >= now) {
            if let Extra::Resize { paddle, heights } = extra {
                self.heights[usize::from(paddle)] = heights[0];
            }
        }
    }

    fn add_extras(&mut self, tick: &Tick) {
        let (court, now) = (tick.game.court(), self.last_tick);
        let is_spark_hit = |event| matches!(event, Event::Court(court::Event::SparkHit { .. }));
        for &Spark { ball, number, ticks_left } in court.sparks() {
            if (ticks_left.is_multiple_of(SPARK_STRIDE_TICKS) || tick.events().any(is_spark_hit))
                && let Some(parent) = shown_balls(court).position(|each| each.id == ball.id)
            {
                let [x, y] = ball.position.to_array().map(to_steps);
                self.extras
                    .push_back((now, Extra::SparkPoint { number, ball: parent as u8, x, y }));
            }
        }
        let heights = court.paddles().iter().map(|paddle| paddle.body.size.y as f32).collect();
        let before = std::mem::replace(&mut self.heights, heights);
        for ((&old, &new), paddle) in before.iter().zip(&self.heights).zip(0..) {
            if old != new {
                self.extras.push_back((now, Extra::Resize { paddle, heights: [old, new] }));
            }
        }
    }

    /// Drops the oldest ticks, until the rest fit in a file.
    fn trim(&mut self) {
        loop {
            let first_tick = self.first_tick();
            while self.extras.pop_front_if(|(at, _)| *at < first_tick).is_some() {}
            while self.moments.pop_front_if(|(at, _)| *at < first_tick).is_some() {}
            let size = self.values.len() + VALUES_AN_EXTRA * self.extras.len();
            if self.frames() <= Self::MAX_TICKS && size <= MAX_VALUES {
                break;
            }
            self.values.drain(..self.channels);
        }
        self.moments.drain(..self.moments.len().saturating_sub(MAX_MOMENTS));
    }

    fn frames(&self) -> u64 {
        (self.values.len() / self.channels.max(1)) as u64
    }

    fn first_tick(&self) -> u64 {
        self.last_tick + 1 - self.frames()
    }
}

fn to_steps(pixels: f64) -> i32 {
    (pixels * STEPS_PER_PIXEL).round().clamp(-MAX_VALUE, MAX_VALUE) as i32
}

fn moment_of(game: &Game, event: Event) -> Option<Moment> {
    let court = game.court();
    let place_of = |id| court.paddles().iter().position(|paddle| paddle.id == id);
    let Event::Court(event) = event else { return None };
    let (kind, actor, ball) = match event {
        court::Event::Hit { paddle, ball, .. } => (MomentKind::Hit, place_of(paddle)?, ball),
        court::Event::TargetHit { target, ball, .. }
        | court::Event::SparkHit { touched: Touched::Target { target, .. }, ball, .. } => {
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
    let link = if let court::Event::TargetHit { link, .. } = event { link as u8 } else { 0 };
    Some(Moment { frame: 0, kind, actor: actor as u8, ball: ball as u8, link })
}
