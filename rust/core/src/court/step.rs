//! The court's part of a tick. `begin_tick` comes before the paddles move, and `end_tick` after.

use glam::DVec2;
use rand::Rng;
use rand_pcg::Pcg32;

use super::ball::{Phase, direction};
use super::fall::Out;
use super::flight::{Contact, Surroundings};
use super::{ArcRule, Coasting, Config, Court, Event, MAX_BALLS, Side, bump};
use crate::TICK;

/// Long enough for the player to see each serve coming.
pub(super) const TICKS_BETWEEN_SERVES: u32 = 40;

impl Court {
    #[inline(always)]
    pub(crate) fn begin_tick(&mut self) {
        if self.gesture.is_some() {
            self.step_gesture();
        }
    }

    #[inline(always)]
    pub(crate) fn end_tick(
        &mut self,
        rule: &dyn ArcRule,
        coasting: &mut Coasting,
        events: &mut Vec<Event>,
    ) {
        coasting.stepped = 0;
        // A lone ball can bump nothing, so its tick compiles to no loops.
        if let [ball] = self.balls.as_mut_slice() {
            ball.previous_position = ball.position;
            self.coast_or_step(0, TICK, rule, coasting, events);
        } else {
            self.step_balls(rule, coasting, events);
        }
        self.ticks += 1;
        self.ticks_to_next_serve = self.ticks_to_next_serve.saturating_sub(1);
    }

    #[inline(always)]
    fn step_balls(&mut self, rule: &dyn ArcRule, coasting: &mut Coasting, events: &mut Vec<Event>) {
        if coasting.are_balls_apart(self) {
            for index in 0..self.balls.len() {
                self.balls[index].previous_position = self.balls[index].position;
                self.coast_or_step(index, TICK, rule, coasting, events);
            }
        } else {
            self.step_close_balls(rule, coasting, events);
        }
    }

    #[inline(always)]
    fn coast_or_step(
        &mut self,
        index: usize,
        seconds: f64,
        rule: &dyn ArcRule,
        coasting: &mut Coasting,
        events: &mut Vec<Event>,
    ) {
        if coasting.free_ticks[index] > 0 {
            coasting.free_ticks[index] -= 1;
            self.balls[index].coast();
        } else {
            coasting.free_ticks[index] = self.step_ball(index, seconds, rule, events);
            coasting.stepped |= 1 << index;
            // A miss may have slowed the others.
            if self.rally_start == self.ticks {
                coasting.look_again();
                coasting.stepped = u64::MAX >> (MAX_BALLS - self.balls.len());
            }
        }
    }

    /// Balls that meet fly to their meeting and bump. Then every ball flies the rest of the tick.
    #[inline(never)]
    fn step_close_balls(
        &mut self,
        rule: &dyn ArcRule,
        coasting: &mut Coasting,
        events: &mut Vec<Event>,
    ) {
        for ball in &mut self.balls {
            ball.previous_position = ball.position;
        }
        let mut seconds_left = [TICK; MAX_BALLS];
        for meeting in self.sweep_order.meetings(&self.balls) {
            for index in meeting.pair {
                self.fly_ball(index, meeting.seconds, rule, events);
                seconds_left[index] -= meeting.seconds;
                coasting.free_ticks[index] = 0;
            }
            let config = &self.config;
            if let Ok([a, b]) = self.balls.get_disjoint_mut(meeting.pair)
                && !(a.has_missed(config) || b.has_missed(config))
                && bump::bump(a, b, config)
            {
                events.push(Event::Bumped(a.id, b.id));
            }
        }
        for (index, &seconds) in seconds_left.iter().enumerate().take(self.balls.len()) {
            self.coast_or_step(index, seconds, rule, coasting, events);
        }
    }

    /// Returns its `free_ticks` from here on.
    #[inline(never)]
    fn step_ball(
        &mut self,
        index: usize,
        seconds: f64,
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) -> u8 {
        let ball = &mut self.balls[index];
        ball.age_grab();
        match ball.phase {
            Phase::Straight | Phase::Arc(_) => {
                ball.ticks_since_paddle = ball.ticks_since_paddle.saturating_add(1);
                self.fly_ball(index, seconds, rule, events);
                if self.balls[index].has_missed(&self.config) {
                    self.miss(index, events);
                }
            }
            Phase::Out(out) => self.step_out_ball(index, out, events),
            Phase::Held | Phase::Stored => {}
        }
        self.balls[index].report_changes(&self.config, events);
        self.free_ticks(&self.balls[index])
    }

    #[inline(always)]
    fn fly_ball(
        &mut self,
        index: usize,
        seconds: f64,
        rule: &dyn ArcRule,
        events: &mut Vec<Event>,
    ) {
        let Self { config, balls, paddles, targets, rally, .. } = self;
        let ball = &mut balls[index];
        if ball.has_missed(config) {
            return;
        }
        let is_clear = targets.are_clear_of(ball, seconds, config);
        if is_clear && ball.try_fly_freely(seconds, config, paddles) {
            return ball.forget_cleared_targets(&targets.list);
        }
        let (id, mut has_hit_lit) = (ball.id, false);
        let around = Surroundings {
            config,
            rule,
            paddles,
            targets: (!is_clear || ball.touching != 0).then_some(targets),
        };
        ball.fly(seconds, &around, &mut |contact| {
            events.push(match contact {
                Contact::Paddle(index) => {
                    rally.volleys += 1;
                    Event::Hit { paddle: paddles[index].id, ball: id, rally: *rally }
                }
                Contact::Target(index) => {
                    has_hit_lit |= targets.list[index].is_for_hand;
                    Event::TargetHit { target: targets.list[index].id, ball: id }
                }
            });
        });
        if has_hit_lit {
            targets.light_next();
        }
    }

    #[cold]
    fn miss(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = &mut self.balls[index];
        let end = self.config.venue_end_x(ball.radius);
        ball.position.x = ball.position.x.clamp(-end, end);
        ball.speed = ball.serve_speed(&self.config);
        ball.set_phase(Phase::Out(Out::MISSED));
        ball.report_changes(&self.config, events);
        events.extend([Event::Missed(ball.id), Event::RallyEnded { volleys: self.rally.volleys }]);
        if self.has_back_rows() {
            self.slow_balls(events);
        }
        self.reset_rally();
    }

    /// Among friends, every ball loses its speed with the count, so that each climb starts gently.
    fn slow_balls(&mut self, events: &mut Vec<Event>) {
        for ball in self.balls.iter_mut().filter(|ball| ball.is_in_play()) {
            let way = ball.velocity / ball.speed;
            ball.speed = ball.speed.min(ball.serve_speed(&self.config));
            ball.set_course(way, &self.config);
            ball.report_changes(&self.config, events);
        }
    }

    fn step_out_ball(&mut self, index: usize, out: Out, events: &mut Vec<Event>) {
        let serve_point = self.serve_point(self.balls[index].radius);
        let ball = &mut self.balls[index];
        ball.step_out(out, serve_point, &self.config);
        if out.is_with_partner() && (self.ticks_to_next_serve == 0 || out.is_overdue()) {
            self.ticks_to_next_serve = TICKS_BETWEEN_SERVES;
            ball.send(serve_direction(&self.config, &mut self.rng), &self.config);
            events.push(Event::Served(ball.id));
        }
    }
}

pub(super) fn serve_direction(config: &Config, rng: &mut Pcg32) -> DVec2 {
    direction(Side::Player.sign(), rng.random_range(-1.0..=1.0) * config.partner_return_angle)
}
