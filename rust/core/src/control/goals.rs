//! Steers every paddle. Most decisions hold until some ball changes course, so a paddle is asked
//! again only then. That changes no result, and must not outlive a run of ticks with no command in it.

use super::{Control, Input};
use crate::court::{ArcRule, Ball, Court, Event, Goal, MAX_PADDLES};

/// What stays true of a decision while every ball keeps its course.
pub(super) enum Holds {
    OneTick,
    Goal,
    /// That it chases the ball at this index.
    Chase(usize),
}

pub(crate) struct Goals {
    courses: Courses,
    goals: [Goal; MAX_PADDLES],
    /// A bit for each paddle that must be asked.
    undecided: u32,
    /// The first paddle that chases one ball, and that ball. Any other is asked on each tick.
    chaser: Option<(usize, usize)>,
}

/// All that a decision that holds has read of the balls.
#[derive(Default, PartialEq)]
struct Courses {
    sum: u32,
    /// Each has a bit for each ball.
    in_play: u64,
    leftward: u64,
    rightward: u64,
}

impl Goals {
    pub fn new(court: &Court) -> Self {
        let (courses, goals) = (Courses::of(&court.balls), Default::default());
        Self { courses, goals, undecided: (1 << court.paddles.len()) - 1, chaser: None }
    }

    /// Call it after a tick in which a ball may have changed course.
    #[inline(always)]
    pub fn check_courses(&mut self, court: &Court) {
        if std::mem::replace(&mut self.courses, Courses::of(&court.balls)) != self.courses {
            (self.undecided, self.chaser) = ((1 << court.paddles.len()) - 1, None);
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
        for (index, control) in controls.iter_mut().enumerate() {
            if self.undecided >> index & 1 == 0 {
                continue;
            }
            let keys = inputs.get(index).map_or(0.0, |input| input.axis);
            let holds;
            (self.goals[index], holds) = control.decide(court, index, keys, rule, events);
            match holds {
                Holds::Chase(ball) if self.chaser.is_none() => self.chaser = Some((index, ball)),
                Holds::Goal => {}
                Holds::Chase(_) | Holds::OneTick => continue,
            }
            self.undecided &= !(1 << index);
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
