//! The partner's AI. It predicts where a ball will arrive, picks a return, and sometimes misjudges.

use arrayvec::ArrayVec;
use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::profile::{AiProfile, Reading};
use crate::court::{Ball, BallId, Court, Event, MAX_BALLS, Paddle};

/// The share of `half_span` that it aims within. The rest absorbs prediction error.
const SAFE_OFFSET: f64 = 0.85;
/// A misjudged ball passes this many half-spans from the centre, so the miss looks like an attempt.
const MISJUDGED_OFFSET: f64 = 1.6;
/// The share of its top speed at which the paddle returns to `home_y` between balls.
const STROLL: f64 = 0.3;

/// Gives the y at which a ball will reach a paddle.
pub(crate) type Predict<'a> = &'a dyn Fn(&Court, &Ball, &Paddle) -> f64;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Anticipation {
    aims: ArrayVec<Aim, MAX_BALLS>,
}

/// Where the paddle plans to be for one ball.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Aim {
    ball: BallId,
    /// Chosen once per approach, so that changing the ball's path cannot undo a misjudgement.
    shot: Shot,
    approach: u32,
    /// Recomputed whenever the ball's `course` changes.
    y: f64,
    course: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Shot {
    Misjudged,
    /// Misjudged because of a friend's flaw or tiredness.
    Slipped {
        is_tired: bool,
    },
    /// In half-spans from the paddle's centre.
    Offset(f64),
}

/// A paddle and the ball that it follows, by their indices on the court.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub paddle: usize,
    pub ball: usize,
}

impl Anticipation {
    /// Returns the y to move toward for an incoming ball, and the share of top speed to use.
    pub fn meet(
        &mut self,
        court: &mut Court,
        pair: Pair,
        profile: Option<&AiProfile>,
        predict: Predict,
        events: &mut Vec<Event>,
    ) -> (f64, f64) {
        let ball = &court.balls[pair.ball];
        let aim = match self.aims.iter().find(|aim| aim.ball == ball.id) {
            Some(aim) if aim.course == ball.course => *aim,
            _ => self.take_aim(court, pair, profile, predict, events),
        };
        match (aim.shot, profile) {
            (Shot::Slipped { .. }, Some(profile)) => (aim.y, profile.slip_speed),
            _ => (aim.y, 1.0),
        }
    }

    /// As `meet`, with no ball coming.
    pub fn wait(home_y: f64) -> (f64, f64) {
        (home_y, STROLL)
    }

    #[cold]
    fn take_aim(
        &mut self,
        court: &mut Court,
        pair: Pair,
        profile: Option<&AiProfile>,
        predict: Predict,
        events: &mut Vec<Event>,
    ) -> Aim {
        let (volleys, rally_seconds) = (court.rally().volleys, court.rally_seconds());
        let arrival_y = predict(court, &court.balls[pair.ball], &court.paddles[pair.paddle]);
        let Court { config, balls, paddles, rng, .. } = court;
        let (paddle, ball): (_, &Ball) = (&paddles[pair.paddle], &balls[pair.ball]);
        let earlier = self.aims.iter().find(|aim| aim.ball == ball.id);
        let shot = match earlier.filter(|aim| aim.approach == ball.approach) {
            Some(aim) => aim.shot,
            None => {
                let reading = Reading { ball, arrival_y, paddle_y: paddle.y, volleys, config };
                let shot = draw_shot(profile, &reading, rally_seconds, rng);
                if let Shot::Slipped { is_tired } = shot {
                    events.push(Event::Slipped { paddle: paddle.id, ball: ball.id, is_tired });
                }
                shot
            }
        };
        let offset = match shot {
            // A slanting ball crosses the paddle's rounded end on a longer line, so leave more room.
            Shot::Offset(offset) => offset * (ball.velocity.x.abs() / ball.speed).max(0.5),
            // Toward the middle, where the floor and the ceiling cannot push it into the ball's way.
            _ => MISJUDGED_OFFSET.copysign(config.ceiling_y() / 2.0 - arrival_y),
        };
        let y = arrival_y + offset * paddle.half_span(ball);
        let aim = Aim { ball: ball.id, shot, approach: ball.approach, y, course: ball.course };
        self.forget(ball.id);
        // There is room for one aim per ball, unless a forged snapshot filled the list.
        _ = self.aims.try_push(aim);
        aim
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

fn draw_shot(
    profile: Option<&AiProfile>,
    reading: &Reading,
    rally_seconds: f64,
    rng: &mut Pcg32,
) -> Shot {
    if rng.random_bool(reading.config.partner_miss_chance) {
        return Shot::Misjudged;
    }
    let offset = rng.random_range(-SAFE_OFFSET..=SAFE_OFFSET);
    let Some(profile) = profile else { return Shot::Offset(offset) };
    if profile.flaw.is_tested_by(reading) && rng.random_bool(profile.flaw_chance) {
        Shot::Slipped { is_tired: false }
    } else if rng.random_bool(profile.tired_chance(rally_seconds)) {
        Shot::Slipped { is_tired: true }
    } else {
        let liked = profile.loft * SAFE_OFFSET + profile.spread * offset;
        Shot::Offset(liked.clamp(-SAFE_OFFSET, SAFE_OFFSET))
    }
}
