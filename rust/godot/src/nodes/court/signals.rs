//! Turns the game's events into the signals of the Court and its children.

use godot::prelude::*;
use idle_court_core::court::{self, BallId, PaddleId, TargetId, Touched};
use idle_court_core::game::{Event, Game, Holder, Run};

use super::Court;
use crate::nodes::ball::Ball;
use crate::nodes::court_target::CourtTarget;
use crate::nodes::paddle::Paddle;
use crate::objects::shared_game::{Notice, View};
use crate::support::engine::defer_free_during;
use crate::support::signal::emit;

/// A node that a signal is about.
enum Child {
    Ball(BallId),
    Paddle(PaddleId),
    Target(TargetId),
}

impl View for Court {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::ReadScene => _ = Self::read_scene(this),
            Notice::UpdateScene => Self::update_scene(this),
            Notice::Event(Event::Court(event)) => Self::send(this, event),
            Notice::Event(Event::SeatsChanged) => Self::update_scene(this),
            Notice::Event(Event::MarkReached(marks)) => emit(this, "mark_reached", vslice![marks]),
            Notice::Event(Event::VolleysSet(count)) => {
                emit(this, "volley_count_changed", vslice![count as i64])
            }
            Notice::Event(Event::ModeChanged { paddle, is_idle }) => {
                let node = this.clone().bind_mut().forget_presses(paddle);
                node.inspect(|node| emit(node, "idle_mode_changed", vslice![is_idle]));
            }
            Notice::Event(Event::BallSaved { paddle, keeper, ball }) => {
                Self::send_about(
                    this,
                    "ball_saved",
                    &[Child::Paddle(paddle), Child::Paddle(keeper), Child::Ball(ball)],
                    &[],
                );
            }
            Notice::Event(Event::AbilityStarted(run)) => {
                Self::send_run(this, "ability_started", run)
            }
            Notice::Event(Event::AbilityEnded(run)) => Self::send_run(this, "ability_ended", run),
            Notice::Event(Event::AbilitiesRestored) => Self::send_restored_abilities(this),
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

    /// Emits `kind_changed`, `friend_changed` and `lit_changed` for the children that changed.
    pub(super) fn announce_children(this: &Gd<Self>) {
        let balls = this.bind().scene.roster.balls.all();
        for_each_alive(balls, Ball::announce_kind);
        let paddles = this.bind().scene.roster.paddles.all();
        for_each_alive(paddles, Paddle::announce_friend);
        Self::announce_lit_targets(this);
    }

    fn announce_lit_targets(this: &Gd<Self>) {
        let targets = this.bind().scene.roster.targets.all();
        for_each_alive(targets, CourtTarget::announce_lit);
    }

    /// A key that is down at a change of mode is already held, not freshly pressed.
    fn forget_presses(&mut self, id: PaddleId) -> Option<Gd<Paddle>> {
        self.scene.roster.keys.iter_mut().find(|keys| keys.paddle == id)?.read();
        self.scene.roster.paddles.get(id.0)
    }

