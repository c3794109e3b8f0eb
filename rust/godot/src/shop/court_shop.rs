use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use idle_court_core::court::MOST_BALLS;
use idle_court_core::progress::Progression;
use idle_court_core::progress::shop::{self, Item};

use super::CourtShopItem;
use crate::ball::Ball;
use crate::court::Court;
use crate::court_config::CourtConfig;
use crate::save::{ProgressionData, SaveManager};
use crate::{editor, find, is_editing};

#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct CourtShop {
    #[export]
    #[var(get, set)]
    save_manager: PhantomVar<Option<Gd<SaveManager>>>,
    #[export]
    #[var(set)]
    pub items: Array<Option<Gd<CourtShopItem>>>,
    #[export]
    ball_scene: Option<Gd<PackedScene>>,
    #[var(get, set)]
    balls_in_play: PhantomVar<i64>,

    manager_id: Option<InstanceId>,
    /// The court's own config, for when no venue is chosen.
    home: Option<Gd<CourtConfig>>,
    bought_balls: Vec<InstanceId>,
    base: Base<Node>,
}

#[godot_api]
impl INode for CourtShop {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::READY && !is_editing() {
            let this = self.to_gd();
            let _unbound = self.base_mut();
            Self::open(this);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        editor::warnings::to_godot(self.problems())
    }
}

#[godot_api]
impl CourtShop {
    #[signal]
    fn purchased(item: Gd<CourtShopItem>);
    #[signal]
    fn changed();

    #[func]
    fn get_level(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().rules().level(&self.progression().bind().values) as i64
    }

    #[func]
    fn get_price(&self, item: Gd<CourtShopItem>) -> i64 {
        item.bind().rules().next_price(&self.progression().bind().values).unwrap_or(-1)
    }

    #[func]
    fn can_buy(&self, item: Gd<CourtShopItem>) -> bool {
        self.after_buying(&item).is_some()
    }

    #[func(gd_self)]
    fn buy(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        let Some(progression) = this.bind().after_buying(&item) else { return false };
        Self::commit(&this, progression);
        this.signals().purchased().emit(&item);
        true
    }

    #[func]
    fn get_venue(&self) -> Option<Gd<CourtShopItem>> {
        let data = self.progression();
        let progression = &data.bind().values;
        let mut owned = self.stock().filter(|item| {
            item.bind().venue.is_some() && item.bind().rules().is_owned(progression)
        });
        let first = owned.next();
        owned.find(|item| item.bind().rules().id == progression.venue).or(first)
    }

    #[func(gd_self)]
    fn choose_venue(this: Gd<Self>, item: Gd<CourtShopItem>) -> bool {
        let (rules, progression) =
            (item.bind().rules(), this.bind().progression().bind().values.clone());
        let is_open = item.bind().venue.is_some() && rules.is_owned(&progression);
        if is_open {
            Self::commit(&this, Progression { venue: rules.id, ..progression });
        }
        is_open
    }

    #[func]
    fn get_upgraded_config(
        &self,
        venue: Gd<CourtConfig>,
        progression: Gd<ProgressionData>,
    ) -> Gd<CourtConfig> {
        let numbers =
            shop::upgraded(venue.bind().numbers, &self.rules(), &progression.bind().values);
        let mut config = venue.duplicate_resource();
        config.bind_mut().numbers = numbers;
        config
    }

    #[func]
    fn get_balls_in_play(&self) -> i64 {
        self.balls().iter_shared().filter(|ball| !ball.bind().is_stored()).count() as i64
    }

    #[func]
    fn set_balls_in_play(&mut self, count: i64) {
        let (balls, mut surplus) = (self.balls(), self.get_balls_in_play() - count.max(1));
        let _unbound = self.base_mut();
        let (stored, in_play): (Vec<_>, Vec<_>) =
            balls.iter_shared().partition(|ball| ball.bind().is_stored());
        for ball in in_play.into_iter().rev().take(surplus.max(0) as usize) {
            Ball::store(ball);
        }
        surplus = surplus.min(0);
        for ball in stored.into_iter().take(surplus.unsigned_abs() as usize) {
            Ball::serve(ball);
        }
    }

