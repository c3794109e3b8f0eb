//! Placing toys. `economy/layout.rs` has the rules.

use std::sync::Arc;

use glam::DVec2;

use super::{Game, Storage};
use crate::court::{ArcRule, Side};
use crate::economy::{Ground, Layout, LineUp, Place, PlaceError, Progression};

impl Game {
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// `None` without a shop.
    pub fn ground(&self) -> Option<Ground<'_>> {
        Some(Ground::new(self.catalog()?, self.progression(), self.steady_config()))
    }

    /// Why `place` would refuse.
    pub fn check_place(&self, id: &str, place: Place) -> Result<(), PlaceError> {
        self.check_writable().map_err(|_| PlaceError::ReadOnly)?;
        self.ground().ok_or(PlaceError::NotOwned)?.check(id, place, &self.layout)
    }

    /// Puts a toy on the court, or moves it. An error changes nothing.
    pub fn place(&mut self, id: &str, place: Place) -> Result<(), PlaceError> {
        self.check_place(id, place)?;
        let mut layout = self.layout().clone();
        layout.insert(id.into(), place);
        self.set_layout(&layout)
    }

    /// Takes a toy off the court. It stays off, in this venue, until it is placed.
    pub fn put_away(&mut self, id: &str) -> Result<(), PlaceError> {
        let mut layout = self.layout().clone();
        layout.remove(id).ok_or(PlaceError::NotOwned)?;
        self.set_layout(&layout)
    }

    /// Replaces this venue's layout. Every other toy is put away. An error changes nothing.
    pub fn set_layout(&mut self, layout: &Layout) -> Result<(), PlaceError> {
        self.check_writable().map_err(|_| PlaceError::ReadOnly)?;
        let (ground, mut checked) = (self.ground().ok_or(PlaceError::NotOwned)?, Layout::new());
        for (id, &place) in layout {
            ground.check(id, place, &checked)?;
            checked.insert(id.clone(), place);
        }
        self.store_layout(layout);
        // One move is usually followed by another, and the forecast needs the spare core meanwhile.
        self.look_for_changes();
        self.delay_study();
        Ok(())
    }

    /// The paths on which each toy that aims sends a ball, to the left and to the right.
    pub fn toy_paths(&self) -> Vec<(Arc<str>, Vec<DVec2>)> {
        let aiming = self.court().targets().iter().filter(|target| self.target_aims(target.id));
        let toys = aiming.filter_map(|target| Some((target.id, &self.toy_of(target.id)?.id)));
        let speed = self.steady_config().court.max_speed;
        let path =
            |target, side| self.with_arc_rule(|rule| self.aimed_path(target, side, speed, rule));
        toys.flat_map(|(target, toy)| Side::BOTH.map(|side| (toy.clone(), path(target, side))))
            .collect()
    }

    /// Where the first ball goes next. Empty unless it is in play.
    pub fn first_ball_path(&self) -> Vec<DVec2> {
        let ball = self.court().balls().first().filter(|ball| ball.is_in_play());
        ball.map(|&ball| self.with_arc_rule(|rule| self.path_of(ball, rule))).unwrap_or_default()
    }

    /// The venue, the first ball's kind, the partner and the layout.
    pub fn line_up(&self) -> LineUp {
        let partner = self.catalog().and_then(|all| all.lineup(self.progression()).next());
        let ball = self.catalog().and_then(|all| all.first_ball(self.progression()));
        LineUp {
            venue: self.venue().cloned().unwrap_or_default(),
            ball: ball.map(|item| item.id.clone()).unwrap_or_default(),
            partner: partner.map(|(_, friend)| friend.id.clone()).unwrap_or_default(),
            layout: self.layout().clone(),
        }
    }

    /// Takes as much of `line_up` as is owned. A toy whose place is no longer free moves.
    pub fn use_line_up(&mut self, line_up: &LineUp) {
        let present = self.line_up();
        if line_up.venue != present.venue {
            _ = self.choose_venue(&line_up.venue);
        }
        if line_up.ball != present.ball {
            _ = self.choose_ball(&line_up.ball);
        }
        if line_up.partner != present.partner {
            _ = self.choose_partner(&line_up.partner);
        }
        if line_up.layout != *self.layout() {
            self.store_layout(&line_up.layout);
        }
    }

    /// A copy, for a study, that uses `line_up`.
    pub fn with_line_up(&self, line_up: &LineUp) -> Self {
        let mut game = Self { storage: Storage::None, ..self.clone() };
        game.use_line_up(line_up);
        game
    }

    /// Derives the layout from the progress and the config. Returns whether it changed.
    pub(super) fn find_layout(&mut self) -> bool {
        let layout = self.ground().filter(|ground| ground.slots() > 0).map(|it| it.layout());
        let layout = layout.unwrap_or_default();
        let has_changed = layout != *self.layout;
        if has_changed {
            self.layout = Arc::new(layout);
        }
        has_changed
    }

    fn with_arc_rule<T>(&self, body: impl FnOnce(&dyn ArcRule) -> T) -> T {
        match self.venue_rule() {
            Some(rule) => body(&*rule),
            None => body(&self.court().config().physics),
        }
    }

    /// Choices about toys that are not owned, or not in this shop, are kept.
    fn store_layout(&mut self, layout: &Layout) {
        let Some(ground) = self.ground() else { return };
        let choices = ground.toys().map(|toy| (toy.id.clone(), layout.get(&toy.id).copied()));
        let (venue, choices) = (ground.venue_id(), Vec::from_iter(choices));
        self.change_owned(|Progression { layouts, .. }| {
            Arc::make_mut(layouts).entry(venue).or_default().extend(choices)
        });
    }
}
