//! Steers every paddle. Most decisions hold until a ball that they read changes course, so a paddle
//! is asked again only then. That changes no result, and must not outlive a run of ticks with no
//! command in it.

use std::sync::atomic::{Ordering, compiler_fence};

use arrayvec::ArrayVec;

use super::{Control, Input};
use crate::court::{ArcRule, Ball, Court, Event, Goal, MAX_BALLS, MAX_PADDLES, indices};

/// What stays true of a decision while the balls that it read keep their courses.
pub(super) enum Holds {
    OneTick,
    /// With a bit for each of those balls.
    Goal(u64),
    /// That it chases the ball at this index.
    Chase(usize),
}

pub(crate) struct Goals {
    courses: ArrayVec<Course, MAX_BALLS>,
    goals: [Goal; MAX_PADDLES],
    /// For each paddle, a bit for each ball that its decision read.
    balls_read: [u64; MAX_PADDLES],
    /// A bit for each paddle that must be asked.
    undecided: u64,
    /// The first paddle that chases one ball, and that ball. Any other is asked on each tick.
    chaser: Option<(usize, usize)>,
}

/// All that a decision that holds has read of a ball.
#[derive(PartialEq)]
struct Course {
    number: u32,
    is_in_play: bool,
    is_leftward: bool,
    is_rightward: bool,
}

impl Goals {
    #[inline(always)]
    pub fn new(court: &Court) -> Self {
        Self {
            courses: court.balls.iter().map(Course::of).collect(),
            goals: Default::default(),
            balls_read: Default::default(),
            undecided: (1 << court.paddles.len()) - 1,
            chaser: None,
        }
    }

    /// `stepped` has a bit for each ball that may have changed course in the last tick.
    #[inline(always)]
    pub fn check_courses(&mut self, court: &Court, stepped: u64) {
        for ball in indices(stepped) {
            let course = Course::of(&court.balls[ball]);
            if self.courses[ball] != course {
                self.courses[ball] = course;
                for (paddle, read) in self.balls_read[..court.paddles.len()].iter().enumerate() {
                    self.undecided |= (read >> ball & 1) << paddle;
                }
                self.chaser = self.chaser.filter(|&(_, chased)| chased != ball);
            }
        }
    }

    /// Moves each paddle for one tick. `inputs` go with them in order.
    #[inline(always)]
    pub fn steer(
        &mut self,
        controls: &mut [Control],
        court: &mut Court,
        inputs: &[Input],
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) {
        if let Some((paddle, ball)) = self.chaser {
            self.goals[paddle].y = controls[paddle].chase(court.balls[ball].position.y);
        }
        if self.undecided != 0 {
            self.decide(controls, court, inputs, rule, events);
        }
        for (paddle, &goal) in court.paddles.iter_mut().zip(&self.goals) {
            paddle.move_toward(goal);
            // Keeps the loop from being vectorized, which makes a one-ball tick half as slow again.
            compiler_fence(Ordering::SeqCst);
        }
    }

    #[inline(never)]
    fn decide(
        &mut self,
        controls: &mut [Control],
        court: &mut Court,
        inputs: &[Input],
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) {
        for index in indices(self.undecided) {
            let keys = inputs.get(index).map_or(0.0, |input| input.axis);
            let holds;
            (self.goals[index], holds) = controls[index].decide(court, index, keys, rule, events);
            self.balls_read[index] = match holds {
                Holds::Goal(balls) => balls,
                Holds::Chase(ball) if self.chaser.is_none() => {
                    self.chaser = Some((index, ball));
                    1 << ball
                }
                Holds::Chase(_) | Holds::OneTick => continue,
            };
            self.undecided ^= 1 << index;
        }
    }
}

impl Course {
    #[inline(always)]
    fn of(ball: &Ball) -> Self {
        Self {
            number: ball.course,
            is_in_play: ball.is_in_play(),
            is_leftward: ball.velocity.x < 0.0,
            is_rightward: ball.velocity.x > 0.0,
        }
    }
}
