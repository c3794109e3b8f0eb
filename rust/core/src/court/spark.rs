//! Sparks: short-lived copies of a ball. They hit paddles and targets, and are never missed.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::flight::{Contact, MAX_LEGS, Surroundings};
use super::{ArcRule, Ball, Court, Event, Sender, Touched};
use crate::{TICK, TICKS_PER_SECOND};

pub const MAX_SPARKS: usize = 32;
/// Long enough to cross the default court and come back, at the speed of a serve.
const SPARK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A spark leaves its ball's path by an angle in this range, so that the two are seen to part.
const SPREAD_DEGREES: std::ops::Range<f64> = 8.0..30.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Spark {
    /// Its `id` is that of the ball that made it.
    pub ball: Ball,
    /// Tells it apart from the court's other sparks.
    pub number: u32,
    pub ticks_left: u32,
}

impl Spark {
    pub fn seconds_left(&self) -> f64 {
        f64::from(self.ticks_left) * TICK
    }

    pub(super) fn is_valid(&self) -> bool {
        self.ball.is_in_play() && (1..=SPARK_TICKS).contains(&self.ticks_left)
    }
}

impl Court {
    pub(super) fn balls_and_sparks(&mut self) -> impl Iterator<Item = &mut Ball> {
        self.balls.iter_mut().chain(self.sparks.iter_mut().map(|spark| &mut spark.ball))
    }

    /// Makes sparks from the ball at `index`, to either side of it in turn, as far as there is room.
    pub(crate) fn add_sparks(&mut self, index: usize, count: usize) {
        for _ in 0..count.min(MAX_SPARKS - self.sparks.len()) {
            let mut ball = Ball { grab_ticks: None, is_lost: false, ..self.balls[index] };
            // The targets for manual play are for the player's own shots.
            if ball.sender == Sender::Hand {
                ball.sender = Sender::Other;
            }
            let side = if self.sparks_made.is_multiple_of(2) { 1.0 } else { -1.0 };
            ball.turn_by(side * self.rng.random_range(SPREAD_DEGREES), &self.config);
            ball.jump_to(ball.position);
            self.sparks.push(Spark { ball, number: self.sparks_made, ticks_left: SPARK_TICKS });
            self.sparks_made = self.sparks_made.wrapping_add(1);
        }
    }

    pub(super) fn step_sparks(&mut self, rule: &dyn ArcRule, events: &mut Vec<Event>) {
        let around = Surroundings::new(&self.config, rule, &self.paddles, &self.targets);
        self.sparks.retain_mut(|Spark { ball, ticks_left, .. }| {
            ball.previous_position = ball.position;
            let mut seconds = TICK;
            for _ in 0..MAX_LEGS {
                let touched = match ball.fly(&mut seconds, &around) {
                    Some(Contact::Paddle(index)) => Touched::Paddle(around.paddles[index].id),
                    Some(Contact::Target(index)) => Touched::Target {
                        target: around.targets.list[index].id,
                        link: ball.add_to_chain(index),
                    },
                    Some(Contact::LastChance) => return false,
                    None => break,
                };
                let (worth, sender) = (ball.kind.worth, ball.sender);
                events.push(Event::SparkHit { touched, ball: ball.id, worth, sender });
            }
            *ticks_left -= 1;
            *ticks_left > 0 && !ball.has_missed(around.config)
        });
    }
}
