//! The CourtShop node's script API.

mod editing;
mod feats;
mod friends;
mod previews;
mod stock;
mod toys;
mod wishes;

use std::collections::HashSet;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use idle_court_core::economy::{MAX_WISHES, Progression};
use idle_court_core::game::Event;

use crate::nodes::save_manager::SaveManager;
use crate::objects::court_wish::CourtWish;
use crate::objects::shared_game::{Notice, Shared, SharedGame, View};
use crate::objects::stock::Stock;
use crate::resources::{CourtFeat, CourtFriend, CourtShopItem};
use crate::support::coerced::{Coerced, CoercedArray, typed_array};
use crate::support::convert::to_strings;
use crate::support::engine::{
    defer, defer_free_during, defer_free_if_in_use, find, is_being_freed, is_editing,
    with_self_released,
};
use crate::support::signal::emit;

const NO_MANAGER: &str =
    "save_manager is missing: assign the SaveManager whose friendship is spent here.";

#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct CourtShop {
    #[export]
    #[var(get, set)]
    save_manager: PhantomVar<Option<Gd<SaveManager>>>,
    #[export]
    #[var(get, set)]
    items: PhantomVar<CoercedArray<CourtShopItem>>,
    #[export]
    #[var(get, set)]
    friends: PhantomVar<CoercedArray<CourtFriend>>,
    #[export]
    #[var(get, set)]
    feats: PhantomVar<CoercedArray<CourtFeat>>,
    #[export]
    #[var(set)]
    ball_scene: Option<Gd<PackedScene>>,
    #[export]
    #[var(set)]
    friend_scene: Option<Gd<PackedScene>>,
    #[export]
    #[var(set)]
    target_scene: Option<Gd<PackedScene>>,
    #[var(get, set)]
    balls_in_play: PhantomVar<i64>,
    #[export_group(name = "Wishes")]
    #[export(range = (0.0, MAX_WISHES as f64))]
    #[var(set)]
    max_wishes: i64,
    #[export(range = (0.1, 168.0, 0.1, or_greater, suffix = "h"))]
    #[var(set)]
    #[init(val = 20.0)]
    wish_hours: f64,
    #[export_group(name = "Preview", prefix = "preview_")]
    #[export(range = (0.0, 100.0))]
    preview_purchases: u32,
    #[export]
    preview_venue: GString,
    #[export(range = (0.0, editing::MAX_MARK as f64))]
    preview_mark: u32,

    typed_items: Array<Option<Gd<CourtShopItem>>>,
    typed_friends: Array<Option<Gd<CourtFriend>>>,
    typed_feats: Array<Option<Gd<CourtFeat>>>,
    manager_id: Option<InstanceId>,
    /// The errors and warnings already logged.
    reported: HashSet<String>,
    /// The next change comes from this shop's own command, so it needs no `restock`.
    is_committing: bool,
    editing: editing::Editing,
    base: Base<Node>,
}

#[godot_api]
impl INode for CourtShop {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::READY if is_editing() => self.base_mut().set_process_internal(true),
            NodeNotification::INTERNAL_PROCESS => with_self_released(self, Self::poll_preview),
            NodeNotification::EXIT_TREE if is_editing() => {
                defer(&self.to_gd(), Self::close_preview)
            }
            NodeNotification::READY => with_self_released(self, Self::restock),
            NodeNotification::PREDELETE => defer_free_if_in_use(self.to_gd()),
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        self.describe_preview(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let no_manager = self.get_save_manager().is_none().then(|| NO_MANAGER.into());
        let (catalog, _, problems) = self.read_stock();
        to_strings(no_manager.into_iter().chain(problems).chain(stock::warnings(&catalog)))
    }
}

#[godot_api]
impl CourtShop {
    #[signal]
    fn purchased(item: Gd<CourtShopItem>);
    #[signal]
    fn changed();
    #[signal]
    fn friend_leveled(friend: Gd<CourtFriend>, level: i64);
    #[signal]
    fn page_earned(feat: Gd<CourtFeat>);
    #[signal]
    fn wish_made(wish: Gd<CourtWish>);
    #[signal]
    fn wish_met(wish: Gd<CourtWish>);

    #[func]
    fn get_level(&self, item: Gd<CourtShopItem>) -> i64 {
        let item = item.bind().values();
        self.read_progression(|progress| item.level(progress)) as i64
    }

