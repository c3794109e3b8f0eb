//! A ball in play. Time is cut into legs at the floor, the bound and the apex, so each is exact.

use glam::DVec2;

use super::arc::{ArcRule, Bend};
use super::ball::{Ball, BallId, Phase, direction};
use super::target::Targets;
use super::{Config, Paddle, Target};
use crate::TICKS_PER_SECOND;

/// Only absurd speeds need more in one tick; they lose the rest of it.
const MAX_LEGS: u32 = 256;
/// A ball that no paddle has met for this long is bouncing on the spot.
const STALL_TICKS: u32 = 20 * TICKS_PER_SECOND;
const UNSTALL_DEGREES: f64 = 45.0;

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Floor,
    BoundUp,
    Apex,
    BoundDown,
}

#[derive(Clone, Copy)]
struct Leg {
    seconds: f64,
    acceleration: f64,
    turn: Option<Turn>,
}

/// What a ball flies through, and what it can meet there.
pub(super) struct Surroundings<'a> {
    pub config: &'a Config,
    pub rule: &'a dyn ArcRule,
    pub paddles: &'a [Paddle],
    pub targets: &'a Targets,
}

/// By index into the `Surroundings`.
#[derive(Clone, Copy)]
pub(super) enum Contact {
    Paddle(usize),
    Target(usize),
}

impl Ball {
    /// Flies for `seconds`, and calls `on_contact` for each paddle and target on the way.
    pub(super) fn fly(
        &mut self,
        mut seconds: f64,
        around: &Surroundings,
        mut on_contact: impl FnMut(Contact),
    ) {
        let config = around.config;
        for _ in 0..MAX_LEGS {
            let mut leg = self.next_leg(seconds, config);
            let mut travel = self.travel(leg);
            // Nearly every leg is in open air, with nothing to test.
            let is_clear = self.is_clear(travel, around);
            let obstacle = if is_clear { None } else { self.first_obstacle(travel, around) };
            if let Some((_, fraction)) = obstacle {
                leg.seconds *= fraction;
                travel = self.travel(leg);
            }
            if !is_clear {
                self.pass_through_targets(travel, around.targets, &mut on_contact);
            }
            self.advance(leg, travel);
            self.forget_cleared_targets(&around.targets.list);
            match (obstacle, leg.turn) {
                (Some((contact, _)), _) => {
                    self.rebound(contact, around);
                    on_contact(contact);
                }
                (None, Some(turn)) if !self.has_missed(config) => self.turn(turn, around),
                (None, _) => return,
            }
            seconds -= leg.seconds;
        }
    }

    /// Whether `travel` ends short of the paddles, and passes near no target.
    fn is_clear(&self, travel: DVec2, around: &Surroundings) -> bool {
        let end_x = (self.position.x + travel.x) * travel.x.signum();
        let reach = self.radius + travel.abs().element_sum();
        let is_far = |target: &Target| {
            self.position.distance_squared(target.position) > (target.radius + reach).powi(2)
        };
        end_x < around.config.contact_x(self.radius) && around.targets.list.iter().all(is_far)
    }

    fn pass_through_targets(
        &mut self,
        travel: DVec2,
        targets: &Targets,
        on_contact: &mut impl FnMut(Contact),
    ) {
        for (index, target) in targets.list.iter().enumerate() {
            if !target.bounces && targets.contact(index, self, travel).is_some() {
                self.touching |= 1 << index;
                on_contact(Contact::Target(index));
            }
        }
    }

    /// The first paddle or bouncing target along `travel`, and the fraction at which it is met.
    fn first_obstacle(&self, travel: DVec2, around: &Surroundings) -> Option<(Contact, f64)> {
        let mut first: Option<(Contact, f64)> = None;
        let mut consider = |contact, fraction: Option<f64>| {
            if let Some(fraction) = fraction.filter(|&at| first.is_none_or(|first| at < first.1)) {
                first = Some((contact, fraction));
            }
        };
        for (index, paddle) in around.paddles.iter().enumerate() {
            consider(Contact::Paddle(index), paddle.contact(self, travel));
        }
        for (index, target) in around.targets.list.iter().enumerate() {
            if target.bounces {
                consider(Contact::Target(index), around.targets.contact(index, self, travel));
            }
        }
        first
    }

    fn rebound(&mut self, contact: Contact, around: &Surroundings) {
        let config = around.config;
        let direction = match contact {
            Contact::Paddle(index) => {
                self.speed = around.paddles[index].return_speed(self, config);
                self.ticks_since_paddle = 0;
                around.paddles[index].return_direction(self)
            }
            Contact::Target(index) => {
                self.touching |= 1 << index;
                self.rebound_direction(&around.targets.list[index])
            }
        };
        self.send(direction, config);
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.ticks_since_paddle > STALL_TICKS
    }

    pub(super) fn has_missed(&self, config: &Config) -> bool {
        self.position.x.abs() > config.side_band_x && self.grab_ticks.is_none()
    }

