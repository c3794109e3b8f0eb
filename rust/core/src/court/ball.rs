//! One ball's state. `flight` moves it in play and `fall` when it is out.

use enum_map::Enum;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::arc::Bend;
use super::fall::Out;
use super::target::TargetSet;
use super::{Config, Event};
use crate::tunable::tunables;

/// Chosen by whoever adds the ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BallId(pub u64);

/// Keeps the product of a ball's worth and a hit's pay inside an `i64`.
pub(crate) const MAX_WORTH: f64 = 1e9;

tunables! {
    /// How a ball differs from the config's values. Only the economy reads `worth`.
    BallKind {
        radius_scale: 1.0, 0.1, 10.0;
        speed_scale: 1.0, 0.1, 10.0;
        angle_scale: 1.0, 0.1, 10.0;
        arc_scale: 1.0, 0.1, 10.0;
        worth: 1.0, 0.0, MAX_WORTH;
    }
}

/// Who last returned a ball. `Game` sets `Hand`, because the court does not know who steers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sender {
    /// The player, in manual play.
    Hand,
    /// A friend in a back row.
    BackRow,
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Enum)]
pub enum BallState {
    PlayNormal = 0,
    PlayArc = 1,
    OutRest = 2,
    OutHeld = 3,
    Stored = 4,
}

// Without `repr`, the tag is packed into `Out`, and is slow to read.
#[repr(u8)]
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Straight,
    Arc(Bend),
    Out(Out),
    Held,
    Stored,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub id: BallId,
    pub position: DVec2,
    /// The position at the start of the last tick, for interpolation.
    pub previous_position: DVec2,
    pub velocity: DVec2,
    /// In play, the speed that it is held to. Otherwise, the speed at which it will re-enter play.
    pub speed: f64,
    pub radius: f64,
    pub kind: BallKind,
    pub sender: Sender,
    /// Counts its trips toward a paddle: each serve, hit, bump or bounce starts a new one.
    pub(crate) approach: u32,
    /// Counts every change to its path, including those within one approach.
    pub(crate) course: u32,
    pub(super) phase: Phase,
    /// The age in ticks of a grab that has begun and not yet completed.
    pub(super) grab_ticks: Option<u32>,
    pub(super) ticks_since_paddle: u32,
    /// What running abilities multiply its speed by. `speed` includes it.
    pub(super) pace: f64,
    /// The targets that it has hit and not yet left.
    pub(super) touching: TargetSet,
    /// The targets that it has hit since it left a paddle.
    pub(super) chained: TargetSet,
    /// It has had its last chance, and has not headed back into the court since.
    pub(super) is_lost: bool,
    /// An ability has rescued it since the last mark or miss.
    pub(crate) was_rescued: bool,
    pub(super) reported_state: BallState,
    pub(super) reported_at_max: bool,
}

