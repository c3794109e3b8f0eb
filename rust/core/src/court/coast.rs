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
    closing_limits: Option<(f64, f64)>,
    /// Whether every ball only coasted in the last tick.
    pub was_quiet: bool,
}

impl Default for Coasting {
    fn default() -> Self {
        Self { free_ticks: [0; MAX_BALLS], apart_ticks: 0, closing_limits: None, was_quiet: false }
    }
}

impl Coasting {
    /// Call it once a tick. True only if no two balls can meet in it.
    #[inline(always)]
    pub(super) fn are_balls_apart(&mut self, court: &Court) -> bool {
        if self.apart_ticks == 0 && court.balls.len() <= FEW_BALLS {
            let limits = *self.closing_limits.get_or_insert_with(|| court.closing_limits());
            self.apart_ticks = court.ticks_apart(limits);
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
            _ if ball.grab_ticks.is_some() || ball.touching != 0 || self.gesture.is_some() => 0,
            Phase::Straight => self.free_straight_ticks(ball),
            Phase::Arc(bend) => self.free_arc_ticks(ball, bend),
            Phase::Out(_) | Phase::Held | Phase::Stored => 0,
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
            for (_, target) in self.targets.ahead_of(ball) {
                let (from, radius) = (ball.position - target.position, target.radius + ball.radius);
                let fraction = sweep::point_circle(from, step * f64::from(ticks), radius + MARGIN);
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

    /// The most that two balls' radii can add up to, and that they can close in a tick.
    fn closing_limits(&self) -> (f64, f64) {
        let most =
            |measure: &dyn Fn(&Ball) -> f64| self.balls.iter().map(measure).fold(0.0, f64::max);
        let fastest = most(&|ball| ball.speed.max(ball.max_speed(&self.config)));
        (2.0 * most(&|ball| ball.radius) + MARGIN, 2.0 * fastest * TICK)
    }

    #[inline(always)]
    fn ticks_apart(&self, (touching, closing): (f64, f64)) -> u8 {
        let (mut nearest, mut max_ticks) =
            (f64::INFINITY, if self.gesture.is_some() { 1 } else { u8::MAX });
        for (index, ball) in self.balls.iter().enumerate() {
            match ball.phase {
                Phase::Stored => continue,
                // It may be in play by the next tick, anywhere.
                Phase::Out(_) | Phase::Held => max_ticks = 1,
                Phase::Straight | Phase::Arc(_) => {}
            }
            for other in &self.balls[..index] {
                nearest = clamp(ball.position.distance_squared(other.position), 0.0, nearest);
            }
        }
        (((nearest.sqrt() - touching) / closing) as u8).min(max_ticks)
    }
}
