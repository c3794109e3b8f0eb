//! Where toys may stand, and where each one ends up.
//!
//! A save holds only what the player chose. The layout in play is derived from that, so a smaller
//! court moves a toy without forgetting its place.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Catalog, GameConfig, Item, Progression};
use crate::InvalidValue;
use crate::court::{MAX_ANGLE, MAX_LENGTH, Target};
use crate::tunable::check_range;

/// A toy that must move goes to the nearest free point of a grid with this many steps each way.
const GRID_STEPS: u32 = 48;

/// Each placed toy, by id.
pub type Layout = BTreeMap<Arc<str>, Place>;
/// The player's choices, by the ids of the venue and the toy. `None` is a toy that was put away.
pub type Layouts = BTreeMap<Arc<str>, BTreeMap<Arc<str>, Option<Place>>>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub x: f64,
    pub y: f64,
    /// In degrees. It is added to the angle of each of the toy's targets.
    #[serde(default)]
    pub angle: f64,
}

/// Why a toy cannot go somewhere. Scripts get it as text, from `name`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.name())]
pub enum PlaceError {
    NotOwned,
    NoSlot,
    BadAngle,
    OffCourt,
    OnPaddleLine,
    OnToy,
    OnTarget,
    ReadOnly,
}

/// One venue's room for toys.
pub struct Ground<'a> {
    catalog: &'a Catalog,
    progression: &'a Progression,
    config: GameConfig,
    venue: Option<&'a Item>,
}

impl Place {
    pub fn new(position: DVec2, angle: f64) -> Self {
        Self { x: position.x, y: position.y, angle }
    }

    pub fn position(self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    /// One of a toy's targets, as it is on the court.
    pub fn locate(self, target: Target) -> Target {
        let angle = (target.angle + self.angle).clamp(-MAX_ANGLE, MAX_ANGLE);
        Target { position: target.position + self.position(), angle, ..target }
    }

    pub(super) fn check(self, [position, angle]: [&'static str; 2]) -> Result<(), InvalidValue> {
        check_range(position, self.x, -MAX_LENGTH, MAX_LENGTH)?;
        check_range(position, self.y, -MAX_LENGTH, MAX_LENGTH)?;
        check_range(angle, self.angle, -MAX_ANGLE, MAX_ANGLE)
    }
}

impl PlaceError {
    pub fn name(self) -> &'static str {
        match self {
            Self::NotOwned => "not_owned",
            Self::NoSlot => "no_slot",
            Self::BadAngle => "bad_angle",
            Self::OffCourt => "off_court",
            Self::OnPaddleLine => "on_paddle_line",
            Self::OnToy => "on_toy",
            Self::OnTarget => "on_target",
            Self::ReadOnly => "read_only",
        }
    }
}

impl<'a> Ground<'a> {
    /// `config` must have passed its check.
    pub fn new(catalog: &'a Catalog, progression: &'a Progression, config: GameConfig) -> Self {
        Self { catalog, progression, config, venue: catalog.venue(progression) }
    }

    pub fn slots(&self) -> usize {
        self.config.pay.toy_slots as usize
    }

    /// The key of this venue's layout in `Layouts`. It is empty in a shop with no venue.
    pub fn venue_id(&self) -> Arc<str> {
        self.venue.map(|venue| venue.id.clone()).unwrap_or_default()
    }

    /// The toys that are owned, in the shop's order.
    pub fn toys(&self) -> impl Iterator<Item = &'a Item> + use<'a> {
        self.catalog.owned_toys(self.progression)
    }

    /// The top left and bottom right corners of the area that toys must stay inside.
    pub fn corners(&self) -> [DVec2; 2] {
        let (x, top) = (self.config.court.contact_x(0.0), self.config.court.ceiling_y());
        [DVec2::new(-x, top), DVec2::new(x, 0.0)]
    }

    pub fn bound_y(&self) -> f64 {
        -self.config.court.bound_height
    }

    /// Whether the toy `id` can join `layout` at `place`, or move there if it is in it.
    pub fn check(&self, id: &str, place: Place, layout: &Layout) -> Result<(), PlaceError> {
        let toy = self.catalog.item(id).filter(|item| item.is_owned_toy(self.progression));
        let toy = toy.ok_or(PlaceError::NotOwned)?;
        if !layout.contains_key(id) && layout.len() >= self.slots() {
            return Err(PlaceError::NoSlot);
        }
        if !(-MAX_ANGLE..=MAX_ANGLE).contains(&place.angle) {
            return Err(PlaceError::BadAngle);
        }
        self.check_room(toy, place, &self.obstacles(id, layout))
    }

