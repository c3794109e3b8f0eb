//! Turns the game's events into the signals of the Court and its children.

use godot::prelude::*;
use idle_court_core::court;
use idle_court_core::game::Event;

use super::Court;
use crate::engine::hold;
use crate::shared_game::{Notice, View};

impl View for Court {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::ReadScene => _ = Self::read_scene(this),
            Notice::UpdateScene => Self::update_scene(this, false),
            Notice::Event(Event::Court(event)) => Self::send(this, event),
            Notice::Event(Event::SeatsChanged) => Self::update_scene(this, false),
            Notice::Event(Event::MarkReached(marks)) => {
                this.signals().mark_reached().emit(i64::from(marks))
            }
            Notice::Event(Event::VolleysSet(count)) => {
                this.signals().volley_count_changed().emit(count as i64)
            }
            Notice::Event(Event::ModeChanged { paddle, is_idle }) => {
                let node = this.clone().bind_mut().scene.roster.forget_presses(paddle);
                emit_on(node, |paddle| paddle.signals().idle_mode_changed().emit(is_idle));
            }
            Notice::EventsSent => Self::send_max_speed(this),
            Notice::Event(_) | Notice::ProgressReplaced => {}
        }
    }
}

impl Court {
    pub(super) fn send_max_speed(this: &Gd<Self>) {
        let is_at_max = this.bind().game.read(|game| game.court().is_any_ball_at_max_speed());
        let was_at_max =
            std::mem::replace(&mut this.clone().bind_mut().playback.was_at_max_speed, is_at_max);
        if was_at_max != is_at_max {
            this.signals().at_max_speed_changed().emit(is_at_max);
        }
    }

    /// Nodes are looked up for each signal, because a handler of the one before may have freed them.
    fn send(this: &Gd<Self>, event: court::Event) {
        let ball_node = |id| this.bind().scene.roster.ball(id);
        let paddle_node = |id| this.bind().scene.roster.paddle(id);
        let target_node = |id| this.bind().scene.roster.target(id);
        match event {
            court::Event::Hit { paddle, ball, rally } => {
                let tick = this.bind().get_tick_count();
                if let Some(ball) = ball_node(ball) {
                    emit_on(paddle_node(paddle), |paddle| {
                        paddle.signals().paddle_hit().emit(&ball)
                    });
                }
                if let Some((paddle, ball)) = paddle_node(paddle).zip(ball_node(ball)) {
                    this.signals().paddle_hit().emit(&paddle, &ball);
                }
                // A handler that advanced the court has left this hit's count behind.
                let (now, live_count) =
                    (this.bind().get_tick_count(), this.bind().get_volley_count());
                this.signals().volley_count_changed().emit(if now == tick {
                    rally.volleys as i64
                } else {
                    live_count
                });
            }
            court::Event::TargetHit { target, ball } => {
                if let Some(ball) = ball_node(ball) {
                    emit_on(target_node(target), |target| target.signals().hit().emit(&ball));
                }
                if let Some((target, ball)) = target_node(target).zip(ball_node(ball)) {
                    this.signals().target_hit().emit(&target, &ball);
                }
                Self::announce_lit_targets(this);
            }
            court::Event::Slipped { paddle, ball, is_tired } => {
                if let Some(ball) = ball_node(ball) {
                    emit_on(paddle_node(paddle), |paddle| {
                        paddle.signals().slipped().emit(&ball, is_tired)
                    });
                }
            }
            court::Event::Missed(ball) => {
                emit_on(ball_node(ball), |ball| ball.signals().missed().emit());
                if let Some(ball) = ball_node(ball) {
                    this.signals().ball_missed().emit(&ball);
                }
            }
            court::Event::RallyEnded { volleys } => {
                if volleys > 0 {
                    this.signals().volley_count_changed().emit(0);
                }
                this.signals().rally_ended().emit(volleys as i64);
            }
            court::Event::Served(ball) => {
                if let Some(ball) = ball_node(ball) {
                    this.signals().ball_served().emit(&ball);
                }
            }
            court::Event::Bumped(first, second) => {
                if let Some((first, second)) = ball_node(first).zip(ball_node(second)) {
                    this.signals().balls_bumped().emit(&first, &second);
                }
            }
            court::Event::StateChanged { ball, to, .. } => {
                emit_on(ball_node(ball), |ball| ball.signals().state_changed().emit(to as i64));
                if let Some(ball) = ball_node(ball) {
                    this.signals().ball_state_changed().emit(&ball, to as i64);
                }
            }
            court::Event::AtMaxSpeedChanged(ball, is_at_max) => {
                emit_on(ball_node(ball), |ball| {
                    ball.signals().at_max_speed_changed().emit(is_at_max)
                });
            }
        }
    }
}

fn emit_on<T: GodotClass>(node: Option<Gd<T>>, emit: impl FnOnce(&Gd<T>)) {
    if let Some(node) = node {
        hold(&node, || emit(&node));
    }
}
