//! The Court node's script API.
//!
//! A frame runs through this folder in order: `driver` receives the frame and the input, `play` runs
//! the game's ticks, `positions` moves the nodes, and `signals` emits the events. `scene` reads the
//! changes that scripts have made.

mod abilities;
mod bought;
mod config;
mod driver;
mod keys;
mod members;
mod play;
mod positions;
mod rollback;
mod roster;
mod scene;
mod signals;
mod sources;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::court::{
    self as rules, BallId, BallState, Config, CourtError, MAX_BALLS, MAX_CHAIN, MAX_PADDLES,
    MAX_SPARKS, MAX_TARGETS, Side,
};
use idle_court_core::economy::MAX_ABILITIES;
use idle_court_core::game::{Game, Pace};
use idle_court_core::study::{MAX_STUDY_SECONDS, Progress, Study};
use idle_court_core::{InvalidValue, TICKS_PER_SECOND};

use crate::nodes::ball::Ball;
use crate::nodes::court_child::{CourtChild, HasGame};
use crate::nodes::court_target::CourtTarget;
use crate::nodes::paddle::Paddle;
use crate::nodes::plain_look;
use crate::objects::rally_study::{self, RallyStudy};
use crate::objects::shared_game::{Listener, SharedGame};
use crate::resources::{
    AbilityList, CourtAbility, CourtConfig, CourtPhysics, CourtShopItem, ScriptedRule, revision,
};
use crate::support::convert::{to_godot, to_strings};
use crate::support::engine::{
    children_of, defer_free_during, defer_free_if_in_use, is_editing, with_self_released,
};
use crate::support::enums::EnumValue;
use play::{Playback, Ticks};
use scene::Scene;

const MAX_ADVANCE: i64 = MAX_STUDY_SECONDS as i64 * TICKS_PER_SECOND as i64;

#[derive(GodotClass)]
#[class(tool, base = Node2D)]
pub struct Court {
    // The editor warns about a resource as a default value. This flag has it create one instead.
    #[export]
    #[var(set, usage_flags = [DEFAULT, EDITOR_INSTANTIATE_OBJECT])]
    pub config: Option<Gd<CourtConfig>>,
    #[var(get, no_set)]
    effective_config: PhantomVar<Gd<CourtConfig>>,
    #[export]
    abilities: AbilityList,
    #[export]
    #[var(set)]
    rng_seed: i64,
    #[export]
    running: bool,
    #[export]
    #[var(set)]
    grab_enabled: bool,
    #[export]
    #[var(set)]
    pub plain_look: bool,
    #[var]
    waiting: bool,
    #[var(get, no_set)]
    tick_count: PhantomVar<i64>,
    #[var(get, no_set)]
    volley_count: PhantomVar<i64>,
    #[var(get, no_set)]
    marks_reached: PhantomVar<i64>,
    #[var(get, no_set)]
    mark_multiplier: PhantomVar<f64>,
    #[var(get, no_set)]
    rally_friendship: PhantomVar<f64>,
    #[var(get, no_set)]
    last_rally_friendship: PhantomVar<f64>,
    #[var(get, no_set)]
    rally_has_grab: PhantomVar<bool>,
    #[var(no_set)]
    catching_up: bool,

