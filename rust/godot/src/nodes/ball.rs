use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use idle_court_core::court::{
    self as rules, BallId, BallKind, BallState, Config, Court, CourtError, MAX_BALLS,
};
use idle_court_core::game::Game;

use crate::nodes::court_child::{CourtChild, Link};
use crate::nodes::plain_look;
use crate::objects::shared_game::{Shared, SharedGame};
use crate::resources::{CourtBallKind, Kind, Palette};
use crate::support::convert::{to_core, to_godot, to_strings};
use crate::support::engine::{defer_free_during, is_editing, with_self_released};
use crate::support::enums::EnumValue;
use crate::support::signal::emit;

/// In the editor, this metadata holds the designer's own `kind` while a shop's preview shows
/// another. Unlike a field, it survives duplication and a hot reload.
const OWN_KIND: &str = "_idle_court_own_kind";

/// Its position and motion are stored in its Court's `Game`.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Ball {
    #[export]
    #[var(set)]
    pub kind: Option<Gd<CourtBallKind>>,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[var(get, no_set)]
    state: PhantomVar<EnumValue<BallState>>,
    #[var(get, set)]
    velocity: PhantomVar<Vector2>,
    #[var(get, set)]
    speed: PhantomVar<f64>,
    #[var(get = is_at_max_speed, no_set)]
    at_max_speed: PhantomVar<bool>,
    #[var(get, no_set)]
    chain: PhantomVar<i64>,
    #[var(get, no_set)]
    radius: PhantomVar<f64>,
    #[var(get, no_set)]
    color: PhantomVar<Color>,

    announced_kind: Option<InstanceId>,
    /// Whether `kind` came from the shop.
    has_shop_kind: bool,
    link: Link,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Ball {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if what == CanvasItemNotification::EDITOR_PRE_SAVE {
            self.end_preview();
        } else if let Some(game) = self.game().cloned()
            && what == CanvasItemNotification::EDITOR_POST_SAVE
        {
            game.with(|shared| self.take_shop_kind(shared));
        }
        self.handle_notification(what);
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.unstore_position(property);
        if property.property_name == "kind" && self.base().has_meta(OWN_KIND) {
            property.usage |= PropertyUsageFlags::READ_ONLY;
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        to_strings(self.placement_warning())
    }
}

#[godot_api]
impl Ball {
    #[signal]
    fn state_changed(state: EnumValue<BallState>);
    #[signal]
    fn missed();
    #[signal]
    fn at_max_speed_changed(is_at_max: bool);
    #[signal]
    fn kind_changed();

    #[func(gd_self)]
    fn launch(this: Gd<Self>, position: Vector2, velocity: Vector2) {
        Self::move_by_script(&this, "launch", |court, id| {
            court.launch(id, to_core(position), to_core(velocity))
        });
    }

    #[func(gd_self)]
    fn begin_grab(this: Gd<Self>) {
        Self::command(&this, Court::begin_grab);
    }

    #[func(gd_self)]
    fn complete_grab(this: Gd<Self>) {
        Self::command(&this, Court::complete_grab);
    }

    #[func(gd_self)]
    fn cancel_grab(this: Gd<Self>) {
        Self::command(&this, Court::cancel_grab);
    }

    #[func(gd_self)]
    fn release(this: Gd<Self>, velocity: Vector2) {
        Self::command(&this, |court, id| court.release(id, to_core(velocity)));
    }

    #[func(gd_self)]
    fn store(this: Gd<Self>) {
        Self::command(&this, Court::store);
    }

    #[func(gd_self)]
    fn serve(this: Gd<Self>) {
        Self::command(&this, Court::serve);
    }

    #[func]
    fn get_state(&self) -> EnumValue<BallState> {
        self.read(|ball, _| ball.state()).unwrap_or(BallState::OutRest).into()
    }

    #[func]
    fn get_velocity(&self) -> Vector2 {
        self.read(|ball, _| to_godot(ball.velocity)).unwrap_or_default()
    }

    #[func]
    fn set_velocity(&mut self, velocity: Vector2) {
        with_self_released(self, |this| {
            Self::move_by_script(this, "velocity", |court, id| {
                court.set_direction(id, to_core(velocity))
            })
        });
    }

    #[func]
    fn get_speed(&self) -> f64 {
        self.read(|ball, _| ball.speed).unwrap_or_default()
    }

    #[func]
    fn set_speed(&mut self, speed: f64) {
        with_self_released(self, |this| {
            Self::move_by_script(this, "speed", |court, id| court.set_speed(id, speed))
        });
    }

    #[func]
    fn is_at_max_speed(&self) -> bool {
        self.read(rules::Ball::is_at_max_speed).unwrap_or_default()
    }

    #[func]
    fn get_chain(&self) -> i64 {
        self.read(|ball, _| ball.chain().into()).unwrap_or_default()
    }

    #[func]
    fn get_radius(&self) -> f64 {
        self.read(|ball, _| ball.radius).unwrap_or_default()
    }

    #[func]
    fn get_color(&self) -> Color {
        let palette = self.game().map_or_else(Palette::default, SharedGame::palette);
        let own = self.kind.as_ref().map(|kind| kind.bind().color);
        own.filter(|color| color.a > 0.0).unwrap_or(palette.ball_color)
    }

