//! Picking a ball up and throwing it. `pointer` drives this from a mouse; a script can too.

use glam::DVec2;

use super::ball::{Ball, BallId, Phase};
use super::step::serve_direction;
use super::{Config, Court};
use crate::TICKS_PER_SECOND;

/// A grab suspends the miss check, so one that is never finished must not last.
const LONGEST_PENDING_GRAB: u32 = TICKS_PER_SECOND / 2;

impl Ball {
    #[inline]
    pub(super) fn age_grab(&mut self) {
        if let Some(ticks) = self.grab_ticks {
            self.grab_ticks = (ticks < LONGEST_PENDING_GRAB).then_some(ticks + 1);
        }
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

    /// Does nothing unless a grab is in flight.
    pub fn complete_grab(&mut self, id: BallId) {
        if self.ball(id).is_some_and(|ball| ball.grab_ticks.is_some()) {
            self.state.rally.has_grab = true;
            self.change_ball(id, |ball, _| {
                ball.leave_play(Phase::Held);
                ball.velocity = DVec2::ZERO;
            });
        }
    }

    /// Throws a held ball along `flick` at the speed it had, or serves it if `flick` has no direction.
    pub fn release(&mut self, id: BallId, flick: DVec2) {
        if self.ball(id).is_none_or(|ball| ball.phase != Phase::Held) {
            return;
        }
        let state = &mut self.state;
        let serve_point = state.serve_point();
        let way =
            flick.try_normalize().unwrap_or_else(|| serve_direction(&state.config, &mut state.rng));
        self.change_ball(id, |ball, config| {
            let mut from = within_venue(ball.position, config);
            // Past a band it would miss before it had moved, so it steps onto the court first.
            if from.x.abs() > config.side_band_x {
                let inside = from.with_x(config.contact_x().copysign(from.x));
                from = if flick.try_normalize().is_some() { inside } else { serve_point };
            }
            ball.jump_to(from);
            ball.send(way, config);
        });
    }
}

pub(super) fn within_venue(point: DVec2, config: &Config) -> DVec2 {
    let end = config.venue_end_x();
    point.clamp(DVec2::new(-end, config.ceiling_y()), DVec2::new(end, config.floor_y()))
}
