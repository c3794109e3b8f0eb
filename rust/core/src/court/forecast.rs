//! Where a ball will go, found by flying a copy of it with no paddles and no other balls.

use glam::DVec2;

use super::ball::{Ball, BallId, direction};
use super::flight::{Contact, Surroundings};
use super::target::{TargetSet, Targets};
use super::{ArcRule, Config, Court, Paddle, Pull, Side, Target, TargetId};
use crate::TICK;

/// Ten seconds of a pull, and far more of anything else.
const MAX_STRIDES: usize = 600;
const MAX_DRAWN_POINTS: usize = 2000;
const DRAWN_STRIDE_PIXELS: f64 = 6.0;

/// What abilities are certain to do to a ball at one target.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Guide {
    pub target: usize,
    pub aims: bool,
    pub pull: Option<Pull>,
    /// How long the pull lasts from a hit on the target.
    pub seconds: f64,
    /// When it ends, in seconds from now. 0 if it is not running.
    pub ends_at: f64,
}

struct Forecast<'a> {
    ball: Ball,
    guides: &'a mut [Guide],
    around: Surroundings<'a>,
    seconds: f64,
}

impl Court {
    /// The y at which `ball` will reach `paddle`, if only `guides` touch it. It must be heading there.
    pub(crate) fn arrival_y(
        &self,
        ball: Ball,
        paddle: &Paddle,
        guides: &mut [Guide],
        rule: &dyn ArcRule,
    ) -> f64 {
        let mut around = Surroundings::new(&self.config, rule, &[], &self.targets);
        around.visible = TargetSet::default();
        for guide in guides.iter() {
            let Target { position, radius, .. } = self.targets()[guide.target];
            let is_behind = (ball.position.x - position.x) * ball.heading() > radius + ball.radius;
            around.visible.set(guide.target, !is_behind);
        }
        let x = paddle.side.sign() * paddle.contact_x(&ball);
        // Long strides stay within a pixel or two, because legs are exact in y.
        let stride = self.config.paddle_x / 8.0 / ball.speed;
        let mut forecast = Forecast { ball, guides, around, seconds: 0.0 };
        for _ in 0..MAX_STRIDES {
            let (ball, distance) = (&forecast.ball, x - forecast.ball.position.x);
            if distance * ball.heading() < 1.0 {
                break;
            }
            let seconds = (distance / ball.velocity.x).abs();
            // A straight leg needs no small strides, so one takes it to its end.
            forecast.stride(seconds.min(ball.straight_seconds(seconds, &self.config) + stride));
        }
        forecast.ball.position.y
    }

    /// A plain ball that a target has just aimed from its centre.
    pub(crate) fn aimed_ball(&self, id: TargetId, side: Side, speed: f64) -> Option<Ball> {
        let (index, target) = self.targets().iter().enumerate().find(|each| each.1.id == id)?;
        let way = direction(side.sign(), -target.angle);
        let mut ball = plain_ball(target.position, way, speed, &self.config);
        ball.touching.set(index, true);
        Some(ball)
    }

    /// The path of `ball` among all the targets, as far as the line of either front paddle.
    pub(crate) fn path(&self, ball: Ball, guides: &mut [Guide], rule: &dyn ArcRule) -> Vec<DVec2> {
        let around = Surroundings::new(&self.config, rule, &[], &self.targets);
        let end_x = self.config.contact_x(ball.radius);
        Forecast { ball, guides, around, seconds: 0.0 }
            .trace(|ball| ball.position.x * ball.heading() >= end_x)
    }
}

impl Forecast<'_> {
    /// Flies for `seconds`, or less if the ball makes a contact or is being pulled.
    fn stride(&mut self, mut seconds: f64) {
        let Self { ball, guides, around, seconds: now } = self;
        let (touching, began) = (ball.touching, *now);
        let is_pulling = |guide: &Guide| {
            guide.pull.is_some() && guide.ends_at > began && touching.has(guide.target)
        };
        // A pull acts between ticks. Near a well's centre, a small error in that timing grows large.
        let to_next_tick = (f64::from((began / TICK + 1e-6) as u32) + 1.0) * TICK - began;
        let ends_tick = to_next_tick <= seconds && guides.iter().any(is_pulling);
        if ends_tick {
            seconds = to_next_tick;
        }
        let mut unflown = seconds;
        let contact = ball.fly(&mut unflown, around);
        *now += seconds - unflown;
        for guide in guides.iter_mut() {
            let target = &around.targets.list[guide.target];
            match (contact, guide.pull) {
                (None, Some(pull)) if ends_tick && is_pulling(guide) => {
                    ball.pull_into(target, pull)
                }
                (Some(Contact::Target(index)), _) if index == guide.target => {
                    guide.ends_at = guide.ends_at.max(*now + guide.seconds);
                    if guide.aims {
                        ball.aim(target.angle, around.config);
                    }
                }
                _ => {}
            }
        }
    }

    fn trace(mut self, is_done: impl Fn(&Ball) -> bool) -> Vec<DVec2> {
        let mut path = vec![self.ball.position];
        while path.len() < MAX_DRAWN_POINTS && !is_done(&self.ball) {
            self.stride(DRAWN_STRIDE_PIXELS / self.ball.speed);
            path.push(self.ball.position);
        }
        path
    }
}

/// The path of one whole arc that enters at `x`, `degrees` above the horizontal, heading right.
pub fn sample_arc(
    config: &Config,
    rule: &dyn ArcRule,
    x: f64,
    degrees: f64,
    speed: f64,
) -> Vec<DVec2> {
    let (entry, targets) = (DVec2::new(x, -config.bound_height), Targets::default());
    let ball = plain_ball(entry, direction(1.0, -degrees), speed, config);
    let around = Surroundings::new(config, rule, &[], &targets);
    Forecast { ball, guides: &mut [], around, seconds: 0.0 }
        .trace(|ball| ball.has_missed(config) || ball.position.y > entry.y)
}

fn plain_ball(position: DVec2, way: DVec2, speed: f64, config: &Config) -> Ball {
    let mut ball = Ball { position, speed, ..Ball::new(BallId(0), config) };
    ball.send(way, config);
    ball
}
