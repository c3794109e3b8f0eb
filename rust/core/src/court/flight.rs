//! A ball in play. Time is cut into legs at the floor, the bound and the apex, so each is exact.

use glam::DVec2;

use super::arc::{ArcRule, Bend};
use super::ball::{Ball, BallId, Phase, direction};
use super::config::Config;
use super::limit::limit;
use super::paddle::{Paddles, Side};
use crate::TICKS_PER_SECOND;

/// Only absurd speeds need more in one tick; they lose the rest of it.
const MOST_LEGS: u32 = 256;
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

/// What a ball flies through.
pub(crate) struct Air<'a> {
    pub config: &'a Config,
    pub rule: &'a dyn ArcRule,
}

impl Ball {
    /// Flies for `seconds`, returning off any paddle on the way.
    #[inline(always)]
    pub(crate) fn fly(
        &mut self,
        seconds: f64,
        air: &Air,
        paddles: &Paddles,
        on_hit: impl FnMut(Side),
    ) {
        let leg = self.next_leg(seconds, air.config);
        let travel = self.travel(leg);
        // Nearly every tick is one leg between the paddles, and need not pay for the loop.
        if leg.turn.is_none() && (self.position.x + travel.x).abs() < air.config.contact_x() {
            self.advance(leg, travel);
        } else {
            self.fly_leg_by_leg(seconds, air, paddles, on_hit);
        }
    }

    #[inline(never)]
    fn fly_leg_by_leg(
        &mut self,
        mut seconds: f64,
        air: &Air,
        paddles: &Paddles,
        mut on_hit: impl FnMut(Side),
    ) {
        for _ in 0..MOST_LEGS {
            let mut leg = self.next_leg(seconds, air.config);
            let travel = self.travel(leg);
            let facing = if travel.x < 0.0 { Side::Player } else { Side::Partner };
            let contact = paddles.get(facing).and_then(|paddle| {
                Some((paddle, paddle.contact(self.position, travel, air.config)?))
            });
            if let Some((paddle, fraction)) = contact {
                leg.seconds *= fraction;
                self.advance(leg, self.travel(leg));
                self.speed = (self.speed + air.config.speed_per_hit).min(air.config.max_speed);
                self.ticks_since_paddle = 0;
                self.send(paddle.return_direction(self.position.y, air.config), air.config);
                on_hit(facing);
            } else {
                self.advance(leg, travel);
                match leg.turn {
                    Some(turn) if !self.has_missed(air.config) => self.turn(turn, air),
                    _ => return,
                }
            }
            seconds -= leg.seconds;
        }
    }

    pub(crate) fn has_missed(&self, config: &Config) -> bool {
        self.position.x.abs() > config.side_band_x && self.grab_ticks.is_none()
    }

    #[inline(always)]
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
                let drop = config.floor_y() - self.position.y;
                let lands = fall_speed * seconds > drop;
                leg(0.0, lands.then(|| (drop / fall_speed, Turn::Floor)))
            }
        }
    }

    #[inline]
    fn travel(&self, leg: Leg) -> DVec2 {
        if leg.acceleration == 0.0 {
            return self.velocity * leg.seconds;
        }
        self.locked(self.velocity.y + 0.5 * leg.acceleration * leg.seconds) * leg.seconds
    }

    #[inline]
    fn advance(&mut self, leg: Leg, travel: DVec2) {
        if leg.acceleration != 0.0 {
            self.velocity = self.locked(self.velocity.y + leg.acceleration * leg.seconds);
        }
        self.position += travel;
    }

    /// The speed lock. Rescaling the whole vector would feed speed back into the climb and break the cap.
    fn locked(&self, vertical: f64) -> DVec2 {
        let vertical = limit(vertical, -self.speed, self.speed);
        let horizontal = (self.speed * self.speed - vertical * vertical).sqrt();
        DVec2::new(self.heading() * horizontal, vertical)
    }

    fn turn(&mut self, turn: Turn, air: &Air) {
        match turn {
            Turn::Floor => {
                self.position.y = air.config.floor_y();
                self.velocity.y = -self.velocity.y;
                if self.ticks_since_paddle > STALL_TICKS && -self.velocity.y > self.velocity.x.abs()
                {
                    self.send(direction(self.heading(), -UNSTALL_DEGREES), air.config);
                }
            }
            Turn::BoundUp => {
                self.position.y = -air.config.bound_height;
                self.phase =
                    Phase::Arc(Bend::whole(&air.config.physics, air.rule, -self.velocity.y));
            }
            Turn::Apex => self.velocity = self.locked(0.0),
            Turn::BoundDown => {
                self.position.y = -air.config.bound_height;
                self.phase = Phase::Straight;
            }
        }
    }

    /// The y at which it will reach `x` if nothing touches it. It must be heading that way.
    pub(crate) fn height_on_reaching(mut self, x: f64, air: &Air) -> f64 {
        // Long strides stay within a pixel or two, because legs are exact in y.
        let stride = air.config.paddle_x / 8.0 / self.speed;
        for _ in 0..MOST_LEGS {
            let distance = x - self.position.x;
            if distance * self.heading() < 1.0 {
                break;
            }
            self.fly(stride.min((distance / self.velocity.x).abs()), air, &Paddles::NONE, |_| {});
        }
        self.position.y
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
    const MOST_POINTS: usize = 2000;
    let entry = DVec2::new(x, -config.bound_height);
    let mut ball = Ball::new(BallId(0), entry, Phase::Straight, speed);
    ball.send(direction(1.0, -degrees), config);
    let mut path = vec![entry];
    while path.len() < MOST_POINTS && !ball.has_missed(config) && ball.position.y <= entry.y {
        ball.fly(STRIDE_PIXELS / speed, &Air { config, rule }, &Paddles::NONE, |_| {});
        path.push(ball.position);
    }
    path
}
