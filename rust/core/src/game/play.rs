//! One tick, in order: the player's takeover, paddles, balls, `settle`, then abilities.

use super::abilities::Play;
use super::{Event, Game, State, Streak};
use crate::control::{Input, Steering};
use crate::court::{self, ArcRule, Side, Step};

/// The game just after a tick.
pub struct Tick<'a> {
    pub game: &'a Game,
    /// The streak before the first tick of this `play_watched` call.
    pub first_streak: Streak,
    first_event: usize,
}

impl Tick<'_> {
    /// The events of this tick only.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.game.events.range(self.first_event..).copied()
    }
}

/// An optional callback that runs after each tick.
pub type Watcher<'a> = Option<&'a mut dyn FnMut(&Tick)>;

impl Game {
    /// Plays until a tick produces an event, up to `max_ticks`, and returns the ticks played.
    /// `inputs` has one entry per paddle, in order. `rule` replaces the config's built-in arc rule.
    pub fn play(&mut self, max_ticks: u64, inputs: &[Input], rule: Option<&dyn ArcRule>) -> u64 {
        self.play_watched(max_ticks, inputs, rule, None)
    }

    pub fn play_watched(
        &mut self,
        max_ticks: u64,
        inputs: &[Input],
        rule: Option<&dyn ArcRule>,
        mut watcher: Watcher,
    ) -> u64 {
        if max_ticks > 0 {
            self.take_over(inputs);
        }
        let (first_streak, first_event) = (self.streak(), self.events.len());
        for played in 1..=max_ticks {
            self.run(1, inputs, rule);
            self.watch_tick();
            if self.is_idle() {
                self.sample_tick();
            }
            if let Some(watch) = &mut watcher {
                watch(&Tick { game: self, first_streak, first_event });
            }
            if self.has_events() {
                return played;
            }
        }
        max_ticks
    }

    /// Plays all of `ticks` with no input, and passes each event to `on_event` after its tick.
    /// Only for copies: the pointer must not be holding a ball, because racking one removes paddles.
    pub(crate) fn play_through(
        &mut self,
        ticks: u64,
        rule: Option<&dyn ArcRule>,
        mut on_event: impl FnMut(Event, &Self),
    ) {
        let end = self.court().ticks() + ticks;
        while self.court().ticks() < end {
            self.run(end - self.court().ticks(), &[], rule);
            while let Some(event) = self.take_event() {
                on_event(event, self);
            }
        }
    }

    /// As `play`, for auto-play ticks that a stall delayed. Auto-play runs them even if the player
    /// has since taken over, because there is no input for those ticks.
    pub fn catch_up(
        &mut self,
        max_ticks: u64,
        rule: Option<&dyn ArcRule>,
        watcher: Watcher,
    ) -> u64 {
        let player = self.player_index();
        let mut stood_in = [false; court::MAX_PADDLES];
        for (index, control) in self.state.controls.iter_mut().enumerate() {
            let has_keys = control.steering.reads_keys(self.state.court.paddles()[index].side);
            stood_in[index] = control.steering.standing_in;
            control.steering.standing_in |= has_keys || player == Some(index);
        }
        let ticks = self.play_watched(max_ticks, &[], rule, watcher);
        for (control, stood_in) in self.state.controls.iter_mut().zip(stood_in) {
            control.steering.standing_in = stood_in;
        }
        ticks
    }

    /// Whether nobody is steering the player's paddle, or there is no court to steer on.
    /// Hits then pay the idle share, and the idle rate is sampled.
    pub fn is_idle(&self) -> bool {
        self.court()
            .first_paddle(Side::Player)
            .map_or(!self.has_court, |player| self.is_paddle_idle(player.id))
    }

    /// Plays up to `max_ticks`, and stops after a tick that leaves an event waiting.
    fn run(&mut self, max_ticks: u64, inputs: &[Input], rule: Option<&dyn ArcRule>) {
        let physics = self.court().config().physics;
        let (rule, is_idle) = (rule.unwrap_or(&physics), self.is_idle());
        for _ in 0..max_ticks {
            self.tick(inputs, rule, is_idle);
            if self.has_events() {
                return;
            }
        }
    }

    /// A fresh press ends auto-play before the tick, so the paddle responds in that same tick.
    fn take_over(&mut self, inputs: &[Input]) {
        for index in (0..inputs.len()).filter(|&index| inputs[index].takes_over) {
            let Some(setup) = self.paddle_setups().nth(index) else { return };
            if setup.reads_keys() && setup.steering.auto_play_chosen && !setup.steering.standing_in
            {
                self.change_steering(index, Steering { auto_play_chosen: false, ..setup.steering });
            }
        }
    }

    fn tick(&mut self, inputs: &[Input], rule: &dyn ArcRule, is_idle: bool) {
        let State { court, controls, abilities, .. } = &mut self.state;
        let (events, news) = (&mut self.court_events, &mut self.ability_news);
        let has_abilities = !abilities.is_empty();
        let predict =
            |court: &_, ball: &_, paddle: &_| abilities.arrival_y(court, ball, paddle, rule);
        court.step_gesture();
        for (index, control) in controls.iter_mut().enumerate() {
            let keys = inputs.get(index).map_or(0.0, |input| input.axis);
            control.steer(court, index, keys, &predict, events);
        }
        let on_cue = &mut |court: &mut _, ball, cue| {
            if has_abilities {
                abilities.hear(&mut Play { court, controls, news }, ball, cue);
            }
        };
        court.step(&mut Step { rule, events, on_cue });
        let has_court_events = !self.court_events.is_empty();
        if has_court_events {
            self.settle_court_events(is_idle);
        }
        if has_abilities {
            self.step_abilities(has_court_events);
        }
        if !is_idle {
            self.count_inactivity();
        }
    }

    fn count_inactivity(&mut self) {
        let player = self.court().first_paddle(Side::Player);
        let has_moved = player.is_some_and(|paddle| paddle.y != paddle.previous_y);
        self.state.inactive_ticks =
            if has_moved { 0 } else { self.state.inactive_ticks.saturating_add(1) };
    }
}
