//! The Court node: it owns the rules' state, steps it, and passes the results to its children.

mod controls;
mod driver;
pub mod plain_look;
mod playing;
mod refresh;
pub mod roster;
mod signals;

use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::classes::notify::CanvasItemNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;
use idle_court_core::court as rules;
use idle_court_core::report::{LONGEST_REPORT_SECONDS, Study};
use rules::{ArcRule, SampledRule, TickClock};

use crate::ball::Ball;
use crate::convert::to_side;
use crate::court_config::{CourtConfig, Palette};
use crate::court_physics::{CourtPhysics, ScriptedRule};
use crate::paddle::Paddle;
use crate::rally_study::{Plan, RallyStudy};
use crate::{editor, is_editing};
use controls::Controls;
use driver::CourtDriver;
use roster::Roster;

const MOST_TICKS_AT_ONCE: i64 =
    LONGEST_REPORT_SECONDS as i64 * idle_court_core::TICKS_PER_SECOND as i64;

#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Court {
    // The editor objects to a resource as a default value, and makes its own on request.
    #[export]
    #[var(set, usage_flags = [DEFAULT, EDITOR_INSTANTIATE_OBJECT])]
    #[init(val = (!is_editing()).then(CourtConfig::new_gd))]
    pub config: Option<Gd<CourtConfig>>,
    #[export]
    #[var(set)]
    rng_seed: i64,
    #[export]
    #[init(val = true)]
    pub running: bool,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[var]
    waiting: bool,
    #[var(get, no_set)]
    tick_count: PhantomVar<i64>,
    #[var(get, no_set)]
    volley_count: PhantomVar<i64>,
    #[var(no_set)]
    catching_up: bool,

    pub rules: Box<rules::Court>,
    pub roster: Roster,
    pub palette: Palette,
    /// The SaveManager that turns this court's events into progress.
    pub ledger: Option<InstanceId>,
    /// Where a tick is played when a script's rule may read the court in the middle of it.
    scratch: Option<Box<rules::Court>>,
    seed_in_use: Option<u64>,
    reported_problem: Option<rules::Impossible>,
    config_in_use: Option<InstanceId>,
    has_config_news: bool,
    announced_at_max: bool,
    is_sending: bool,
    controls: Controls,
    clock: TickClock,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Court {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        use CanvasItemNotification as Notice;
        match what {
            Notice::CHILD_ORDER_CHANGED => self.roster.is_stale = true,
            Notice::READY if is_editing() => self.base_mut().set_process_internal(true),
            Notice::READY => self.hire_driver(),
            Notice::INTERNAL_PROCESS => {
                let this = self.to_gd();
                let _unbound = self.base_mut();
                Self::refresh(&this);
                Self::place_nodes(&this, 1.0);
            }
            Notice::WM_WINDOW_FOCUS_OUT | Notice::PAUSED | Notice::EXIT_TREE => self.rules.let_go(),
            Notice::UNPAUSED => self.controls.resume(),
            Notice::DRAW => {
                let (this, is_plain) = (self.to_gd(), self.plain_look);
                let mut canvas = self.base_mut();
                if is_plain {
                    plain_look::draw_court(&mut canvas, &this);
                }
                if is_editing() {
                    editor::preview::draw(&mut canvas, &this);
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        editor::warnings::of_court(self.config.as_ref(), &self.base())
    }
}

#[godot_api]
impl Court {
    #[constant]
    const MAX_BALLS: i64 = rules::MOST_BALLS as i64;

    #[signal]
    fn volley_count_changed(count: i64);
    #[signal]
    fn paddle_hit(paddle: Gd<Paddle>, ball: Gd<Ball>);
    #[signal]
    fn ball_missed(ball: Gd<Ball>);
    #[signal]
    fn rally_ended(volleys: i64);
    #[signal]
    fn ball_served(ball: Gd<Ball>);
    #[signal]
    fn balls_bumped(first: Gd<Ball>, second: Gd<Ball>);
    #[signal]
    pub fn ball_state_changed(ball: Gd<Ball>, state: i64);
    #[signal]
    fn at_max_speed_changed(is_at_max: bool);
    #[signal]
    fn config_changed();

    #[func(gd_self)]
    fn advance(this: Gd<Self>, ticks: i64) {
        if !(0..=MOST_TICKS_AT_ONCE).contains(&ticks) {
            return godot_error!(
                "Court.advance: ticks must be from 0 to {MOST_TICKS_AT_ONCE} (a week), but is {ticks}."
            );
        }
        Self::play(&this, ticks as u64, |_| true);
        Self::place_nodes(&this, 1.0);
    }

    #[func(gd_self)]
    fn rally_report(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = true)] auto_play: bool,
    ) -> VarDictionary {
        Self::plan(&this, seconds, auto_play)
            .map(Plan::report)
            .inspect_err(refuse_report)
            .unwrap_or_default()
    }

    #[func(gd_self)]
    fn start_rally_study(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = true)] auto_play: bool,
    ) -> Option<Gd<RallyStudy>> {
        Self::plan(&this, seconds, auto_play).map(RallyStudy::start).inspect_err(refuse_report).ok()
    }

    #[func(gd_self)]
    pub fn get_paddle(this: Gd<Self>, side: i64) -> Option<Gd<Paddle>> {
        Self::seat_children(&this);
        this.bind().roster.paddle(to_side(side)?)
    }

    #[func(gd_self)]
    pub fn get_balls(this: Gd<Self>) -> Array<Gd<Ball>> {
        Self::seat_children(&this);
        this.bind().roster.balls().collect()
    }

    #[func]
    fn get_tick_count(&self) -> i64 {
        self.rules.ticks() as i64
    }

    #[func]
    fn get_volley_count(&self) -> i64 {
        self.rules.rally().volleys as i64
    }

    #[func]
    fn set_config(&mut self, config: Option<Gd<CourtConfig>>) {
        // The editor makes a config for a new Court, but stops short of that config's physics.
        if let Some(mut new) =
            config.clone().filter(|new| is_editing() && new.get_path().is_empty())
        {
            new.bind_mut().physics.get_or_insert_with(CourtPhysics::new_gd);
        }
        self.config = config;
    }

    #[func]
    fn set_rng_seed(&mut self, seed: i64) {
        self.rng_seed = seed;
        self.seed_in_use = None;
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl Court {
    /// The court that `node` is a child of.
    pub fn of(node: &Node) -> Option<Gd<Self>> {
        node.get_parent()?.try_cast().ok()
    }

    /// Takes a notification of a Ball or Paddle. Returns its court when it is the child's turn to draw.
    pub fn hear_from(
        child: &mut impl WithBaseField<Base = Node2D>,
        what: CanvasItemNotification,
    ) -> Option<Gd<Self>> {
        use CanvasItemNotification::{DRAW, PARENTED, READY};
        // The first notification comes while the node is being made, and has no base yet.
        if !matches!(what, PARENTED | READY | DRAW) {
            return None;
        }
        let mut court = Self::of(&child.base())?;
        match what {
            // The court itself hears only after the child's `_ready`, which may already use it.
            PARENTED => court.bind_mut().roster.is_stale = true,
            READY => Self::welcome(&court, &mut child.base_mut()),
            _ => return Some(court),
        }
        None
    }

    fn welcome(this: &Gd<Self>, child: &mut Node) {
        if !is_editing() {
            // The court blends between its own ticks; the engine's blending on top would jitter.
            child.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        }
        Self::refresh(this);
        Self::place_nodes(this, 1.0);
    }

    /// A key that is down at a toggle is already held, not freshly pressed.
    pub fn forget_fresh_presses(&mut self) {
        self.controls.read();
    }

    /// Changes the rules' state between ticks, and tells the scene.
    pub fn change<T>(this: &Gd<Self>, change: impl FnOnce(&mut rules::Court) -> T) -> T {
        let result = change(&mut this.clone().bind_mut().rules);
        Self::place_nodes(this, 1.0);
        // From inside a handler, the news waits its turn, so that every listener hears it in order.
        if this.is_instance_valid() && !this.bind().is_sending {
            Self::send_signals(this);
        }
        result
    }

    pub fn scripted_rule(&self) -> Option<ScriptedRule> {
        ScriptedRule::of(self.config.as_ref()?.bind().physics.as_ref()?)
    }

    fn hire_driver(&mut self) {
        let children = self.base().get_children_ex().include_internal(true).done();
        if !children.iter_shared().any(|child| child.try_cast::<CourtDriver>().is_ok()) {
            self.base_mut()
                .add_child_ex(&CourtDriver::new_alloc())
                .internal(InternalMode::FRONT)
                .done();
        }
    }

    pub fn plan(this: &Gd<Self>, seconds: f64, auto_play: bool) -> Result<Plan, rules::Impossible> {
        Self::refresh(this);
        let court = this.bind();
        let study = match &court.reported_problem {
            Some(problem) => Err(problem.clone()),
            None => Study::new(&court.rules, court.seed_in_use.unwrap_or_default(), seconds),
        }?;
        let (config, scripted) = (*court.rules.config(), court.scripted_rule());
        drop(court);
        let rule: Box<dyn ArcRule + Send> = match scripted {
            Some(rule) => Box::new(SampledRule::new(&rule, config.max_speed)),
            None => Box::new(config.physics),
        };
        Ok(Plan { study: if auto_play { study } else { study.unattended() }, rule })
    }
}

fn refuse_report(problem: &rules::Impossible) {
    godot_error!("Court cannot make a report: {problem}.");
}
