//! A tick, from a key to a friendship: takeover, paddles, balls, then pay.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Event, Game, State};
use crate::control::{Input, Steering};
use crate::court::{self, ArcRule, BallId, BallState, PaddleId, Rally, Sender, Side, TargetId};
use crate::economy::{MAX_SAMPLE, SAMPLED_MINUTES};
use crate::tunable::check_range;
use crate::{InvalidValue, TICKS_PER_SECOND};

/// The part of the rally since the player last switched between manual and auto-play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Streak {
    volleys: u64,
    is_idle: bool,
}

/// The friendship from hits and targets in the rally so far, and in the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct RallyPay {
    pub so_far: f64,
    pub last: f64,
}

/// The time behind the idle rate that has not yet reached its samples.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sampling {
    ticks: u32,
    /// With no court, time is held back until the host awards idle income. Otherwise a title
    /// screen would wear the saved rate down to nothing.
    has_host_income: bool,
}

impl Game {
    /// Plays until a tick brings an event, up to `max_ticks`, and returns the ticks played.
    /// `inputs` go with the paddles in order. `rule` replaces the config's built-in arc rule.
    pub fn play(&mut self, max_ticks: u64, inputs: &[Input], rule: Option<&dyn ArcRule>) -> u64 {
        if max_ticks > 0 {
            self.take_over(inputs);
        }
        let physics = self.court().config().physics;
        let (rule, is_idle) = (rule.unwrap_or(&physics), self.is_idle());
        let mut ticks = 0;
        while ticks < max_ticks {
            self.tick(inputs, rule, is_idle);
            ticks += 1;
            if self.has_events() {
                break;
            }
        }
        ticks
    }

    /// As `play`, for ticks of auto-play that a stall put off. The chase plays them even if the
    /// player has since taken the paddle back, as nobody could steer it through them.
    pub fn catch_up(&mut self, max_ticks: u64, rule: Option<&dyn ArcRule>) -> u64 {
        let player = self.player_index();
        let mut stood_in = [false; court::MAX_PADDLES];
        for (index, control) in self.state.controls.iter_mut().enumerate() {
            let has_keys = control.steering.reads_keys(self.state.court.paddles()[index].side);
            stood_in[index] = control.steering.standing_in;
            control.steering.standing_in |= has_keys || player == Some(index);
        }
        let ticks = self.play(max_ticks, &[], rule);
        for (control, stood_in) in self.state.controls.iter_mut().zip(stood_in) {
            control.steering.standing_in = stood_in;
        }
        ticks
    }

    /// A host's own reward. Idle income counts toward the idle rate while that is being sampled.
    pub fn award(&mut self, amount: f64, is_idle_income: bool) -> Result<(), InvalidValue> {
        check_range("amount", amount, 0.0, MAX_SAMPLE)?;
        let is_first = is_idle_income && !self.has_court && !self.state.sampling.has_host_income;
        if is_first {
            self.state.sampling.has_host_income = true;
            self.sample_whole_seconds();
        }
        self.earn(amount, is_idle_income && self.is_idle());
        Ok(())
    }

    /// Whether nobody is steering the player's paddle, or there is no court to steer on.
    /// Hits then pay the idle share, and the idle rate is sampled.
    pub fn is_idle(&self) -> bool {
        self.court()
            .first_paddle(Side::Player)
            .map_or(!self.has_court, |player| self.is_paddle_idle(player.id))
    }

    pub fn rally_pay(&self) -> RallyPay {
        self.state.rally_pay
    }

    /// What the marks reached now multiply a hit's pay by.
    pub fn mark_multiplier(&self) -> f64 {
        self.state.pay.mark_multiplier(self.court().rally().volleys)
    }

    /// A fresh press ends auto-play before the tick, so the paddle answers in that same tick.
    fn take_over(&mut self, inputs: &[Input]) {
        for index in (0..inputs.len()).filter(|&index| inputs[index].takes_over) {
            let Some(setup) = self.paddle_setups().nth(index) else { return };
            if setup.reads_keys() && setup.steering.auto_play_chosen && !setup.steering.standing_in
            {
                self.change_steering(index, Steering { auto_play_chosen: false, ..setup.steering });
            }
        }
    }

    #[inline(always)]
    fn tick(&mut self, inputs: &[Input], rule: &dyn ArcRule, is_idle: bool) {
        let (State { court, controls, .. }, events) = (&mut self.state, &mut self.court_events);
        court.begin_tick();
        let keys = |index: usize| inputs.get(index).map_or(0.0, |input| input.axis);
        // The usual two are written out, so that each gets its own branch prediction.
        if let [first, second] = controls.as_mut_slice() {
            first.steer(court, 0, keys(0), rule, events);
            second.steer(court, 1, keys(1), rule, events);
        } else {
            for (index, control) in controls.iter_mut().enumerate() {
                control.steer(court, index, keys(index), rule, events);
            }
        }
        court.end_tick(rule, events);
        if !self.court_events.is_empty() {
            self.settle_court_events(is_idle);
        }
        if is_idle {
            self.state.sampling.ticks += 1;
            if self.state.sampling.ticks >= TICKS_PER_SECOND {
                self.sample_whole_seconds();
            }
        }
    }

