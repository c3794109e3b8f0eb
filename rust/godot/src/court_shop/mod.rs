//! The CourtShop node, as scripts see it.

mod feats;
mod friends;
mod previews;
mod stock;

use std::collections::{HashMap, HashSet};

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use idle_court_core::economy::{Catalog, Progression};
use idle_court_core::game::{Event, Game};

use crate::convert::to_strings;
use crate::engine::{find, hold, outlive_hold, unbound};
use crate::loose::{Loose, LooseArray, typed_array};
use crate::progression_data::ProgressionData;
use crate::resources::{CourtConfig, CourtFeat, CourtFriend, CourtShopItem};
use crate::save_manager::SaveManager;
use crate::shared_game::{Listener, Notice, SharedGame, Stock, View};
use crate::signal::emit;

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
    items: PhantomVar<LooseArray<CourtShopItem>>,
    #[export]
    #[var(get, set)]
    friends: PhantomVar<LooseArray<CourtFriend>>,
    #[export]
    #[var(get, set)]
    feats: PhantomVar<LooseArray<CourtFeat>>,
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

    typed_items: Array<Option<Gd<CourtShopItem>>>,
    typed_friends: Array<Option<Gd<CourtFriend>>>,
    typed_feats: Array<Option<Gd<CourtFeat>>>,
    manager_id: Option<InstanceId>,
    /// What the game was last given, or `None` before the shop opens.
    stock: Option<Stock>,
    /// Where each item then was, in `items` and in the stock.
    places: HashMap<InstanceId, (usize, usize)>,
    /// Each feat then, by its id.
    feats_by_id: HashMap<String, Gd<CourtFeat>>,
    warnings_given: HashSet<String>,
    base: Base<Node>,
}

#[godot_api]
impl INode for CourtShop {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::READY => unbound(self, Self::restock),
            NodeNotification::PREDELETE => outlive_hold(self.to_gd()),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let no_manager = self.get_save_manager().is_none().then(|| NO_MANAGER.into());
        let stock = self.read_stock();
        let faults = stock::problems(&stock).into_iter().chain(stock::unknown_fields(&stock));
        to_strings(no_manager.into_iter().chain(faults))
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

    #[func]
    fn get_level(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().values().level(&self.progression()) as i64
    }

    #[func]
    fn get_price(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().values().next_price(&self.progression()).unwrap_or(-1)
    }

    #[func(gd_self)]
    fn can_buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        Self::try_on(&this, &item, |game, id| {
            game.read_scene();
            game.read(|game| game.check_purchase(id))
        })
        .is_some()
    }

    #[func(gd_self)]
    fn buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        hold(&this, || {
            let is_bought = Self::commit(&this, &item, Game::buy);
            if is_bought {
                emit(&this, "purchased", vslice![item]);
            }
            is_bought
        })
    }

    #[func]
    fn get_venue(&self) -> Option<Gd<CourtShopItem>> {
        let catalog = Catalog::new(self.read_items());
        self.find_item(&catalog.venue(&self.progression())?.id)
    }

    #[func]
    fn get_ball(&self) -> Option<Gd<CourtShopItem>> {
        let id =
            self.read_owned(|catalog, owned| Some(catalog.ball_kinds(owned).next()?.id.clone()));
        self.find_item(&id??)
    }

    #[func(gd_self)]
    fn choose_ball(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        hold(&this, || Self::commit(&this, &item, Game::choose_ball))
    }

    #[func(gd_self)]
    fn choose_venue(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        hold(&this, || Self::commit(&this, &item, Game::choose_venue))
    }

    #[func]
    fn get_upgraded_config(
        &self,
        venue: Gd<CourtConfig>,
        progression: Gd<ProgressionData>,
    ) -> Gd<CourtConfig> {
        let catalog = Catalog::new(self.read_items());
        let upgrades = progression.bind().read(|progression| catalog.upgrades(progression));
        let values = upgrades.apply(venue.bind().values());
        CourtConfig::copy_with(&venue, values)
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
            unbound(self, |_| game.command(|game| game.set_balls_in_use(count.max(0) as usize)));
        }
    }

    #[func]
    fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        find(self.manager_id)
    }

    #[func]
    fn set_save_manager(&mut self, manager: Option<Gd<SaveManager>>) {
        let (old_game, id) = (self.game(), manager.map(|manager| manager.instance_id()));
        if std::mem::replace(&mut self.manager_id, id) != id
            && let Some(old_game) = self.stock.take().and(old_game)
        {
            unbound(self, |this| {
                old_game.set_stock(Listener::new::<Self>(this.instance_id()), None)
            });
        }
        self.on_edited();
    }

    #[func]
    fn get_items(&self) -> LooseArray<CourtShopItem> {
        Loose::new(self.typed_items.clone().upcast_any_array())
    }

    #[func]
    fn set_items(&mut self, items: LooseArray<CourtShopItem>) {
        if let Some(typed) = typed_array(items, "CourtShop: items") {
            self.typed_items = typed;
        }
        self.on_edited();
    }

    #[func]
    fn get_friends(&self) -> LooseArray<CourtFriend> {
        Loose::new(self.typed_friends.clone().upcast_any_array())
    }

    #[func]
    fn set_friends(&mut self, friends: LooseArray<CourtFriend>) {
        if let Some(typed) = typed_array(friends, "CourtShop: friends") {
            self.typed_friends = typed;
        }
        self.on_edited();
    }

    #[func]
    fn get_feats(&self) -> LooseArray<CourtFeat> {
        Loose::new(self.typed_feats.clone().upcast_any_array())
    }

    #[func]
    fn set_feats(&mut self, feats: LooseArray<CourtFeat>) {
        if let Some(typed) = typed_array(feats, "CourtShop: feats") {
            self.typed_feats = typed;
        }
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
                let friend = this.bind().friend(friend);
                if let Some(friend) = friend {
                    emit(this, "friend_leveled", vslice![friend, level as i64]);
                }
            }
            Notice::Event(Event::PageEarned(feat)) => {
                let feat = this.bind().feat(feat);
                if let Some(feat) = feat {
                    emit(this, "page_earned", vslice![feat]);
                }
            }
            _ => {
                // Progress that was just loaded may own an item that a script has added in place.
                Self::restock(this);
                emit(this, "changed", &[]);
            }
        }
    }
}

impl CourtShop {
    fn find_item(&self, id: &str) -> Option<Gd<CourtShopItem>> {
        self.typed_items.iter_shared().flatten().find(|item| item.bind().id == id)
    }

    fn game(&self) -> Option<SharedGame> {
        self.get_save_manager().map(|manager| manager.bind().game.clone())
    }

    fn progression(&self) -> Progression {
        self.game().map(|game| game.read(|game| game.progression().clone())).unwrap_or_default()
    }
}