    fn next_leg(&self, seconds: f64, config: &Config) -> Leg {
        let height = -self.position.y - config.bound_height;
        let fall_speed = self.velocity.y;
        let leg = |acceleration, turn: Option<(f64, Turn)>| match turn {
            Some((at, turn)) => {
                Leg { seconds: at.min(seconds).max(0.0), acceleration, turn: Some(turn) }
            }
            None => Leg { seconds, acceleration, turn: None },
        };
        match self.phase {
            Phase::Arc(Bend { climb, .. }) if fall_speed < 0.0 => {
                let peaks = fall_speed + climb * seconds >= 0.0;
                leg(climb, peaks.then(|| (-fall_speed / climb, Turn::Apex)))
            }
            Phase::Arc(Bend { fall, .. }) => {
                let lands = (fall_speed + 0.5 * fall * seconds) * seconds >= height;
                let landing = || {
                    let exit_speed =
                        (fall_speed * fall_speed + 2.0 * fall * height.max(0.0)).sqrt();
                    let at =
                        if height > 0.0 { 2.0 * height / (fall_speed + exit_speed) } else { 0.0 };
                    (at, Turn::BoundDown)
                };
                leg(fall, lands.then(landing))
            }
            _ if fall_speed < 0.0 => {
                let crosses = height - fall_speed * seconds > 0.0;
                leg(0.0, crosses.then(|| (height / fall_speed, Turn::BoundUp)))
            }
            _ => {
                let drop = self.floor_y() - self.position.y;
                let lands = fall_speed * seconds > drop;
                leg(0.0, lands.then(|| (drop / fall_speed, Turn::Floor)))
            }
        }
    }

    fn travel(&self, leg: Leg) -> DVec2 {
        if leg.acceleration == 0.0 {
            return self.velocity * leg.seconds;
        }
        self.locked(self.velocity.y + 0.5 * leg.acceleration * leg.seconds) * leg.seconds
    }

    fn advance(&mut self, leg: Leg, travel: DVec2) {
        if leg.acceleration != 0.0 {
            self.velocity = self.locked(self.velocity.y + leg.acceleration * leg.seconds);
        }
        self.position += travel;
    }

    /// The speed lock. Rescaling the whole vector would feed speed back into the climb and break the cap.
    fn locked(&self, vertical: f64) -> DVec2 {
        let vertical = vertical.clamp(-self.speed, self.speed);
        let horizontal = (self.speed * self.speed - vertical * vertical).sqrt();
        DVec2::new(self.heading() * horizontal, vertical)
    }

    fn turn(&mut self, turn: Turn, around: &Surroundings) {
        match turn {
            Turn::Floor => {
                self.position.y = self.floor_y();
                self.velocity.y = -self.velocity.y;
                if self.is_stalled() && -self.velocity.y > self.velocity.x.abs() {
                    self.send(direction(self.heading(), -UNSTALL_DEGREES), around.config);
                }
            }
            Turn::BoundUp => {
                self.position.y = -around.config.bound_height;
                self.phase = Phase::Arc(Bend::whole(&around.config.physics, around.rule, self));
            }
            Turn::Apex => self.velocity = self.locked(0.0),
            Turn::BoundDown => {
                self.position.y = -around.config.bound_height;
                self.phase = Phase::Straight;
            }
        }
    }

    /// The y at which it will reach `paddle` if nothing touches it. It must be heading there.
    pub(crate) fn arrival_y(mut self, paddle: &Paddle, config: &Config, rule: &dyn ArcRule) -> f64 {
        let x = paddle.side.sign() * paddle.contact_x(&self);
        // Long strides stay within a pixel or two, because legs are exact in y.
        let stride = config.paddle_x / 8.0 / self.speed;
        for _ in 0..MAX_LEGS {
            let distance = x - self.position.x;
            if distance * self.heading() < 1.0 {
                break;
            }
            let seconds = (distance / self.velocity.x).abs();
            // A straight leg needs no small strides, so one takes it to its end.
            let stride = match self.phase {
                Phase::Straight => self.next_leg(seconds, config).seconds + stride,
                _ => stride,
            };
            self.fly_alone(stride.min(seconds), config, rule);
        }
        self.position.y
    }

    fn fly_alone(&mut self, seconds: f64, config: &Config, rule: &dyn ArcRule) {
        let empty = Surroundings { config, rule, paddles: &[], targets: &Targets::default() };
        self.fly(seconds, &empty, |_| {});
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
    const STRIDE_PIXELS: f64 = 6.0;
    const MAX_POINTS: usize = 2000;
    let entry = DVec2::new(x, -config.bound_height);
    let mut ball = Ball { position: entry, speed, ..Ball::new(BallId(0), config) };
    ball.send(direction(1.0, -degrees), config);
    let mut path = vec![entry];
    while path.len() < MAX_POINTS && !ball.has_missed(config) && ball.position.y <= entry.y {
        ball.fly_alone(STRIDE_PIXELS / speed, config, rule);
        path.push(ball.position);
    }
    path
}
