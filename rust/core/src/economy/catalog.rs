//! The shop's items, friends and feats, and the combined effect of what is owned.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use super::{
    Feat, FeatMetric, Friend, Item, ItemError, MAX_FEATS, MAX_FRIENDS, MAX_ITEM_ABILITIES,
    Progression, Upgrades, WishRules,
};
use crate::InvalidValue;
use crate::court::SampledRule;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Catalog {
    items: Vec<Item>,
    index_by_id: BTreeMap<Arc<str>, usize>,
    item_abilities: usize,
    friends: Vec<Friend>,
    feats: Vec<Feat>,
    feat_ids: BTreeSet<Arc<str>>,
    pub wishes: WishRules,
    /// Sampled arc rules by venue id, for studies. Only venues with a custom rule have one.
    pub rules: BTreeMap<Arc<str>, Arc<SampledRule>>,
}

impl Catalog {
    /// Leaves out any item that `add_item` refuses.
    pub fn new(items: impl IntoIterator<Item = Item>) -> Self {
        let mut catalog = Self::default();
        items.into_iter().for_each(|item| _ = catalog.add_item(item));
        catalog
    }

    pub fn add_item(&mut self, item: Item) -> Result<(), ItemError> {
        item.check()?;
        if self.index_by_id.contains_key(&item.id) {
            return Err(ItemError::DuplicateId);
        }
        if self.item_abilities + item.abilities.len() > MAX_ITEM_ABILITIES {
            return Err(ItemError::TooManyAbilities);
        }
        self.item_abilities += item.abilities.len();
        self.index_by_id.insert(item.id.clone(), self.items.len());
        self.items.push(item);
        Ok(())
    }

    /// The content without the venues' configs, for detecting a change in what is for sale.
    pub fn offer(&self) -> (Vec<Item>, &[Friend], &[Feat], WishRules) {
        let items = self.items.iter().map(|item| Item { venue: None, ..item.clone() });
        (items.collect(), &self.friends, &self.feats, self.wishes)
    }

    /// Everything but the sampled rules.
    pub fn content(&self) -> (&[Item], &[Friend], &[Feat], WishRules) {
        (&self.items, &self.friends, &self.feats, self.wishes)
    }

    /// Friends are met in the order in which they are added.
    pub fn add_friend(&mut self, friend: Friend) -> Result<(), InvalidValue> {
        friend.check()?;
        let refuse = |field, reason| Err(InvalidValue { field, reason });
        if self.friends.iter().any(|other| other.id == friend.id) {
            return refuse("id", "is that of an earlier friend".into());
        }
        if self.friends.len() == MAX_FRIENDS {
            return refuse("friends", format!("can hold at most {MAX_FRIENDS}"));
        }
        self.friends.push(friend);
        Ok(())
    }

    /// The item or friend that `feat.subject` names must have been added already.
    pub fn add_feat(&mut self, feat: Feat) -> Result<(), InvalidValue> {
        feat.check()?;
        let refuse = |field, reason| Err(InvalidValue { field, reason });
        if self.feat_ids.contains(&feat.id) {
            return refuse("id", "is that of an earlier feat".into());
        }
        if self.feats.len() == MAX_FEATS {
            return refuse("feats", format!("can hold at most {MAX_FEATS}"));
        }
        let item = self.item(&feat.subject);
        let is_friend = self.friends.iter().any(|friend| friend.id == feat.subject);
        let (is_known, wanted) = match feat.metric {
            FeatMetric::FriendLevel => (is_friend, "a friend"),
            FeatMetric::Owned => (item.is_some(), "an item"),
            _ => (
                is_friend
                    || item.is_some_and(|item| item.venue.is_some() || item.ball_kind.is_some()),
                "a venue, a kind of ball or a friend",
            ),
        };
        if !is_known && !feat.subject.is_empty() {
            return refuse(
                "subject",
                format!("must be the id of {wanted}, but is {}", feat.subject),
            );
        }
        self.feat_ids.insert(feat.id.clone());
        self.feats.push(feat);
        Ok(())
    }

