//! CourtShop's script API for toys.

use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::DVec2;
use idle_court_core::economy::{Layout, LineUp, Place, PlaceError};

use super::CourtShop;
use crate::resources::CourtShopItem;
use crate::support::convert::{to_core, to_godot};

#[godot_api(secondary)]
impl CourtShop {
    #[func(gd_self)]
    fn place(
        this: Gd<Self>,
        item: Option<Gd<CourtShopItem>>,
        position: Vector2,
        #[opt(default = 0.0)] angle: f64,
    ) -> bool {
        let place = Place::new(to_core(position), angle);
        Self::commit_as_stocked(&this, item, |shared, id| shared.game.place(id, place))
    }

    #[func(gd_self)]
    fn put_away(this: Gd<Self>, item: Option<Gd<CourtShopItem>>) -> bool {
        Self::commit_as_stocked(&this, item, |shared, id| shared.game.put_away(id))
    }

    #[func(gd_self)]
    fn get_place_problem(
        this: Gd<Self>,
        item: Gd<CourtShopItem>,
        position: Vector2,
        #[opt(default = 0.0)] angle: f64,
    ) -> GString {
        let place = Place::new(to_core(position), angle);
        let checked =
            Self::try_on(
                &this,
                &item,
                |game, id| Ok(game.read(|game| game.check_place(id, place))),
            );
        checked.unwrap_or(Err(PlaceError::NotOwned)).map_or_else(PlaceError::name, |()| "").into()
    }

    #[func]
    fn get_layout(&self) -> VarDictionary {
        self.game().inspect(|game| game.read_scene());
        let toys = self.read(|shared| {
            let toys = shared.game.layout().iter();
            toys.map(|(id, &place)| Some((shared.stock().item(id)?, place)))
                .collect::<Option<Vec<_>>>()
        });
        let mut layout = VarDictionary::new();
        for (toy, place) in toys.unwrap_or_default() {
            layout.set(
                &toy,
                &vdict! { "position" => to_godot(place.position()), "angle" => place.angle },
            );
        }
        layout
    }

    #[func(gd_self)]
    fn set_layout(this: Gd<Self>, layout: AnyDictionary) -> bool {
        to_layout(&layout, "set_layout")
            .is_some_and(|layout| Self::run(&this, |game| game.set_layout(&layout)))
    }

    #[func]
    fn get_toy_paths(&self, layout: AnyDictionary) -> Array<VarDictionary> {
        let Some(layout) = to_layout(&layout, "get_toy_paths") else { return Array::new() };
        let paths = self.read(|shared| {
            let game = shared.game.with_line_up(&LineUp { layout, ..shared.game.line_up() });
            let path = |(id, points): (Arc<str>, _)| {
                let (toy, points) = (shared.stock().item(&id)?, to_points(points));
                Some(vdict! { "toy" => &toy, "points" => &points })
            };
            game.toy_paths().into_iter().map(path).collect()
        });
        paths.unwrap_or_default()
    }

    #[func]
    fn get_ball_path(&self) -> PackedVector2Array {
        to_points(self.read(|shared| Some(shared.game.first_ball_path())).unwrap_or_default())
    }
}

fn to_points(path: Vec<DVec2>) -> PackedVector2Array {
    path.into_iter().map(to_godot).collect()
}

/// `None`, with an error that names `method`, unless it has the shape that `get_layout` returns.
fn to_layout(layout: &AnyDictionary, method: &str) -> Option<Layout> {
    let read = |(toy, place): (Variant, Variant)| {
        let (toy, place) =
            (toy.try_to::<Gd<CourtShopItem>>().ok()?, place.try_to::<AnyDictionary>().ok()?);
        let position = place.get("position")?.try_to_relaxed().ok()?;
        let angle = place.get("angle").map_or(Some(0.0), |angle| angle.try_to_relaxed().ok())?;
        Some((toy.bind().id.to_string().into(), Place::new(to_core(position), angle)))
    };
    let layout: Option<Layout> = layout.iter_shared().map(read).collect();
    if layout.is_none() {
        godot_error!(
            "CourtShop.{method}: each key must be a CourtShopItem, and each value a Dictionary with a position and an angle."
        );
    }
    layout
}
