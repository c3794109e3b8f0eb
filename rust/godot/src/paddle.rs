use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::control::{Controller, MAX_REACTION_TICKS, Role, Steering};
use idle_court_core::court::{self as rules, Body, PaddleId, Side, Stance};
use idle_court_core::game::{Game, PaddleSetup};

use crate::ball::Ball;
use crate::convert::{core_id, to_godot, to_side, to_strings};
use crate::court_child::{CourtChild, Purchase};
use crate::engine::{children_of, is_editing, unbound};
use crate::plain_look;
use crate::resources::CourtFriend;
use crate::shared_game::SharedGame;
use crate::signal::emit;

const UP_ACTION: &str = "paddle_up";
const DOWN_ACTION: &str = "paddle_down";

#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Paddle {
    #[export(enum = (Player = 0, Partner = 1))]
    #[var(get, set)]
    side: PhantomVar<i64>,
    #[export(enum = (Default = 0, Keys = 1, Chase = 2, Anticipate = 3, Script = 4))]
    #[var(get, set)]
    controller: PhantomVar<i64>,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[export_group(name = "Keys")]
    #[export]
    #[var(set)]
    #[init(val = UP_ACTION.into())]
    pub up_action: StringName,
    #[export]
    #[var(set)]
    #[init(val = DOWN_ACTION.into())]
    pub down_action: StringName,
    #[export_group(name = "Auto-Play")]
    #[export]
    #[var(get, set)]
    is_idle: PhantomVar<bool>,
    #[export(range = (0.0, 1.0, 0.01, suffix = "×"))]
    #[var(get, set)]
    ai_speed_fraction: PhantomVar<f64>,
    #[export(range = (0.0, MAX_REACTION_TICKS as f64, 1.0, suffix = "ticks"))]
    #[var(get, set)]
    ai_reaction_frames: PhantomVar<i64>,
    #[var(get, set)]
    standing_in: PhantomVar<bool>,
    #[var(get, no_set)]
    auto_play_chosen: PhantomVar<bool>,
    #[var(get, no_set)]
    size: PhantomVar<Vector2>,
    #[var(get, no_set)]
    friend: PhantomVar<Option<Gd<CourtFriend>>>,
    #[var(get, no_set)]
    row: PhantomVar<i64>,
    #[var(get, no_set)]
    own_ball: PhantomVar<Option<Gd<Ball>>>,

    /// Its side and steering while it is off a court. On one, the game owns them.
    own_setup: Option<(Side, Steering)>,
    pub is_seated: bool,
    purchase: Option<Purchase>,
    announced_friend: Option<InstanceId>,
    warned_of: Vec<&'static str>,
    game: Option<SharedGame>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Paddle {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        self.handle_notification(what);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        to_strings(self.placement_warning().into_iter().chain(describe(&self.unused_settings())))
    }
}

#[godot_api]
impl Paddle {
    #[constant]
    const PLAYER: i64 = Side::Player as i64;
    #[constant]
    const PARTNER: i64 = Side::Partner as i64;
    #[constant]
    const DEFAULT: i64 = Controller::Default as i64;
    #[constant]
    const KEYS: i64 = Controller::Keys as i64;
    #[constant]
    const CHASE: i64 = Controller::Chase as i64;
    #[constant]
    const ANTICIPATE: i64 = Controller::Anticipate as i64;
    #[constant]
    const SCRIPT: i64 = Controller::Script as i64;

    #[signal]
    fn idle_mode_changed(is_idle: bool);
    #[signal]
    fn paddle_hit(ball: Gd<Ball>);
    #[signal]
    fn slipped(ball: Gd<Ball>, is_tired: bool);
    #[signal]
    fn friend_changed();

    #[func]
    fn toggle_auto_play(&mut self) {
        self.change(|setup| setup.steering.auto_play_chosen ^= true);
    }

    #[func]
    fn set_ball(&mut self, ball: Option<Gd<Ball>>) {
        self.change(|setup| setup.steering.ball = ball.map(|ball| ball.bind().id()));
    }