    fn send(this: &Gd<Self>, event: court::Event) {
        let on_court = |signal, nodes: &[Child]| Self::send_about(this, signal, nodes, &[]);
        let on_child = |signal, nodes: &[Child], values: &[Variant]| {
            if let Some(arguments) = Self::arguments(this, nodes, values) {
                emit(&arguments[0].to::<Gd<Node>>(), signal, &arguments[1..]);
            }
        };
        match event {
            court::Event::Hit { paddle, ball, rally } => {
                let tick = this.bind().get_tick_count();
                on_child("paddle_hit", &[Child::Paddle(paddle), Child::Ball(ball)], &[]);
                on_court("paddle_hit", &[Child::Paddle(paddle), Child::Ball(ball)]);
                // If a handler has advanced the court, this hit's count is out of date.
                let (now, live_count) =
                    (this.bind().get_tick_count(), this.bind().get_volley_count());
                let count = if now == tick { rally.volleys as i64 } else { live_count };
                emit(this, "volley_count_changed", vslice![count]);
            }
            court::Event::TargetHit { target, ball, .. } => {
                on_child("hit", &[Child::Target(target), Child::Ball(ball)], &[]);
                on_court("target_hit", &[Child::Target(target), Child::Ball(ball)]);
                Self::announce_lit_targets(this);
            }
            court::Event::SparkHit { touched, ball, .. } => {
                let node = match touched {
                    Touched::Paddle(paddle) => Child::Paddle(paddle),
                    Touched::Target { target, .. } => Child::Target(target),
                };
                on_court("spark_hit", &[node, Child::Ball(ball)]);
            }
            court::Event::Slipped { paddle, ball, is_tired } => {
                on_child("slipped", &[Child::Paddle(paddle), Child::Ball(ball)], vslice![is_tired]);
            }
            court::Event::Missed(ball) => {
                on_child("missed", &[Child::Ball(ball)], &[]);
                on_court("ball_missed", &[Child::Ball(ball)]);
            }
            court::Event::RallyEnded { volleys } => {
                if volleys > 0 {
                    emit(this, "volley_count_changed", vslice![0]);
                }
                emit(this, "rally_ended", vslice![volleys as i64]);
            }
            court::Event::Served(ball) => on_court("ball_served", &[Child::Ball(ball)]),
            court::Event::Bumped(a, b) => {
                on_court("balls_bumped", &[Child::Ball(a), Child::Ball(b)])
            }
            court::Event::StateChanged { ball, to, .. } => {
                on_child("state_changed", &[Child::Ball(ball)], vslice![to as i64]);
                Self::send_about(
                    this,
                    "ball_state_changed",
                    &[Child::Ball(ball)],
                    vslice![to as i64],
                );
            }
            court::Event::AtMaxSpeedChanged(ball, is_at_max) => {
                on_child("at_max_speed_changed", &[Child::Ball(ball)], vslice![is_at_max]);
            }
        }
    }

    fn send_run(this: &Gd<Self>, signal: &'static str, run: Run) {
        let arguments = this.clone().bind_mut().run_arguments(run);
        Self::show_abilities(this, &[run.holder]);
        arguments.inspect(|arguments| emit(this, signal, arguments));
        emit(this, "running_abilities_changed", &[]);
    }

    fn send_restored_abilities(this: &Gd<Self>) {
        let holders =
            this.bind().game.read(|game| Vec::from_iter(game.held_abilities().map(|it| it.0)));
        Self::show_abilities(this, &holders);
        emit(this, "running_abilities_changed", &[]);
    }

    /// Updates `effective_config`, and the plain look of the balls and of `holders`.
    fn show_abilities(this: &Gd<Self>, holders: &[Holder]) {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        if court.game.read(Game::config) != court.effective.bind().game_config() {
            court.read_config();
        }
        let balls = court.scene.roster.balls.all().into_iter().map(Gd::upcast::<Node2D>);
        let holders =
            holders.iter().filter(|it| matches!(it, Holder::Friend(_) | Holder::Target(_)));
        let holders = holders.filter_map(|&holder| court.holder_object(holder)?.try_cast().ok());
        balls.chain(holders).for_each(|mut node| node.queue_redraw());
    }

    fn send_about(this: &Gd<Self>, signal: &'static str, nodes: &[Child], values: &[Variant]) {
        if let Some(arguments) = Self::arguments(this, nodes, values) {
            emit(this, signal, &arguments);
        }
    }

    /// The nodes, then the values. `None` if the handler of an earlier signal has freed one.
    fn arguments(this: &Gd<Self>, nodes: &[Child], values: &[Variant]) -> Option<Vec<Variant>> {
        let roster = &this.bind().scene.roster;
        let nodes = nodes.iter().map(|node| match *node {
            Child::Ball(id) => Some(roster.balls.get(id.0)?.to_variant()),
            Child::Paddle(id) => Some(roster.paddles.get(id.0)?.to_variant()),
            Child::Target(id) => Some(roster.targets.get(id.0)?.to_variant()),
        });
        nodes.chain(values.iter().cloned().map(Some)).collect()
    }
}

/// A handler for one node may free the next.
fn for_each_alive<T: GodotClass>(nodes: Vec<Gd<T>>, act: fn(&Gd<T>)) {
    for node in nodes.into_iter().filter(Gd::is_instance_valid) {
        defer_free_during(&node, || act(&node));
    }
}
