//! A ball in play. Time is cut into legs at the floor, the bound and the apex, so each is exact.

use glam::DVec2;

use super::arc::{ArcRule, Bend};
use super::ball::{Ball, Phase, direction};
use super::target::{TargetSet, Targets};
use super::{Config, Paddle};
use crate::TICKS_PER_SECOND;

/// Only absurd speeds need more in one tick; they lose the rest of it.
pub(super) const MAX_LEGS: u32 = 256;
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
    /// The targets that count. A forecast leaves some out.
    pub visible: TargetSet,
}

impl<'a> Surroundings<'a> {
    pub fn new(
        config: &'a Config,
        rule: &'a dyn ArcRule,
        paddles: &'a [Paddle],
        targets: &'a Targets,
    ) -> Self {
        Self { config, rule, paddles, targets, visible: TargetSet::ALL }
    }
}

/// By index into the `Surroundings`.
#[derive(Clone, Copy)]
pub(super) enum Contact {
    Paddle(usize),
    Target(usize),
    /// The ball has passed every paddle, and is halfway from the last of them to the band.
    LastChance,
}

impl Ball {
    /// Flies until `seconds` have passed, or to just after its next contact. Takes the time that it
    /// flew from `seconds`.
    // With `Court::fly_ball` also inlined, a tick is about a quarter faster.
    #[inline(always)]
    pub(super) fn fly(&mut self, seconds: &mut f64, around: &Surroundings) -> Option<Contact> {
        let config = around.config;
        for _ in 0..MAX_LEGS {
            let mut leg = self.next_leg(*seconds, config);
            let mut travel = self.travel(leg);
            // Nearly every leg is in open air, with nothing to test.
            let near = self.near_targets(travel, around);
            let is_clear = near.is_empty() && self.end_x(travel) < config.contact_x(self.radius);
            let contact = if is_clear { None } else { self.first_contact(travel, near, around) };
            if let Some((_, fraction)) = contact {
                leg.seconds *= fraction;
                travel = self.travel(leg);
            }
            self.advance(leg, travel);
            self.forget_cleared_targets(&around.targets.list);
            *seconds -= leg.seconds;
            match (contact, leg.turn) {
                (Some((contact, _)), _) => {
                    self.touch(contact, around);
                    return Some(contact);
                }
                (None, Some(turn)) if !self.has_missed(config) => self.turn(turn, around),
                (None, _) => break,
            }
        }
        None
    }

    /// The targets that `travel` might reach.
    fn near_targets(&self, travel: DVec2, around: &Surroundings) -> TargetSet {
        let reach = self.radius + travel.abs().element_sum();
        around.visible.without(self.touching).filter(&around.targets.list, |target| {
            self.position.distance_squared(target.position) <= (target.radius + reach).powi(2)
        })
    }

    /// How far `travel` ends from the middle, toward the side that it heads for.
    fn end_x(&self, travel: DVec2) -> f64 {
        (self.position.x + travel.x) * travel.x.signum()
    }

    /// The first contact along `travel`, and the fraction at which it is made.
    fn first_contact(
        &self,
        travel: DVec2,
        near: TargetSet,
        around: &Surroundings,
    ) -> Option<(Contact, f64)> {
        let mut first: Option<(Contact, f64)> = None;
        let mut consider = |contact, fraction: Option<f64>| {
            if let Some(fraction) = fraction.filter(|&at| first.is_none_or(|first| at < first.1)) {
                first = Some((contact, fraction));
            }
        };
        if self.end_x(travel) >= around.config.contact_x(self.radius) {
            for (index, paddle) in around.paddles.iter().enumerate() {
                consider(Contact::Paddle(index), paddle.contact(self, travel));
            }
        }
        if self.end_x(travel) > around.config.paddle_x && !self.is_lost {
            consider(Contact::LastChance, self.last_chance(travel.x, around));
        }
        for (index, _) in near.among(&around.targets.list) {
            consider(Contact::Target(index), around.targets.contact(index, self, travel));
        }
        first
    }

    fn last_chance(&self, travel_x: f64, around: &Surroundings) -> Option<f64> {
        let last_paddle = self.last_paddle_x(around.paddles, around.config);
        let gap =
            last_paddle.midpoint(around.config.side_band_x) - self.position.x * self.heading();
        (gap < travel_x.abs()).then(|| (gap / travel_x.abs()).max(0.0))
    }

    /// How far from the middle the furthest paddle is, on the side that the ball is heading for.
    pub(super) fn last_paddle_x(&self, paddles: &[Paddle], config: &Config) -> f64 {
        let distances = paddles.iter().map(|paddle| paddle.position().x * self.heading());
        distances.fold(config.paddle_x, f64::max)
    }

    fn touch(&mut self, contact: Contact, around: &Surroundings) {
        let config = around.config;
        match contact {
            Contact::Paddle(index) => {
                let paddle = &around.paddles[index];
                self.speed = paddle.return_speed(self, config);
                self.sender = paddle.as_sender();
                (self.ticks_since_paddle, self.chained) = Default::default();
                self.send(paddle.return_direction(self), config);
            }
            Contact::Target(index) => {
                let target = &around.targets.list[index];
                self.touching.set(index, true);
                if target.bounces {
                    self.send(self.rebound_direction(target), config);
                }
            }
            Contact::LastChance => self.is_lost = true,
        }
    }

    pub(crate) fn is_stalled(&self) -> bool {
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

    /// How much of `seconds` it flies in a straight line, if nothing touches it.
    pub(super) fn straight_seconds(&self, seconds: f64, config: &Config) -> f64 {
        if self.phase == Phase::Straight { self.next_leg(seconds, config).seconds } else { 0.0 }
    }
}
