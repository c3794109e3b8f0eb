//! One ball's state. `flight` moves it in play and `fall` when it is out.

use glam::DVec2;

use super::arc::Bend;
use super::config::Config;
use super::fall::Out;

/// Stays with its ball when others are added or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BallId(pub(crate) u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BallState {
    PlayNormal = 0,
    PlayArc = 1,
    OutRest = 2,
    OutHeld = 3,
    Stored = 4,
}

// A tag of its own: one packed into `Out` has to be decoded several times a tick.
#[repr(u8)]
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    Straight,
    Arc(Bend),
    Out(Out),
    Held,
    Stored,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ball {
    pub id: BallId,
    pub position: DVec2,
    /// Where the last tick began, for drawing between ticks.
    pub previous_position: DVec2,
    pub velocity: DVec2,
    /// The locked speed in play; otherwise the speed it will come back at.
    pub speed: f64,
    pub(crate) phase: Phase,
    /// The age in ticks of a grab that has begun and not yet completed.
    pub(crate) grab_ticks: Option<u32>,
    pub(crate) ticks_since_paddle: u32,
    /// Where the partner means to stand for this ball, until its course changes.
    pub(crate) partner_aim: Option<f64>,
    pub(crate) announced_state: BallState,
    pub(crate) announced_at_max: bool,
}

impl Ball {
    pub(crate) fn new(id: BallId, position: DVec2, phase: Phase, speed: f64) -> Self {
        Self {
            id,
            position,
            previous_position: position,
            velocity: DVec2::ZERO,
            speed,
            phase,
            grab_ticks: None,
            ticks_since_paddle: 0,
            partner_aim: None,
            announced_state: BallState::OutRest,
            announced_at_max: false,
        }
    }

    pub fn state(&self) -> BallState {
        match self.phase {
            Phase::Straight => BallState::PlayNormal,
            Phase::Arc(_) => BallState::PlayArc,
            Phase::Out(_) => BallState::OutRest,
            Phase::Held => BallState::OutHeld,
            Phase::Stored => BallState::Stored,
        }
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Straight | Phase::Arc(_))
    }

    pub fn is_at_max_speed(&self, config: &Config) -> bool {
        self.is_in_play() && self.speed >= config.max_speed
    }

    /// -1 or 1: the way it travels, or away from the middle when it goes straight up or down.
    pub(crate) fn heading(&self) -> f64 {
        let sign = if self.velocity.x == 0.0 { self.position.x } else { self.velocity.x };
        if sign < 0.0 { -1.0 } else { 1.0 }
    }

    /// Moves it without the streak that drawing between two distant ticks would leave.
    pub(crate) fn jump_to(&mut self, position: DVec2) {
        self.position = position;
        self.previous_position = position;
    }

    /// Puts it in play along the unit vector `direction`, at its locked speed.
    pub(crate) fn send(&mut self, direction: DVec2, config: &Config) {
        self.velocity = direction * self.speed;
        self.position.y = self.position.y.min(config.floor_y());
        self.partner_aim = None;
        let height = -self.position.y - config.bound_height;
        if height <= 0.0 {
            self.phase = Phase::Straight;
            return;
        }
        if height >= config.physics.arc_height_max && self.velocity.y < 0.0 {
            self.velocity = DVec2::new(self.heading() * self.speed, 0.0);
        }
        self.phase = Phase::Arc(Bend::broken(&config.physics, height, self.velocity.y, self.speed));
    }

    pub(crate) fn leave_play(&mut self, phase: Phase) {
        self.phase = phase;
        self.grab_ticks = None;
        self.ticks_since_paddle = 0;
    }
}

/// The unit vector `degrees` below the horizontal, toward the side that `heading` gives.
pub(crate) fn direction(heading: f64, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(heading * cos, sin)
}
