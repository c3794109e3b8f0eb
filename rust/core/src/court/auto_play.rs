//! Who steers the player's paddle, and the late, slow chase that does when the player does not.

use super::ball::{Ball, BallId};
use super::config::{Config, Impossible, require_within};
use super::paddle::{Paddle, Side};

/// A power of two, so the ring wraps with a mask.
const REMEMBERED_TICKS: usize = 128;
pub const MOST_REACTION_TICKS: i64 = 120;

/// The player's keys or stick during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Input {
    /// -1 is full speed up and 1 full speed down.
    pub axis: f64,
    /// Up or down was freshly pressed, which ends auto-play.
    pub takes_over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct AutoPlay {
    /// The player's own choice of mode.
    pub chosen: bool,
    /// Auto-play covers for a player who is looking elsewhere, whatever their choice.
    pub standing_in: bool,
    pub speed_fraction: f64,
    pub reaction_ticks: i64,
    /// The one ball to follow, in place of whichever arrives first.
    pub ball: Option<BallId>,
}

impl Default for AutoPlay {
    fn default() -> Self {
        Self {
            chosen: false,
            standing_in: false,
            speed_fraction: 0.75,
            reaction_ticks: 12,
            ball: None,
        }
    }
}

impl AutoPlay {
    pub fn is_idle(&self) -> bool {
        self.chosen || self.standing_in
    }

    pub fn check(&self) -> Result<(), Impossible> {
        require_within("ai_speed_fraction", self.speed_fraction, 0.0, 1.0)?;
        let most = MOST_REACTION_TICKS as f64;
        require_within("ai_reaction_frames", self.reaction_ticks as f64, 0.0, most)
    }
}

/// Where the followed ball has been. It fills in manual play too, so a toggle starts on true history.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Chase {
    seen_y: [f64; REMEMBERED_TICKS],
    newest: usize,
}

impl Chase {
    pub fn new(config: &Config) -> Self {
        Self { seen_y: [Paddle::home_y(config); REMEMBERED_TICKS], newest: 0 }
    }

    #[inline(always)]
    pub fn steer(
        &mut self,
        paddle: &mut Paddle,
        auto: &AutoPlay,
        axis: f64,
        balls: &[Ball],
        config: &Config,
    ) {
        let followed = auto
            .ball
            .and_then(|id| balls.iter().position(|ball| ball.id == id && ball.is_in_play()))
            .or_else(|| first_to_arrive(balls, Side::Player, config));
        self.newest = (self.newest + 1) % REMEMBERED_TICKS;
        self.seen_y[self.newest] = followed.map_or(Paddle::home_y(config), |i| balls[i].position.y);

        if auto.is_idle() {
            let late = self.newest.wrapping_sub(auto.reaction_ticks as usize) % REMEMBERED_TICKS;
            paddle.move_toward(
                self.seen_y[late],
                config.paddle_speed * auto.speed_fraction,
                config,
            );
        } else {
            let speed = config.paddle_speed * if axis.is_nan() { 0.0 } else { axis.abs().min(1.0) };
            paddle.move_toward(f64::INFINITY.copysign(axis), speed, config);
        }
    }
}

/// The index of the ball in play that will reach `side` soonest, by way of the far paddle if need be.
#[inline(always)]
pub(crate) fn first_to_arrive(balls: &[Ball], side: Side, config: &Config) -> Option<usize> {
    if let [only] = balls {
        return only.is_in_play().then_some(0);
    }
    let seconds_away = |ball: &Ball| {
        let along = ball.position.x * side.sign();
        let pace = ball.velocity.x * side.sign();
        match (pace > 0.0, along > config.paddle_x) {
            (true, false) => (config.paddle_x - along) / pace,
            // Already past the paddle: the last resort.
            (true, true) => f64::MAX,
            (false, _) => (3.0 * config.paddle_x + along) / pace.abs(),
        }
    };
    let arrivals = balls.iter().enumerate().filter(|(_, ball)| ball.is_in_play());
    let arrivals = arrivals.map(|(index, ball)| (index, seconds_away(ball)));
    arrivals
        .reduce(|first, next| if next.1 < first.1 { next } else { first })
        .map(|(index, _)| index)
}
