//! Replays store positions, not inputs, so a later change to the rules cannot break one.

mod extras;
mod format;
mod recorder;
mod scene;
mod tape;

use enum_map::Enum;
use glam::DVec2;
use serde::{Deserialize, Serialize};

pub use format::{MAX_FILE_BYTES, ReplayError};
pub use recorder::{Mode, Recorder};
pub use scene::{BallPart, PaddlePart, Scene, TargetPart, ToyPart};
pub(crate) use tape::{TAIL_TICKS, Tape};

use crate::{TICK, TICKS_PER_SECOND};

/// Positions are stored as integers, in quarters of a pixel.
const STEPS_PER_PIXEL: f64 = 4.0;

/// The field order, here and in the nested types, is part of the file format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// The length of the rally whose end it shows.
    pub volleys: i64,
    /// Unix seconds.
    pub ended_at: i64,
    pub scene: Scene,
    /// In order of time.
    pub moments: Vec<Moment>,
    /// For each tick: the volley count, each ball's x and y, then each paddle's y.
    frames: Vec<i32>,
    sparks: Vec<extras::SparkPath>,
    resizes: Vec<extras::Resize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub frame: u32,
    pub kind: MomentKind,
    /// An index into `scene.targets` for `Target`, and otherwise into `scene.paddles`.
    pub actor: u8,
    pub ball: u8,
    /// For a ball's hit on a target, its place in the chain. Otherwise 0. A file has these at its end.
    #[serde(skip)]
    pub link: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Enum)]
pub enum MomentKind {
    Hit,
    Target,
    Slip,
    Tired,
    Miss,
}

impl Replay {
    pub fn seconds(&self) -> f64 {
        self.last_frame() as f64 * TICK
    }

    /// `seconds` is clamped to the replay's length.
    pub fn count_at(&self, seconds: f64) -> i64 {
        self.value(self.frame_at(seconds) as usize, 0).into()
    }

    pub fn ball_position(&self, index: usize, seconds: f64) -> Option<DVec2> {
        let place = |axis| self.place(1 + 2 * index + axis, seconds);
        (index < self.scene.balls.len()).then(|| DVec2::new(place(0), place(1)))
    }

    pub fn paddle_position(&self, index: usize, seconds: f64) -> Option<DVec2> {
        let x = self.scene.paddles.get(index)?.x;
        Some(DVec2::new(x.into(), self.place(1 + 2 * self.scene.balls.len() + index, seconds)))
    }

    fn place(&self, channel: usize, seconds: f64) -> f64 {
        let frame = self.frame_at(seconds);
        let [before, after] = [frame.floor(), frame.ceil()]
            .map(|whole| f64::from(self.value(whole as usize, channel)));
        (before + (after - before) * frame.fract()) / STEPS_PER_PIXEL
    }

    fn frame_at(&self, seconds: f64) -> f64 {
        // A moment's own time must not round down to the frame before it.
        let frame = (seconds * f64::from(TICKS_PER_SECOND) * 1e6).round() / 1e6;
        if frame > 0.0 { frame.min(self.last_frame() as f64) } else { 0.0 }
    }

    fn value(&self, frame: usize, channel: usize) -> i32 {
        self.frames.get(frame * self.scene.channels() + channel).copied().unwrap_or(0)
    }

    fn last_frame(&self) -> usize {
        (self.frames.len() / self.scene.channels()).saturating_sub(1)
    }
}
