//! Balls in play meeting each other, on either side of the bound.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::MAX_BALLS;
use super::ball::Ball;
use super::config::Config;
use super::sweep;
use crate::TICK;

/// Two balls, by index, that touch `seconds` into the tick. The left one is first.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Meeting {
    pub pair: [usize; 2],
    pub seconds: f64,
}

/// Lists this tick's meetings, with no ball in more than one.
pub(crate) fn find_meetings(balls: &[Ball], meetings: &mut ArrayVec<Meeting, { MAX_BALLS / 2 }>) {
    for (first, ball) in balls.iter().enumerate().filter(|(_, ball)| ball.is_in_play()) {
        for (second, other) in balls[..first].iter().enumerate() {
            if let Some(seconds) = seconds_to_touch(ball, other)
                && meetings.iter().flat_map(|each| each.pair).all(|at| at != first && at != second)
            {
                let is_left = ball.position.x < other.position.x;
                let pair = if is_left { [first, second] } else { [second, first] };
                meetings.push(Meeting { pair, seconds });
            }
        }
    }
}

/// `a` must be in play.
fn seconds_to_touch(a: &Ball, b: &Ball) -> Option<f64> {
    let (apart, radii) = (b.position - a.position, a.radius + b.radius);
    if apart.length_squared() > (radii + (a.speed + b.speed) * TICK).powi(2) {
        return None;
    }
    let travel = (b.velocity - a.velocity) * TICK;
    let fraction = sweep::point_circle(apart, travel, radii)?;
    (b.is_in_play() && apart.dot(travel) < 0.0).then_some(fraction * TICK)
}

/// An elastic collision of equal masses, then each ball's own speed again. False if they were parting.
pub(crate) fn bump(a: &mut Ball, b: &mut Ball, config: &Config) -> bool {
    let normal = (b.position - a.position).normalize_or(DVec2::X);
    let closing = (a.velocity - b.velocity).dot(normal);
    if closing <= 0.0 {
        return false;
    }
    let mut a_way = (a.velocity - normal * closing).normalize_or(-normal);
    let mut b_way = (b.velocity + normal * closing).normalize_or(normal);
    // Back at its own speed, a fast ball can catch the other again. It rebounds instead.
    if (a_way * a.speed - b_way * b.speed).dot(normal) > 0.0 {
        if a_way.dot(normal) > 0.0 {
            a_way = a_way.reflect(normal);
        } else {
            b_way = b_way.reflect(normal);
        }
    }
    a.send(a_way, config);
    b.send(b_way, config);
    true
}
