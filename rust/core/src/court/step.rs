//! The court's part of a tick: the balls fly, bump, hit, miss and are served.

use arrayvec::ArrayVec;
use glam::DVec2;
use rand::Rng;
use rand_pcg::Pcg32;

use super::ball::{Phase, direction};
use super::bump::{self, Meeting};
use super::fall::Out;
use super::flight::{Contact, MAX_LEGS, Surroundings};
use super::{ArcRule, Config, Court, Cue, Event, Side};
use crate::TICK;

/// Long enough for the player to see each serve coming.
pub(super) const TICKS_BETWEEN_SERVES: u32 = 40;

/// What a tick needs from outside the court.
pub(crate) struct Step<'a> {
    pub rule: &'a dyn ArcRule,
    pub events: &'a mut Vec<Event>,
    /// Gets the court, a ball's index and what has just happened to that ball. It may steer any ball.
    pub on_cue: &'a mut dyn FnMut(&mut Court, usize, Cue),
}

impl Court {
    /// Moves every ball and spark by one tick. The paddles have already moved.
    pub(crate) fn step(&mut self, step: &mut Step) {
        for ball in &mut self.balls {
            ball.previous_position = ball.position;
        }
        if !self.sparks.is_empty() {
            self.step_sparks(step.rule, step.events);
        }
        // Balls that meet fly to their meeting and bounce. Then every ball flies the rest of the tick.
        let mut meetings = ArrayVec::new();
        bump::find_meetings(&self.balls, &mut meetings);
        for meeting in &meetings {
            self.bump_balls(meeting, step);
        }
        for index in 0..self.balls.len() {
            let meeting = meetings.iter().find(|meeting| meeting.pair.contains(&index));
            self.step_ball(index, TICK - meeting.map_or(0.0, |meeting| meeting.seconds), step);
        }
        self.ticks += 1;
        self.ticks_to_next_serve = self.ticks_to_next_serve.saturating_sub(1);
    }

    fn bump_balls(&mut self, meeting: &Meeting, step: &mut Step) {
        for index in meeting.pair {
            self.fly_ball(index, meeting.seconds, step);
        }
        let config = &self.config;
        if let Ok([a, b]) = self.balls.get_disjoint_mut(meeting.pair)
            && !(a.has_missed(config) || b.has_missed(config))
            && bump::bump(a, b, config)
        {
            step.events.push(Event::Bumped(a.id, b.id));
        }
    }

    fn step_ball(&mut self, index: usize, seconds: f64, step: &mut Step) {
        let ball = &mut self.balls[index];
        ball.age_grab();
        match ball.phase {
            Phase::Straight | Phase::Arc(_) => {
                ball.ticks_since_paddle = ball.ticks_since_paddle.saturating_add(1);
                self.fly_ball(index, seconds, step);
                if self.balls[index].has_missed(&self.config) {
                    self.miss(index, step.events);
                    (step.on_cue)(self, index, Cue::Miss);
                }
            }
            Phase::Out(out) => self.step_out_ball(index, out, step.events),
            Phase::Held | Phase::Stored => {}
        }
        self.balls[index].report_changes(&self.config, step.events);
    }

    #[inline(always)]
    fn fly_ball(&mut self, index: usize, mut seconds: f64, step: &mut Step) {
        if self.balls[index].has_missed(&self.config) {
            return;
        }
        for _ in 0..MAX_LEGS {
            let around = Surroundings::new(&self.config, step.rule, &self.paddles, &self.targets);
            let Some(contact) = self.balls[index].fly(&mut seconds, &around) else { return };
            let cue = self.count_contact(index, contact, step.events);
            (step.on_cue)(self, index, cue);
        }
    }

    fn count_contact(&mut self, index: usize, contact: Contact, events: &mut Vec<Event>) -> Cue {
        let ball = &mut self.balls[index];
        match contact {
            Contact::Paddle(paddle) => {
                let paddle = self.paddles[paddle].id;
                self.rally.volleys += 1;
                events.push(Event::Hit { paddle, ball: ball.id, rally: self.rally });
                Cue::Hit(paddle)
            }
            Contact::Target(place) => {
                let (target, link) = (self.targets.list[place], ball.add_to_chain(place));
                events.push(Event::TargetHit { target: target.id, ball: ball.id, link });
                if target.is_for_hand {
                    self.targets.light_next();
                }
                Cue::Target(target.id)
            }
            Contact::LastChance => Cue::LastChance,
        }
    }

    fn miss(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = &mut self.balls[index];
        let end = self.config.venue_end_x(ball.radius);
        ball.position.x = ball.position.x.clamp(-end, end);
        ball.speed = ball.serve_speed(&self.config);
        ball.set_phase(Phase::Out(Out::MISSED));
        ball.report_changes(&self.config, events);
        events.extend([Event::Missed(ball.id), Event::RallyEnded { volleys: self.rally.volleys }]);
        if self.config.miss_slows_all_balls {
            self.slow_balls(events);
        }
        self.reset_rally();
    }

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
