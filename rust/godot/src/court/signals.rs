//! Turns the game's events into the signals of the Court and its children.

use godot::prelude::*;
use idle_court_core::court;
use idle_court_core::game::Event;

use super::Court;
use crate::shared_game::{Notice, View};
use crate::signal::emit;

impl View for Court {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::ReadScene => _ = Self::read_scene(this),
            Notice::UpdateScene => Self::update_scene(this, false),
            Notice::Event(Event::Court(event)) => Self::send(this, event),
            Notice::Event(Event::SeatsChanged) => Self::update_scene(this, false),
            Notice::Event(Event::MarkReached(marks)) => emit(this, "mark_reached", vslice![marks]),
            Notice::Event(Event::VolleysSet(count)) => {
                emit(this, "volley_count_changed", vslice![count as i64])
            }
            Notice::Event(Event::ModeChanged { paddle, is_idle }) => {
                let node = this.clone().bind_mut().scene.roster.forget_presses(paddle);
                emit_on(node, "idle_mode_changed", vslice![is_idle]);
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
            emit(this, "at_max_speed_changed", vslice![is_at_max]);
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
                    emit_on(paddle_node(paddle), "paddle_hit", vslice![ball]);
                }
                if let Some((paddle, ball)) = paddle_node(paddle).zip(ball_node(ball)) {
                    emit(this, "paddle_hit", vslice![paddle, ball]);
                }
                // A handler that advanced the court has left this hit's count behind.
                let (now, live_count) =
                    (this.bind().get_tick_count(), this.bind().get_volley_count());
                let count = if now == tick { rally.volleys as i64 } else { live_count };
                emit(this, "volley_count_changed", vslice![count]);
            }
            court::Event::TargetHit { target, ball } => {
                if let Some(ball) = ball_node(ball) {
                    emit_on(target_node(target), "hit", vslice![ball]);
                }
                if let Some((target, ball)) = target_node(target).zip(ball_node(ball)) {
                    emit(this, "target_hit", vslice![target, ball]);
                }
                Self::announce_lit_targets(this);
            }
            court::Event::Slipped { paddle, ball, is_tired } => {
                if let Some(ball) = ball_node(ball) {
                    emit_on(paddle_node(paddle), "slipped", vslice![ball, is_tired]);
                }
            }
            court::Event::Missed(ball) => {
                emit_on(ball_node(ball), "missed", &[]);
                if let Some(ball) = ball_node(ball) {
                    emit(this, "ball_missed", vslice![ball]);
                }
            }
            court::Event::RallyEnded { volleys } => {
                if volleys > 0 {
                    emit(this, "volley_count_changed", vslice![0]);
                }
                emit(this, "rally_ended", vslice![volleys as i64]);
            }
            court::Event::Served(ball) => {
                if let Some(ball) = ball_node(ball) {
                    emit(this, "ball_served", vslice![ball]);
                }
            }
            court::Event::Bumped(first, second) => {
                if let Some((first, second)) = ball_node(first).zip(ball_node(second)) {
                    emit(this, "balls_bumped", vslice![first, second]);
                }
            }
            court::Event::StateChanged { ball, to, .. } => {
                emit_on(ball_node(ball), "state_changed", vslice![to as i64]);
                if let Some(ball) = ball_node(ball) {
                    emit(this, "ball_state_changed", vslice![ball, to as i64]);
                }
            }
            court::Event::AtMaxSpeedChanged(ball, is_at_max) => {
                emit_on(ball_node(ball), "at_max_speed_changed", vslice![is_at_max]);
            }
        }
    }
}

fn emit_on<T: Inherits<Node>>(node: Option<Gd<T>>, signal: &'static str, arguments: &[Variant]) {
    if let Some(node) = node {
        emit(&node, signal, arguments);
    }
}
