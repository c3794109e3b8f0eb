//! Who moves a paddle: keys, the late chase, anticipation or a script's axis.

mod anticipation;
mod chase;
mod steering;

use serde::{Deserialize, Serialize};

pub use chase::MAX_REACTION_TICKS;
pub use steering::{Controller, Steering};

use crate::court::{ArcRule, Ball, BallId, Config, Court, Paddle, Side};
use anticipation::Anticipation;
use chase::Chase;

/// One paddle's keys or stick during a tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Input {
    /// -1 is full speed up and 1 full speed down.
    pub axis: f64,
    /// Up or down was freshly pressed, which ends auto-play.
    pub takes_over: bool,
}

/// One paddle's settings, and what its controllers remember.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Control {
    pub steering: Steering,
    chase: Chase,
    anticipation: Anticipation,
}

impl Control {
    pub fn new(steering: Steering, config: &Config) -> Self {
        Self { steering, chase: Chase::new(config.home_y()), anticipation: Anticipation::default() }
    }

    pub fn with_steering(&self, steering: Steering) -> Self {
        Self { steering, ..self.clone() }
    }

    /// Moves the court's paddle at `index` for one tick.
    #[inline(always)]
    pub fn steer(&mut self, court: &mut Court, index: usize, keys: f64, rule: &dyn ArcRule) {
        let Court { config, balls, paddles, rng, .. } = court;
        let (paddle, steering) = (&mut paddles[index], &self.steering);
        let ball = followed_ball(balls, steering.ball, paddle.side, config);
        let controller = steering.controller.on(paddle.side);
        if controller == Controller::Anticipate {
            return self.anticipation.steer(paddle, ball, config, rule, rng);
        }
        // The chase watches in manual play too, so that a toggle starts on true history.
        self.chase.watch(ball.map_or(config.home_y(), |ball| ball.position.y));
        if controller == Controller::Chase || steering.is_auto_play_on() {
            paddle.move_toward(
                self.chase.recall(steering.reaction_ticks),
                steering.speed_fraction,
                config,
            );
        } else {
            push(paddle, if controller == Controller::Keys { keys } else { steering.axis }, config);
        }
    }

    pub fn forget_ball(&mut self, id: BallId) {
        self.anticipation.forget(id);
    }

    pub fn map_ball_ids(&mut self, ball_id: impl Fn(BallId) -> BallId) {
        self.steering.ball = self.steering.ball.map(&ball_id);
        self.anticipation.map_ball_ids(ball_id);
    }

    pub fn is_valid(&self) -> bool {
        self.steering.check().is_ok() && self.chase.is_valid() && self.anticipation.is_valid()
    }
}

#[inline(always)]
fn push(paddle: &mut Paddle, axis: f64, config: &Config) {
    let throttle = if axis.is_nan() { 0.0 } else { axis.abs().min(1.0) };
    paddle.move_toward(f64::INFINITY.copysign(axis), throttle, config);
}

/// The `chosen` ball while it is in play, and otherwise the one that will reach `side` first.
#[inline(always)]
fn followed_ball<'a>(
    balls: &'a [Ball],
    chosen: Option<BallId>,
    side: Side,
    config: &Config,
) -> Option<&'a Ball> {
    if let [only] = balls {
        return only.is_in_play().then_some(only);
    }
    let in_play = || balls.iter().filter(|ball| ball.is_in_play());
    chosen.and_then(|id| in_play().find(|ball| ball.id == id)).or_else(|| {
        let arrivals = in_play().map(|ball| (ball, seconds_away(ball, side, config)));
        arrivals
            .reduce(|first, next| if next.1 < first.1 { next } else { first })
            .map(|first| first.0)
    })
}

/// A ball that is heading away comes by way of the far paddle. One that is already past comes last.
fn seconds_away(ball: &Ball, side: Side, config: &Config) -> f64 {
    let (along, pace) = (ball.position.x * side.sign(), ball.velocity.x * side.sign());
    match (pace > 0.0, along > config.paddle_x) {
        (true, false) => (config.paddle_x - along) / pace,
        (true, true) => f64::MAX,
        (false, _) => (3.0 * config.paddle_x + along) / pace.abs(),
    }
}
