//! Reads the abilities of the Court, its balls and its own targets, and finds the resource behind
//! each ability in the game. The shop's come through its catalog.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::court::{BallId, TargetId};
use idle_court_core::economy::{Ability, AbilityId};
use idle_court_core::game::{Game, Holder, Run, Running, is_bought};

use super::Court;
use crate::resources::{AbilityList, CourtAbility};
use crate::support::engine::is_editing;

/// Past this many, `resources` keeps only those in use. A tween adds one on every frame.
const MAX_RESOURCES: usize = 4096;

#[derive(Default)]
pub struct AbilitySources {
    /// Every Array and Dictionary that was read. Editing one in place calls no setter, but changes `hash`.
    containers: VarArray,
    hash: u32,
    /// The resource that had each set of values, now or earlier. A restore writes them back to it.
    resources: HashMap<(Holder, AbilityId), Gd<CourtAbility>>,
    /// What the game held after the last reading.
    held: Vec<(Holder, AbilityId)>,
    errors: Vec<String>,
    reported: HashSet<String>,
}

impl AbilitySources {
    pub fn is_edited_in_place(&self) -> bool {
        self.containers.hash_u32() != self.hash
    }

    /// The resource that had these values, with them written back. Or else a new one.
    fn restore(&mut self, holder: Holder, values: &Ability) -> Gd<CourtAbility> {
        let entry = self.resources.entry((holder, values.id()));
        let mut resource = entry.or_insert_with(CourtAbility::new_gd).clone();
        resource.bind_mut().write(values);
        resource
    }
}

impl Court {
    pub(super) fn read_abilities(&mut self) {
        let mut sources = std::mem::take(&mut self.scene.abilities);
        sources.containers.clear();
        sources.errors.clear();
        for holder in self.own_holders() {
            let list = self.with_list(holder, |list| (list.array.to_variant(), list.resources()));
            sources.containers.extend(list.iter().map(|(array, _)| array.clone()));
            let mut abilities = Vec::new();
            for mut resource in list.into_iter().flat_map(|(_, resources)| resources) {
                let values = resource.bind_mut().read();
                sources.containers.extend(resource.bind().dictionaries());
                sources.resources.insert((holder, values.id()), resource);
                abilities.push(values);
            }
            if let Err(invalid) = self.game.write(|game| game.set_abilities(holder, &abilities)) {
                sources.errors.push(format!("{}: {invalid}.", self.describe(holder)));
            }
        }
        sources.hash = sources.containers.hash_u32();
        if sources.resources.len() > MAX_RESOURCES {
            let in_use = self.game.read(abilities_in_use);
            sources.resources.retain(|key, _| in_use.contains(key));
        }
        let held = self.game.read(|game| Vec::from_iter(game.held_abilities()));
        if std::mem::replace(&mut sources.held, held) != sources.held || !sources.errors.is_empty()
        {
            self.scene.has_new_abilities = true;
            self.scene.edits += 1;
            self.redraw();
        }
        self.scene.abilities = sources;
    }

    /// After a restore, gives each holder the abilities that the game now has for it.
    pub(super) fn restore_abilities(this: &Gd<Self>) {
        let (mut handle, holders) = (this.clone(), this.bind().own_holders());
        for holder in holders {
            let game = this.bind().game.clone();
            let wanted = game.read(|game| Vec::from_iter(game.abilities_of(holder).cloned()));
            let present = handle.bind_mut().with_list(holder, |list| list.values());
            if present.is_some_and(|present| present != wanted) {
                // Writing to a resource emits its `changed`, so the Court must not be borrowed.
                let mut sources = std::mem::take(&mut handle.bind_mut().scene.abilities);
                let resources = Vec::from_iter(wanted.iter().map(|it| sources.restore(holder, it)));
                let mut court = handle.bind_mut();
                court.scene.abilities = sources;
                court.with_list(holder, |list| list.show(resources));
            }
        }
    }

    pub(super) fn start_by_script(this: &Gd<Self>, mut resource: Gd<CourtAbility>) {
        let (game, values) = (Self::read_scene(this), resource.bind_mut().read());
        let mut handle = this.clone();
        let mut court = handle.bind_mut();
        let run = Run { ability: values.id(), holder: Holder::Script, ball: None };
        court.scene.abilities.resources.insert((run.holder, run.ability), resource.clone());
        court.scene.has_new_abilities = true;
        // If it has been edited since its last start, the old values must not stack with the new.
        let is_outdated = |Running { run: old, ability, .. }: &&Running| {
            let resource_of_old = court.scene.abilities.resources.get(&(old.holder, old.ability));
            let has_same_name = !values.name.is_empty() && ability.name == values.name;
            old.holder == Holder::Script
                && *old != run
                && (has_same_name || resource_of_old == Some(&resource))
        };
        let outdated = game.read(|game| {
            Vec::from_iter(game.running_abilities().iter().filter(is_outdated).map(|old| old.run))
        });
        drop(court);
        game.command(|game| {
            outdated.into_iter().for_each(|old| game.end_ability(old));
            game.start_ability(values).expect("a CourtAbility refuses invalid values");
        });
    }

