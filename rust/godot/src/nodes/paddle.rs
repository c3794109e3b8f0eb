use godot::classes::InputEvent;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use idle_court_core::control::{Controller, MAX_REACTION_TICKS, Role, Steering, TAKEOVER_STRENGTH};
use idle_court_core::court::{
    self as rules, BallId, Body, MAX_PADDLES, PaddleId, PaddleSlot, Side,
};
use idle_court_core::game::{Game, Holder, PaddleSetup};

use crate::nodes::ball::Ball;
use crate::nodes::court_child::{CourtChild, Link};
use crate::nodes::plain_look;
use crate::objects::shared_game::SharedGame;
use crate::resources::CourtFriend;
use crate::support::convert::{to_godot, to_strings};
use crate::support::engine::{children_of, is_editing, with_self_released};
use crate::support::enums::EnumValue;
use crate::support::signal::emit;

const UP_ACTION: &str = "paddle_up";
const DOWN_ACTION: &str = "paddle_down";

#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Paddle {
    #[export]
    #[var(get, set)]
    side: PhantomVar<EnumValue<Side>>,
    #[export]
    #[var(get, set)]
    controller: PhantomVar<EnumValue<Controller>>,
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

    /// Holds the side and steering until it is added to a Court. After that, the `Game` holds them.
    own_setup: Option<(Side, Steering)>,
    /// Whether its Court has added it to the `Game` yet.
    pub is_in_game: bool,
    announced_friend: Option<InstanceId>,
    warned_of: Vec<&'static str>,
    link: Link,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Paddle {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        self.handle_notification(what);
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.unstore_position(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        to_strings(self.placement_warning().into_iter().chain(describe(&self.unused_settings())))
    }
}

#[godot_api]
impl Paddle {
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
        self.change(|setup| setup.steering.ball = ball.map(|ball| BallId(ball.bind().id())));
    }

    #[func]
    fn steer(&mut self, axis: f64) {
        self.set_movement(axis.clamp(-1.0, 1.0), None);
    }

    #[func]
    fn steer_to(&mut self, y: f64) {
        self.set_movement(0.0, Some(y));
    }

    #[func]
    fn is_takeover(event: Gd<InputEvent>, action: StringName) -> bool {
        event.is_action_pressed(&action) && event.get_action_strength(&action) >= TAKEOVER_STRENGTH
    }

    #[func]
    fn get_side(&self) -> EnumValue<Side> {
        self.setup().side.into()
    }

    #[func]
    fn set_side(&mut self, side: EnumValue<Side>) {
        if let Some(side) = side.get("Paddle: side") {
            self.change(|setup| setup.side = side);
        }
    }

    #[func]
    fn get_controller(&self) -> EnumValue<Controller> {
        self.setup().steering.controller.into()
    }

    #[func]
    fn set_controller(&mut self, controller: EnumValue<Controller>) {
        if let Some(controller) = controller.get("Paddle: controller") {
            self.change(|setup| setup.steering.controller = controller);
        }
    }

    #[func]
    fn get_is_idle(&self) -> bool {
        let setup = self.setup();
        // The editor saves this value into the scene, so there it must be the stored setting.
        match self.joined_game().filter(|_| !is_editing()) {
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
            let config = self.game().map(|game| game.read(|game| *game.court().config()));
            Body::new(self.setup().side, PaddleSlot::default(), &config.unwrap_or_default())
        });
        to_godot(body.size)
    }

    #[func]
    fn get_friend(&self) -> Option<Gd<CourtFriend>> {
        let index = self.role()?.friend?;
        self.joined_game()?.with(|shared| shared.stock().friend(index))
    }

    #[func]
    fn get_row(&self) -> i64 {
        self.on_court().map_or(0, |paddle| paddle.slot.row.into())
    }

    #[func]
    fn get_own_ball(&self) -> Option<Gd<Ball>> {
        let (id, court) = (self.role()?.own_ball?, self.base().get_parent()?);
        children_of::<Ball>(&court).into_iter().find(|ball| ball.bind().id() == id.0)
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
    const MAX: usize = MAX_PADDLES;

    fn link(&self) -> &Link {
        &self.link
    }

    fn link_mut(&mut self) -> &mut Link {
        &mut self.link
    }

    fn set_game(&mut self, game: Option<SharedGame>) {
        let PaddleSetup { side, steering, .. } = self.setup();
        (self.own_setup, self.is_in_game, self.link.game) = (Some((side, steering)), false, game);
    }

    fn draw_plain_look(&mut self) {
        if let Some(game) = self.game().filter(|_| self.plain_look) {
            let (side, size, palette) = (self.setup().side, self.get_size(), game.palette());
            let holder = Holder::Friend(PaddleId(self.id()));
            let glows = game.read(|game| game.is_running_for(holder));
            plain_look::draw_paddle(&mut self.base_mut(), side, size, glows, &palette);
        }
    }
}

impl Paddle {
    pub fn setup(&self) -> PaddleSetup {
        let id = PaddleId(self.id());
        self.joined_game().and_then(|game| game.read(|game| game.paddle_setup(id))).unwrap_or_else(
            || {
                let (side, steering) = self.own_setup.unwrap_or_default();
                PaddleSetup { id, side, steering }
            },
        )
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
            .joined_game()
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

    fn on_court(&self) -> Option<rules::Paddle> {
        self.joined_game()?.read(|game| game.court().paddle(PaddleId(self.id())).copied())
    }

    fn role(&self) -> Option<Role> {
        self.joined_game()?.read(|game| game.role(PaddleId(self.id())))
    }

    fn joined_game(&self) -> Option<&SharedGame> {
        self.game().filter(|_| self.is_in_game || self.link.purchase.is_some())
    }

    /// Scripts call this on every tick, so it leaves out the work of `change` when it can.
    fn set_movement(&mut self, axis: f64, goal_y: Option<f64>) {
        let mut setup = self.setup();
        (setup.steering.axis, setup.steering.goal_y) = (axis, goal_y);
        let is_usual =
            setup.steering.controller == Controller::Script || (setup.reads_keys() && axis == 0.0);
        let game = self.joined_game().filter(|_| is_usual);
        if game.is_none_or(|game| game.write(|game| game.set_paddle(setup)).is_err()) {
            self.change(|own| *own = setup);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut PaddleSetup)) {
        let (mut setup, was_idle) = (self.setup(), self.get_is_idle());
        change(&mut setup);
        if let Err(invalid) = setup.steering.check() {
            return godot_error!("Paddle: {invalid}.");
        }
        if let Some(game) = self.joined_game().cloned() {
            let set_paddle =
                |game: &mut Game| game.set_paddle(setup).expect("the setup was checked");
            with_self_released(self, |_| game.command(set_paddle));
        } else {
            self.own_setup = Some((setup.side, setup.steering));
            if was_idle != self.get_is_idle() {
                with_self_released(self, |this| {
                    emit(this, "idle_mode_changed", vslice![!was_idle])
                });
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