    #[func]
    fn get_price(&self, item: Gd<CourtShopItem>) -> i64 {
        let item = item.bind().values();
        self.read_progression(|progress| item.next_price(progress)).unwrap_or(-1)
    }

    #[func(gd_self)]
    fn can_buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        Self::try_on(&this, &item, |game, id| game.read(|game| game.check_purchase(id))).is_some()
    }

    #[func(gd_self)]
    fn buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        defer_free_during(&this, || {
            let is_bought =
                Self::commit(&this, Some(item.clone()), |shared, id| shared.game.buy(id));
            if is_bought {
                emit(&this, "purchased", vslice![item]);
            }
            is_bought
        })
    }

    #[func(gd_self)]
    fn grant(this: Gd<Self>, item: Option<Gd<CourtShopItem>>) -> bool {
        let grant = |shared: &mut Shared, id: &str| shared.game.grant(id);
        Self::commit(&this, item, grant)
    }

    #[func]
    fn is_owned(&self, item: Gd<CourtShopItem>) -> bool {
        let item = item.bind().values();
        self.read_progression(|progress| item.is_owned(progress))
    }

    #[func]
    fn is_locked(&self, item: Gd<CourtShopItem>) -> bool {
        let item = item.bind().values();
        self.read(|Shared { game, .. }| Some(game.catalog()?.is_locked(&item, game.progression())))
            .unwrap_or(!item.requires.is_empty())
    }

    #[func]
    fn get_next_gift(&self) -> Option<Gd<CourtShopItem>> {
        self.read(|shared| {
            shared.stock().item(&shared.game.catalog()?.next_gift(shared.game.progression())?.id)
        })
    }

    #[func]
    fn get_venue(&self) -> Option<Gd<CourtShopItem>> {
        let (catalog, stock, _) = self.read_items();
        let venue = self.read_progression(|progress| Some(catalog.venue(progress)?.id.clone()));
        stock.item(&venue.filter(|_| self.other_shop().is_none())?)
    }

    #[func]
    fn get_ball(&self) -> Option<Gd<CourtShopItem>> {
        self.read(|shared| {
            shared.stock().item(&shared.game.catalog()?.first_ball(shared.game.progression())?.id)
        })
    }

    #[func(gd_self)]
    fn choose_ball(this: Gd<Self>, item: Option<Gd<CourtShopItem>>) -> bool {
        let choose = |shared: &mut Shared, id: &str| shared.game.choose_ball(id);
        Self::commit(&this, item, choose)
    }

    #[func(gd_self)]
    fn choose_venue(this: Gd<Self>, item: Option<Gd<CourtShopItem>>) -> bool {
        let choose = |shared: &mut Shared, id: &str| {
            shared.game.choose_venue(id).inspect(|()| shared.is_venue_chosen = true)
        };
        Self::commit(&this, item, choose)
    }

    #[func]
    fn get_balls_in_play(&self) -> i64 {
        let Some(game) = self.game() else { return 0 };
        game.read_scene();
        game.read(|game| game.court().balls_in_use()) as i64
    }

    #[func]
    fn set_balls_in_play(&mut self, count: i64) {
        if let Some(game) = self.game() {
            with_self_released(self, |_| {
                game.command(|game| game.set_balls_in_use(count.max(0) as usize))
            });
        }
    }

    #[func]
    pub fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        find(self.manager_id)
    }

    #[func]
    fn set_save_manager(&mut self, manager: Option<Gd<SaveManager>>) {
        let (old_game, id) = (self.game(), manager.map(|manager| manager.instance_id()));
        if std::mem::replace(&mut self.manager_id, id) != id
            && let Some(old_game) =
                old_game.filter(|game| game.with(|shared| self.is_open_in(shared)))
        {
            with_self_released(self, |_| old_game.set_shop(None, Stock::default()));
        }
        self.on_edited();
    }

    #[func]
    fn get_items(&self) -> CoercedArray<CourtShopItem> {
        Coerced::new(self.typed_items.clone().upcast_any_array())
    }

    #[func]
    fn set_items(&mut self, items: CoercedArray<CourtShopItem>) {
        if let Some(typed) = typed_array(items, "CourtShop: items") {
            self.typed_items = typed;
        }
        self.on_edited();
    }

    #[func]
    fn get_friends(&self) -> CoercedArray<CourtFriend> {
        Coerced::new(self.typed_friends.clone().upcast_any_array())
    }

    #[func]
    fn set_friends(&mut self, friends: CoercedArray<CourtFriend>) {
        if let Some(typed) = typed_array(friends, "CourtShop: friends") {
            self.typed_friends = typed;
        }
        self.on_edited();
    }

    #[func]
    fn get_feats(&self) -> CoercedArray<CourtFeat> {
        Coerced::new(self.typed_feats.clone().upcast_any_array())
    }

    #[func]
    fn set_feats(&mut self, feats: CoercedArray<CourtFeat>) {
        if let Some(typed) = typed_array(feats, "CourtShop: feats") {
            self.typed_feats = typed;
        }
        self.on_edited();
    }

    #[func]
    fn set_max_wishes(&mut self, count: i64) {
        if !(0..=MAX_WISHES as i64).contains(&count) {
            return godot_error!(
                "CourtShop: max_wishes must be from 0 to {MAX_WISHES}, but is {count}."
            );
        }
        self.max_wishes = count;
        self.on_edited();
    }

    #[func]
    fn set_wish_hours(&mut self, hours: f64) {
        if !(0.1..=1e6).contains(&hours) {
            return godot_error!(
                "CourtShop: wish_hours must be from 0.1 to 1000000, but is {hours}."
            );
        }
        self.wish_hours = hours;
        self.on_edited();
    }

    #[func]
    fn set_ball_scene(&mut self, scene: Option<Gd<PackedScene>>) {
        self.ball_scene = scene;
        self.on_edited();
    }

    #[func]
    fn set_friend_scene(&mut self, scene: Option<Gd<PackedScene>>) {
        self.friend_scene = scene;
        self.on_edited();
    }

    #[func]
    fn set_target_scene(&mut self, scene: Option<Gd<PackedScene>>) {
        self.target_scene = scene;
        self.on_edited();
    }
}

