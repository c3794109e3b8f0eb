//! The shop's friends, as scripts see them.

use godot::prelude::*;
use idle_court_core::economy::{Catalog, Progression};

use super::CourtShop;
use crate::engine::hold;
use crate::resources::CourtFriend;

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_friends_met(&self) -> Array<Gd<CourtFriend>> {
        let count = |catalog: &Catalog, owned: &Progression| catalog.friends_met(owned).len();
        (0..self.read_owned(count).unwrap_or(0))
            .filter_map(|index| self.friend(index as u8))
            .collect()
    }

    #[func]
    fn get_partner(&self) -> Option<Gd<CourtFriend>> {
        self.friend(self.read_owned(|catalog, owned| Some(catalog.lineup(owned).next()?.0))??)
    }

    #[func(gd_self)]
    fn choose_partner(this: Gd<Self>, friend: Gd<CourtFriend>) -> bool {
        hold(&this, || {
            Self::restock(&this);
            let id = friend.bind().values().id;
            let game = Self::require_game(&this);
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
    pub(super) fn friend(&self, index: u8) -> Option<Gd<CourtFriend>> {
        self.game()?.with(|shared| shared.friend(index))
    }

    /// `None` until the shop has opened.
    pub(super) fn read_owned<T>(
        &self,
        read: impl FnOnce(&Catalog, &Progression) -> T,
    ) -> Option<T> {
        self.game()?.read(|game| Some(read(game.catalog()?, game.progression())))
    }
}
