//! The one `Game` behind a Court, its children, its SaveManager and its shops.
//!
//! The classes know it, and it knows none of them: it reaches each as a `Listener`.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use godot::classes::Time;
use godot::prelude::*;
use idle_court_core::court::{BallId, SampledRule};
use idle_court_core::economy::{Catalog, Feat, Friend, Item};
use idle_court_core::game::{Event, Game};
use idle_court_core::replay::Recorder;
use parking_lot::ReentrantMutex;

use crate::engine::{find, hold};
use crate::resources::{CourtBallKind, CourtFriend, Palette};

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
                hold(&view, || T::on_notice(&view, notice));
            }
        };
        Self { id, notify }
    }
}

/// What one shop sells, with the resources that the core has no use for.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stock {
    pub items: Vec<Item>,
    /// The CourtConfig and the CourtBallKind of each item.
    pub venues: Vec<Option<InstanceId>>,
    pub ball_kinds: Vec<Option<InstanceId>>,
    pub friends: Vec<(Friend, InstanceId)>,
    pub feats: Vec<Feat>,
    pub ball_scene: Option<InstanceId>,
    pub friend_scene: Option<InstanceId>,
    pub target_scene: Option<InstanceId>,
}

/// The scripted arc rules of a stock's venues, by item id.
pub type Rules = BTreeMap<Arc<str>, Arc<SampledRule>>;

/// What goes with the core's `Account` from one court to another.
#[derive(Default)]
pub struct Wiring {
    pub save_manager: Option<Listener>,
    pub shops: Vec<(Listener, Stock, Rules)>,
    pub clock_offset: f64,
    /// Present while a SaveManager keeps replays.
    pub recorder: Option<Recorder>,
}

pub struct Shared {
    pub game: Game,
    pub wiring: Wiring,
    pub court: Option<Listener>,
    pub palette: Palette,
    /// A child of the Court came, went or changed since it last read them.
    pub children_changed: bool,
    is_sending: bool,
}

/// Other threads wait their turn. No script may run inside `with`, `read` or `write`.
#[derive(Clone)]
pub struct SharedGame(Arc<ReentrantMutex<RefCell<Shared>>>);

impl SharedGame {
    pub fn new(game: Game) -> Self {
        Self(Arc::new(ReentrantMutex::new(RefCell::new(Shared {
            game,
            wiring: Wiring::default(),
            court: None,
            palette: Palette::default(),
            children_changed: true,
            is_sending: false,
        }))))
    }

    pub fn with<T>(&self, body: impl FnOnce(&mut Shared) -> T) -> T {
        body(&mut self.0.lock().borrow_mut())
    }

    pub fn read<T>(&self, body: impl FnOnce(&Game) -> T) -> T {
        body(&self.0.lock().borrow().game)
    }

    /// Changes the game and tells nobody. Its events go out with the next ones.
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

    /// Inside a handler this leaves them queued, so that every listener hears them in order.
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
                Event::OwnedChanged | Event::FriendLeveled { .. } | Event::PageEarned(_)
            ) {
                let shops: Vec<_> =
                    self.with(|shared| shared.wiring.shops.iter().map(|shop| shop.0).collect());
                shops.into_iter().for_each(|shop| notify(Some(shop), Notice::Event(event)));
            }
            if !self.read(Game::has_events) {
                self.notify_court(Notice::EventsSent);
            }
        }
        self.with(|shared| shared.is_sending = was_sending);
    }

    pub fn notify_save_manager(&self, notice: Notice) {
        notify(self.with(|shared| shared.wiring.save_manager), notice);
    }

    pub fn mark_children_changed(&self) {
        self.with(|shared| shared.children_changed = true);
    }

    /// Sets or withdraws what `shop` sells. What a freed shop sold stays until another sells it, so
    /// closing a menu that holds one takes nothing away.
    pub fn set_stock(&self, shop: Listener, stock: Option<(Stock, Rules)>) {
        self.read_scene();
        self.with(|Shared { game, wiring, .. }| {
            let ids: HashSet<_> =
                stock.iter().flat_map(|(stock, _)| &stock.items).map(|item| &item.id).collect();
            wiring.shops.retain(|(other, old, _)| {
                other.id.lookup_validity()
                    || !(old.items.is_empty()
                        || old.items.iter().any(|item| ids.contains(&item.id)))
            });
            let place = wiring.shops.iter().position(|(other, ..)| other.id == shop.id);
            let end = wiring.shops.len();
            wiring.shops.splice(
                place.map_or(end..end, |place| place..place + 1),
                stock.map(|(stock, rules)| (shop, stock, rules)),
            );
            game.set_catalog(wiring.catalog());
        });
        self.publish();
    }

    pub fn palette(&self) -> Palette {
        self.with(|shared| shared.palette)
    }

    /// Unix seconds, by the SaveManager's clock.
    pub fn now(&self) -> f64 {
        let offset = self.with(|shared| shared.wiring.clock_offset);
        Time::singleton().get_unix_time_from_system()
            + if offset.is_finite() { offset } else { 0.0 }
    }

    pub fn notify_court(&self, notice: Notice) {
        notify(self.with(|shared| shared.court), notice);
    }
}

impl Wiring {
    fn catalog(&self) -> Option<Catalog> {
        let items = self.shops.iter().flat_map(|(_, stock, _)| stock.items.iter().cloned());
        let mut catalog = Catalog::new(items);
        for (_, stock, rules) in &self.shops {
            for (friend, _) in &stock.friends {
                // Each shop reports its own faults. Of two with one id, the first is kept.
                _ = catalog.add_friend(friend.clone());
            }
            for feat in &stock.feats {
                _ = catalog.add_feat(feat.clone());
            }
            catalog.rules.extend(rules.clone());
        }
        (!self.shops.is_empty()).then_some(catalog)
    }
}

impl Shared {
    /// The CourtConfig of the venue in use.
    pub fn venue_resource(&self) -> Option<InstanceId> {
        let id = self.game.venue()?;
        self.find_in_stock(|stock| Some(stock.venues[stock.place_of(id)?]))?
    }

    /// The resource of the kind that the shop has given this ball.
    pub fn dealt_kind(&self, ball: BallId) -> Option<Gd<CourtBallKind>> {
        let (_, item) = self.game.dealt_kinds().find(|&(id, _)| id == ball)?;
        find(self.find_in_stock(|stock| stock.ball_kinds[stock.place_of(&item.id)?]))
    }

    /// By index among the catalog's friends.
    pub fn friend(&self, index: u8) -> Option<Gd<CourtFriend>> {
        let friend = self.game.catalog()?.friends().get(usize::from(index))?;
        find(self.find_in_stock(|stock| {
            stock.friends.iter().find(|(each, _)| each == friend).map(|&(_, id)| id)
        }))
    }

    /// The first shop's answer.
    pub fn find_in_stock<T>(&self, read: impl Fn(&Stock) -> Option<T>) -> Option<T> {
        self.wiring.shops.iter().find_map(|(_, stock, _)| read(stock))
    }
}

impl Stock {
    fn place_of(&self, id: &str) -> Option<usize> {
        self.items.iter().position(|item| *item.id == *id)
    }
}

fn notify(listener: Option<Listener>, notice: Notice) {
    if let Some(Listener { id, notify }) = listener {
        notify(id, notice);
    }
}
