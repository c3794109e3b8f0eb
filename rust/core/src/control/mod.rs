//! Who moves a paddle: keys, the late chase, anticipation or a script's axis.

mod anticipation;
mod chase;
mod profile;
mod steering;

use serde::{Deserialize, Serialize};

pub use chase::MAX_REACTION_TICKS;
pub use profile::{AiProfile, Flaw};
pub use steering::{Controller, Steering};

use crate::court::{Ball, BallId, Config, Court, Event, Paddle, Side};
use anticipation::{Anticipation, Pair, Predict};
use chase::Chase;

/// How far a stick must lean to take over from auto-play. A worn one drifts well short of this.
pub const TAKEOVER_STRENGTH: f32 = 0.5;

/// One paddle's keys or stick during a tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Input {
    /// -1 is full speed up and 1 full speed down.
    pub axis: f64,
    /// Up or down was freshly pressed, which ends auto-play.
    pub takes_over: bool,
}

/// What a paddle is among friends. The game works it out from what is owned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Role {
    /// The ball to follow, unless its steering names another.
    pub own_ball: Option<BallId>,
    /// By index among the catalog's friends.
    pub friend: Option<u8>,
    pub profile: Option<AiProfile>,
}

/// One paddle's settings, and what its controllers remember.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Control {
    pub steering: Steering,
    pub role: Role,
    chase: Chase,
    anticipation: Anticipation,
}

impl Control {
    /// The ball that it has been given to follow.
    pub(crate) fn chosen_ball(&self) -> Option<BallId> {
        self.steering.ball.or(self.role.own_ball)
    }

    /// The index of the ball that the paddle on `side` is following now.
    #[inline]
    pub(crate) fn followed_ball(&self, court: &Court, side: Side) -> Option<usize> {
        let is_chosen = |ball: &Ball| Some(ball.id) == self.chosen_ball() && ball.is_in_play();
        let chosen = court.balls.iter().position(is_chosen);
        chosen.or_else(|| first_to_arrive(&court.balls, side, &court.config))
    }

    pub fn new(steering: Steering, role: Role, config: &Config) -> Self {
        let chase = Chase::new(config.home_y());
        Self { steering, role, chase, anticipation: Anticipation::default() }
    }

    pub fn with_steering(&self, steering: Steering) -> Self {
        Self { steering, ..self.clone() }
    }

    /// Moves the court's paddle at `index` by one tick. `keys` is that paddle's input axis.
    #[inline]
    pub fn steer(
        &mut self,
        court: &mut Court,
        index: usize,
        keys: f64,
        predict: Predict,
        events: &mut Vec<Event>,
    ) {
        if keys != 0.0 {
            self.steering.goal_y = None;
        }
        let (paddle, steering) = (&court.paddles[index], &self.steering);
        let followed = self.followed_ball(court, paddle.side);
        let controller = steering.controller.on(paddle.side);
        let (y, throttle) = if controller == Controller::Anticipate {
            match ball_to_meet(court, paddle, followed) {
                Some(ball) => {
                    let (pair, profile) =
                        (Pair { paddle: index, ball }, self.role.profile.as_ref());
                    self.anticipation.meet(court, pair, profile, predict, events)
                }
                None => Anticipation::wait(paddle.body.home_y),
            }
        } else {
            // The chase watches in manual play too, so that it has a full history when it takes over.
            let seen = followed.map_or(paddle.body.home_y, |ball| court.balls[ball].position.y);
            self.chase.watch(seen);
            if controller == Controller::Chase || steering.is_auto_play_on() {
                (self.chase.recall(steering.reaction_ticks), steering.speed_fraction)
            } else if let Some(y) = steering.goal_y {
                (y, 1.0)
            } else {
                push(if controller == Controller::Keys { keys } else { steering.axis })
            }
        };
        court.paddles[index].move_toward(y, throttle);
    }

    pub fn forget_ball(&mut self, id: BallId) {
        self.anticipation.forget(id);
    }

    pub fn map_ball_ids(&mut self, ball_id: impl Fn(BallId) -> BallId) {
        self.steering.ball = self.steering.ball.map(&ball_id);
        self.role.own_ball = self.role.own_ball.map(&ball_id);
        self.anticipation.map_ball_ids(ball_id);
    }

    pub fn is_valid(&self) -> bool {
        self.steering.check().is_ok()
            && self.role.profile.is_none_or(|profile| profile.check_ranges().is_ok())
            && self.chase.is_valid()
            && self.anticipation.is_valid()
    }
}

/// Where an axis sends a paddle, and at what share of its speed.
fn push(axis: f64) -> (f64, f64) {
    (f64::INFINITY.copysign(axis), if axis.is_nan() { 0.0 } else { axis.abs().min(1.0) })
}

/// The paddle responsible for `ball` on `side`: the one that follows it, or else the front one.
/// `controls` has one entry for each of the court's paddles.
pub(crate) fn keeper<'a>(
    court: &'a Court,
    controls: &[Control],
    ball: BallId,
    side: Side,
) -> Option<&'a Paddle> {
    let mut pairs = court.paddles.iter().zip(controls);
    let follower =
        pairs.find(|(paddle, control)| paddle.side == side && control.chosen_ball() == Some(ball));
    follower.map(|(paddle, _)| paddle).or_else(|| court.first_paddle(side))
}

fn first_to_arrive(balls: &[Ball], side: Side, config: &Config) -> Option<usize> {
    if let [only] = balls {
        return only.is_in_play().then_some(0);
    }
    let in_play = balls.iter().enumerate().filter(|(_, ball)| ball.is_in_play());
    let arrivals = in_play.map(|(index, ball)| (index, seconds_away(ball, side, config)));
    arrivals.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// The followed ball if it is coming. Otherwise, a friend in a backing row covers the first ball.
fn ball_to_meet(court: &Court, paddle: &Paddle, followed: Option<usize>) -> Option<usize> {
    let is_coming = |&index: &usize| {
        let ball = court.balls.get(index);
        ball.is_some_and(|ball| ball.is_in_play() && ball.velocity.x * paddle.side.sign() > 0.0)
    };
    let row = paddle.slot.row;
    let is_backing = row > 0 && f64::from(row) <= court.config.backing_rows;
    followed.filter(is_coming).or_else(|| is_backing.then_some(0).filter(is_coming))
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
