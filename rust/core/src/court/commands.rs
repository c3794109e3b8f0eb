//! Commands that change a court between ticks.

use arrayvec::ArrayVec;
use glam::DVec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::ball::Phase;
use super::fall::Out;
use super::{Ball, BallId, BallKind, Config, Court, CourtError, Event, Paddle, PaddleId, Side};
use super::{MAX_BALLS, MAX_PADDLES, PaddleSlot, Rally, Sender, Target};
use crate::InvalidValue;

/// In px/s. Past this, a tick's travel is too long to sweep precisely.
const MAX_LAUNCH_SPEED: f64 = 1e9;

impl Court {
    /// Puts a ball in play. It keeps the length of `velocity` as its speed.
    pub fn launch(
        &mut self,
        id: BallId,
        position: DVec2,
        velocity: DVec2,
    ) -> Result<(), CourtError> {
        if !position.is_finite() {
            let reason = format!("must be finite, but is {position}");
            return Err(InvalidValue { field: "position", reason }.into());
        }
        let speed = velocity.length();
        if !(speed > 0.0 && speed <= MAX_LAUNCH_SPEED) {
            let reason = format!(
                "must have a length above 0 and up to {MAX_LAUNCH_SPEED}, but is {velocity}"
            );
            return Err(InvalidValue { field: "velocity", reason }.into());
        }
        self.change_ball(id, |ball, config| {
            let is_same_approach = ball.is_in_play() && ball.velocity.x * velocity.x > 0.0;
            if !is_same_approach {
                ball.approach = ball.approach.wrapping_add(1);
            }
            // Keep `touching`, so that a ball which a script steers through a target pays only once.
            let Ball { touching, sender, .. } = *ball;
            ball.set_phase(Phase::Straight);
            (ball.touching, ball.sender) = (touching, sender);
            ball.jump_to(position);
            (ball.speed, ball.pace) = (speed, 1.0);
            ball.set_course(velocity / speed, config);
        });
        Ok(())
    }

    /// Turns a ball in play, and keeps its speed.
    pub fn set_direction(&mut self, id: BallId, direction: DVec2) -> Result<(), CourtError> {
        self.redirect(id, |ball| direction.normalize_or_zero() * ball.speed)
    }

    pub fn set_speed(&mut self, id: BallId, speed: f64) -> Result<(), CourtError> {
        self.redirect(id, |ball| ball.velocity / ball.speed * speed.max(0.0))
    }

    /// Takes a ball out of the game, with no miss, until it is served, launched or grabbed.
    pub fn store(&mut self, id: BallId) {
        self.change_ball(id, |ball, config| {
            ball.set_phase(Phase::Stored);
            ball.velocity = DVec2::ZERO;
            ball.speed = ball.serve_speed(config);
        });
    }

    /// Sends a stored ball to the partner, who serves it.
    pub fn serve(&mut self, id: BallId) {
        self.change_ball(id, |ball, _| {
            if ball.phase == Phase::Stored {
                ball.set_phase(Phase::Out(Out::returning(ball.position)));
            }
        });
    }

    /// Takes effect at once, mid-flight too.
    pub fn set_kind(&mut self, id: BallId, kind: BallKind) -> Result<(), CourtError> {
        kind.check_ranges()?;
        self.change_ball(id, |ball, config| {
            let old = std::mem::replace(&mut ball.kind, kind);
            if (BallKind { worth: kind.worth, ..old }) != kind {
                let change = kind.speed_scale / old.speed_scale;
                ball.speed *= change;
                ball.velocity *= change;
                ball.fit(config, true);
            }
        });
        Ok(())
    }

    /// Replaces the targets. A ball that is touching a retained target does not hit it again.
    pub fn set_targets(&mut self, targets: &[Target]) -> Result<(), CourtError> {
        targets.iter().try_for_each(Target::check)?;
        let new = ArrayVec::try_from(targets).map_err(|_| CourtError::TooManyTargets)?;
        let old = std::mem::replace(&mut self.targets.list, new);
        if old.iter().map(|target| target.id).ne(targets.iter().map(|target| target.id)) {
            for ball in self.balls_and_sparks() {
                ball.touching = ball.touching.moved(&old, targets);
                ball.chained = ball.chained.moved(&old, targets);
            }
        }
        Ok(())
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.rng = Pcg32::seed_from_u64(seed);
    }

    /// Takes effect at once, mid-flight too. `config` must have passed its check.
    pub(crate) fn set_config(&mut self, config: Config) {
        let old = std::mem::replace(&mut self.config, config);
        let is_reshaped = (old.bound_height, old.physics) != (config.bound_height, config.physics);
        for ball in self.balls_and_sparks() {
            ball.fit(&config, is_reshaped);
            ball.push_inward(old.paddle_x - config.paddle_x, &config);
        }
        for paddle in &mut self.paddles {
            paddle.fit(&config);
            if self.ticks == 0 {
                *paddle = Paddle::new(paddle.id, paddle.side, paddle.slot, &config);
            }
        }
    }

