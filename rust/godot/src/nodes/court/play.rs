//! Plays the game's ticks, stopping at each event so that its signals go out before the next tick.

use godot::classes::{Engine, Os};
use godot::prelude::*;
use idle_court_core::InvalidValue;
use idle_court_core::control::Input;
use idle_court_core::court::{ArcRule, MAX_PADDLES};
use idle_court_core::game::{Frame, Game, Pace, Tick, Watcher};
use idle_court_core::replay::Recorder;

use super::Court;
use super::keys::{TOGGLE_ACTION, warn_of_missing_actions};
use super::positions::Positions;
use super::roster::Roster;
use crate::objects::shared_game::{Shared, SharedGame};
use crate::resources::ScriptedRule;
use crate::support::engine::is_editing;
use crate::support::signal::{emit, is_emitting};

/// Where a run of ticks comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Ticks {
    /// From `advance`, which works even when the court is not running.
    Requested,
    Live,
    Backlog,
}

pub struct Playback {
    pub was_at_max_speed: bool,
    reported_problem: Option<InvalidValue>,
    has_unchecked_actions: bool,
    tick_started: StringName,
    is_recording_movie: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            was_at_max_speed: false,
            reported_problem: None,
            has_unchecked_actions: false,
            tick_started: "tick_started".into(),
            is_recording_movie: Os::singleton().has_feature("movie"),
        }
    }
}

/// The state of one `Court::play` call.
struct Run {
    source: Ticks,
    ticks_left: u64,
    blend: f64,
    /// Limits reports to one per tick, or a `config_changed` handler that edits the config would loop.
    has_reported_changes: bool,
    has_announced_tick: bool,
}

/// Work that can run a script, and so must be done while the Court is not borrowed.
enum Request {
    ReportChanges,
    AnnounceTick,
    PlayScripted(ScriptedRule),
    SendEvents(Positions, SharedGame),
    Finish(Positions),
}

impl Run {
    fn play(
        &mut self,
        game: &mut Game,
        inputs: &[Input],
        rule: Option<&dyn ArcRule>,
        recorder: Option<&mut Recorder>,
    ) {
        let mut record = recorder.map(|recorder| |tick: &Tick| recorder.watch(tick));
        let watcher: Watcher = record.as_mut().map(|record| record as _);
        let max_ticks = if self.has_announced_tick { 1 } else { self.ticks_left };
        self.ticks_left -= match self.source {
            Ticks::Backlog => game.catch_up(max_ticks, rule, watcher),
            Ticks::Requested | Ticks::Live => game.play_watched(max_ticks, inputs, rule, watcher),
        };
        (self.has_reported_changes, self.has_announced_tick) = (false, false);
    }
}

impl Court {
    pub fn pace(&self) -> Pace {
        let is_in_tree = self.base().is_inside_tree();
        // Leaving the tree is not a pause: the court is often gone first when the game quits.
        if !self.running || (is_in_tree && !self.base().can_process()) {
            Pace::Paused
        } else if self.waiting || !is_in_tree {
            Pace::Waiting
        } else {
            Pace::Running
        }
    }

    pub(super) fn run_frame(this: &Gd<Self>, delta: f64) {
        let game = Self::read_scene(this);
        let (now, time_scale) = (game.now(), Engine::singleton().get_time_scale());
        let frame = Frame { now, delta, time_scale, pace: this.bind().pace() };
        // Movie Maker mode does not render in real time, so slow frames are not lag.
        if this.bind().playback.is_recording_movie {
            game.write(|game| game.restart_clock(now));
        }
        let due = game.write(|game| game.pass_time(frame));
        let mut handle = this.clone();
        if due.backlog > 0 {
            handle.bind_mut().catching_up = true;
            Self::play(this, Ticks::Backlog, due.backlog, 1.0);
            handle.bind_mut().catching_up = false;
        }
        Self::play(this, Ticks::Live, due.live, due.blend);
        handle.bind_mut().check_actions();
    }

    /// Borrowing the Court costs a system call, so a run with no events borrows it only once.
    pub(super) fn play(this: &Gd<Self>, source: Ticks, ticks: u64, blend: f64) {
        let (mut handle, game) = (this.clone(), || this.bind().game.clone());
        let mut run = Run {
            source,
            ticks_left: ticks,
            blend,
            has_reported_changes: false,
            has_announced_tick: false,
        };
        loop {
            let request = handle.bind_mut().play_until_request(&mut run);
            match request {
                Request::Finish(positions) => return positions.apply(),
                Request::ReportChanges => Self::report_changes(this, &game()),
                Request::PlayScripted(rule) => Self::play_scripted(this, &game(), &mut run, &rule),
                Request::AnnounceTick => {
                    Self::place_nodes(this);
                    let tick = this.bind().get_tick_count();
                    emit(this, "tick_started", vslice![tick]);
                }
                Request::SendEvents(positions, game) => {
                    positions.apply();
                    game.send_events();
                }
            }
        }
    }