    #[func]
    fn set_kind(&mut self, kind: Option<Gd<CourtBallKind>>) {
        self.kind = kind;
        self.tell_court();
        if let Some(game) = self.game().cloned().filter(|_| self.base().is_node_ready()) {
            with_self_released(self, |this| {
                game.read_scene();
                Self::announce_kind(this);
            });
        }
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl CourtChild for Ball {
    const MAX: usize = MAX_BALLS;

    fn link(&self) -> &Link {
        &self.link
    }

    fn link_mut(&mut self) -> &mut Link {
        &mut self.link
    }

    fn draw_plain_look(&mut self) {
        let Some(game) = self.game().cloned().filter(|_| self.plain_look) else { return };
        let (id, radius, color) = (BallId(self.id()), self.get_radius(), self.get_color());
        let (sparks, glows) = game.with(|shared| {
            let sparks = shared.game.court().sparks().iter().filter(|spark| spark.ball.id == id);
            let sparks = sparks.map(|spark| (*spark, shared.spark_position(spark)));
            (Vec::from_iter(sparks), shared.game.is_running_on(id))
        });
        let canvas = &mut self.base_mut();
        if glows {
            plain_look::draw_glow(canvas, radius, color);
        }
        plain_look::draw_ball(canvas, radius, color);
        // Sparks have no nodes, so their ball draws them, in the Court's space.
        let transform = canvas.get_transform();
        if !sparks.is_empty() && transform.determinant() != 0.0 {
            canvas.draw_set_transform_matrix(transform.affine_inverse());
            for (spark, position) in &sparks {
                plain_look::draw_spark(canvas, *position, spark, color);
            }
            canvas.draw_set_transform_matrix(Transform2D::IDENTITY);
        }
    }
}

impl Ball {
    /// Updates `kind` after the shop has assigned this ball a kind or removed it.
    pub fn take_shop_kind(&mut self, shared: &Shared) {
        let Some(ball) = shared.game.court().ball(BallId(self.id())) else { return };
        let in_game = Kind::in_game(&shared.game, ball);
        let given = shared.kind_resource(ball.id).filter(|kind| Kind::of(Some(kind)) == in_game);
        if is_editing() {
            return self.preview_kind(given);
        }
        let is_taken_away = self.has_shop_kind
            && in_game == Kind::default()
            && Kind::of(self.kind.as_ref()) != in_game;
        if given.is_some() || is_taken_away {
            self.has_shop_kind = given.is_some();
            self.show_kind(given);
        }
    }

    fn preview_kind(&mut self, given: Option<Gd<CourtBallKind>>) {
        if given.is_none() {
            return self.end_preview();
        }
        if !self.base().has_meta(OWN_KIND) {
            // Metadata cannot be null.
            let own = self.kind.as_ref().map_or(false.to_variant(), Gd::to_variant);
            self.base_mut().set_meta(OWN_KIND, &own);
        }
        self.show_kind(given);
    }

    fn end_preview(&mut self) {
        if self.base().has_meta(OWN_KIND) {
            let own = self.base().get_meta(OWN_KIND).try_to().ok();
            self.base_mut().remove_meta(OWN_KIND);
            self.show_kind(own);
        }
    }

    pub fn announce_kind(this: &Gd<Self>) {
        let kind = this.bind().kind.as_ref().map(Gd::instance_id);
        if std::mem::replace(&mut this.clone().bind_mut().announced_kind, kind) != kind {
            emit(this, "kind_changed", &[]);
        }
    }

    /// After a restore, sets `kind` back to `source`, the resource that `restored` came from. If
    /// `source` is unknown and the current kind's values differ, it creates a new resource.
    pub fn restore_kind(&mut self, source: Option<Option<Gd<CourtBallKind>>>, restored: &Kind) {
        if let Some(kind) = source {
            self.show_kind(kind);
        } else if Kind::of(self.kind.as_ref()) != *restored {
            let mut kind = CourtBallKind::new_gd();
            kind.bind_mut().values = restored.values;
            if let Some(present) = &self.kind {
                kind.bind_mut().color = present.bind().color;
            }
            self.show_kind(Some(kind).filter(|_| *restored != Kind::default()));
        }
    }

    fn show_kind(&mut self, kind: Option<Gd<CourtBallKind>>) {
        if std::mem::replace(&mut self.kind, kind) != self.kind {
            self.base_mut().queue_redraw();
        }
    }

    pub fn kind_values(&self) -> BallKind {
        self.kind.as_ref().map(|kind| kind.bind().values).unwrap_or_default()
    }

    fn read<T>(&self, read: impl FnOnce(&rules::Ball, &Config) -> T) -> Option<T> {
        let id = BallId(self.id());
        self.game()?.read(|game| Some(read(game.court().ball(id)?, game.court().config())))
    }

    fn command(this: &Gd<Self>, command: impl FnOnce(&mut Court, BallId)) {
        Self::try_command(this, "", |court, id| {
            command(court, id);
            Ok(())
        });
    }

    fn move_by_script(
        this: &Gd<Self>,
        member: &str,
        command: impl FnOnce(&mut Court, BallId) -> Result<(), CourtError>,
    ) {
        if let Some(game) = this.bind().game() {
            game.write(Game::note_script);
        }
        Self::try_command(this, member, command);
    }

    fn try_command(
        this: &Gd<Self>,
        member: &str,
        command: impl FnOnce(&mut Court, BallId) -> Result<(), CourtError>,
    ) {
        let (Some(game), id) = (this.bind().game().cloned(), BallId(this.bind().id())) else {
            return godot_error!(
                "Ball {} must be a child of a Court to be played.",
                this.get_name()
            );
        };
        defer_free_during(this, || {
            let if_in_game =
                |court: &mut Court| court.ball(id).is_some().then(|| command(court, id));
            match game.command(|game| game.change_court(if_in_game)) {
                Some(Ok(())) => {}
                Some(Err(error)) => godot_error!("Ball.{member}: {error}."),
                None => godot_error!(
                    "Ball {} cannot be played: {}.",
                    this.get_name(),
                    CourtError::TooManyBalls
                ),
            }
        });
    }
}