    game: SharedGame,
    effective: Gd<CourtConfig>,
    recent_sources: sources::RecentSources,
    scene: Scene,
    playback: Playback,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Court {
    fn init(base: Base<Node2D>) -> Self {
        let game = SharedGame::new(Game::default());
        let listener = Listener::new::<Self>(base.to_init_gd().instance_id());
        game.with(|shared| shared.court = Some(listener));
        Self {
            config: (!is_editing()).then(CourtConfig::new_gd),
            effective_config: PhantomVar::default(),
            abilities: AbilityList::of("Court"),
            rng_seed: 0,
            running: true,
            grab_enabled: true,
            plain_look: true,
            waiting: false,
            tick_count: PhantomVar::default(),
            volley_count: PhantomVar::default(),
            marks_reached: PhantomVar::default(),
            mark_multiplier: PhantomVar::default(),
            rally_friendship: PhantomVar::default(),
            last_rally_friendship: PhantomVar::default(),
            rally_has_grab: PhantomVar::default(),
            catching_up: false,
            game,
            effective: CourtConfig::new_gd(),
            recent_sources: Default::default(),
            scene: Scene::default(),
            playback: Playback::default(),
            base,
        }
    }

    fn on_notification(&mut self, what: CanvasItemNotification) {
        use CanvasItemNotification as Notification;
        match what {
            Notification::CHILD_ORDER_CHANGED => self.game.mark_children_changed(),
            Notification::READY if is_editing() => self.base_mut().set_process_internal(true),
            Notification::READY => with_self_released(self, |this| {
                driver::add_to(this);
                Self::sync(this);
            }),
            Notification::INTERNAL_PROCESS => with_self_released(self, |this| {
                Self::sync(this);
                Self::advance(this.clone(), 0);
            }),
            // A SaveManager, if there is one, runs the clock while its court is out of the tree.
            Notification::ENTER_TREE
                if self.game.with(|shared| shared.attachments.save_manager.is_none()) =>
            {
                self.skip_time()
            }
            Notification::WM_WINDOW_FOCUS_OUT | Notification::EXIT_TREE => self.let_go(),
            Notification::VISIBILITY_CHANGED if !self.base().is_visible_in_tree() => self.let_go(),
            Notification::PAUSED => {
                self.let_go();
                self.skip_time();
            }
            Notification::UNPAUSED => {
                self.scene.roster.keys.iter_mut().for_each(keys::Keys::resume);
                self.skip_time();
            }
            Notification::DRAW if self.plain_look => {
                let (config, palette) = (self.court_config(), self.game.palette());
                plain_look::draw_court(&mut self.base_mut(), &config, &palette);
            }
            Notification::PREDELETE => {
                self.game.with(|shared| shared.court = None);
                defer_free_if_in_use(self.to_gd());
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let config = self.config.as_ref().map(Gd::bind);
        let problem = config.as_ref().and_then(|config| config.check().err());
        let physics = config.as_ref().and_then(|config| config.physics.clone());
        let node = self.base();
        let (balls, paddles) =
            (children_of::<Ball>(&node).len(), children_of::<Paddle>(&node).len());
        let too_many = |error: CourtError| format!("Some nodes will not play, because {error}.");
        let warnings = [
            (config.is_none(), "config is missing: assign a CourtConfig.".into()),
            (problem.is_some(), problem.map(|problem| format!("In the config, {problem}.")).unwrap_or_default()),
            (
                physics.is_some_and(|physics| physics.bind().has_non_tool_script()),
                "The physics script has no @tool, so previews and reports here use the built-in arc.".into(),
            ),
            (balls == 0, "There is no ball: add a Ball as a child.".into()),
            (paddles < 2, "A rally takes two paddles: add a Paddle as a child for each side.".into()),
            (balls > MAX_BALLS, too_many(CourtError::TooManyBalls)),
            (paddles > MAX_PADDLES, too_many(CourtError::TooManyPaddles)),
            (children_of::<CourtTarget>(&node).len() > MAX_TARGETS, too_many(CourtError::TooManyTargets)),
        ];
        let warnings =
            warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning));
        to_strings(warnings.chain(self.ability_errors().to_vec()).chain(self.ability_warnings()))
    }
}

#[godot_api]
impl Court {
    #[constant]
    const MAX_BALLS: i64 = MAX_BALLS as i64;
    #[constant]
    const MAX_PADDLES: i64 = MAX_PADDLES as i64;
    #[constant]
    const MAX_TARGETS: i64 = MAX_TARGETS as i64;
    #[constant]
    const MAX_ABILITIES: i64 = MAX_ABILITIES as i64;
    #[constant]
    const MAX_SPARKS: i64 = MAX_SPARKS as i64;
    #[constant]
    const MAX_CHAIN: i64 = MAX_CHAIN as i64;

