//! Steers many paddles. One that anticipates a ball of its own decides the same until some ball
//! changes course, so it is asked only then. Nothing here outlives a run of ticks.

use super::Control;
use crate::court::{ArcRule, Ball, Court, Event, MAX_PADDLES};

#[derive(Default)]
pub(crate) struct Goals {
    courses: Courses,
    /// A y, and a share of the paddle's speed.
    goals: [(f64, f64); MAX_PADDLES],
    /// A bit for each paddle whose goal still holds.
    settled: u32,
}

/// All that an anticipating paddle reads of the balls between two aims.
#[derive(Default, PartialEq)]
struct Courses {
    sum: u32,
    /// Each has a bit for each ball.
    in_play: u64,
    leftward: u64,
    rightward: u64,
}

impl Goals {
    /// `was_quiet` says that every ball only coasted in the last tick.
    #[inline(always)]
    pub fn steer_all(
        &mut self,
        controls: &mut [Control],
        court: &mut Court,
        was_quiet: bool,
        keys: impl Fn(usize) -> f64,
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) {
        let has_changed = !was_quiet
            && std::mem::replace(&mut self.courses, Courses::of(&court.balls)) != self.courses;
        if has_changed {
            self.settled = 0;
        }
        let mut unsettled = !self.settled & ((1 << controls.len()) - 1);
        for (index, (paddle, &(y, throttle))) in
            court.paddles.iter_mut().zip(&self.goals).enumerate()
        {
            if unsettled >> index & 1 == 0 {
                paddle.move_toward(y, throttle);
            }
        }
        while unsettled != 0 {
            let index = unsettled.trailing_zeros() as usize;
            unsettled &= unsettled - 1;
            if let Some(goal) = controls[index].steer(court, index, keys(index), rule, events) {
                (self.goals[index], self.settled) = (goal, self.settled | 1 << index);
            }
        }
    }
}

impl Courses {
    #[inline(always)]
    fn of(balls: &[Ball]) -> Self {
        balls.iter().fold(Self::default(), |all, ball| Self {
            sum: all.sum.wrapping_add(ball.course),
            in_play: all.in_play << 1 | u64::from(ball.is_in_play()),
            leftward: all.leftward << 1 | u64::from(ball.velocity.x < 0.0),
            rightward: all.rightward << 1 | u64::from(ball.velocity.x > 0.0),
        })
    }
}
