//! One court and everything on it.

mod arc;
mod auto_play;
mod ball;
mod bump;
mod config;
mod event;
mod fall;
mod flight;
mod grab;
mod limit;
mod paddle;
mod partner;
mod pointer;
mod step;
pub mod sweep;
mod tick_clock;

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use glam::DVec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;

pub use arc::{ArcRule, Physics, SampledRule, is_usable_acceleration};
pub use auto_play::{AutoPlay, Input, MOST_REACTION_TICKS};
pub use ball::{Ball, BallId, BallState};
pub use config::{Config, Impossible, Rack};
pub use event::{Event, Hit, Rally};
pub use flight::sample_arc;
pub use paddle::{Paddle, Side};
pub use tick_clock::TickClock;

use auto_play::Chase;
use ball::Phase;
use bump::Lineup;
use fall::Out;
use paddle::Paddles;
use pointer::Gesture;

pub const MOST_BALLS: usize = 64;
/// In px/s. Past this, a tick's travel is too long to sweep precisely.
const FASTEST_LAUNCH: f64 = 1e9;
/// Long enough for the player to see each serve coming.
const TICKS_BETWEEN_SERVES: u32 = 40;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("a court holds at most {MOST_BALLS} balls")]
    TooManyBalls,
    #[error("a court holds at most two paddles")]
    TooManyPaddles,
    #[error("position must be finite, but is {0}")]
    Position(DVec2),
    #[error("velocity must have a length above 0 and up to {FASTEST_LAUNCH}, but is {0}")]
    Velocity(DVec2),
}

#[derive(Debug, PartialEq)]
pub struct Court {
    state: State,
    events: VecDeque<Event>,
}

/// Holds nothing on the heap, so a copy allocates nothing.
#[derive(Debug, Clone, PartialEq)]
struct State {
    config: Config,
    balls: ArrayVec<Ball, MOST_BALLS>,
    paddles: Paddles,
    auto_play: AutoPlay,
    chase: Chase,
    lineup: Lineup,
    gesture: Option<Gesture>,
    rally: Rally,
    rng: Pcg32,
    ticks: u64,
    ticks_to_next_serve: u32,
    idle_ticks_this_second: u32,
    balls_ever_added: u32,
}

impl Default for Court {
    fn default() -> Self {
        let config = Config::default();
        let state = State {
            config,
            balls: ArrayVec::new(),
            paddles: Paddles::NONE,
            auto_play: AutoPlay::default(),
            chase: Chase::new(&config),
            lineup: Lineup::default(),
            gesture: None,
            rally: Rally::default(),
            rng: Pcg32::seed_from_u64(0),
            ticks: 0,
            ticks_to_next_serve: TICKS_BETWEEN_SERVES,
            idle_ticks_this_second: 0,
            balls_ever_added: 0,
        };
        // Room for a tick in which everything happens to every ball.
        Self { state, events: VecDeque::with_capacity(8 * MOST_BALLS) }
    }
}

impl Court {
    /// A court with both paddles and `balls` waiting to be served.
    pub fn ready_to_play(config: Config, balls: usize, seed: u64) -> Result<Self, Impossible> {
        let mut court = Self::default();
        court.set_config(config)?;
        court.reseed(seed);
        for side in Side::BOTH {
            court.seat_paddle(side, true);
        }
        for _ in 0..balls {
            court.add_ball().map_err(|full| Impossible {
                field: "balls",
                fault: format!("are too many: {full}"),
            })?;
        }
        Ok(court)
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.state.clone_from(&other.state);
        self.events.clone_from(&other.events);
    }

    pub fn config(&self) -> &Config {
        &self.state.config
    }

    pub fn balls(&self) -> &[Ball] {
        &self.state.balls
    }

    pub fn ball(&self, id: BallId) -> Option<&Ball> {
        self.balls().iter().find(|ball| ball.id == id)
    }

    /// How many balls are not stored.
    pub fn balls_in_use(&self) -> usize {
        self.balls().iter().filter(|ball| ball.phase != Phase::Stored).count()
    }

    pub fn paddle(&self, side: Side) -> Option<&Paddle> {
        self.state.paddles.get(side)
    }

    pub fn auto_play(&self) -> AutoPlay {
        self.state.auto_play
    }

    pub fn rally(&self) -> Rally {
        self.state.rally
    }

    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    /// The oldest event not yet taken.
    #[inline]
    pub fn take_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn reseed(&mut self, seed: u64) {
        self.state.rng = Pcg32::seed_from_u64(seed);
    }

    /// Takes effect at once, mid-flight too. An impossible config changes nothing.
    pub fn set_config(&mut self, config: Config) -> Result<(), Impossible> {
        config.check()?;
        let state = &mut self.state;
        let old = std::mem::replace(&mut state.config, config);
        let is_reshaped = (old.bound_height, old.physics, old.ball_radius)
            != (config.bound_height, config.physics, config.ball_radius);
        for ball in &mut state.balls {
            match ball.phase {
                Phase::Straight | Phase::Arc(_) if is_reshaped => {
                    ball.send(ball.velocity / ball.speed, &config)
                }
                Phase::Out(_) | Phase::Stored => ball.speed = config.serve_speed,
                _ => {}
            }
            ball.partner_aim = None;
        }
        if state.ticks == 0 {
            state.chase = Chase::new(&config);
            for paddle in
                Side::BOTH.map(|side| state.paddles.get(side).copied()).into_iter().flatten()
            {
                *state.paddles.seat(paddle.side) = Some(Paddle::new(paddle.side, &config));
            }
        }
        self.settle();
        Ok(())
    }

