//! Snapshot support: remapping ids so that machines agree, and validating decoded values.

use glam::DVec2;

use super::ball::Phase;
use super::{Ball, BallId, Court, MAX_PACE, MAX_SPARKS, MIN_PACE, Paddle, PaddleId, TargetId};

/// Over 500,000 years of ticks, and far from overflowing.
const MAX_COUNT: u64 = 1 << 50;

impl Court {
    /// Remaps each ball's id through `ball_id`, and each paddle's and target's id by its index.
    pub(crate) fn map_ids(
        &mut self,
        ball_id: impl Fn(BallId) -> BallId,
        paddle_id: impl Fn(usize, &Paddle) -> PaddleId,
        target_id: impl Fn(usize) -> TargetId,
    ) {
        for ball in self.balls_and_sparks() {
            ball.id = ball_id(ball.id);
        }
        if let Some(gesture) = &mut self.gesture {
            gesture.ball = ball_id(gesture.ball);
        }
        for (index, paddle) in self.paddles.iter_mut().enumerate() {
            paddle.id = paddle_id(index, paddle);
        }
        for (index, target) in self.targets.list.iter_mut().enumerate() {
            target.id = target_id(index);
        }
    }

    /// Recomputes the fields that a snapshot omits.
    pub(crate) fn finish_decoding(&mut self) {
        for paddle in &mut self.paddles {
            paddle.fit(&self.config);
        }
    }

    /// Reports how each ball differs from the same ball on `before`.
    pub(crate) fn report_changes_since(&mut self, before: &Court, events: &mut Vec<super::Event>) {
        for ball in &mut self.balls {
            let old = before.ball(ball.id).copied().unwrap_or(Ball::new(ball.id, &self.config));
            (ball.reported_state, ball.reported_at_max) = (old.reported_state, old.reported_at_max);
            ball.report_changes(&self.config, events);
        }
    }

    /// Whether it can be played without a panic.
    pub(crate) fn is_valid(&self) -> bool {
        self.config.check().is_ok()
            && self.ticks.max(self.rally.volleys) < MAX_COUNT
            && self.rally_start <= self.ticks
            && self.balls.iter().all(|ball| self.is_valid_ball(ball))
            && self.sparks.len() <= MAX_SPARKS
            && self.sparks.iter().all(|spark| spark.is_valid() && self.is_valid_ball(&spark.ball))
            && self.paddles.iter().all(is_valid_paddle)
            && self.targets().iter().all(|target| target.check().is_ok())
            && self.gesture.is_none_or(|gesture| gesture.is_valid())
    }

    fn is_valid_ball(&self, ball: &Ball) -> bool {
        let is_valid_phase = match ball.phase {
            Phase::Arc(bend) => (bend.climb + bend.fall).is_finite(),
            Phase::Out(out) => out.is_valid(),
            Phase::Straight | Phase::Held | Phase::Stored => true,
        };
        is_valid_phase
            && [ball.position, ball.previous_position, ball.velocity]
                .into_iter()
                .all(DVec2::is_finite)
            && ball.speed.is_finite()
            && ball.speed > 0.0
            && (MIN_PACE..=MAX_PACE).contains(&ball.pace)
            && ball.kind.check_ranges().is_ok()
            && ball.radius == self.config.radius_of(&ball.kind)
    }
}

fn is_valid_paddle(paddle: &Paddle) -> bool {
    (paddle.y + paddle.previous_y).is_finite()
        && paddle.slot.modifiers.is_none_or(|modifiers| modifiers.check_ranges().is_ok())
}
