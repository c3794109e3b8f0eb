//! Looks ahead to when a ball could next meet anything, so that until then a tick only moves it.
//! It changes no result, and must not outlive a run of ticks with no command in it.

use super::ball::Phase;
use super::clamp::clamp;
use super::{Ball, Court, MAX_BALLS, sweep};
use crate::TICK;

/// Among more, trying every pair costs more than the sweep does.
const FEW_BALLS: usize = 6;
/// In pixels, for the rounding that many small steps gather.
const MARGIN: f64 = 0.5;

pub(crate) struct Coasting {
    /// For each ball, the coming ticks in which it flies straight and touches no paddle or target.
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
        let is_plain = matches!(ball.phase, Phase::Straight)
            && ball.grab_ticks.is_none()
            && ball.touching == 0;
        if !is_plain || self.gesture.is_some() {
            return 0;
        }
        let (step, reach) = (ball.velocity * TICK, self.config.contact_x(ball.radius));
        let across = reach - ball.position.x * step.x.signum();
        let height = -ball.position.y;
        let vertical =
            if step.y < 0.0 { self.config.bound_height - height } else { height - ball.radius };
        let (across, vertical) =
            ((across - MARGIN) / step.x.abs(), (vertical - MARGIN) / step.y.abs());
        let mut ticks = (across as u8).min(vertical as u8);
        if ticks > 0 {
            for (_, target) in self.targets.ahead_of(ball) {
                let (from, radius) = (ball.position - target.position, target.radius + ball.radius);
                let fraction = sweep::point_circle(from, step * f64::from(ticks), radius + MARGIN);
                ticks = fraction.map_or(ticks, |fraction| (fraction * f64::from(ticks)) as u8);
            }
        }
        ticks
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
