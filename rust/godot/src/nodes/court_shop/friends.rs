//! CourtShop's script API for friends.

use godot::prelude::*;
use idle_court_core::economy::{Catalog, Progression};

use super::CourtShop;
use crate::resources::{CourtFriend, CourtShopItem};

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_friends_met(&self) -> Array<Gd<CourtFriend>> {
        self.pick_friends(|catalog, owned| Some(0..catalog.friends_met(owned).len()))
    }

    #[func]
    fn get_friends_brought(&self, item: Gd<CourtShopItem>) -> Array<Gd<CourtFriend>> {
        let id = item.bind().id.to_string();
        self.pick_friends(|catalog, owned| Some(catalog.friends_brought(catalog.item(&id)?, owned)))
    }

    #[func]
    fn get_partner(&self) -> Option<Gd<CourtFriend>> {
        self.pick_friends(|catalog, owned| Some([catalog.lineup(owned).next()?.0.into()])).front()
    }

    #[func(gd_self)]
    fn choose_partner(this: Gd<Self>, friend: Option<Gd<CourtFriend>>) -> bool {
        let id = friend.map(|friend| friend.bind().values().id);
        id.is_some_and(|id| Self::run(&this, |game| game.choose_partner(&id)))
    }

    #[func]
    fn get_friend_level(&self, friend: Gd<CourtFriend>) -> i64 {
        let friend = friend.bind().values();
        self.read_progression(|progress| friend.level(progress)) as i64
    }

    #[func]
    fn get_friend_volleys(&self, friend: Gd<CourtFriend>) -> i64 {
        let id = friend.bind().values().id;
        self.read_progression(|progress| progress.volleys_with(&id))
    }
}

impl CourtShop {
    /// The friends at the indices that `pick` gives. Empty until the shop has opened.
    fn pick_friends<I: IntoIterator<Item = usize>>(
        &self,
        pick: impl FnOnce(&Catalog, &Progression) -> Option<I>,
    ) -> Array<Gd<CourtFriend>> {
        let friends = self.read(|shared| {
            let indices = pick(shared.game.catalog()?, shared.game.progression())?;
            indices.into_iter().map(|index| shared.stock().friend(index)).collect()
        });
        friends.unwrap_or_default()
    }
}
