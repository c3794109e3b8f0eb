//! The partner's way: it reads where a ball will arrive, picks a return, and now and then misjudges.

use arrayvec::ArrayVec;
use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::court::{ArcRule, Ball, BallId, Config, MAX_BALLS, Paddle};

/// The share of its half-span that it plays with; the rest absorbs error in its reading.
const SAFE_OFFSET: f64 = 0.85;
/// How many half-spans a misjudged ball passes from the centre: near enough to look like a try.
const MISJUDGED_OFFSET: f64 = 1.6;
/// The share of its speed at which it strolls home between balls.
const STROLL: f64 = 0.3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Anticipation {
    aims: ArrayVec<Aim, MAX_BALLS>,
}

/// Where it means to stand for one ball.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Aim {
    ball: BallId,
    /// Drawn once an approach, so that changing the ball's path cannot cure a misjudgement.
    shot: Shot,
    approach: u32,
    /// Worked out again for each course.
    y: f64,
    course: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Shot {
    Misjudged,
    /// In half-spans from the paddle's centre.
    Offset(f64),
}

impl Anticipation {
    #[inline(always)]
    pub fn steer(
        &mut self,
        paddle: &mut Paddle,
        ball: Option<&Ball>,
        config: &Config,
        rule: &dyn ArcRule,
        rng: &mut Pcg32,
    ) {
        let Some(ball) = ball.filter(|ball| ball.velocity.x * paddle.side.sign() > 0.0) else {
            return paddle.move_toward(config.home_y(), STROLL, config);
        };
        let y = match self.aims.iter().find(|aim| aim.ball == ball.id) {
            Some(aim) if aim.course == ball.course => aim.y,
            _ => self.take_aim(paddle, ball, config, rule, rng),
        };
        paddle.move_toward(y, 1.0, config);
    }

    #[inline(never)]
    fn take_aim(
        &mut self,
        paddle: &Paddle,
        ball: &Ball,
        config: &Config,
        rule: &dyn ArcRule,
        rng: &mut Pcg32,
    ) -> f64 {
        let shot = match self.aims.iter().find(|aim| aim.ball == ball.id) {
            Some(aim) if aim.approach == ball.approach => aim.shot,
            _ if rng.random_bool(config.partner_miss_chance) => Shot::Misjudged,
            _ => Shot::Offset(rng.random_range(-SAFE_OFFSET..=SAFE_OFFSET)),
        };
        let arrival_y = ball.arrival_y(paddle.side, config, rule);
        let offset = match shot {
            // Toward the middle, where the floor and the ceiling cannot push it into the ball's way.
            Shot::Misjudged => MISJUDGED_OFFSET.copysign(config.ceiling_y() / 2.0 - arrival_y),
            // A slanting ball crosses the paddle's rounded end on a longer line, so leave more room.
            Shot::Offset(offset) => offset * (ball.velocity.x.abs() / ball.speed).max(0.5),
        };
        let y = arrival_y + offset * paddle.half_span(ball, config);
        self.forget(ball.id);
        // There is room for an aim at every ball, unless a forged snapshot filled it.
        _ = self.aims.try_push(Aim {
            ball: ball.id,
            shot,
            approach: ball.approach,
            y,
            course: ball.course,
        });
        y
    }

    pub fn forget(&mut self, id: BallId) {
        self.aims.retain(|aim| aim.ball != id);
    }

    pub fn map_ball_ids(&mut self, ball_id: impl Fn(BallId) -> BallId) {
        for aim in &mut self.aims {
            aim.ball = ball_id(aim.ball);
        }
    }

    pub fn is_valid(&self) -> bool {
        self.aims.iter().all(|aim| {
            aim.y.is_finite() && !matches!(aim.shot, Shot::Offset(offset) if !offset.is_finite())
        })
    }
}