    /// Pays for and records what the court reported, and passes it on.
    #[inline(never)]
    pub(super) fn settle_court_events(&mut self, is_idle: bool) {
        let mut racked = ArrayVec::<BallId, { court::MAX_BALLS }>::new();
        // A miss later in the same tick has already put the court's own count back to zero.
        let mut volleys = self
            .court_events
            .iter()
            .find_map(|event| match *event {
                court::Event::Hit { rally, .. } => Some(rally.volleys - 1),
                court::Event::RallyEnded { volleys } => Some(volleys),
                _ => None,
            })
            .unwrap_or(self.court().rally().volleys);
        for index in 0..self.court_events.len() {
            let event = self.court_events[index];
            let mut mark = None;
            match event {
                court::Event::Hit { paddle, ball, rally } => {
                    volleys = rally.volleys;
                    self.pay_hit(paddle, ball, volleys, is_idle);
                    self.record_hit(rally, is_idle);
                    mark = Some(court::marks_reached(volleys))
                        .filter(|&number| court::mark(number) == volleys);
                }
                court::Event::TargetHit { target, ball } => {
                    self.pay_target(target, ball, volleys, is_idle)
                }
                court::Event::RallyEnded { volleys: length } => {
                    volleys = 0;
                    self.end_rally(length);
                }
                court::Event::StateChanged { ball, from, to }
                    if [from, to].contains(&BallState::Stored) =>
                {
                    _ = racked.try_push(ball)
                }
                _ => {}
            }
            self.events.push_back(Event::Court(event));
            self.events.extend(mark.map(Event::MarkReached));
        }
        self.court_events.clear();
        if !racked.is_empty() {
            self.on_rack_changed(&racked);
        }
    }

    /// A friend in a row behind is never steered by hand, so always earns the idle share.
    fn pay_hit(&mut self, paddle: PaddleId, ball: BallId, volleys: u64, is_idle: bool) {
        let sender = match self.court().paddle(paddle) {
            Some(paddle) if paddle.stance.row > 0 => Sender::BackRow,
            _ if !is_idle && self.is_player(paddle) => Sender::Hand,
            _ => Sender::Other,
        };
        self.state.court.set_sender(ball, sender);
        let kind = self.court().ball(ball).map(|ball| ball.kind).unwrap_or_default();
        let pay = self.state.pay.for_hit(&kind, volleys, is_idle || sender == Sender::BackRow);
        self.earn_in_rally(pay, is_idle);
    }

    fn pay_target(&mut self, target: TargetId, ball: BallId, volleys: u64, is_idle: bool) {
        if let Some((target, ball)) = self.court().target(target).zip(self.court().ball(ball)) {
            let is_idle_share = is_idle || ball.sender == Sender::BackRow;
            let pay = self.state.pay.for_target(target, &ball.kind, volleys, is_idle_share);
            self.earn_in_rally(pay, is_idle);
        }
    }

    fn end_rally(&mut self, volleys: u64) {
        self.state.rally_pay = RallyPay { so_far: 0.0, last: self.state.rally_pay.so_far };
        self.state.progression.record_rally(volleys);
        self.credit_friends(volleys);
        self.reset_streak();
    }

    fn earn_in_rally(&mut self, friendship: f64, is_idle: bool) {
        self.state.rally_pay.so_far += friendship;
        self.earn(friendship, is_idle);
    }

    fn earn(&mut self, friendship: f64, counts_toward_idle_rate: bool) {
        let progression = &mut self.state.progression;
        let balance = progression.soul_balance;
        progression.earn(friendship);
        if counts_toward_idle_rate {
            progression.idle_samples.add_income(friendship);
        }
        if progression.soul_balance != balance {
            self.events.push_back(Event::BalanceChanged(progression.soul_balance));
        }
    }

    fn record_hit(&mut self, rally: Rally, is_idle: bool) {
        let State { streak, progression, .. } = &mut self.state;
        let before = if streak.is_idle == is_idle { streak.volleys } else { 0 };
        *streak = Streak { volleys: before.saturating_add(1), is_idle };
        if progression.record_hit(rally, streak.volleys, is_idle) {
            self.events.push_back(Event::RecordSet(progression.best_volley));
        }
    }

    pub(super) fn reset_streak(&mut self) {
        self.state.streak = Streak::default();
    }

    #[inline(never)]
    fn sample_whole_seconds(&mut self) {
        let State { sampling, progression, measures, .. } = &mut self.state;
        if self.has_court || sampling.has_host_income {
            for _ in 0..sampling.ticks / TICKS_PER_SECOND {
                progression.record_idle_second(measures.idle_rate_minutes);
            }
            sampling.ticks %= TICKS_PER_SECOND;
        } else {
            sampling.ticks = sampling.ticks.min(Sampling::MAX_TICKS);
        }
    }
}

impl Sampling {
    /// Older time would not be in the rate anyway.
    const MAX_TICKS: u32 = SAMPLED_MINUTES as u32 * 60 * TICKS_PER_SECOND;

    pub fn is_valid(&self) -> bool {
        self.ticks <= Self::MAX_TICKS
    }
}
