//! Who moves a paddle: keys, the late chase, anticipation or a script's axis.

mod anticipation;
mod chase;
mod goals;
mod manner;
mod steering;

use serde::{Deserialize, Serialize};

pub use chase::MAX_REACTION_TICKS;
pub(crate) use goals::Goals;
pub use manner::{Flaw, Manner};
pub use steering::{Controller, Steering};

use crate::court::{ArcRule, Ball, BallId, Config, Court, Event, Goal, Side};
use anticipation::{Anticipation, Pair};
use chase::Chase;
use goals::Holds;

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
    pub manner: Option<Manner>,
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

    pub fn new(steering: Steering, config: &Config) -> Self {
        let chase = Chase::new(config.home_y());
        Self { steering, role: Role::default(), chase, anticipation: Anticipation::default() }
    }

    pub fn with_steering(&self, steering: Steering) -> Self {
        Self { steering, ..self.clone() }
    }

    /// Where the court's paddle at `index` heads in this tick, and how long that decision holds.
    #[inline(always)]
    fn decide(
        &mut self,
        court: &mut Court,
        index: usize,
        keys: f64,
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) -> (Goal, Holds) {
        let (paddle, steering) = (court.paddles[index], &self.steering);
        let chosen = self.chosen_ball();
        let followed = followed_ball(&court.balls, chosen, paddle.side, &court.config);
        let is_settled =
            court.balls.len() == 1 || followed.is_some_and(|(_, ball)| Some(ball.id) == chosen);
        let controller = steering.controller.on(paddle.side);
        if controller == Controller::Anticipate {
            let is_coming = |(_, ball): &(usize, &Ball)| ball.velocity.x * paddle.side.sign() > 0.0;
            // A friend in a row that covers the first ball meets it while their own is away.
            let row = paddle.stance.row;
            let is_backing = row > 0 && f64::from(row) <= court.config.backing_rows;
            let first = court.balls.first().filter(|ball| is_backing && ball.is_in_play());
            let backed_up = || first.map(|ball| (0, ball)).filter(is_coming);
            let read = 1 << followed.map_or(0, |(ball, _)| ball) | u64::from(is_backing);
            let (y, throttle) = match followed.filter(is_coming).or_else(backed_up) {
                Some((ball, _)) => {
                    let (pair, manner) = (Pair { paddle: index, ball }, self.role.manner.as_ref());
                    self.anticipation.meet(court, pair, manner, rule, events)
                }
                None => Anticipation::wait(paddle.body.home_y),
            };
            return (
                paddle.goal(y, throttle),
                if is_settled { Holds::Goal(read) } else { Holds::OneTick },
            );
        }
        // The chase watches in manual play too, so that a toggle starts on true history.
        let recalled = self.chase(followed.map_or(paddle.body.home_y, |(_, ball)| ball.position.y));
        let steering = &self.steering;
        if controller == Controller::Chase || steering.is_auto_play_on() {
            let holds = followed
                .filter(|_| is_settled)
                .map_or(Holds::OneTick, |(ball, _)| Holds::Chase(ball));
            return (paddle.goal(recalled, steering.speed_fraction), holds);
        }
        let (y, throttle) = push(if controller == Controller::Keys { keys } else { steering.axis });
        (paddle.goal(y, throttle), Holds::OneTick)
    }

    /// Takes in where the ball is, and returns where it was.
    #[inline(always)]
    fn chase(&mut self, ball_y: f64) -> f64 {
        self.chase.watch(ball_y);
        self.chase.recall(self.steering.reaction_ticks)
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
            && self.role.manner.is_none_or(|manner| manner.check_ranges().is_ok())
            && self.chase.is_valid()
            && self.anticipation.is_valid()
    }
}

/// Where an axis sends a paddle, and at what share of its speed.
#[inline(always)]
fn push(axis: f64) -> (f64, f64) {
    (f64::INFINITY.copysign(axis), if axis.is_nan() { 0.0 } else { axis.abs().min(1.0) })
}

/// The `chosen` ball while it is in play, and otherwise the one that will reach `side` first.
/// It comes with its index.
#[inline(always)]
fn followed_ball<'a>(
    balls: &'a [Ball],
    chosen: Option<BallId>,
    side: Side,
    config: &Config,
) -> Option<(usize, &'a Ball)> {
    if let [only] = balls {
        return only.is_in_play().then_some((0, only));
    }
    let in_play = || balls.iter().enumerate().filter(|(_, ball)| ball.is_in_play());
    chosen.and_then(|id| in_play().find(|(_, ball)| ball.id == id)).or_else(|| {
        let arrivals = in_play().map(|each| (each, seconds_away(each.1, side, config)));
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