    /// An impossible knob changes nothing.
    pub fn set_auto_play(&mut self, auto_play: AutoPlay) -> Result<(), Impossible> {
        auto_play.check()?;
        self.switch_auto_play(auto_play);
        Ok(())
    }

    fn switch_auto_play(&mut self, auto_play: AutoPlay) {
        if auto_play.is_idle() != self.state.auto_play.is_idle() {
            self.state.rally.volleys_in_mode = 0;
        }
        self.state.auto_play = auto_play;
    }

    /// Adds or removes the paddle on `side`. One that is already there stays where it stands.
    pub fn seat_paddle(&mut self, side: Side, is_present: bool) {
        let paddle = self.paddle(side).copied().unwrap_or(Paddle::new(side, &self.state.config));
        *self.state.paddles.seat(side) = is_present.then_some(paddle);
    }

    /// The new ball waits with the partner for its serve.
    pub fn add_ball(&mut self) -> Result<BallId, Refusal> {
        let state = &mut self.state;
        let id = BallId(state.balls_ever_added);
        let ball = Ball::new(
            id,
            state.serve_point(),
            Phase::Out(Out::WITH_PARTNER),
            state.config.serve_speed,
        );
        state.balls.try_push(ball).map_err(|_| Refusal::TooManyBalls)?;
        state.balls_ever_added = state.balls_ever_added.wrapping_add(1);
        self.settle();
        Ok(id)
    }

    pub fn remove_ball(&mut self, id: BallId) {
        self.state.balls.retain(|ball| ball.id != id);
        self.settle();
    }

    /// Puts a ball in play, locked at the length of `velocity`.
    pub fn launch(&mut self, id: BallId, position: DVec2, velocity: DVec2) -> Result<(), Refusal> {
        if !position.is_finite() {
            return Err(Refusal::Position(position));
        }
        let speed = velocity.length();
        if !(speed > 0.0 && speed <= FASTEST_LAUNCH) {
            return Err(Refusal::Velocity(velocity));
        }
        self.change_ball(id, |ball, config| {
            ball.leave_play(Phase::Straight);
            ball.jump_to(position);
            ball.speed = speed;
            ball.send(velocity / speed, config);
        });
        Ok(())
    }

    /// As `launch` from where the ball is, but a grab in flight goes on.
    pub fn redirect(&mut self, id: BallId, velocity: DVec2) -> Result<(), Refusal> {
        if let Some(before) = self.ball(id).copied().filter(|ball| ball.velocity != velocity) {
            self.launch(id, before.position, velocity)?;
            self.change_ball(id, |ball, _| ball.grab_ticks = before.grab_ticks);
        }
        Ok(())
    }

    /// Takes a ball out of the game, with no miss, until it is served, launched or grabbed.
    pub fn store(&mut self, id: BallId) {
        self.change_ball(id, |ball, config| {
            ball.leave_play(Phase::Stored);
            ball.velocity = DVec2::ZERO;
            ball.speed = config.serve_speed;
        });
    }

    /// Sends a stored ball to the partner, who serves it.
    pub fn serve(&mut self, id: BallId) {
        self.change_ball(id, |ball, _| {
            if ball.phase == Phase::Stored {
                ball.leave_play(Phase::Out(Out::returning(ball.position)));
            }
        });
    }

    fn change_ball(&mut self, id: BallId, change: impl FnOnce(&mut Ball, &Config)) {
        if let Some(ball) = self.state.balls.iter_mut().find(|ball| ball.id == id) {
            change(ball, &self.state.config);
            self.settle();
        }
    }

    /// After a change between ticks: puts waiting balls in their places and reports what changed.
    fn settle(&mut self) {
        let state = &mut self.state;
        let (serve_point, slots) = (state.serve_point(), state.balls.len());
        for (index, ball) in state.balls.iter_mut().enumerate() {
            match (ball.phase, state.config.rack) {
                (Phase::Stored, Some(rack)) => ball.jump_to(rack.slot(index, slots)),
                (Phase::Out(out), _) if out.is_with_partner() => ball.jump_to(serve_point),
                _ => {}
            }
            step::announce(ball, &state.config, &mut self.events);
        }
    }
}

impl State {
    fn serve_point(&self) -> DVec2 {
        let partner_y = self
            .paddles
            .get(Side::Partner)
            .map_or(Paddle::home_y(&self.config), |partner| partner.y);
        let y = partner_y.max(self.config.ceiling_y()).min(self.config.floor_y());
        DVec2::new(self.config.contact_x(), y)
    }
}
