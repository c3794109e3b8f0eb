//! Plays ticks, stopping at each event so that its signals go out before the next.

use godot::prelude::*;
use idle_court_core::court::{self as rules, ArcRule, Input};

use super::Court;
use crate::court_physics::ScriptedRule;
use crate::is_editing;

impl Court {
    /// Plays ticks that the engine dropped.
    pub fn catch_up(this: &Gd<Self>, ticks: u64) {
        this.clone().bind_mut().catching_up = true;
        Self::play(this, ticks, Self::is_moving);
        if this.is_instance_valid() {
            this.clone().bind_mut().catching_up = false;
        }
    }

    pub(super) fn run_frame(this: &Gd<Self>, delta: f64) {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        let (ticks, blend) = if court.is_moving() {
            (court.clock.ticks_in(delta), court.clock.blend())
        } else {
            (0, 1.0)
        };
        drop(court);
        Self::play(this, ticks, Self::is_moving);
        Self::place_nodes(this, blend);
    }

    fn is_moving(&self) -> bool {
        self.running && !self.waiting && self.base().is_inside_tree() && self.base().can_process()
    }

    pub(super) fn play(this: &Gd<Self>, ticks: u64, may_go_on: fn(&Self) -> bool) {
        Self::refresh(this);
        Self::send_signals(this);
        let mut ticks_left = ticks;
        // A signal handler may change anything: stop the court, or free it.
        while ticks_left > 0 && this.is_instance_valid() && !is_editing() && may_go_on(&this.bind())
        {
            Self::refresh(this);
            let input = this.clone().bind_mut().controls.read();
            let rule = this.bind().scripted_rule();
            ticks_left -= match rule {
                Some(rule) => Self::step_aside(this, input, ticks_left, &rule),
                None => {
                    let mut handle = this.clone();
                    let rules = &mut handle.bind_mut().rules;
                    let physics = rules.config().physics;
                    step_until_event(rules, input, ticks_left, &physics)
                }
            };
            if this.bind().rules.has_events() {
                Self::place_nodes(this, 1.0);
                Self::send_signals(this);
            }
        }
    }

    /// Steps a copy, so that the script finds the court unbound and between ticks.
    fn step_aside(this: &Gd<Self>, input: Input, most_ticks: u64, rule: &ScriptedRule) -> u64 {
        let mut handle = this.clone();
        let mut copy = handle.bind_mut().scratch.take().unwrap_or_default();
        copy.copy_from(&this.bind().rules);
        let ticks = step_until_event(&mut copy, input, most_ticks, rule);
        let mut court = handle.bind_mut();
        court.scratch = Some(std::mem::replace(&mut court.rules, copy));
        ticks
    }
}

/// Returns the ticks played, at least one.
fn step_until_event(
    court: &mut rules::Court,
    input: Input,
    most_ticks: u64,
    rule: &dyn ArcRule,
) -> u64 {
    court.step(input, rule);
    let mut ticks = 1;
    while ticks < most_ticks && !court.has_events() {
        court.step(input, rule);
        ticks += 1;
    }
    ticks
}