    #[func]
    fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        find(self.manager_id)
    }

    #[func]
    fn set_save_manager(&mut self, manager: Option<Gd<SaveManager>>) {
        self.manager_id = manager.map(|manager| manager.instance_id());
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn set_items(&mut self, items: Array<Option<Gd<CourtShopItem>>>) {
        self.items = items;
        self.base_mut().update_configuration_warnings();
    }

    /// Makes the court match what is owned.
    #[func(gd_self)]
    fn _apply(this: Gd<Self>) {
        let Some(mut court) = this.bind().court() else { return };
        let shop = this.bind();
        let progression = shop.progression();
        let venue = shop
            .get_venue()
            .and_then(|item| item.bind().venue.clone())
            .or_else(|| shop.home.clone());
        let config = venue.map(|venue| shop.get_upgraded_config(venue, progression.clone()));
        let extra_balls = shop::extra_balls(&shop.rules(), &progression.bind().values);
        let racked = progression.bind().values.racked_balls;
        drop(shop);
        court.bind_mut().config = config;
        Self::match_balls(&this, &court, extra_balls.min(MOST_BALLS));
        let owned = this.bind().balls().len() as i64;
        this.clone().bind_mut().set_balls_in_play(owned - racked);
        this.signals().changed().emit();
    }

    #[func(gd_self)]
    fn _on_ball_state_changed(this: Gd<Self>, _ball: Gd<Ball>, _state: i64) {
        let racked = this.bind().balls().len() as i64 - this.bind().get_balls_in_play();
        let mut progression = this.bind().progression();
        if std::mem::replace(&mut progression.bind_mut().values.racked_balls, racked) != racked {
            this.signals().changed().emit();
        }
    }
}

impl CourtShop {
    fn open(mut this: Gd<Self>) {
        for problem in this.bind().problems() {
            godot_error!("CourtShop: {problem}");
        }
        let (Some(mut manager), Some(mut court)) =
            (this.bind().get_save_manager(), this.bind().court())
        else {
            return;
        };
        this.bind_mut().home = court.bind().config.clone();
        manager.connect("loaded", &this.callable("_apply"));
        court.connect("ball_state_changed", &this.callable("_on_ball_state_changed"));
        Self::_apply(this);
    }

    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        if self.get_save_manager().is_none() {
            problems.push(
                "save_manager is missing: assign the SaveManager whose friendship is spent here."
                    .into(),
            );
        }
        let mut ids = Vec::new();
        for item in self.stock().map(|item| item.bind().rules()) {
            if let Err(fault) = item.check() {
                problems.push(format!("item \"{}\" is not sold: {fault}.", item.id));
            } else if ids.contains(&item.id) {
                problems.push(format!("two items have the id \"{}\".", item.id));
            }
            ids.push(item.id);
        }
        problems
    }

    /// `None` if it cannot be bought. Nothing is sold that could not be saved.
    fn after_buying(&self, item: &Gd<CourtShopItem>) -> Option<Progression> {
        self.get_save_manager().filter(|manager| !manager.bind().is_read_only())?;
        let rules = item.bind().rules();
        rules.check().ok()?;
        let mut progression = self.progression().bind().values.clone();
        rules.buy(&mut progression).ok()?;
        // Last, as it reads the whole stock, and a HUD asks about every item at each hit.
        self.stock().find(|stocked| stocked.bind().rules() == rules)?;
        if item.bind().venue.is_some() {
            progression.venue = rules.id;
        }
        Some(progression)
    }

    fn commit(this: &Gd<Self>, progression: Progression) {
        this.bind().progression().bind_mut().values = progression;
        Self::_apply(this.clone());
        let manager = this.bind().get_save_manager();
        if let Some(manager) = manager {
            SaveManager::save_in_background(manager);
        }
    }

    fn match_balls(this: &Gd<Self>, court: &Gd<Court>, count: usize) {
        let (mut handle, mut parent) = (this.clone(), court.clone().upcast::<Node>());
        let mut bought = std::mem::take(&mut handle.bind_mut().bought_balls);
        for mut ball in
            bought.drain(count.min(bought.len())..).filter_map(|id| find::<Node>(Some(id)))
        {
            parent.remove_child(&ball);
            ball.queue_free();
        }
        while bought.len() < count {
            let scene = this.bind().ball_scene.clone();
            let ball = scene
                .and_then(|scene| scene.try_instantiate_as::<Ball>())
                .unwrap_or_else(Ball::new_alloc);
            parent.add_child(&ball);
            bought.push(ball.instance_id());
        }
        handle.bind_mut().bought_balls = bought;
    }

    fn stock(&self) -> impl Iterator<Item = Gd<CourtShopItem>> {
        self.items.iter_shared().flatten()
    }

    fn rules(&self) -> Vec<Item> {
        self.stock().map(|item| item.bind().rules()).filter(|item| item.check().is_ok()).collect()
    }

    fn progression(&self) -> Gd<ProgressionData> {
        self.get_save_manager()
            .map_or_else(ProgressionData::new_gd, |manager| manager.bind().progression.clone())
    }

    fn court(&self) -> Option<Gd<Court>> {
        self.get_save_manager()?.bind().get_court()
    }

    fn balls(&self) -> Array<Gd<Ball>> {
        self.court().map(Court::get_balls).unwrap_or_default()
    }
}
