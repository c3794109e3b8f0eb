//! Keeps the court matching what is owned: its config, its balls and their kinds, its targets and its
//! rack. Balls, paddles and targets from the shop are listed after the host's own.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Event, Game, Holder};
use crate::court::{
    Ball, BallId, CourtError, MAX_BALLS, MAX_TARGETS, PaddleId, Side, Target, TargetId,
};
use crate::economy::{Catalog, Item, Layout, Place, Scope, Spot};

/// Ids from here up are reserved for the shop's balls, paddles and targets.
const FIRST_BOUGHT_ID: u64 = u64::MAX - 1024;

/// Whether a ball, paddle or target with this id came from the shop.
pub fn is_bought(id: u64) -> bool {
    id >= FIRST_BOUGHT_ID
}

pub(super) fn bought_ball_id(number: usize) -> BallId {
    BallId(FIRST_BOUGHT_ID + number as u64)
}

pub(super) fn friend_paddle_id(row: u8, side: Side) -> PaddleId {
    PaddleId(FIRST_BOUGHT_ID + 2 * u64::from(row) + side as u64)
}

pub(super) fn bought_target_id(number: usize) -> TargetId {
    TargetId(FIRST_BOUGHT_ID + number as u64)
}

/// The venue's targets and then the toys', each as it is on the court, with where it came from.
fn bought_targets<'a>(
    catalog: &'a Catalog,
    venue: Option<&Arc<str>>,
    layout: &'a Layout,
) -> impl Iterator<Item = (Target, &'a Spot, &'a Item)> + use<'a> {
    let venue = venue.and_then(|id| Some((catalog.item(id)?, Place::default())));
    let toys = layout.iter().filter_map(|(id, &place)| Some((catalog.item(id)?, place)));
    let spots = venue.into_iter().chain(toys).flat_map(|(item, place)| {
        item.targets.iter().map(move |spot| (place.locate(spot.target), spot, item))
    });
    spots.enumerate().map(|(number, (target, spot, item))| {
        (Target { id: bought_target_id(number), ..target }, spot, item)
    })
}

impl Game {
    /// Adds a ball of the host's own.
    pub fn add_ball(&mut self, id: BallId) -> Result<(), CourtError> {
        let index = self.own_balls();
        self.change_court(|court| court.insert_ball(index, id))?;
        // Balls added one by one before the first tick must still end up racked as the save says.
        if self.court().ticks() == 0 {
            self.apply_rack();
        }
        if index == 0 {
            self.assign_ball_kinds();
            self.seat_friends();
        }
        Ok(())
    }

    /// A bought ball that is removed comes back with the next purchase or load.
    pub fn remove_ball(&mut self, id: BallId) {
        let was_stored = self.court().ball(id).is_some_and(|ball| !ball.is_in_use());
        // Removing a ball shifts the indices of the racked balls after it.
        let is_among_saved = self.racked_places() == self.progression().racked_places;
        self.drop_ball(id);
        if was_stored || is_among_saved {
            self.record_rack();
        }
        self.seat_friends();
    }

    /// Replaces the host's own targets. The venue's and the toys' follow them, as far as there is room.
    pub fn set_targets(&mut self, own: &[Target]) -> Result<(), CourtError> {
        let mut targets =
            ArrayVec::<_, MAX_TARGETS>::try_from(own).map_err(|_| CourtError::TooManyTargets)?;
        let (catalog, layout) = (self.catalog.clone(), self.layout.clone());
        let venue = self.venue().cloned();
        let bought = || {
            let all = catalog.iter().flat_map(|all| bought_targets(all, venue.as_ref(), &layout));
            all.take(MAX_TARGETS - own.len())
        };
        targets.extend(bought().map(|(target, ..)| target));
        self.change_court(|court| court.set_targets(&targets))?;
        for (target, spot, _) in bought() {
            self.give_abilities(Holder::Target(target.id), &spot.abilities);
        }
        Ok(())
    }

    /// The toy that a target is a part of.
    pub fn toy_of(&self, id: TargetId) -> Option<&Item> {
        let mut all = bought_targets(self.catalog()?, self.venue(), &self.layout);
        all.find(|(target, ..)| target.id == id).map(|(.., item)| item).filter(|item| item.is_toy)
    }

    pub fn own_targets(&self) -> &[Target] {
        let targets = self.court().targets();
        &targets[..targets.iter().take_while(|target| !is_bought(target.id.0)).count()]
    }

    /// Stores the last balls or serves the first, until `count` are in use. The minimum is one.
    pub fn set_balls_in_use(&mut self, count: usize) {
        self.change_court(|court| court.set_balls_in_use(count));
    }

    /// Pairs the first ball and each bought ball with the item that gives it its kind.
    pub fn assigned_ball_kinds(&self) -> impl Iterator<Item = (BallId, &Item)> {
        let kinds = self.catalog().into_iter().flat_map(|all| all.ball_kinds(self.progression()));
        self.assignable_balls().map(|ball| ball.id).zip(kinds)
    }

    pub(super) fn own_balls(&self) -> usize {
        self.court().balls().iter().filter(|ball| !is_bought(ball.id.0)).count()
    }

    pub(super) fn own_paddles(&self) -> usize {
        self.court().paddles().iter().filter(|paddle| !is_bought(paddle.id.0)).count()
    }