impl Ball {
    pub(super) fn new(id: BallId, config: &Config) -> Self {
        Self {
            id,
            position: DVec2::ZERO,
            previous_position: DVec2::ZERO,
            velocity: DVec2::ZERO,
            speed: config.serve_speed,
            radius: config.ball_radius,
            kind: BallKind::default(),
            sender: Sender::Other,
            approach: 0,
            course: 0,
            phase: Phase::Out(Out::WITH_PARTNER),
            grab_ticks: None,
            ticks_since_paddle: 0,
            pace: 1.0,
            touching: TargetSet::default(),
            chained: TargetSet::default(),
            is_lost: false,
            was_rescued: false,
            reported_state: BallState::OutRest,
            reported_at_max: false,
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

    /// Not stored, whether or not it is in play.
    pub(crate) fn is_in_use(&self) -> bool {
        !matches!(self.phase, Phase::Stored)
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Straight | Phase::Arc(_))
    }

    /// What the config's speeds are multiplied by for this ball.
    pub(crate) fn speed_scale(&self) -> f64 {
        self.kind.speed_scale * self.pace
    }

    pub fn max_speed(&self, config: &Config) -> f64 {
        config.max_speed * self.speed_scale()
    }

    pub fn is_at_max_speed(&self, config: &Config) -> bool {
        self.is_in_play() && self.speed >= self.max_speed(config)
    }

    /// The y of its centre when it touches the floor.
    pub fn floor_y(&self) -> f64 {
        -self.radius
    }

    /// Interpolates from the start of the last tick (`blend` 0) to its end (1).
    pub fn blended_position(&self, blend: f64) -> DVec2 {
        self.position + (self.previous_position - self.position) * (1.0 - blend)
    }

    pub(super) fn serve_speed(&self, config: &Config) -> f64 {
        config.serve_speed * self.speed_scale()
    }

    /// -1 or 1: the sign of its x velocity. A ball that moves vertically heads away from the middle.
    pub(super) fn heading(&self) -> f64 {
        let sign = if self.velocity.x == 0.0 { self.position.x } else { self.velocity.x };
        if sign < 0.0 { -1.0 } else { 1.0 }
    }

    /// Teleports the ball, so that interpolation does not draw it sliding there.
    pub(super) fn jump_to(&mut self, position: DVec2) {
        self.position = position;
        self.previous_position = position;
    }

    /// Starts a new approach along the unit vector `direction`.
    pub(super) fn send(&mut self, direction: DVec2, config: &Config) {
        self.approach = self.approach.wrapping_add(1);
        self.set_course(direction, config);
    }

    /// Has each paddle that is waiting for it work out its arrival again.
    pub(crate) fn note_new_course(&mut self) {
        self.course = self.course.wrapping_add(1);
    }

    /// Puts the ball in play along the unit vector `direction`, at `self.speed`.
    pub(super) fn set_course(&mut self, direction: DVec2, config: &Config) {
        self.note_new_course();
        self.velocity = direction * self.speed;
        self.is_lost &= direction.x * self.position.x >= 0.0;
        self.position.y = self.position.y.min(self.floor_y());
        let height = -self.position.y - config.bound_height;
        if height <= 0.0 {
            self.phase = Phase::Straight;
            return;
        }
        if height >= config.physics.arc_height_max && self.velocity.y < 0.0 {
            self.velocity = DVec2::new(self.heading() * self.speed, 0.0);
        }
        self.phase = Phase::Arc(Bend::partial(&config.physics, height, self));
    }

    /// Also clears any pending grab, and the record of what the ball last touched.
    pub(super) fn set_phase(&mut self, phase: Phase) {
        self.phase = phase;
        self.grab_ticks = None;
        self.ticks_since_paddle = 0;
        (self.touching, self.chained, self.is_lost) = Default::default();
        self.sender = Sender::Other;
    }

    /// Applies a new config or kind. `is_reshaped` means that the arc must be recomputed.
    pub(super) fn fit(&mut self, config: &Config, is_reshaped: bool) {
        let radius = config.radius_of(&self.kind);
        let is_resized = std::mem::replace(&mut self.radius, radius) != radius;
        match self.phase {
            Phase::Straight | Phase::Arc(_) if is_reshaped || is_resized => {
                self.set_course(self.velocity / self.speed, config)
            }
            // The paddles may have moved, so the AI must predict the arrival again.
            Phase::Straight | Phase::Arc(_) => self.note_new_course(),
            Phase::Out(_) | Phase::Stored => self.speed = self.serve_speed(config),
            Phase::Held => {}
        }
    }

    /// For paddles that have moved `distance` toward the middle. They must not jump past a ball.
    pub(super) fn push_inward(&mut self, distance: f64, config: &Config) {
        let (x, face) = (self.position.x, config.contact_x(self.radius));
        if distance > 0.0 && x.abs() > face && self.is_in_play() {
            self.jump_to(self.position.with_x((x.abs() - distance).max(face).copysign(x)));
        }
    }

    pub(super) fn report_changes(&mut self, config: &Config, events: &mut Vec<Event>) {
        let (state, is_at_max) = (self.state(), self.is_at_max_speed(config));
        if self.reported_state != state {
            let from = std::mem::replace(&mut self.reported_state, state);
            events.push(Event::StateChanged { ball: self.id, from, to: state });
        }
        if self.reported_at_max != is_at_max {
            self.reported_at_max = is_at_max;
            events.push(Event::AtMaxSpeedChanged(self.id, is_at_max));
        }
    }
}

/// The unit vector `degrees` below the horizontal, toward the side that `heading` gives.
pub(super) fn direction(heading: f64, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(heading * cos, sin)
}