    fn play_until_request(&mut self, run: &mut Run) -> Request {
        // A handler may have changed anything, or freed the Court.
        if self.game.with(|shared| shared.court.is_none()) {
            return Request::Finish(self.positions(run.blend));
        }
        self.read_changes();
        loop {
            let has_changes = self.scene.has_new_config
                || self.scene.has_new_children
                || self.scene.has_new_abilities;
            if has_changes && !std::mem::replace(&mut run.has_reported_changes, true) {
                return Request::ReportChanges;
            }
            if self.game.read(Game::has_events) {
                return Request::SendEvents(self.positions(1.0), self.game.clone());
            }
            let is_stopped = run.source != Ticks::Requested && self.pace() != Pace::Running;
            if run.ticks_left == 0 || is_stopped || is_editing() {
                break;
            }
            // Do not emit `tick_started` for ticks that its own handler plays, as it would arrive after them.
            if !run.has_announced_tick
                && self.base().has_connections(&self.playback.tick_started)
                && !is_emitting(self.base().instance_id(), "tick_started")
            {
                run.has_announced_tick = true;
                return Request::AnnounceTick;
            }
            if let Some(rule) = self.scripted_rule() {
                return Request::PlayScripted(rule);
            }
            self.game.with(|Shared { game, attachments, .. }| {
                let inputs = read_keys(&mut self.scene.roster, game, run.source);
                run.play(game, &inputs, None, attachments.recorder.as_mut());
            });
        }
        Request::Finish(self.positions(run.blend))
    }

    /// Plays a copy, because a scripted arc rule runs mid-tick and may borrow the game to read it.
    fn play_scripted(this: &Gd<Self>, game: &SharedGame, run: &mut Run, rule: &ScriptedRule) {
        let mut handle = this.clone();
        let mut copy = game.read(Game::clone);
        let inputs = read_keys(&mut handle.bind_mut().scene.roster, &copy, run.source);
        let mut recorder = game.with(|shared| shared.attachments.recorder.take());
        run.play(&mut copy, &inputs, Some(rule), recorder.as_mut());
        game.with(|shared| {
            shared.game = copy;
            shared.attachments.recorder = recorder;
        });
    }

    /// Reports what has changed since the last tick.
    fn report_changes(this: &Gd<Self>, game: &SharedGame) {
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        let has_new_config = std::mem::take(&mut court.scene.has_new_config);
        let has_new_children = std::mem::take(&mut court.scene.has_new_children) && !is_editing();
        if has_new_children {
            court.playback.has_unchecked_actions = true;
            for paddle in court.scene.roster.paddles.own() {
                paddle.bind_mut().warn_of_unused_settings();
            }
        }
        court.report_problem();
        if std::mem::take(&mut court.scene.has_new_abilities) || has_new_config {
            court.report_ability_problems();
        }
        drop(court);
        // A script may have freed a friend's node. Recreate it, or the friend would play invisibly.
        if has_new_children {
            Self::update_bought(this);
            Self::announce_children(this);
        }
        if has_new_config {
            let mut effective = this.bind().effective.clone();
            effective.emit_changed();
            emit(this, "config_changed", &[]);
        }
        game.send_events();
        Self::send_max_speed(this);
    }

    fn report_problem(&mut self) {
        let problem = self.scene.config.problem.clone();
        if std::mem::replace(&mut self.playback.reported_problem, problem.clone()) != problem
            && let Some(problem) = problem.filter(|_| !is_editing())
        {
            let name = self.base().get_name();
            godot_error!(
                "Court {name}: {problem}. Until that is fixed, it plays by the last good values."
            );
        }
    }

    /// Waits for the first frame, because the host may add the actions in its own `_ready`.
    fn check_actions(&mut self) {
        if !std::mem::take(&mut self.playback.has_unchecked_actions) {
            return;
        }
        let keys = self.scene.roster.keys.iter();
        let actions: Vec<_> = self.game.read(|game| {
            let keyed = keys.zip(game.paddle_setups()).filter(|(_, setup)| setup.reads_keys());
            let toggle = game.has_keyed_player().then(|| TOGGLE_ACTION.into());
            keyed.flat_map(|(keys, _)| keys.actions()).chain(toggle).collect()
        });
        warn_of_missing_actions(actions.into_iter());
    }
}

/// Backlog ticks do not read the keys, so a press that ended the stall still takes over afterwards.
fn read_keys(roster: &mut Roster, game: &Game, source: Ticks) -> [Input; MAX_PADDLES] {
    let mut inputs = [Input::default(); MAX_PADDLES];
    for ((input, keys), setup) in inputs.iter_mut().zip(&mut roster.keys).zip(game.paddle_setups())
    {
        if setup.reads_keys() && source != Ticks::Backlog {
            *input = keys.read();
        }
    }
    inputs
}