    /// Derives the court from the catalog and the progress.
    pub(super) fn apply_owned(&mut self) {
        // This goes first: the catalog may be new, and the events below are checked against its feats.
        self.find_open_feats();
        self.expect_change();
        let (catalog, progression) = (self.catalog.clone(), self.progression());
        let venue = catalog.as_ref().and_then(|catalog| catalog.venue(progression));
        let bought = catalog.as_ref().map_or(0, |catalog| catalog.bought_balls(progression));
        // With no court there is no host config to preserve, so always reload the venue's.
        if venue.map(|item| &item.id) != self.venue() || !self.has_court {
            self.state.base.enter(venue);
        }
        self.find_upgrades();
        // An invalid config is reported when the host next sets its config.
        _ = self.apply_config();
        self.find_layout();
        if self.has_court {
            self.set_bought_balls(bought);
            self.assign_ball_kinds();
            self.apply_rack();
            self.seat_friends();
            self.apply_layout();
        }
        self.events.push_back(Event::OwnedChanged);
        self.earn_pages(|scope| scope != Scope::Rally);
    }

    /// Gives the court the targets and the items' abilities, both of which depend on the layout.
    pub(super) fn apply_layout(&mut self) {
        self.give_item_abilities();
        let own: ArrayVec<_, MAX_TARGETS> = self.own_targets().iter().copied().collect();
        self.set_targets(&own).expect("each target has passed its check");
    }

    pub(super) fn on_rack_changed(&mut self) {
        self.record_rack();
        self.seat_friends();
        self.expect_change();
    }

    /// Copies the rack into `Progression`, but only in a game with a shop.
    pub(super) fn record_rack(&mut self) {
        let (places, saved) = (self.racked_places(), &mut self.state.progression);
        let count = places.len() as i64;
        if self.catalog.is_some() && saved.rack() != (count, &places) {
            (saved.racked_balls, saved.racked_places) = (count, places);
            self.changes.is_rate_stale = true;
            self.events.push_back(Event::OwnedChanged);
        }
    }

    fn racked_places(&self) -> ArrayVec<u8, MAX_BALLS> {
        let balls = self.court().balls().iter().zip(0..);
        balls.filter(|(ball, _)| !ball.is_in_use()).map(|(_, place)| place).collect()
    }

    /// Racks balls as the save says. The saved rack is kept even with too few balls, as more may be added.
    fn apply_rack(&mut self) {
        if self.catalog.is_none() {
            return;
        }
        let was_stale = self.changes.is_rate_stale;
        let (count, places) =
            (self.progression().racked_balls, self.progression().racked_places.clone());
        self.change_court(|court| {
            if places.len() as i64 == count {
                let ids: ArrayVec<_, MAX_BALLS> =
                    court.balls().iter().map(|ball| ball.id).collect();
                for (id, place) in ids.into_iter().zip(0..) {
                    if places.contains(&place) { court.store(id) } else { court.serve(id) }
                }
            }
            court.set_balls_in_use((court.balls().len() as i64 - count).max(0) as usize);
        });
        let progression = &mut self.state.progression;
        (progression.racked_balls, progression.racked_places) = (count, places);
        self.changes.is_rate_stale = was_stale;
    }

    /// Whether the ball has the kind that `item` sells, abilities included.
    pub(super) fn has_kind_of(&self, ball: &Ball, item: &Item) -> bool {
        item.ball_kind == Some(ball.kind)
            && self.abilities_of(Holder::Ball(ball.id)).eq(&item.ball_abilities)
    }

    fn assign_ball_kinds(&mut self) {
        let items = self.catalog().map_or(&[][..], |catalog| catalog.items());
        let mut kinds: Vec<_> = self
            .assigned_ball_kinds()
            .map(|(id, item)| (id, item.ball_kind, item.ball_abilities.clone()))
            .collect();
        // If no kind is owned, reset any ball that still has one of the shop's kinds.
        if kinds.is_empty() {
            let is_sold = |ball: &&Ball| items.iter().any(|item| self.has_kind_of(ball, item));
            let unowned = self.assignable_balls().filter(is_sold);
            kinds.extend(unowned.map(|ball| (ball.id, None, Vec::new())));
        }
        for (id, kind, abilities) in kinds {
            // A kind that is out of range leaves the ball as it was.
            if self.change_court(|court| court.set_kind(id, kind.unwrap_or_default())).is_ok() {
                self.give_abilities(Holder::Ball(id), &abilities);
            }
        }
    }

    fn assignable_balls(&self) -> impl Iterator<Item = &Ball> + use<'_> {
        let balls = self.court().balls().iter().enumerate();
        balls.filter(|(index, ball)| *index == 0 || is_bought(ball.id.0)).map(|(_, ball)| ball)
    }

    fn set_bought_balls(&mut self, count: usize) {
        for number in 0..MAX_BALLS {
            let (id, end) = (bought_ball_id(number), self.court().balls().len());
            match (self.court().ball(id).is_some(), number < count) {
                (true, false) => self.drop_ball(id),
                // A save may own more balls than a court holds. The rest stay owned.
                (false, true) => _ = self.change_court(|court| court.insert_ball(end, id)),
                _ => {}
            }
        }
    }

    fn drop_ball(&mut self, id: BallId) {
        for control in &mut self.state.controls {
            control.forget_ball(id);
        }
        self.change_court(|court| court.remove_ball(id));
    }
}