    #[signal]
    fn tick_started(tick: i64);
    #[signal]
    fn volley_count_changed(count: i64);
    #[signal]
    fn mark_reached(marks: i64);
    #[signal]
    fn paddle_hit(paddle: Gd<Paddle>, ball: Gd<Ball>);
    #[signal]
    fn ball_saved(paddle: Gd<Paddle>, keeper: Gd<Paddle>, ball: Gd<Ball>);
    #[signal]
    fn target_hit(target: Gd<CourtTarget>, ball: Gd<Ball>);
    #[signal]
    fn ball_missed(ball: Gd<Ball>);
    #[signal]
    fn rally_ended(volleys: i64);
    #[signal]
    fn ball_served(ball: Gd<Ball>);
    #[signal]
    fn balls_bumped(first: Gd<Ball>, second: Gd<Ball>);
    #[signal]
    fn ball_state_changed(ball: Gd<Ball>, state: EnumValue<BallState>);
    #[signal]
    fn at_max_speed_changed(is_at_max: bool);
    #[signal]
    fn config_changed();
    #[signal]
    fn ability_started(
        ability: Gd<CourtAbility>,
        holder: Option<Gd<Object>>,
        ball: Option<Gd<Ball>>,
    );
    #[signal]
    fn ability_ended(ability: Gd<CourtAbility>, holder: Option<Gd<Object>>, ball: Option<Gd<Ball>>);
    #[signal]
    fn running_abilities_changed();
    #[signal]
    fn spark_hit(node: Gd<Node2D>, ball: Gd<Ball>);

    #[func(gd_self)]
    fn advance(this: Gd<Self>, ticks: i64) {
        if !(0..=MAX_ADVANCE).contains(&ticks) {
            return godot_error!(
                "Court.advance: ticks must be from 0 to {MAX_ADVANCE} (a week), but is {ticks}."
            );
        }
        defer_free_during(&this, || Self::play(&this, Ticks::Requested, ticks as u64, 1.0));
    }

    #[func(gd_self)]
    fn start_ability(this: Gd<Self>, ability: Gd<CourtAbility>) {
        defer_free_during(&this, || Self::start_by_script(&this, ability));
    }

    #[func]
    fn get_running_abilities(&mut self) -> Array<VarDictionary> {
        self.read_changes();
        let (running, ticks) =
            self.game.read(|game| (game.running_abilities().to_vec(), game.court().ticks()));
        let entries = running.iter().filter_map(|running| {
            let [ability, holder, ball] = self.run_arguments(running.run)?;
            Some(vdict! {
                "ability" => &ability,
                "holder" => &holder,
                "ball" => &ball,
                "seconds_left" => running.seconds_left(ticks),
            })
        });
        entries.collect()
    }

    #[func]
    fn get_sparks(&self) -> Array<VarDictionary> {
        self.game.with(|shared| {
            let sparks = shared.game.court().sparks().iter().filter_map(|spark| {
                Some(vdict! {
                    "ball" => &self.scene.roster.balls.get(spark.ball.id.0)?,
                    "position" => shared.spark_position(spark),
                    "seconds_left" => spark.seconds_left(),
                })
            });
            sparks.collect()
        })
    }

    #[func]
    fn snapshot(&mut self) -> PackedByteArray {
        self.take_snapshot().as_slice().into()
    }

    #[func(gd_self)]
    fn restore(this: Gd<Self>, bytes: PackedByteArray) -> bool {
        let outcome = defer_free_during(&this, || Self::restore_game(&this, bytes.as_slice()));
        outcome
            .map_err(|error| godot_error!("Court.restore refused these bytes, because {error}."))
            .is_ok()
    }

    #[func(gd_self)]
    fn checksum(this: Gd<Self>) -> i64 {
        Self::read_scene(&this).read(Game::checksum) as i64
    }