    /// The ability, the holder and the ball of `run`, as scripts see them.
    pub(super) fn run_arguments(&mut self, run: Run) -> Option<[Variant; 3]> {
        let ball = run.ball.and_then(|id| self.scene.roster.balls.get(id.0));
        let holder = self.holder_object(run.holder);
        Some([self.resource_of(run)?.to_variant(), holder.to_variant(), ball.to_variant()])
    }

    /// For the editor's configuration warnings, and the log.
    pub(super) fn ability_warnings(&self) -> Vec<String> {
        let warnings = self.game.read(|game| {
            Vec::from_iter(
                game.ability_warnings()
                    .map(|(holder, name, warning)| (holder, CourtAbility::title_of(name), warning)),
            )
        });
        let describe = |(holder, title, warning)| {
            format!("{title}, held by {}: {warning}.", self.describe(holder))
        };
        warnings.into_iter().map(describe).collect()
    }

    pub(super) fn ability_errors(&self) -> &[String] {
        &self.scene.abilities.errors
    }

    /// Logs each problem once. Called as play goes on, so that a script can set fields in any order.
    pub(super) fn report_ability_problems(&mut self) {
        if is_editing() {
            return;
        }
        let warnings = self.ability_warnings();
        let AbilitySources { errors, reported, .. } = &mut self.scene.abilities;
        for error in errors.iter().filter(|&error| reported.insert(error.clone())) {
            godot_error!("{error} Until that is fixed, it keeps the abilities that it had.");
        }
        for warning in warnings.into_iter().filter(|warning| reported.insert(warning.clone())) {
            godot_warn!("{warning}");
        }
    }

    /// Remembers the answer, as the shop may have other stock by the time that the ability ends.
    fn resource_of(&mut self, run: Run) -> Option<Gd<CourtAbility>> {
        let (sources, key) = (&mut self.scene.abilities, (run.holder, run.ability));
        let stocked =
            || self.game.with(|shared| shared.stock().abilities.get(&run.ability).cloned());
        if let Some(resource) = sources.resources.get(&key).cloned().or_else(stocked) {
            return Some(sources.resources.entry(key).or_insert(resource).clone());
        }
        // It was started on another machine, and came in a snapshot.
        let values: Arc<Ability> = self.game.read(|game| {
            Some(
                game.running_abilities().iter().find(|running| running.run == run)?.ability.clone(),
            )
        })?;
        Some(sources.restore(run.holder, &values))
    }

    fn own_holders(&self) -> Vec<Holder> {
        let roster = &self.scene.roster;
        let balls = roster.balls.0.iter().map(|&(id, _)| Holder::Ball(BallId(id)));
        let targets = roster.targets.0.iter().filter(|(id, _)| !is_bought(*id));
        let targets = targets.map(|&(id, _)| Holder::Target(TargetId(id)));
        [Holder::Court].into_iter().chain(balls).chain(targets).collect()
    }

    /// `None` for a ball with no kind.
    fn with_list<T>(
        &mut self,
        holder: Holder,
        body: impl FnOnce(&mut AbilityList) -> T,
    ) -> Option<T> {
        let roster = &self.scene.roster;
        Some(match holder {
            Holder::Ball(id) => {
                body(&mut roster.balls.get(id.0)?.bind().kind.clone()?.bind_mut().abilities)
            }
            Holder::Target(id) => body(&mut roster.targets.get(id.0)?.bind_mut().abilities),
            _ => body(&mut self.abilities),
        })
    }

    pub(super) fn holder_object(&self, holder: Holder) -> Option<Gd<Object>> {
        let roster = &self.scene.roster;
        Some(match holder {
            Holder::Court | Holder::Script => self.to_gd().upcast(),
            Holder::Ball(id) => roster.balls.get(id.0)?.upcast(),
            Holder::Friend(id) => roster.paddles.get(id.0)?.upcast(),
            Holder::Target(id) => roster.targets.get(id.0)?.upcast(),
            Holder::Item(index) => self.game.with(|shared| {
                let id = &shared.game.catalog()?.items().get(index as usize)?.id;
                Some(shared.stock().items.get(id)?.item.clone().upcast())
            })?,
        })
    }

    fn describe(&self, holder: Holder) -> String {
        let Some(object) = self.holder_object(holder) else { return "the shop".into() };
        let name = object.get(if matches!(holder, Holder::Item(_)) { "id" } else { "name" });
        format!("{} {name}", object.get_class()).trim_end().into()
    }
}

fn abilities_in_use(game: &Game) -> HashSet<(Holder, AbilityId)> {
    let running = game.running_abilities().iter().map(|each| (each.run.holder, each.run.ability));
    game.held_abilities().chain(running).collect()
}
