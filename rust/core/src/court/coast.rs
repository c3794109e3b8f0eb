//! Looks ahead to when a ball could next meet anything, so that until then a tick only moves it.
//! It changes no result, and must not outlive a run of ticks with no command in it.

use super::arc::Bend;
use super::ball::Phase;
use super::clamp::clamp;
use super::{Ball, Court, MAX_BALLS, sweep};
use crate::TICK;

/// Among more, trying every pair costs more than the sweep does.
const FEW_BALLS: usize = 6;
/// In pixels, for the rounding that many small steps gather.
const MARGIN: f64 = 0.5;
const MAX_COASTING_SINE: f64 = 0.99;

pub(crate) struct Coasting {
    /// For each ball, the coming ticks in which it has no turn to make, and no paddle or target to meet.
    pub(super) free_ticks: [u8; MAX_BALLS],
    /// The coming ticks in which no two balls can meet.
    apart_ticks: u8,
    /// A bit for each ball that did more than coast in the last tick.
    pub stepped: u64,
}

impl Default for Coasting {
    fn default() -> Self {
        Self { free_ticks: [0; MAX_BALLS], apart_ticks: 0, stepped: 0 }
    }
}

impl Coasting {
    pub fn look_again(&mut self) {
        self.free_ticks.fill(0);
    }

    /// Call it once a tick. True only if no two balls can meet in it.
    #[inline(always)]
    pub(super) fn are_balls_apart(&mut self, court: &Court) -> bool {
        if self.apart_ticks == 0 && court.balls.len() <= FEW_BALLS {
            self.apart_ticks = court.ticks_apart();
        }
        let is_apart = self.apart_ticks > 0;
        self.apart_ticks = self.apart_ticks.saturating_sub(1);
        is_apart
    }
}

impl Court {
    #[inline(always)]
    pub(super) fn free_ticks(&self, ball: &Ball) -> u8 {
        match ball.phase {
            _ if ball.grab_ticks.is_some() || self.gesture.is_some() => 0,
            Phase::Straight => self.free_straight_ticks(ball),
            Phase::Arc(bend) if ball.touching == 0 => self.free_arc_ticks(ball, bend),
            Phase::Arc(_) | Phase::Out(_) | Phase::Held | Phase::Stored => 0,
        }
    }

    #[inline(always)]
    fn free_straight_ticks(&self, ball: &Ball) -> u8 {
        let (step, height) = (ball.velocity * TICK, -ball.position.y);
        let vertical =
            if step.y < 0.0 { self.config.bound_height - height } else { height - ball.radius };
        let across = self.room_ahead(ball) / step.x.abs();
        let mut ticks = (across as u8).min(((vertical - MARGIN) / step.y.abs()) as u8);
        if ticks > 0 {
            for (index, target) in self.targets.ahead_of(ball) {
                let (from, radius) = (ball.position - target.position, target.radius + ball.radius);
                let travel = step * f64::from(ticks);
                let is_inside = from.length_squared() < radius * radius;
                let fraction = if ball.touching >> index & 1 == 1 {
                    // It is passing through, and stays in touch until it is out on the far side.
                    let back = sweep::point_circle(from + travel, -travel, radius);
                    Some(back.filter(|_| is_inside).map_or(0.0, |back| 1.0 - back))
                } else {
                    sweep::point_circle(from, travel, radius + MARGIN)
                };
                ticks = fraction.map_or(ticks, |fraction| (fraction * f64::from(ticks)) as u8);
            }
        }
        ticks
    }

    /// Up to the apex, or down to the bound. The path is curved, so any direction counts for a target.
    #[inline(always)]
    fn free_arc_ticks(&self, ball: &Ball, Bend { climb, fall }: Bend) -> u8 {
        let (height, down) = (-ball.position.y - self.config.bound_height, ball.velocity.y);
        let (steepest, seconds) = if down < 0.0 {
            (-down, -down / climb)
        } else {
            let landing = (down * down + 2.0 * fall * height).sqrt();
            (landing, 2.0 * height / (down + landing))
        };
        // One that comes to fall straight down may change its heading.
        if steepest > MAX_COASTING_SINE * ball.speed {
            return 0;
        }
        let room = self.targets.ahead_of(ball).fold(self.room_ahead(ball), |room, (_, target)| {
            let gap = ball.position.distance(target.position) - target.radius - ball.radius;
            clamp(gap - MARGIN, f64::MIN, room)
        });
        ((room / (ball.speed * TICK)) as u8).min((seconds / TICK - 0.5) as u8)
    }

    /// How far across it can go before the front row.
    #[inline(always)]
    fn room_ahead(&self, ball: &Ball) -> f64 {
        self.config.contact_x(ball.radius) - ball.position.x * ball.velocity.x.signum() - MARGIN
    }

    #[inline(always)]
    fn ticks_apart(&self) -> u8 {
        let mut ticks = if self.gesture.is_some() { 1.0 } else { f64::MAX };
        let stride = |ball: &Ball| clamp(ball.speed, ball.max_speed(&self.config), f64::MAX) * TICK;
        for (index, ball) in self.balls.iter().enumerate() {
            if !ball.is_in_play() {
                // Unless it is stored, it may be in play by the next tick, anywhere.
                ticks = if matches!(ball.phase, Phase::Stored) {
                    ticks
                } else {
                    clamp(ticks, 0.0, 1.0)
                };
                continue;
            }
            for other in &self.balls[..index] {
                let gap = ball.position.distance(other.position) - ball.radius - other.radius;
                ticks = clamp((gap - MARGIN) / (stride(ball) + stride(other)), 0.0, ticks);
            }
        }
        ticks as u8
    }
}