    /// Replaces the paddles. A paddle whose id remains keeps its y.
    pub(crate) fn set_paddles(
        &mut self,
        wanted: &[(PaddleId, Side, PaddleSlot)],
    ) -> Result<(), CourtError> {
        if wanted.len() > MAX_PADDLES {
            return Err(CourtError::TooManyPaddles);
        }
        let old = std::mem::take(&mut self.paddles);
        for &(id, side, slot) in wanted {
            let kept = old.iter().find(|paddle| paddle.id == id).copied();
            let paddle = kept.unwrap_or_else(|| Paddle::new(id, side, slot, &self.config));
            self.paddles.push(Paddle { side, slot, ..paddle });
        }
        // If all paddles are on one side, move the second across, so that two default paddles can rally.
        if let [first, second, rest @ ..] = self.paddles.as_mut_slice()
            && second.side == first.side
            && rest.iter().all(|paddle| paddle.side == first.side)
        {
            second.side = first.side.other();
        }
        for paddle in &mut self.paddles {
            paddle.fit(&self.config);
        }
        if self.ticks == 0 {
            self.set_config(self.config);
        }
        Ok(())
    }

    /// The new ball waits with the partner for its serve.
    pub(crate) fn insert_ball(&mut self, index: usize, id: BallId) -> Result<(), CourtError> {
        let ball = Ball::new(id, &self.config);
        self.balls.try_insert(index, ball).map_err(|_| CourtError::TooManyBalls)
    }

    pub(crate) fn remove_ball(&mut self, id: BallId) {
        self.balls.retain(|ball| ball.id != id);
        self.sparks.retain(|spark| spark.ball.id != id);
    }

    /// Stores the last balls or serves the first, until `count` are in use. The minimum is one.
    pub(crate) fn set_balls_in_use(&mut self, count: usize) {
        let ids = |is_stored| -> ArrayVec<_, MAX_BALLS> {
            let balls = self.balls.iter();
            let balls = balls.filter(|ball| ball.is_in_use() != is_stored);
            balls.map(|ball| ball.id).collect()
        };
        let (stored, in_use, count) = (ids(true), ids(false), count.max(1));
        for &id in in_use.iter().skip(count) {
            self.store(id);
        }
        for &id in stored.iter().take(count.saturating_sub(in_use.len())) {
            self.serve(id);
        }
    }

    pub(crate) fn set_sender(&mut self, id: BallId, sender: Sender) {
        self.change_ball(id, |ball, _| ball.sender = sender);
    }

    pub(crate) fn set_volleys(&mut self, volleys: u64) {
        self.rally.volleys = volleys;
    }

    pub(crate) fn reset_rally(&mut self) {
        let has_grab = self.balls.iter().any(|ball| ball.phase == Phase::Held);
        self.rally = Rally { volleys: 0, has_grab };
        self.rally_start = self.ticks;
        self.renew_rescues();
    }

    pub(crate) fn renew_rescues(&mut self) {
        self.balls.iter_mut().for_each(|ball| ball.was_rescued = false);
    }

    /// Call after any command. It positions stored and waiting balls, and reports those that changed.
    pub(crate) fn finish_command(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.balls.len() {
            let place = match self.balls[index].phase {
                Phase::Stored => self.rack_slot(index),
                Phase::Out(out) if out.is_with_partner() => {
                    Some(self.serve_point(self.balls[index].radius))
                }
                _ => None,
            };
            let ball = &mut self.balls[index];
            if let Some(place) = place.filter(|&place| place != ball.position) {
                ball.jump_to(place);
            }
        }
        self.report_changes(events);
    }

    pub(crate) fn report_changes(&mut self, events: &mut Vec<Event>) {
        self.balls.iter_mut().for_each(|ball| ball.report_changes(&self.config, events));
    }

    pub(super) fn change_ball(&mut self, id: BallId, change: impl FnOnce(&mut Ball, &Config)) {
        if let Some(ball) = self.balls.iter_mut().find(|ball| ball.id == id) {
            change(ball, &self.config);
        }
    }

    /// As `launch` from the ball's current position, but keeps its chain, its pace and a pending grab.
    fn redirect(
        &mut self,
        id: BallId,
        velocity: impl FnOnce(&Ball) -> DVec2,
    ) -> Result<(), CourtError> {
        let before =
            self.ball(id).copied().filter(Ball::is_in_play).ok_or(CourtError::NotInPlay)?;
        let velocity = velocity(&before);
        if velocity != before.velocity {
            self.launch(id, before.position, velocity)?;
            self.change_ball(id, |ball, _| {
                (ball.grab_ticks, ball.chained, ball.pace) =
                    (before.grab_ticks, before.chained, before.pace);
            });
        }
        Ok(())
    }
}
