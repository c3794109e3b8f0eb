//! Picking a ball up and throwing it. `pointer` drives this from a mouse; a script can too.

use glam::DVec2;

use super::ball::{Ball, BallId, Phase};
use super::step::serve_direction;
use super::{Config, Court};
use crate::TICKS_PER_SECOND;

/// A grab suspends the miss check, so one that is never finished must not last.
const MAX_PENDING_GRAB_TICKS: u32 = TICKS_PER_SECOND / 2;

impl Ball {
    pub(super) fn age_grab(&mut self) {
        if let Some(ticks) = self.grab_ticks {
            self.grab_ticks = (ticks < MAX_PENDING_GRAB_TICKS).then(|| ticks + 1);
        }
    }

    /// Clamps `point` to the area that the ball can occupy.
    pub(super) fn within_venue(&self, point: DVec2, config: &Config) -> DVec2 {
        let end = config.venue_end_x(self.radius);
        point.clamp(DVec2::new(-end, config.ceiling_y()), DVec2::new(end, self.floor_y()))
    }
}

impl Court {
    /// The ball flies on, but cannot miss until the grab completes or is cancelled.
    pub fn begin_grab(&mut self, id: BallId) {
        self.change_ball(id, |ball, _| {
            if ball.phase != Phase::Held {
                ball.grab_ticks.get_or_insert(0);
            }
        });
    }

    pub fn cancel_grab(&mut self, id: BallId) {
        self.change_ball(id, |ball, _| ball.grab_ticks = None);
    }

    /// Does nothing unless a grab is pending.
    pub fn complete_grab(&mut self, id: BallId) {
        if self.ball(id).is_some_and(|ball| ball.grab_ticks.is_some()) {
            self.rally.has_grab = true;
            self.change_ball(id, |ball, _| {
                ball.set_phase(Phase::Held);
                ball.velocity = DVec2::ZERO;
                ball.jump_to(ball.position);
            });
        }
    }

    /// The balls that a script is holding. It may put them anywhere, with `move_held`.
    pub fn script_held(&self) -> impl Iterator<Item = &Ball> {
        let in_pointer = self.gesture.map(|gesture| gesture.ball);
        self.balls
            .iter()
            .filter(move |ball| ball.phase == Phase::Held && Some(ball.id) != in_pointer)
    }

    pub fn move_held(&mut self, id: BallId, position: DVec2) {
        if position.is_finite() && self.script_held().any(|ball| ball.id == id) {
            self.change_ball(id, |ball, _| ball.jump_to(position));
        }
    }

    /// Throws a held ball along `flick` at the speed it had, or serves it if `flick` has no direction.
    pub fn release(&mut self, id: BallId, flick: DVec2) {
        let Some(held) = self.ball(id).filter(|ball| ball.phase == Phase::Held) else { return };
        let serve_point = self.serve_point(held.radius);
        let way =
            flick.try_normalize().unwrap_or_else(|| serve_direction(&self.config, &mut self.rng));
        self.change_ball(id, |ball, config| {
            let mut from = ball.within_venue(ball.position, config);
            // Beyond a band the ball would miss at once, so move it onto the court first.
            if from.x.abs() > config.side_band_x {
                let inside = from.with_x(config.contact_x(ball.radius).copysign(from.x));
                from = if flick.try_normalize().is_some() { inside } else { serve_point };
            }
            ball.jump_to(from);
            ball.send(way, config);
        });
    }
}