    /// Scripts call this on every tick, so it leaves out the work of `change` when it can.
    #[func]
    fn steer(&mut self, axis: f64) {
        let mut setup = self.setup();
        setup.steering.axis = axis.clamp(-1.0, 1.0);
        let game = self.seat().filter(|_| setup.steering.controller == Controller::Script);
        if game.is_none_or(|game| game.write(|game| game.set_paddle(setup)).is_err()) {
            self.change(|own| *own = setup);
        }
    }

    #[func]
    fn get_side(&self) -> i64 {
        self.setup().side as i64
    }

    #[func]
    fn set_side(&mut self, side: i64) {
        match to_side(side) {
            Some(side) => self.change(|setup| setup.side = side),
            None => godot_error!("Paddle: side must be 0 (player) or 1 (partner), but is {side}."),
        }
    }

    #[func]
    fn get_controller(&self) -> i64 {
        self.setup().steering.controller as i64
    }

    #[func]
    fn set_controller(&mut self, number: i64) {
        match Controller::ALL.into_iter().find(|&controller| controller as i64 == number) {
            Some(controller) => self.change(|setup| setup.steering.controller = controller),
            None => godot_error!(
                "Paddle: controller must be DEFAULT, KEYS, CHASE, ANTICIPATE or SCRIPT, but is {number}."
            ),
        }
    }

    #[func]
    fn get_is_idle(&self) -> bool {
        let setup = self.setup();
        // The editor stores what this returns as the player's choice.
        match self.seat().filter(|_| !is_editing()) {
            Some(game) => game.read(|game| game.is_paddle_idle(setup.id)),
            None => setup.steering.is_auto_play_on(),
        }
    }

    #[func]
    fn set_is_idle(&mut self, is_idle: bool) {
        self.change(|setup| setup.steering.auto_play_chosen = is_idle);
    }

    #[func]
    fn get_auto_play_chosen(&self) -> bool {
        self.setup().steering.auto_play_chosen
    }

    #[func]
    fn get_standing_in(&self) -> bool {
        self.setup().steering.standing_in
    }

    #[func]
    fn set_standing_in(&mut self, standing_in: bool) {
        self.change(|setup| setup.steering.standing_in = standing_in);
    }

    #[func]
    fn get_ai_speed_fraction(&self) -> f64 {
        self.setup().steering.speed_fraction
    }

    #[func]
    fn set_ai_speed_fraction(&mut self, fraction: f64) {
        self.change(|setup| setup.steering.speed_fraction = fraction);
    }

    #[func]
    fn get_ai_reaction_frames(&self) -> i64 {
        self.setup().steering.reaction_ticks
    }

    #[func]
    fn set_ai_reaction_frames(&mut self, ticks: i64) {
        self.change(|setup| setup.steering.reaction_ticks = ticks);
    }

    #[func]
    fn get_size(&self) -> Vector2 {
        let body = self.on_court().map(|paddle| paddle.body).unwrap_or_else(|| {
            let config = self.game.as_ref().map(|game| game.read(|game| *game.court().config()));
            Body::new(self.setup().side, Stance::default(), &config.unwrap_or_default())
        });
        to_godot(body.size)
    }

    #[func]
    fn get_friend(&self) -> Option<Gd<CourtFriend>> {
        let index = self.role()?.friend?;
        self.seat()?.with(|shared| shared.friend(index))
    }

    #[func]
    fn get_row(&self) -> i64 {
        self.on_court().map_or(0, |paddle| paddle.stance.row.into())
    }

    #[func]
    fn get_own_ball(&self) -> Option<Gd<Ball>> {
        let (id, court) = (self.role()?.own_ball?, self.base().get_parent()?);
        children_of::<Ball>(&court).into_iter().find(|ball| ball.bind().id() == id)
    }

    #[func]
    fn set_up_action(&mut self, action: StringName) {
        self.up_action = action;
        self.tell_court();
    }

