//! Interprets mouse input as a click, a throw or a drop on the rack.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Court;
use super::ball::{BallId, Phase};

/// 250 ms.
const HOLD_TICKS: u32 = 15;
const DRAG_PIXELS: f64 = 6.0;
/// Extra reach around a ball, which is a small and moving target.
const REACH_PIXELS: f64 = 18.0;
/// A flick is the pointer's travel over the last tenth of a second.
const FLICK_TICKS: usize = 6;
const MIN_FLICK_PIXELS: f64 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Gesture {
    pub ball: BallId,
    pressed_at: DVec2,
    pointer: DVec2,
    /// The pointer at each recent tick, oldest first.
    trail: [DVec2; FLICK_TICKS],
    ticks: u32,
}

impl Gesture {
    pub fn is_valid(&self) -> bool {
        self.trail.iter().chain([&self.pressed_at, &self.pointer]).all(|point| point.is_finite())
    }
}

impl Court {
    /// Begins a grab on the nearest ball in reach that is not `hidden`. False if there is none.
    pub fn press(&mut self, at: DVec2, hidden: &[BallId]) -> bool {
        self.let_go();
        let shown = self.balls.iter().filter(|ball| !hidden.contains(&ball.id));
        let gaps = shown.map(|ball| (ball.id, ball.position.distance(at) - ball.radius));
        let nearest =
            gaps.filter(|&(_, gap)| gap <= REACH_PIXELS).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((ball, _)) = nearest else { return false };
        self.gesture =
            Some(Gesture { ball, pressed_at: at, pointer: at, trail: [at; FLICK_TICKS], ticks: 0 });
        self.begin_grab(ball);
        true
    }

    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn drag(&mut self, to: DVec2) {
        let Some(gesture) = self.gesture.as_mut().filter(|_| to.is_finite()) else { return };
        gesture.pointer = to;
        if to.distance(gesture.pressed_at) >= DRAG_PIXELS {
            let ball = gesture.ball;
            self.complete_grab(ball);
        }
        self.carry();
    }

    /// Handles the button's release. A click cancels the grab, and a held ball is thrown or racked.
    pub fn lift(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        let id = gesture.ball;
        self.cancel_grab(id);
        let is_held = self.ball(id).is_some_and(|ball| ball.phase == Phase::Held);
        let is_over_rack = self.config().rack.is_some_and(|rack| rack.contains(gesture.pointer));
        // The last ball in use cannot be racked, or play would stop until someone served it.
        let is_kept = self.balls_in_use() <= 1
            || (self.config.keeps_first_ball
                && self.balls.first().is_some_and(|first| first.id == id));
        if is_held && is_over_rack && !is_kept {
            self.store(id);
        } else {
            let flick = gesture.pointer - gesture.trail[0];
            let is_flick = flick.length() >= MIN_FLICK_PIXELS && !is_over_rack;
            self.release(id, if is_flick { flick } else { DVec2::ZERO });
        }
    }

    /// As `lift` with no flick. For a drag that is interrupted, such as by a loss of focus.
    pub fn let_go(&mut self) {
        if let Some(gesture) = &mut self.gesture {
            gesture.trail = [gesture.pointer; FLICK_TICKS];
            self.lift();
        }
    }

    pub(crate) fn step_gesture(&mut self) {
        let Some(gesture) = &mut self.gesture else { return };
        gesture.trail.rotate_left(1);
        gesture.trail[FLICK_TICKS - 1] = gesture.pointer;
        gesture.ticks = gesture.ticks.saturating_add(1);
        if gesture.ticks == HOLD_TICKS {
            let ball = gesture.ball;
            self.complete_grab(ball);
        }
        self.carry();
    }

    /// Keeps the held ball under the pointer, within the venue or the rack.
    fn carry(&mut self) {
        let Some(Gesture { ball: id, pointer, .. }) = self.gesture else { return };
        if let Some(ball) =
            self.balls.iter_mut().find(|ball| ball.id == id && ball.phase == Phase::Held)
        {
            let is_over_rack = self.config.rack.is_some_and(|rack| rack.contains(pointer));
            ball.jump_to(if is_over_rack {
                pointer
            } else {
                ball.within_venue(pointer, &self.config)
            });
        }
    }
}
