//! One tick, in order: the hand, the paddles, balls that meet, then every ball.
//! A lone ball's path is inlined whole into its caller's loop, which saves a quarter of its instructions.

use std::collections::VecDeque;

use glam::DVec2;
use rand::Rng;
use rand_pcg::Pcg32;

use super::ball::{Phase, direction};
use super::fall::Out;
use super::flight::Air;
use super::{ArcRule, AutoPlay, Ball, Config, Court, Event, Hit, Input, Rally, Side};
use super::{MOST_BALLS, TICKS_BETWEEN_SERVES, bump, partner};
use crate::{TICK, TICKS_PER_SECOND};

impl Court {
    #[inline(always)]
    pub fn step(&mut self, input: Input, rule: &dyn ArcRule) {
        if input.takes_over && self.state.auto_play.chosen && !self.state.auto_play.standing_in {
            self.switch_auto_play(AutoPlay { chosen: false, ..self.state.auto_play });
            self.events.push_back(Event::TookOver);
        }
        if self.state.balls.len() == 1 && self.state.gesture.is_none() {
            self.step_lone_ball(input.axis, rule);
        } else {
            self.step_everything(input.axis, rule);
        }
        self.count_tick();
    }

    /// The usual tick. With the number of balls known, it compiles to no loops.
    #[inline(always)]
    fn step_lone_ball(&mut self, axis: f64, rule: &dyn ArcRule) {
        self.remember_positions();
        self.step_paddles(axis, rule);
        self.step_ball(0, TICK, rule);
    }

    #[inline(never)]
    fn step_everything(&mut self, axis: f64, rule: &dyn ArcRule) {
        self.remember_positions();
        if self.state.gesture.is_some() {
            self.step_gesture();
        }
        self.step_paddles(axis, rule);
        let mut seconds_left = [TICK; MOST_BALLS];
        self.step_meetings(&mut seconds_left, rule);
        for (index, &seconds) in seconds_left.iter().enumerate().take(self.state.balls.len()) {
            self.step_ball(index, seconds, rule);
        }
    }

    #[inline(always)]
    fn remember_positions(&mut self) {
        for ball in &mut self.state.balls {
            ball.previous_position = ball.position;
        }
    }

    #[inline(always)]
    fn step_paddles(&mut self, axis: f64, rule: &dyn ArcRule) {
        let state = &mut self.state;
        let config = &state.config;
        if let Some(paddle) = state.paddles.seat(Side::Player) {
            state.chase.steer(paddle, &state.auto_play, axis, &state.balls, config);
        }
        if let Some(paddle) = state.paddles.seat(Side::Partner) {
            partner::steer(paddle, &mut state.balls, &Air { config, rule }, &mut state.rng);
        }
    }

    fn step_meetings(&mut self, seconds_left: &mut [f64], rule: &dyn ArcRule) {
        for meeting in self.state.lineup.meetings(&self.state.balls, &self.state.config) {
            for index in meeting.pair {
                self.fly_ball(index, meeting.seconds, rule);
                seconds_left[index] -= meeting.seconds;
            }
            let config = &self.state.config;
            if let Ok([a, b]) = self.state.balls.get_disjoint_mut(meeting.pair)
                && !(a.has_missed(config) || b.has_missed(config))
                && bump::bump(a, b, config)
            {
                self.events.push_back(Event::Bumped(a.id, b.id));
            }
        }
    }

    #[inline(always)]
    fn fly_ball(&mut self, index: usize, seconds: f64, rule: &dyn ArcRule) {
        let state = &mut self.state;
        let ball = &mut state.balls[index];
        if ball.has_missed(&state.config) {
            return;
        }
        let id = ball.id;
        ball.fly(seconds, &Air { config: &state.config, rule }, &state.paddles, |side| {
            state.rally.volleys += 1;
            state.rally.volleys_in_mode += 1;
            let is_idle = state.auto_play.is_idle();
            self.events.push_back(Event::Hit(Hit { side, ball: id, is_idle, rally: state.rally }));
        });
    }

    #[inline(always)]
    fn step_ball(&mut self, index: usize, seconds: f64, rule: &dyn ArcRule) {
        let ball = &mut self.state.balls[index];
        ball.age_grab();
        match ball.phase {
            Phase::Straight | Phase::Arc(_) => {
                ball.ticks_since_paddle = ball.ticks_since_paddle.saturating_add(1);
                self.fly_ball(index, seconds, rule);
                if self.state.balls[index].has_missed(&self.state.config) {
                    self.miss(index);
                }
            }
            Phase::Out(out) => self.step_out_ball(index, out),
            Phase::Held | Phase::Stored => {}
        }
        announce(&mut self.state.balls[index], &self.state.config, &mut self.events);
    }

    #[cold]
    fn miss(&mut self, index: usize) {
        let state = &mut self.state;
        let ball = &mut state.balls[index];
        let end = state.config.venue_end_x();
        ball.position.x = ball.position.x.clamp(-end, end);
        ball.speed = state.config.serve_speed;
        ball.leave_play(Phase::Out(Out::MISSED));
        announce(ball, &state.config, &mut self.events);
        self.events.push_back(Event::Missed(ball.id));
        self.events.push_back(Event::RallyEnded { volleys: state.rally.volleys });
        self.restart_count();
    }

    /// Sets the count to zero with no miss.
    pub fn abandon_rally(&mut self) {
        self.events.push_back(Event::RallyAbandoned);
        self.restart_count();
    }

    fn restart_count(&mut self) {
        let state = &mut self.state;
        let has_grab = state.balls.iter().any(|ball| ball.phase == Phase::Held);
        state.rally = Rally { has_grab, ..Rally::default() };
    }

    fn step_out_ball(&mut self, index: usize, out: Out) {
        let state = &mut self.state;
        let serve_point = state.serve_point();
        let ball = &mut state.balls[index];
        ball.step_out(out, serve_point, &state.config);
        if out.is_with_partner() && (state.ticks_to_next_serve == 0 || out.is_overdue()) {
            state.ticks_to_next_serve = TICKS_BETWEEN_SERVES;
            ball.send(serve_direction(&state.config, &mut state.rng), &state.config);
            self.events.push_back(Event::Served(ball.id));
        }
    }

    #[inline]
    fn count_tick(&mut self) {
        let state = &mut self.state;
        state.ticks += 1;
        state.ticks_to_next_serve = state.ticks_to_next_serve.saturating_sub(1);
        if state.auto_play.is_idle() {
            state.idle_ticks_this_second += 1;
            if state.idle_ticks_this_second == TICKS_PER_SECOND {
                state.idle_ticks_this_second = 0;
                self.events.push_back(Event::IdleSecond);
            }
        }
    }
}

pub(super) fn serve_direction(config: &Config, rng: &mut Pcg32) -> DVec2 {
    direction(Side::Player.sign(), rng.random_range(-1.0..=1.0) * config.partner_return_angle)
}

/// Reports how a ball differs from when it was last reported.
#[inline]
pub(super) fn announce(ball: &mut Ball, config: &Config, events: &mut VecDeque<Event>) {
    let (state, is_at_max) = (ball.state(), ball.is_at_max_speed(config));
    if ball.announced_state != state {
        ball.announced_state = state;
        events.push_back(Event::StateChanged(ball.id, state));
    }
    if ball.announced_at_max != is_at_max {
        ball.announced_at_max = is_at_max;
        events.push_back(Event::AtMaxSpeedChanged(ball.id, is_at_max));
    }
}