impl View for CourtShop {
    fn on_notice(this: &Gd<Self>, notice: Notice) {
        match notice {
            Notice::Event(Event::FriendLeveled { friend, level }) => {
                let friend = this.bind().read(|shared| shared.stock().friend(friend));
                if let Some(friend) = friend {
                    emit(this, "friend_leveled", vslice![friend, level as i64]);
                }
            }
            Notice::Event(Event::PageEarned(feat)) => {
                let feat =
                    this.bind().read(|shared| shared.stock().feats.get(usize::from(feat)).cloned());
                if let Some(feat) = feat {
                    emit(this, "page_earned", vslice![feat]);
                }
            }
            Notice::Event(Event::WishMade(number)) => Self::send_wish(this, "wish_made", number),
            Notice::Event(Event::WishMet(number)) => Self::send_wish(this, "wish_met", number),
            _ => {
                // Newly loaded progress may own an item that a script has appended to `items`.
                if !std::mem::take(&mut this.clone().bind_mut().is_committing) {
                    Self::restock(this);
                }
                emit(this, "changed", &[]);
            }
        }
    }
}

impl CourtShop {
    /// `None` if there is no SaveManager, or if it already has another shop.
    fn game(&self) -> Option<SharedGame> {
        let manager = self.get_save_manager().filter(|_| self.other_shop().is_none());
        manager.map(|manager| manager.bind().game.clone())
    }

    /// Another shop that already uses this SaveManager. One that is leaving the scene does not count.
    fn other_shop(&self) -> Option<Gd<Self>> {
        let shop = self.get_save_manager()?.bind().game.with(|shared| shared.attachments.shop)?;
        let other = find::<Self>(Some(shop.id).filter(|&id| id != self.base().instance_id()))?;
        let has_left = self.base().is_inside_tree() && !other.is_inside_tree();
        (!has_left && !is_being_freed(other.clone().upcast())).then_some(other)
    }

    fn read<T>(&self, read: impl FnOnce(&Shared) -> Option<T>) -> Option<T> {
        self.game()?.with(|shared| read(shared))
    }

    /// With no game, it reads a new game's progress.
    fn read_progression<T>(&self, read: impl FnOnce(&Progression) -> T) -> T {
        match self.game() {
            Some(game) => game.read(|game| read(game.progression())),
            None => read(&Progression::default()),
        }
    }
}
