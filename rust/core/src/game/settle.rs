//! What follows from each thing that the court reports: pay, records, marks, friends' levels and pages.

use serde::{Deserialize, Serialize};

use super::{Event, Game, State};
use crate::TICKS_PER_SECOND;
use crate::court::{self, BallId, BallState, PaddleId, Rally, Sender, TargetId};
use crate::economy::Measure;

const MAX_STILL_TICKS: u32 = 30 * TICKS_PER_SECOND;

/// Friends, a large ball or a tall paddle can keep a rally going with nobody at the keys, and that
/// must not earn more than auto-play. So a paddle that stands still for long counts as left alone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stillness {
    /// From the first purchase on, in a shop that has friends.
    pub is_watched: bool,
    pub ticks: u32,
}

/// The part of the rally since the player last switched between manual and auto-play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub volleys: u64,
    pub is_idle: bool,
}

/// The friendship from hits and targets in the rally so far, and in the one before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct RallyPay {
    pub so_far: f64,
    pub last: f64,
}

impl Game {
    pub fn rally_pay(&self) -> RallyPay {
        self.state.rally_pay
    }

    /// It is empty once a ball has been grabbed, as the rally then sets no record.
    pub(crate) fn streak(&self) -> Streak {
        let volleys = if self.court().rally().has_grab { 0 } else { self.state.streak.volleys };
        Streak { volleys, ..self.state.streak }
    }

    /// What the marks reached now multiply a hit's pay by.
    pub fn mark_multiplier(&self) -> f64 {
        self.state.pay.mark_multiplier(self.court().rally().volleys)
    }

    /// Ends the rally with no miss, as a quit does. It counts for the records and the friends.
    pub fn finish_rally(&mut self) {
        let volleys = self.court().rally().volleys;
        if volleys > 0 {
            self.end_rally(volleys);
            self.abandon_rally();
        }
    }

    /// Pays for and records what the court reported, and passes it on.
    pub(super) fn settle_court_events(&mut self, is_idle: bool) {
        let mut has_rack_changed = false;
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
            self.add_to_tally(event);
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
                court::Event::StateChanged { from, to, .. }
                    if [from, to].contains(&BallState::Stored) =>
                {
                    has_rack_changed = true
                }
                _ => {}
            }
            self.events.push_back(Event::Court(event));
            self.events.extend(mark.map(Event::MarkReached));
        }
        if !self.court_events.is_empty() {
            self.earn_pages(Measure::moves_in_rally);
        }
        self.court_events.clear();
        if has_rack_changed {
            self.on_rack_changed();
        }
    }

    /// A friend in a row behind is never steered by hand, so always earns the idle share.
    fn pay_hit(&mut self, paddle: PaddleId, ball: BallId, volleys: u64, is_idle: bool) {
        let is_left_alone = !is_idle && self.is_left_alone();
        let sender = match self.court().paddle(paddle) {
            Some(paddle) if paddle.stance.row > 0 => Sender::BackRow,
            _ if !is_idle && !is_left_alone && self.is_player(paddle) => Sender::Hand,
            _ => Sender::Other,
        };
        self.state.court.set_sender(ball, sender);
        let kind = self.court().ball(ball).map(|ball| ball.kind).unwrap_or_default();
        let friendship = match sender {
            Sender::BackRow => self.state.pay.for_hit(&kind, volleys, true),
            _ if is_left_alone => self.state.pay.for_unattended_hit(&kind),
            _ => self.state.pay.for_hit(&kind, volleys, is_idle),
        };
        self.earn_in_rally(friendship, is_idle);
    }

    fn pay_target(&mut self, target: TargetId, ball: BallId, volleys: u64, is_idle: bool) {
        let pair = self.court().target(target).zip(self.court().ball(ball));
        if let Some((target, ball)) = pair.filter(|_| is_idle || !self.is_left_alone()) {
            let is_idle_share = is_idle || ball.sender == Sender::BackRow;
            let pay = self.state.pay.for_target(target, &ball.kind, volleys, is_idle_share);
            self.earn_in_rally(pay, is_idle);
        }
    }

    fn end_rally(&mut self, volleys: u64) {
        self.state.rally_pay = RallyPay { so_far: 0.0, last: self.state.rally_pay.so_far };
        self.state.progression.record_rally(volleys);
        self.credit_friends(volleys);
        self.earn_pages(|_| true);
        self.reset_streak();
        self.reset_tally();
    }

    fn earn_in_rally(&mut self, friendship: f64, is_idle: bool) {
        self.state.rally_pay.so_far += friendship;
        if is_idle {
            self.state.progression.idle_samples.court.add(friendship);
        }
        self.earn(friendship);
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

    fn is_left_alone(&self) -> bool {
        self.state.stillness.is_watched && self.state.stillness.ticks > MAX_STILL_TICKS
    }
}
