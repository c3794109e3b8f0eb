//! Balls in play meeting each other, on either side of the bound.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::MAX_BALLS;
use super::ball::Ball;
use super::config::Config;
use super::sweep;
use crate::TICK;

/// Two balls, by index, that touch `seconds` into the tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Meeting {
    pub pair: [usize; 2],
    pub seconds: f64,
}

/// Lists this tick's meetings, with no ball in more than one.
pub(crate) fn find_meetings(balls: &[Ball], meetings: &mut ArrayVec<Meeting, { MAX_BALLS / 2 }>) {
    // From left to right, so that each ball is tested only against the few within its reach.
    let mut order = ArrayVec::<_, MAX_BALLS>::new();
    order.extend(balls.iter().enumerate().filter(|(_, ball)| ball.is_in_play()));
    order.sort_unstable_by(|a, b| a.1.position.x.total_cmp(&b.1.position.x).then(a.0.cmp(&b.0)));
    let max_reach = order.iter().map(|(_, ball)| reach(ball)).fold(0.0, f64::max);
    for (place, &(left_index, left)) in order.iter().enumerate() {
        let is_free = |index| meetings.iter().all(|meeting| !meeting.pair.contains(&index));
        let first = order[place + 1..]
            .iter()
            .take_while(|(_, right)| right.position.x - left.position.x <= reach(left) + max_reach)
            .filter_map(|&(right_index, right)| {
                let seconds = seconds_to_touch(left, right)?;
                Some(Meeting { pair: [left_index, right_index], seconds })
            })
            .filter(|meeting| meeting.pair.into_iter().all(is_free))
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        meetings.extend(first);
    }
}

/// How far from its centre a ball can touch anything in one tick.
fn reach(ball: &Ball) -> f64 {
    ball.radius + ball.speed * TICK
}

fn seconds_to_touch(left: &Ball, right: &Ball) -> Option<f64> {
    let (apart, travel) = (right.position - left.position, (right.velocity - left.velocity) * TICK);
    let fraction = sweep::point_circle(apart, travel, left.radius + right.radius)?;
    (apart.dot(travel) < 0.0).then_some(fraction * TICK)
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
