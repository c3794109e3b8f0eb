//! Turns the rules' events into signals.

use godot::prelude::*;
use idle_court_core::court::{Event, Side};

use super::Court;
use crate::find;
use crate::save::SaveManager;

/// A handler of the signal before may have freed any node.
fn alive<T: GodotClass>(node: &Option<Gd<T>>) -> Option<&Gd<T>> {
    node.as_ref().filter(|node| node.is_instance_valid())
}

impl Court {
    pub(super) fn send_signals(this: &Gd<Self>) {
        if this.is_instance_valid() {
            let was_sending = std::mem::replace(&mut this.clone().bind_mut().is_sending, true);
            Self::send_queued(this);
            if this.is_instance_valid() {
                this.clone().bind_mut().is_sending = was_sending;
            }
        }
    }

    /// Events are taken one at a time, so those that a handler causes keep their order.
    fn send_queued(this: &Gd<Self>) {
        let mut handle = this.clone();
        if std::mem::take(&mut handle.bind_mut().has_config_news) {
            this.signals().config_changed().emit();
        }
        while this.is_instance_valid() {
            let Some(event) = handle.bind_mut().rules.take_event() else {
                return Self::send_max_speed(this);
            };
            // Progress comes first, so that handlers see the new balance.
            let ledger = find::<SaveManager>(this.bind().ledger);
            if let Some(ledger) = ledger {
                SaveManager::record(&ledger, &event);
            }
            if this.is_instance_valid() {
                Self::send(this, event);
            }
        }
    }

    fn send_max_speed(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        let is_at_max =
            court.rules.balls().iter().any(|ball| ball.is_at_max_speed(court.rules.config()));
        let was_at_max = std::mem::replace(&mut court.announced_at_max, is_at_max);
        drop(court);
        if was_at_max != is_at_max {
            this.signals().at_max_speed_changed().emit(is_at_max);
        }
    }

    fn send(this: &Gd<Self>, event: Event) {
        let court = Some(this.clone());
        let ball = |id| this.bind().roster.ball(id);
        let paddle = |side| this.bind().roster.paddle(side);
        match event {
            Event::Hit(hit) => {
                let tick = this.bind().rules.ticks();
                let (paddle, ball) = (paddle(hit.side), ball(hit.ball));
                if let (Some(paddle), Some(ball)) = (alive(&paddle), alive(&ball)) {
                    paddle.signals().paddle_hit().emit(ball);
                }
                if let (Some(court), Some(paddle), Some(ball)) =
                    (alive(&court), alive(&paddle), alive(&ball))
                {
                    court.signals().paddle_hit().emit(paddle, ball);
                }
                if let Some(court) = alive(&court) {
                    // A handler that advanced the court has left this hit's count behind.
                    let (now, live) = (court.bind().rules.ticks(), court.bind().rules.rally());
                    let rally = if now == tick { hit.rally } else { live };
                    court.signals().volley_count_changed().emit(rally.volleys as i64);
                }
            }
            Event::Missed(id) => {
                let ball = ball(id);
                if let Some(ball) = &ball {
                    ball.signals().missed().emit();
                }
                if let (Some(court), Some(ball)) = (alive(&court), alive(&ball)) {
                    court.signals().ball_missed().emit(ball);
                }
            }
            Event::RallyEnded { volleys } => {
                if volleys > 0 {
                    this.signals().volley_count_changed().emit(0);
                }
                if let Some(court) = alive(&court) {
                    court.signals().rally_ended().emit(volleys as i64);
                }
            }
            Event::RallyAbandoned => this.signals().volley_count_changed().emit(0),
            Event::Served(id) => {
                if let Some(ball) = ball(id) {
                    this.signals().ball_served().emit(&ball);
                }
            }
            Event::Bumped(first, second) => {
                if let (Some(first), Some(second)) = (ball(first), ball(second)) {
                    this.signals().balls_bumped().emit(&first, &second);
                }
            }
            Event::StateChanged(id, state) => {
                let ball = ball(id);
                if let Some(ball) = &ball {
                    ball.signals().state_changed().emit(state as i64);
                }
                if let (Some(court), Some(ball)) = (alive(&court), alive(&ball)) {
                    court.signals().ball_state_changed().emit(ball, state as i64);
                }
            }
            Event::AtMaxSpeedChanged(id, is_at_max) => {
                if let Some(ball) = ball(id) {
                    ball.signals().at_max_speed_changed().emit(is_at_max);
                }
            }
            Event::TookOver => {
                if let Some(mut player) = paddle(Side::Player) {
                    player.bind_mut().set_is_idle(false);
                }
            }
            Event::IdleSecond => {}
        }
    }
}