    /// The layout in play. Toys keep their chosen places where they can, and otherwise move. Then
    /// toys with no choice fill the free slots from their homes, in the shop's order.
    pub fn layout(&self) -> Layout {
        let stored = self.progression.layouts.get(&self.venue_id());
        let choice = |toy: &Item| stored.and_then(|stored| stored.get(&toy.id)).copied();
        let chosen = self.toys().filter_map(|toy| Some((toy, choice(toy)??)));
        let (mut layout, mut unplaced) = (Layout::new(), Vec::new());
        for (toy, place) in chosen.take(self.slots()) {
            match self.check(&toy.id, place, &layout) {
                Ok(()) => _ = layout.insert(toy.id.clone(), place),
                Err(_) => unplaced.push((toy, place)),
            }
        }
        unplaced.extend(self.toys().filter(|toy| choice(toy).is_none()).map(|toy| (toy, toy.home)));
        for (toy, place) in unplaced {
            self.put_near(toy, place, &mut layout);
        }
        layout
    }

    /// Puts `toy` at the free place that is nearest to `wanted`. With no slot or no room, it does nothing.
    pub fn put_near(&self, toy: &Item, wanted: Place, layout: &mut Layout) {
        if !layout.contains_key(&toy.id) && layout.len() >= self.slots() {
            return;
        }
        let ([min, max], obstacles) = (self.corners(), self.obstacles(&toy.id, layout));
        let at = |position| Place::new(position, wanted.angle.clamp(-MAX_ANGLE, MAX_ANGLE));
        let is_free = |&position: &DVec2| self.check_room(toy, at(position), &obstacles).is_ok();
        let wanted = wanted.position().clamp(min, max);
        let nearest = || {
            let steps = (0..=GRID_STEPS).map(|step| f64::from(step) / f64::from(GRID_STEPS));
            let shares = steps.clone().flat_map(|x| steps.clone().map(move |y| DVec2::new(x, y)));
            let grid = shares.map(|share| (min + (max - min) * share).round());
            let distance = |position: &DVec2| position.distance_squared(wanted);
            grid.filter(is_free).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        if let Some(position) = Some(wanted).filter(is_free).or_else(nearest) {
            layout.insert(toy.id.clone(), at(position));
        }
    }

    /// What the toy `id` must not overlap, and the error if it does.
    fn obstacles(&self, id: &str, layout: &Layout) -> Vec<(Target, PlaceError)> {
        let others = layout.iter().filter(|(other, _)| ***other != *id);
        let others =
            others.filter_map(|(id, &place)| Some(footprint(self.catalog.item(id)?, place)));
        // Targets for manual play come and go, so a toy may stand on one.
        let spots = self.venue.iter().flat_map(|venue| &venue.targets);
        let fixed = spots.map(|spot| spot.target).filter(|target| !target.is_for_hand);
        (others.flatten().map(|target| (target, PlaceError::OnToy)))
            .chain(fixed.map(|target| (target, PlaceError::OnTarget)))
            .collect()
    }

    fn check_room(
        &self,
        toy: &Item,
        place: Place,
        obstacles: &[(Target, PlaceError)],
    ) -> Result<(), PlaceError> {
        let [min, max] = self.corners();
        for Target { position, radius, .. } in footprint(toy, place) {
            let is_on_court = position.x.abs() <= self.config.court.side_band_x
                && (min.y + radius..=max.y - radius).contains(&position.y);
            if !is_on_court {
                return Err(PlaceError::OffCourt);
            }
            if position.x.abs() + radius > max.x {
                return Err(PlaceError::OnPaddleLine);
            }
            let overlaps =
                |other: &Target| position.distance(other.position) < radius + other.radius;
            if let Some(&(_, error)) = obstacles.iter().find(|(other, _)| overlaps(other)) {
                return Err(error);
            }
        }
        Ok(())
    }
}

/// A toy with no targets takes up the room of a default one.
fn footprint(toy: &Item, place: Place) -> impl Iterator<Item = Target> {
    let targets = toy.targets.iter().map(|spot| spot.target);
    targets.chain(toy.targets.is_empty().then(Target::default)).map(move |each| place.locate(each))
}