    pub fn feats(&self) -> &[Feat] {
        &self.feats
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn friends(&self) -> &[Friend] {
        &self.friends
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.index_by_id.get(id).map(|&index| &self.items[index])
    }

    /// The chosen venue if it is owned, and otherwise the first that is.
    pub fn venue(&self, progression: &Progression) -> Option<&Item> {
        let is_owned = |item: &&Item| item.is_owned_venue(progression);
        self.item(&progression.venue).filter(is_owned).or_else(|| self.items.iter().find(is_owned))
    }

    /// How many levels there are to buy in a new game.
    pub fn purchases(&self) -> usize {
        self.items.iter().map(|item| item.prices.len()).sum()
    }

    /// The item whose next listed level costs least, and that price. Locked items are left out.
    pub fn cheapest(&self, progression: &Progression) -> Option<(&Item, i64)> {
        let is_open =
            |item: &&Item| !item.is_complete(progression) && !self.is_locked(item, progression);
        let open = self.items.iter().filter(is_open);
        let offers = open.filter_map(|item| Some((item, item.next_price(progression)?)));
        offers.min_by_key(|&(_, price)| price)
    }

    /// Whether `item` requires another that is not owned.
    pub fn is_locked(&self, item: &Item, progression: &Progression) -> bool {
        !item.requires.is_empty()
            && !self.item(&item.requires).is_some_and(|needed| needed.is_owned(progression))
    }

    /// The items that nothing can unlock: what they require is not in the shop, or requires them.
    pub fn always_locked(&self) -> impl Iterator<Item = &Item> {
        let mut open = BTreeSet::from([""]);
        for item in &self.items {
            let mut chain = BTreeSet::new();
            let mut id = &*item.id;
            while !open.contains(id) && chain.insert(id) {
                id = self.item(id).map_or(id, |each| &each.requires);
            }
            if open.contains(id) {
                open.extend(chain);
            }
        }
        self.items.iter().filter(move |item| !open.contains(&*item.id))
    }

    /// The first gift that has a level left to give.
    pub fn next_gift(&self, progression: &Progression) -> Option<&Item> {
        self.items.iter().find(|item| item.is_gift && item.has_next_level(progression))
    }

    pub fn owned_toys(&self, progression: &Progression) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.is_owned_toy(progression))
    }

    pub fn upgrades(&self, progression: &Progression) -> Upgrades {
        let mut upgrades = Upgrades::default();
        for item in &self.items {
            match item.level(progression) {
                0 => {}
                level => upgrades.add(&item.effects, level),
            }
        }
        upgrades
    }

    pub fn bought_balls(&self, progression: &Progression) -> usize {
        self.items.iter().map(|item| item.balls_per_level * item.level(progression)).sum()
    }

    /// One friend, plus two per bought ball. Once no ball is left to buy, all of them.
    pub fn friends_met(&self, progression: &Progression) -> &[Friend] {
        let is_ball_for_sale =
            |item: &Item| item.balls_per_level > 0 && !item.is_complete(progression);
        if self.friends.is_empty() || !self.items.iter().any(is_ball_for_sale) {
            return &self.friends;
        }
        &self.friends[..self.friends.len().min(1 + 2 * self.bought_balls(progression))]
    }

    /// The indices of the friends that buying the next level of `item` would add.
    pub fn friends_brought(&self, item: &Item, progression: &Progression) -> Range<usize> {
        let mut after = progression.clone();
        after.add_level(item);
        self.friends_met(progression).len()..self.friends_met(&after).len()
    }

    /// The friends met, each with its index, partner first. A chosen partner swaps with the first
    /// friend, so that nobody else moves.
    pub fn lineup(&self, progression: &Progression) -> impl Iterator<Item = (u8, &Friend)> {
        let met = self.friends_met(progression);
        let chosen = met.iter().position(|friend| friend.id == progression.chosen_friend);
        (0..met.len()).map(move |place| {
            let index = match chosen {
                Some(chosen) if place == 0 => chosen,
                Some(chosen) if place == chosen => 0,
                _ => place,
            };
            (index as u8, &met[index])
        })
    }

    /// The chosen kind of ball if it is owned, and otherwise the first that is.
    pub fn first_ball(&self, progression: &Progression) -> Option<&Item> {
        let is_owned = |item: &&Item| item.is_owned_ball(progression);
        let chosen = self.item(&progression.chosen_ball).filter(is_owned);
        chosen.or_else(|| self.items.iter().find(is_owned))
    }

    /// The kind for each ball in order: the chosen kind, then the other owned kinds by descending
    /// `worth`, then the first owned kind repeated forever. Empty if none is owned.
    pub fn ball_kinds(&self, progression: &Progression) -> impl Iterator<Item = &Item> {
        let mut owned: Vec<_> =
            self.items.iter().filter(|item| item.is_owned_ball(progression)).collect();
        let (plain, chosen) = (owned.first().copied(), self.first_ball(progression));
        let rank = |item: &Item| match item.ball_kind {
            Some(kind) if chosen.is_some_and(|chosen| chosen.id != item.id) => kind.worth,
            _ => f64::INFINITY,
        };
        owned.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        owned.into_iter().chain(plain.into_iter().cycle())
    }
}
