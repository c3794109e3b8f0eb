//! CourtShop's script API for wishes. The SaveManager runs the study that makes them.

use godot::prelude::*;

use super::CourtShop;
use crate::objects::court_wish::CourtWish;
use crate::resources::CourtShopItem;
use crate::support::signal::emit;

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_wishes(&self) -> Array<Gd<CourtWish>> {
        let wishes = self.read(|shared| {
            let waiting = shared.game.progression().wishes.waiting.iter();
            Some(waiting.map(|wish| CourtWish::of(wish, shared.stock())).collect())
        });
        wishes.unwrap_or_default()
    }

    #[func(gd_self)]
    fn use_answer(this: Gd<Self>, wish: Gd<CourtWish>) -> bool {
        let number = wish.bind().number;
        Self::run(&this, |game| game.use_answer(number))
    }

    #[func(gd_self)]
    fn close_wish(this: Gd<Self>, wish: Gd<CourtWish>, gift: Option<Gd<CourtShopItem>>) -> bool {
        let (number, gift) = (wish.bind().number, gift.map(|gift| gift.bind().id.to_string()));
        Self::run(&this, |game| game.close_wish(number, gift.as_deref()))
    }
}

impl CourtShop {
    pub(super) fn send_wish(this: &Gd<Self>, signal: &'static str, number: i64) {
        let wishes = this.bind().get_wishes();
        if let Some(wish) = wishes.iter_shared().find(|wish| wish.bind().number == number) {
            emit(this, signal, vslice![wish]);
        }
    }
}
