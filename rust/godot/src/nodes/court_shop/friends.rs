//! CourtShop's script API for friends.

use godot::prelude::*;
use idle_court_core::economy::{Catalog, Progression};

use super::CourtShop;
use crate::resources::{CourtFriend, CourtShopItem};
use crate::support::engine::defer_free_during;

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
        let Some(friend) = friend else { return false };
        defer_free_during(&this, || {
            Self::restock(&this);
            let id = friend.bind().values().id;
            let game = this.clone().bind_mut().require_game();
            let outcome = game.and_then(|game| game.command(|game| game.choose_partner(&id)).ok());
            outcome.inspect(|()| Self::save(&this)).is_some()
        })
    }

    #[func]
    fn get_friend_level(&self, friend: Gd<CourtFriend>) -> i64 {
        friend.bind().values().level(&self.progression()) as i64
    }

    #[func]
    fn get_friend_volleys(&self, friend: Gd<CourtFriend>) -> i64 {
        self.progression().volleys_with(&friend.bind().values().id)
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
