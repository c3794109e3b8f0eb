//! Balls in play meeting each other, on either side of the bound.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::MAX_BALLS;
use super::ball::Ball;
use super::clamp::clamp;
use super::config::Config;
use super::sweep;
use crate::TICK;

/// Two balls, by index, that touch `seconds` into the tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Meeting {
    pub pair: [usize; 2],
    pub seconds: f64,
}

/// Ball indices from left to right, ties by index. They barely change between ticks, so sorting is
/// nearly free. The last order changes no result, so it is no part of a court's state.
#[derive(Debug, Clone, Default)]
pub(crate) struct SweepOrder(ArrayVec<u8, MAX_BALLS>);

impl PartialEq for SweepOrder {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl SweepOrder {
    /// This tick's meetings, with no ball in more than one.
    pub fn meetings(&mut self, balls: &[Ball]) -> ArrayVec<Meeting, { MAX_BALLS / 2 }> {
        self.sort(balls);
        let (max_radius, max_speed) = balls.iter().fold((0.0, 0.0), |(radius, speed), ball| {
            (clamp(ball.radius, radius, f64::MAX), clamp(ball.speed, speed, f64::MAX))
        });
        let mut meetings = ArrayVec::new();
        let mut taken = [false; MAX_BALLS];
        for (place, left_index) in self.0.iter().map(|&index| usize::from(index)).enumerate() {
            let left = &balls[left_index];
            if taken[left_index] || !left.is_in_play() {
                continue;
            }
            let reach = left.radius + max_radius + (left.speed + max_speed) * TICK;
            let mut first: Option<Meeting> = None;
            for right_index in self.0[place + 1..].iter().map(|&index| usize::from(index)) {
                let right = &balls[right_index];
                let apart = right.position - left.position;
                if apart.x > reach {
                    break;
                }
                if apart.y.abs() > reach || taken[right_index] || !right.is_in_play() {
                    continue;
                }
                let travel = (right.velocity - left.velocity) * TICK;
                if apart.dot(travel) < 0.0
                    && let Some(fraction) =
                        sweep::point_circle(apart, travel, left.radius + right.radius)
                    && first.is_none_or(|first| fraction * TICK < first.seconds)
                {
                    first =
                        Some(Meeting { pair: [left_index, right_index], seconds: fraction * TICK });
                }
            }
            if let Some(meeting) = first {
                taken[meeting.pair[1]] = true;
                meetings.push(meeting);
            }
        }
        meetings
    }

    fn sort(&mut self, balls: &[Ball]) {
        if self.0.len() != balls.len() {
            self.0 = (0..balls.len() as u8).collect();
        }
        let order = self.0.as_mut_slice();
        let x = |index: u8| (balls[usize::from(index)].position.x, index);
        for mut place in 1..order.len() {
            while place > 0 && x(order[place]) < x(order[place - 1]) {
                order.swap(place, place - 1);
                place -= 1;
            }
        }
    }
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