    #[func]
    fn set_down_action(&mut self, action: StringName) {
        self.down_action = action;
        self.tell_court();
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl CourtChild for Paddle {
    fn game(&self) -> Option<&SharedGame> {
        self.game.as_ref()
    }

    fn set_game(&mut self, game: Option<SharedGame>) {
        let PaddleSetup { side, steering, .. } = self.setup();
        (self.own_setup, self.is_seated, self.game) = (Some((side, steering)), false, game);
    }

    fn purchase(&mut self) -> &mut Option<Purchase> {
        &mut self.purchase
    }

    fn draw_plain_look(&mut self) {
        if let Some(game) = self.game.as_ref().filter(|_| self.plain_look) {
            let (side, size, palette) = (self.setup().side, self.get_size(), game.palette());
            plain_look::draw_paddle(&mut self.base_mut(), side, size, &palette);
        }
    }
}

impl Paddle {
    pub fn setup(&self) -> PaddleSetup {
        let id = self.id();
        self.seat().and_then(|game| game.read(|game| game.paddle_setup(id))).unwrap_or_else(|| {
            let (side, steering) = self.own_setup.unwrap_or_default();
            PaddleSetup { id, side, steering }
        })
    }

    pub fn announce_friend(this: &Gd<Self>) {
        let mut handle = this.clone();
        let friend = this.bind().get_friend().as_ref().map(Gd::instance_id);
        if std::mem::replace(&mut handle.bind_mut().announced_friend, friend) != friend {
            handle.queue_redraw();
            emit(this, "friend_changed", &[]);
        }
    }

    /// Called as play begins, not by each setter, so that a script can set them in any order.
    pub fn warn_of_unused_settings(&mut self) {
        let mut unused = self.unused_settings();
        unused.retain(|(setting, _)| !self.warned_of.contains(setting));
        self.warned_of.extend(unused.iter().map(|(setting, _)| setting));
        if let Some(warning) = describe(&unused) {
            godot_warn!("Paddle {}: {warning}", self.base().get_name());
        }
    }

    fn unused_settings(&self) -> Vec<(&'static str, &'static str)> {
        let setup = self.setup();
        let is_player = self
            .seat()
            .map_or(setup.side == Side::Player, |game| game.read(|game| game.is_player(setup.id)));
        let actions = [
            ("up_action", self.up_action != UP_ACTION),
            ("down_action", self.down_action != DOWN_ACTION),
        ];
        let actions = actions.into_iter().filter(|&(_, is_set)| is_set && !setup.reads_keys());
        setup
            .steering
            .unused(setup.side, is_player)
            .chain(actions.map(|(name, _)| (name, "KEYS")))
            .collect()
    }

    fn id(&self) -> PaddleId {
        PaddleId(self.purchase.map_or_else(|| core_id(&self.base()), |purchase| purchase.id))
    }

    fn on_court(&self) -> Option<rules::Paddle> {
        self.seat()?.read(|game| game.court().paddle(self.id()).copied())
    }

    fn role(&self) -> Option<Role> {
        self.seat()?.read(|game| game.role(self.id()))
    }

    fn seat(&self) -> Option<&SharedGame> {
        self.game.as_ref().filter(|_| self.is_seated || self.purchase.is_some())
    }

    fn change(&mut self, change: impl FnOnce(&mut PaddleSetup)) {
        let (mut setup, was_idle) = (self.setup(), self.get_is_idle());
        change(&mut setup);
        if let Err(invalid) = setup.steering.check() {
            return godot_error!("Paddle: {invalid}.");
        }
        if let Some(game) = self.seat().cloned() {
            let set_paddle =
                |game: &mut Game| game.set_paddle(setup).expect("the setup was checked");
            unbound(self, |_| game.command(set_paddle));
        } else {
            self.own_setup = Some((setup.side, setup.steering));
            if was_idle != self.get_is_idle() {
                unbound(self, |this| emit(this, "idle_mode_changed", vslice![!was_idle]));
            }
        }
        self.tell_court();
    }
}

fn describe(unused: &[(&str, &str)]) -> Option<String> {
    let needs: Vec<_> =
        unused.iter().map(|(setting, users)| format!("{setting} needs {users}")).collect();
    (!needs.is_empty())
        .then(|| format!("Its controller ignores some settings: {}.", needs.join("; ")))
}