    #[func(gd_self)]
    fn rally_report(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = true)] auto_play: bool,
    ) -> VarDictionary {
        let study = Self::study(&this, seconds, auto_play).inspect_err(refuse_report);
        study
            .map(|study| rally_study::to_dictionary(&study.play(&Progress::default()).summary()))
            .unwrap_or_default()
    }

    #[func(gd_self)]
    fn start_rally_study(
        this: Gd<Self>,
        seconds: f64,
        #[opt(default = true)] auto_play: bool,
    ) -> Option<Gd<RallyStudy>> {
        Self::study(&this, seconds, auto_play)
            .inspect_err(refuse_report)
            .map(RallyStudy::start)
            .ok()
    }

    #[func]
    fn get_paddle(&mut self, side: EnumValue<Side>) -> Option<Gd<Paddle>> {
        self.read_changes();
        let side = side.get("Court.get_paddle: side")?;
        let id = self.game.read(|game| Some(game.court().first_paddle(side)?.id))?;
        self.scene.roster.paddles.get(id.0)
    }

    #[func]
    fn get_paddles(&mut self) -> Array<Gd<Paddle>> {
        self.read_changes();
        let node = |paddle: &rules::Paddle| self.scene.roster.paddles.get(paddle.id.0);
        self.game.read(|game| game.court().paddles().iter().filter_map(node).collect())
    }

    #[func]
    fn get_keeper(&mut self, ball: Gd<Ball>, side: EnumValue<Side>) -> Option<Gd<Paddle>> {
        self.read_changes();
        let (ball, side) = (BallId(ball.bind().id()), side.get("Court.get_keeper: side")?);
        self.scene.roster.paddles.get(self.game.read(|game| game.keeper(ball, side))?.0)
    }

    #[func]
    fn get_balls(&mut self) -> Array<Gd<Ball>> {
        self.read_changes();
        self.balls().flatten().collect()
    }

    #[func]
    fn get_targets(&mut self) -> Array<Gd<CourtTarget>> {
        self.read_changes();
        let node = |target: &rules::Target| self.scene.roster.targets.get(target.id.0);
        self.game.read(|game| game.court().targets().iter().filter_map(node).collect())
    }

    #[func]
    fn get_rack_slots(&mut self) -> PackedVector2Array {
        self.read_changes();
        self.game.read(|game| {
            let indices = 0..game.court().balls().len();
            indices.filter_map(|index| game.court().rack_slot(index)).map(to_godot).collect()
        })
    }

    #[func]
    pub fn get_base_config(&self) -> Option<Gd<CourtConfig>> {
        self.scene.config.previewed.clone().or_else(|| self.config.clone())
    }

    #[func]
    fn get_effective_config(&self) -> Gd<CourtConfig> {
        if self.scene.revision != Some(revision::current()) && !self.scene.is_restoring {
            self.apply_config();
        }
        self.effective.clone()
    }

    #[func]
    fn get_tick_count(&self) -> i64 {
        self.game.read(|game| game.court().ticks()) as i64
    }

    #[func]
    fn get_volley_count(&self) -> i64 {
        self.game.read(|game| game.court().rally().volleys) as i64
    }

    #[func]
    fn get_mark(number: i64) -> i64 {
        rules::mark(number.clamp(0, u32::MAX.into()) as u32).try_into().unwrap_or(i64::MAX)
    }

    #[func]
    fn get_marks_at(volleys: i64) -> i64 {
        rules::marks_reached(volleys.max(0) as u64).into()
    }

    #[func]
    fn get_marks_reached(&self) -> i64 {
        Self::get_marks_at(self.get_volley_count())
    }

    #[func]
    fn get_rally_has_grab(&self) -> bool {
        self.game.read(|game| game.court().rally().has_grab)
    }

    #[func]
    fn get_mark_multiplier(&self) -> f64 {
        self.game.read(Game::mark_multiplier)
    }

    #[func]
    fn get_rally_friendship(&self) -> f64 {
        self.game.read(Game::rally_pay).so_far
    }

    #[func]
    fn get_last_rally_friendship(&self) -> f64 {
        self.game.read(Game::rally_pay).last
    }

    #[func]
    fn set_config(&mut self, config: Option<Gd<CourtConfig>>) {
        if config.as_ref() == Some(&self.effective) {
            return godot_error!(
                "Court.config cannot be its own effective_config, which would add the upgrades again."
            );
        }
        // The editor makes a config for a new Court, but not that config's physics.
        if let Some(mut new) =
            config.clone().filter(|new| is_editing() && new.get_path().is_empty())
        {
            new.bind_mut().physics.get_or_insert_with(CourtPhysics::new_gd);
        }
        self.config = config;
        self.scene.revision = None;
    }

    #[func]
    fn set_rng_seed(&mut self, seed: i64) {
        self.rng_seed = seed;
        self.scene.is_seeded = false;
    }

    #[func]
    fn set_grab_enabled(&mut self, is_on: bool) {
        self.grab_enabled = is_on;
        if !is_on {
            self.let_go();
        }
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

#[godot_dyn]
impl HasGame for Court {
    fn game(&self) -> SharedGame {
        self.game.clone()
    }
}

impl Court {
    pub fn court_config(&self) -> Config {
        self.game.read(|game| *game.court().config())
    }

    /// The shop's item for the venue in use.
    pub fn venue_item(&self) -> Option<Gd<CourtShopItem>> {
        self.game.with(|shared| Some(shared.venue_item()?.item.clone()))
    }

    /// In the game's order, without the shop's.
    pub fn own_target_nodes(&self) -> Vec<Gd<CourtTarget>> {
        let node = |target: &rules::Target| self.scene.roster.targets.get(target.id.0);
        self.game.read(|game| game.own_targets().iter().filter_map(node).collect())
    }

    pub fn scripted_rule(&self) -> Option<ScriptedRule> {
        ScriptedRule::of(self.effective.bind().physics.as_ref()?)
    }

    /// False with no venue, or once a script has replaced the venue's physics.
    pub fn has_venue_physics(&self) -> bool {
        let sampled = self.game.with(|shared| Some(shared.venue_item()?.physics.clone()));
        sampled.is_some_and(|physics| physics == self.effective.bind().physics)
    }

    /// Syncs the game with the scene and returns it. Fails if the config is invalid.
    pub fn playable_game(this: &Gd<Self>) -> Result<SharedGame, InvalidValue> {
        let game = Self::read_scene(this);
        this.bind().scene.config.problem.clone().map_or(Ok(game), Err)
    }

    pub fn has_valid_config(this: &Gd<Self>) -> bool {
        Self::playable_game(this).is_ok()
    }

    pub fn study(this: &Gd<Self>, seconds: f64, auto_play: bool) -> Result<Study, CourtError> {
        let game = Self::playable_game(this)?;
        let (study, rule) =
            (game.read(|game| Study::new(game, seconds, auto_play))?, this.bind().scripted_rule());
        Ok(study.with_rule(rule.as_ref()))
    }

    /// The node of each of the game's balls, in order.
    fn balls(&self) -> impl Iterator<Item = Option<Gd<Ball>>> + use<> {
        let node = |ball: &rules::Ball| self.scene.roster.balls.get(ball.id.0);
        self.game.read(|game| Vec::from_iter(game.court().balls().iter().map(node))).into_iter()
    }

    fn let_go(&self) {
        self.game.write(|game| game.change_court(|court| court.let_go()));
    }

    /// The time since the last frame is not played.
    fn skip_time(&self) {
        let now = self.game.now();
        self.game.write(|game| game.observe_time(now, Pace::Paused));
    }
}

fn refuse_report(error: &CourtError) {
    godot_error!("Court cannot make a report: {error}.");
}
