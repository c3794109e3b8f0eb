//! What abilities add to a replay: sparks, and paddles that change height.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Replay, STEPS_PER_PIXEL};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SparkPath {
    /// The ball that made it, by index in the scene.
    pub ball: u8,
    /// A frame, x and y, in order of time. The spark moves straight from each to the next.
    pub points: Vec<(u32, i32, i32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Resize {
    pub frame: u32,
    pub paddle: u8,
    /// Its height before and after.
    pub heights: [f32; 2],
}

impl Replay {
    /// Each spark on the court: the index of the ball that made it, its position and its seconds left.
    pub fn sparks_at(&self, seconds: f64) -> impl Iterator<Item = (usize, DVec2, f64)> {
        let frame = self.frame_at(seconds);
        let place = |(_, x, y): (u32, i32, i32)| DVec2::new(x.into(), y.into()) / STEPS_PER_PIXEL;
        self.sparks.iter().filter_map(move |SparkPath { ball, points }| {
            let next = points.partition_point(|point| f64::from(point.0) <= frame);
            let (from, to) = (points[next.checked_sub(1)?], *points.get(next)?);
            let share = (frame - f64::from(from.0)) / f64::from(to.0 - from.0);
            let seconds_left = (f64::from(points.last()?.0) - frame) * crate::TICK;
            Some((usize::from(*ball), place(from).lerp(place(to), share), seconds_left))
        })
    }

    pub fn paddle_size(&self, index: usize, seconds: f64) -> Option<DVec2> {
        let [width, height] = self.scene.paddles.get(index)?.size;
        let mut resizes = self.resizes.iter().filter(|resize| usize::from(resize.paddle) == index);
        let past =
            resizes.clone().rfind(|resize| f64::from(resize.frame) <= self.frame_at(seconds));
        let recorded = past.map(|resize| resize.heights[1]);
        let recorded = recorded.or_else(|| resizes.next().map(|resize| resize.heights[0]));
        Some(DVec2::new(width.into(), recorded.unwrap_or(height).into()))
    }

    pub(super) fn has_valid_extras(&self) -> bool {
        let is_valid_path = |path: &SparkPath| {
            usize::from(path.ball) < self.scene.balls.len()
                && path.points.is_sorted_by_key(|point| point.0)
        };
        let mut heights = self.resizes.iter().flat_map(|resize| resize.heights);
        self.sparks.iter().all(is_valid_path) && heights.all(super::scene::is_drawable)
    }
}
