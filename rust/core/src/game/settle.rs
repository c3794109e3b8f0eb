//! Applies the court's events to the economy: pay, records, marks, friends' levels and pages.

use serde::{Deserialize, Serialize};

use super::{Event, Game, State};
use crate::TICKS_PER_SECOND;
use crate::court::{self, BallId, BallState, Paddle, PaddleId, Rally, Sender, TargetId, Touched};
use crate::economy::{Pay, Scope};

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

/// What the pay needs to know of a ball or a spark.
#[derive(Clone, Copy)]
struct Shot {
    worth: f64,
    sender: Sender,
}

impl Game {
    pub fn rally_pay(&self) -> RallyPay {
        self.state.rally_pay
    }

    /// Its volleys are 0 once a ball has been grabbed, as the rally then sets no record.
    pub(crate) fn streak(&self) -> Streak {
        let volleys = if self.court().rally().has_grab { 0 } else { self.state.streak.volleys };
        Streak { volleys, ..self.state.streak }
    }

    pub fn mark_multiplier(&self) -> f64 {
        self.state.pay.mark_multiplier(self.court().rally().volleys)
    }

    /// Ends the rally with no miss, as a quit does. It counts for the records and the friends.
    pub fn finish_rally(&mut self) {
        let volleys = self.court().rally().volleys;
        if volleys > 0 {
            self.end_rally(volleys);
            self.abandon_rally();
            self.seat_friends();
        }
    }

    /// Pays for and records each of `court_events`, and moves it to the game's event queue.
    pub(super) fn settle_court_events(&mut self, is_idle: bool) {
        let (mut has_rack_changed, mut has_rally_ended) = (false, false);
        // A miss later in the same tick has already reset the court's count, so recover it from the events.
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
            self.add_to_tally(event);
            match event {
                court::Event::Hit { paddle, ball, rally } => {
                    volleys = rally.volleys;
                    let sender = self.sender_for(paddle, is_idle);
                    self.state.court.set_sender(ball, sender);
                    self.pay_hit(self.shot_of(ball), volleys, is_idle);
                    self.record_hit(rally, is_idle);
                }
                court::Event::TargetHit { target, ball, link } => {
                    self.pay_target(target, link, self.shot_of(ball), volleys, is_idle)
                }
                court::Event::SparkHit { touched, worth, sender, .. } => match touched {
                    Touched::Paddle(_) => self.pay_hit(Shot { worth, sender }, volleys, is_idle),
                    Touched::Target { target, link } => {
                        self.pay_target(target, link, Shot { worth, sender }, volleys, is_idle)
                    }
                },
                court::Event::RallyEnded { volleys: length } => {
                    (volleys, has_rally_ended) = (0, true);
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
            if let court::Event::Hit { paddle, ball, rally } = event {
                self.report_hit(paddle, ball, rally.volleys);
            }
        }
        if !self.court_events.is_empty() {
            self.earn_pages(|scope| matches!(scope, Scope::Record | Scope::Rally));
            self.follow_wishes();
        }
        self.court_events.clear();
        if has_rack_changed {
            self.on_rack_changed();
        } else if has_rally_ended && self.catalog.is_some() {
            // A friend may have reached the level at which they learn their abilities.
            self.give_friend_abilities();
        }
    }

    /// Queues the events that come after a `Hit` event.
    fn report_hit(&mut self, paddle: PaddleId, ball: BallId, volleys: u64) {
        self.note_hit();
        if let Some(keeper) = self.keeper_saved(paddle, ball) {
            self.events.push_back(Event::BallSaved { paddle, keeper, ball });
        }
        if court::is_mark(volleys) {
            self.events.push_back(Event::MarkReached(court::marks_reached(volleys)));
        }
    }

    fn sender_for(&self, paddle: PaddleId, is_idle: bool) -> Sender {
        match self.court().paddle(paddle) {
            Some(paddle) if !is_idle && !self.is_unattended() && self.is_player(paddle.id) => {
                Sender::Hand
            }
            paddle => paddle.map_or(Sender::Other, Paddle::as_sender),
        }
    }

    fn shot_of(&self, ball: BallId) -> Shot {
        let ball = self.court().ball(ball).expect("no ball leaves the court during a tick");
        Shot { worth: ball.kind.worth, sender: ball.sender }
    }

    /// A back-row friend is never steered by the player, so their hits always pay the idle share.
    fn pay_hit(&mut self, Shot { worth, sender }: Shot, volleys: u64, is_idle: bool) {
        let friendship = match sender {
            Sender::BackRow => self.state.pay.for_hit(worth, volleys, true),
            _ if !is_idle && self.is_unattended() => self.state.pay.for_unattended_hit(worth),
            _ => self.state.pay.for_hit(worth, volleys, is_idle),
        };
        self.earn_in_rally(friendship, is_idle);
    }

    fn pay_target(&mut self, target: TargetId, link: u32, shot: Shot, volleys: u64, is_idle: bool) {
        if let Some(target) =
            self.court().target(target).filter(|_| is_idle || !self.is_unattended())
        {
            let (pay, is_idle_share) = (self.state.pay, is_idle || shot.sender == Sender::BackRow);
            let friendship = pay.for_target(target, shot.worth, volleys, is_idle_share);
            self.earn_in_rally(friendship * pay.for_link(link), is_idle);
        }
    }

    fn end_rally(&mut self, volleys: u64) {
        self.state.rally_pay = RallyPay { so_far: 0.0, last: self.state.rally_pay.so_far };
        self.state.progression.record_rally(volleys);
        self.credit_friends(volleys);
        self.earn_pages(|_| true);
        self.follow_wishes();
        self.reset_streak();
        self.reset_tally();
    }

    fn earn_in_rally(&mut self, friendship: f64, is_idle: bool) {
        self.state.rally_pay.so_far += friendship;
        self.add_pay_to_tally(friendship);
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

    /// The config's `unattended_seconds`, or 0 (off) if there is a shop and nothing is bought yet. So
    /// a new game's hits always pay in full.
    pub(super) fn unattended_seconds(&self, pay: &Pay) -> f64 {
        let is_new_game = self.catalog.is_some() && !self.progression().has_bought_anything();
        if is_new_game { 0.0 } else { pay.unattended_seconds }
    }

    /// Friends or a tall paddle can keep a manual rally going with no input. `unattended_seconds`
    /// stops that from earning more than auto-play.
    fn is_unattended(&self) -> bool {
        let limit = self.unattended_seconds(&self.state.pay) * f64::from(TICKS_PER_SECOND);
        limit > 0.0 && f64::from(self.state.inactive_ticks) > limit
    }
}
