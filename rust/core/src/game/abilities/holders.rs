//! Keeps the held abilities in step with the court's balls, friends and targets, and what is owned.

use std::sync::Arc;

use super::{Held, Holder, Running};
use crate::InvalidValue;
use crate::court::{Court, Pull};
use crate::economy::{Abilities, Ability, AbilityId, Item, check_abilities};
use crate::game::Game;

impl Holder {
    /// Where it comes among a court's holders. `None` if it is not on that court.
    pub(in crate::game) fn place(self, court: &Court) -> Option<(u8, usize)> {
        Some(match self {
            Self::Court => (0, 0),
            Self::Item(index) => (1, index as usize),
            Self::Ball(id) => (2, court.balls().iter().position(|ball| ball.id == id)?),
            Self::Friend(id) => (3, court.paddles().iter().position(|paddle| paddle.id == id)?),
            Self::Target(id) => (4, court.targets().iter().position(|target| target.id == id)?),
            Self::Script => (5, 0),
        })
    }
}

impl Game {
    pub fn abilities_of(&self, holder: Holder) -> impl Iterator<Item = &Arc<Ability>> {
        let held = self.state.abilities.held.iter();
        held.filter(move |held| held.holder == holder).map(|held| &held.ability)
    }

    pub fn held_abilities(&self) -> impl Iterator<Item = (Holder, AbilityId)> {
        self.state.abilities.held.iter().map(|held| (held.holder, held.id))
    }

    /// Replaces a holder's abilities. One that is moved or edited keeps its counter, and a running
    /// ability that is no longer held ends. An error changes nothing.
    pub fn set_abilities(
        &mut self,
        holder: Holder,
        abilities: &[Arc<Ability>],
    ) -> Result<(), InvalidValue> {
        check_abilities(abilities)?;
        if self.abilities_of(holder).eq(abilities) {
            return Ok(());
        }
        let held = &mut self.state.abilities.held;
        let old: Vec<_> = held.extract_if(.., |held| held.holder == holder).collect();
        held.extend(abilities.iter().enumerate().map(|(index, ability)| {
            let is_edited = |old: &&Held| {
                old.ability.trigger == ability.trigger && !abilities.contains(&old.ability)
            };
            let same = old.iter().find(|old| old.ability == *ability);
            let count = same.or(old.get(index).filter(is_edited)).map_or(0, |old| old.count);
            Held {
                holder,
                id: ability.id(),
                ability: ability.clone(),
                count,
                pull: Pull::new(ability.pull),
            }
        }));
        self.drop_stray_abilities();
        Ok(())
    }

    /// Call it when a holder or a ball may have left the court.
    pub(in crate::game) fn drop_stray_abilities(&mut self) {
        let (state, court) = (&mut self.state.abilities, &self.state.court);
        if state.is_empty() {
            return;
        }
        let mut held = std::mem::take(&mut state.held);
        held.retain(|held| held.holder.place(court).is_some());
        if !held.is_sorted_by_key(|held| held.holder.place(court)) {
            held.sort_by_key(|held| held.holder.place(court));
        }
        let is_stray = |Running { run, .. }: &Running| {
            let is_held =
                held.iter().any(|held| (held.holder, held.id) == (run.holder, run.ability));
            !(is_held || run.holder == Holder::Script)
                || run.ball.is_some_and(|ball| court.ball(ball).is_none())
        };
        state.end(is_stray, &mut self.ability_news);
        state.held = held;
        self.finish_abilities();
    }

    /// For content from the catalog.
    pub(in crate::game) fn give_abilities(&mut self, holder: Holder, abilities: &[Arc<Ability>]) {
        self.set_abilities(holder, abilities).expect("the catalog has checked them");
    }

    pub(in crate::game) fn give_item_abilities(&mut self) {
        let items = self.catalog().map_or(&[][..], |catalog| catalog.items());
        let is_active = |item: &Item| match item.is_toy {
            true => self.layout().contains_key(&item.id),
            false => item.level(self.progression()) > 0,
        };
        let owned =
            items.iter().zip(0..).filter(|(item, _)| !item.abilities.is_empty() && is_active(item));
        let mut wanted: Vec<_> =
            owned.map(|(item, index)| (Holder::Item(index), item.abilities.clone())).collect();
        for (holder, _) in self.held_abilities() {
            if matches!(holder, Holder::Item(_)) && wanted.iter().all(|each| each.0 != holder) {
                wanted.push((holder, Abilities::new()));
            }
        }
        for (holder, abilities) in wanted {
            self.give_abilities(holder, &abilities);
        }
    }

    pub(in crate::game) fn give_friend_abilities(&mut self) {
        for index in 0..self.court().paddles().len() {
            let paddle = self.court().paddles()[index].id;
            let abilities = self
                .friend_at(paddle)
                .map(|friend| friend.known_abilities(self.progression()).to_vec());
            self.give_abilities(Holder::Friend(paddle), &abilities.unwrap_or_default());
        }
        self.drop_stray_abilities();
    }
}
