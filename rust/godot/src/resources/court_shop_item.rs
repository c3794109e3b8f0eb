use godot::prelude::*;
use idle_court_core::economy::{Item, Place};

use super::numbers::{self, CoercedNumbers, Numbers};
use super::{AbilityList, CourtAbility, CourtBallKind, CourtConfig, CourtTargetSpot};
use crate::support::coerced::{Coerced, CoercedArray, typed_array};
use crate::support::convert::to_core;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtShopItem {
    #[export]
    pub id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export]
    prices: PackedInt64Array,
    #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "×"))]
    price_growth: f64,
    #[export]
    is_gift: bool,
    #[export]
    requires: Option<Gd<CourtShopItem>>,
    #[export]
    #[init(val = AbilityList::of("CourtShopItem"))]
    pub abilities: AbilityList,
    #[export_group(name = "Each Level")]
    #[export]
    #[var(get, set)]
    effects: PhantomVar<CoercedNumbers>,
    #[export]
    #[var(get, set)]
    multipliers: PhantomVar<CoercedNumbers>,
    #[export(range = (0.0, 8.0, 1.0, suffix = "balls"))]
    extra_balls: u8,
    #[export_group(name = "Ball")]
    #[export]
    pub ball_kind: Option<Gd<CourtBallKind>>,
    #[export_group(name = "Venue or Toy")]
    #[export]
    pub venue: Option<Gd<CourtConfig>>,
    #[export]
    is_toy: bool,
    #[export]
    #[init(val = Vector2::new(0.0, -150.0))]
    home_position: Vector2,
    #[export(range = (-80.0, 80.0, 0.5, suffix = "°"))]
    home_angle: f64,
    #[export]
    #[var(get, set)]
    targets: PhantomVar<CoercedArray<CourtTargetSpot>>,

    typed_effects: Numbers,
    typed_multipliers: Numbers,
    pub typed_targets: Array<Option<Gd<CourtTargetSpot>>>,
}

#[godot_api]
impl CourtShopItem {
    #[func]
    fn get_effects(&self) -> CoercedNumbers {
        numbers::share(&self.typed_effects)
    }

    #[func]
    fn set_effects(&mut self, effects: CoercedNumbers) {
        if let Some(typed) = numbers::typed(effects, "CourtShopItem: effects") {
            self.typed_effects = typed;
        }
    }

    #[func]
    fn get_multipliers(&self) -> CoercedNumbers {
        numbers::share(&self.typed_multipliers)
    }

    #[func]
    fn set_multipliers(&mut self, multipliers: CoercedNumbers) {
        if let Some(typed) = numbers::typed(multipliers, "CourtShopItem: multipliers") {
            self.typed_multipliers = typed;
        }
    }

    #[func]
    fn get_targets(&self) -> CoercedArray<CourtTargetSpot> {
        Coerced::new(self.typed_targets.clone().upcast_any_array())
    }

    #[func]
    fn set_targets(&mut self, targets: CoercedArray<CourtTargetSpot>) {
        if let Some(typed) = typed_array(targets, "CourtShopItem: targets") {
            self.typed_targets = typed;
        }
    }
}

impl CourtShopItem {
    pub fn values(&self) -> Item {
        let kind = self.ball_kind.as_ref().map(Gd::bind);
        let targets = self.typed_targets.iter_shared().flatten();
        let required = self.requires.as_ref().map(|item| item.bind().id.to_string());
        Item {
            id: self.id.to_string().into(),
            prices: self.prices.to_vec(),
            price_growth: self.price_growth,
            is_gift: self.is_gift,
            requires: required.unwrap_or_default().into(),
            is_toy: self.is_toy,
            home: Place::new(to_core(self.home_position), self.home_angle),
            effects: numbers::to_effects(&self.typed_effects, &self.typed_multipliers),
            abilities: self.abilities.values(),
            balls_per_level: self.extra_balls.into(),
            ball_kind: kind.as_ref().map(|kind| kind.values),
            ball_abilities: kind.map(|kind| kind.abilities.values()).unwrap_or_default(),
            venue: self.venue.as_ref().map(|venue| venue.bind().game_config()),
            targets: targets.map(|spot| spot.bind().values()).collect(),
        }
    }

    /// Its own abilities, and those of its ball and its targets.
    pub fn all_abilities(&self) -> Vec<Gd<CourtAbility>> {
        let mut all = self.abilities.resources();
        all.extend(self.ball_kind.iter().flat_map(|kind| kind.bind().abilities.resources()));
        let spots = self.typed_targets.iter_shared().flatten();
        all.extend(spots.flat_map(|spot| spot.bind().abilities.resources()));
        all
    }
}
