//! The one `Game` behind a Court, its children, its SaveManager and that SaveManager's shop.
//!
//! It does not import those classes. It reaches each one as a `Listener`.

use std::cell::RefCell;
use std::sync::Arc;

use godot::classes::Time;
use godot::prelude::*;
use idle_court_core::court::{BallId, Spark};
use idle_court_core::economy::Catalog;
use idle_court_core::game::{Event, Game};
use idle_court_core::replay::Recorder;
use parking_lot::ReentrantMutex;

use super::stock::{Stock, StockItem};
use crate::resources::{CourtBallKind, Palette};
use crate::support::convert::to_godot;
use crate::support::engine::{defer_free_during, find};

#[derive(Clone, Copy)]
pub enum Notice {
    /// A command is coming, so the game needs any changes made to the scene.
    ReadScene,
    /// A command has run, so the scene must be made to match the game.
    UpdateScene,
    Event(Event),
    /// Every event has been sent.
    EventsSent,
    /// A script replaced the progress.
    ProgressReplaced,
}

/// A class that shows the game.
pub trait View: Inherits<Object> {
    fn on_notice(this: &Gd<Self>, notice: Notice);
}

#[derive(Clone, Copy)]
pub struct Listener {
    pub id: InstanceId,
    notify: fn(InstanceId, Notice),
}

impl Listener {
    pub fn new<T: View>(id: InstanceId) -> Self {
        let notify = |id, notice| {
            if let Some(view) = find::<T>(Some(id)) {
                defer_free_during(&view, || T::on_notice(&view, notice));
            }
        };
        Self { id, notify }
    }
}

/// What moves with a SaveManager from one court to another, besides the core's `Account`.
#[derive(Default)]
pub struct SaveAttachments {
    pub save_manager: Option<Listener>,
    /// `stock` outlives a freed shop, so closing a menu that contains the shop removes no upgrades.
    pub shop: Option<Listener>,
    stock: Stock,
    pub clock_offset: f64,
    /// Present while a SaveManager keeps replays.
    pub recorder: Option<Recorder>,
}

pub struct Shared {
    pub game: Game,
    pub attachments: SaveAttachments,
    pub court: Option<Listener>,
    pub palette: Palette,
    /// A child of the Court was added, removed or changed since the Court last read them.
    pub children_changed: bool,
    /// A venue has been chosen, and the Court has not taken its config yet.
    pub is_venue_chosen: bool,
    /// While there are sparks: the tick, their number, and how far through that tick they are shown.
    pub shown_sparks: Option<(u64, usize, f64)>,
    is_sending: bool,
}

/// Access from other threads blocks. No script may run inside `with`, `read` or `write`.
#[derive(Clone)]
pub struct SharedGame(Arc<ReentrantMutex<RefCell<Shared>>>);

impl SharedGame {
    #[expect(clippy::arc_with_non_send_sync, reason = "the engine can move a node between threads")]
    pub fn new(game: Game) -> Self {
        Self(Arc::new(ReentrantMutex::new(RefCell::new(Shared {
            game,
            attachments: SaveAttachments::default(),
            court: None,
            palette: Palette::default(),
            children_changed: true,
            is_venue_chosen: false,
            shown_sparks: None,
            is_sending: false,
        }))))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn with<T>(&self, body: impl FnOnce(&mut Shared) -> T) -> T {
        body(&mut self.0.lock().borrow_mut())
    }

    pub fn read<T>(&self, body: impl FnOnce(&Game) -> T) -> T {
        body(&self.0.lock().borrow().game)
    }

    /// Changes the game without notifying listeners. Its events stay queued until the next send.
    pub fn write<T>(&self, body: impl FnOnce(&mut Game) -> T) -> T {
        self.with(|shared| body(&mut shared.game))
    }

    /// Changes the game, and brings the scene and its signals up to date.
    pub fn command<T>(&self, body: impl FnOnce(&mut Game) -> T) -> T {
        self.read_scene();
        let result = self.write(body);
        self.publish();
        result
    }

    pub fn read_scene(&self) {
        self.notify_court(Notice::ReadScene);
    }

    pub fn update_scene(&self) {
        self.notify_court(Notice::UpdateScene);
    }

    pub fn publish(&self) {
        self.update_scene();
        self.send_events_in_turn();
    }

    /// Inside a handler this leaves the events queued, so that every listener receives them in order.
    pub fn send_events_in_turn(&self) {
        if !self.with(|shared| shared.is_sending) {
            self.send_events();
        }
    }

    pub fn send_events(&self) {
        let was_sending = self.with(|shared| std::mem::replace(&mut shared.is_sending, true));
        while let Some(event) = self.write(Game::take_event) {
            self.notify_save_manager(Notice::Event(event));
            self.notify_court(Notice::Event(event));
            if matches!(
                event,
                Event::OwnedChanged
                    | Event::FriendLeveled { .. }
                    | Event::PageEarned(_)
                    | Event::WishMade(_)
                    | Event::WishMet(_)
            ) {
                notify(self.with(|shared| shared.attachments.shop), Notice::Event(event));
            }
            if !self.read(Game::has_events) {
                self.notify_court(Notice::EventsSent);
            }
        }
        self.with(|shared| shared.is_sending = was_sending);
    }

    pub fn notify_save_manager(&self, notice: Notice) {
        notify(self.with(|shared| shared.attachments.save_manager), notice);
    }

    pub fn mark_children_changed(&self) {
        self.with(|shared| shared.children_changed = true);
    }

    pub fn set_shop(&self, shop: Option<(Listener, Catalog)>, stock: Stock) {
        self.read_scene();
        let (listener, catalog) = shop.unzip();
        // Dropping a resource can run its script, so the old stock is kept until nothing is borrowed.
        let _old_stock = self.with(|Shared { game, attachments, .. }| {
            game.set_catalog(catalog);
            attachments.shop = listener;
            std::mem::replace(&mut attachments.stock, stock)
        });
        self.publish();
    }

    pub fn palette(&self) -> Palette {
        self.with(|shared| shared.palette)
    }

    /// Unix seconds, by the SaveManager's clock.
    pub fn now(&self) -> f64 {
        let offset = self.with(|shared| shared.attachments.clock_offset);
        Time::singleton().get_unix_time_from_system()
            + if offset.is_finite() { offset } else { 0.0 }
    }

    pub fn notify_court(&self, notice: Notice) {
        notify(self.with(|shared| shared.court), notice);
    }
}

impl Shared {
    pub fn stock(&self) -> &Stock {
        &self.attachments.stock
    }

    /// Where a spark is shown, which is between its last two ticks.
    pub fn spark_position(&self, spark: &Spark) -> Vector2 {
        to_godot(spark.ball.blended_position(self.shown_sparks.map_or(1.0, |(.., blend)| blend)))
    }

    pub fn venue_item(&self) -> Option<&StockItem> {
        self.stock().items.get(self.game.venue()?)
    }

    /// The kind that the shop has given this ball.
    pub fn kind_resource(&self, ball: BallId) -> Option<Gd<CourtBallKind>> {
        let (_, item) = self.game.assigned_ball_kinds().find(|&(id, _)| id == ball)?;
        self.stock().items.get(&item.id)?.ball_kind.clone()
    }
}

fn notify(listener: Option<Listener>, notice: Notice) {
    if let Some(Listener { id, notify }) = listener {
        notify(id, notice);
    }
}
