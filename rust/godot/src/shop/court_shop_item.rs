use godot::prelude::*;
use idle_court_core::progress::shop::Item;

use crate::court_config::CourtConfig;

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtShopItem {
    #[export]
    id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export]
    prices: PackedInt64Array,
    #[export_group(name = "Each Level")]
    #[export]
    effects: Dictionary<GString, f64>,
    #[export(range = (0.0, 8.0, 1.0, suffix = "balls"))]
    extra_balls: u8,
    #[export_group(name = "Venue")]
    #[export]
    pub venue: Option<Gd<CourtConfig>>,
}

impl CourtShopItem {
    pub fn rules(&self) -> Item {
        Item {
            id: self.id.to_string(),
            prices: self.prices.to_vec(),
            effects: self
                .effects
                .iter_shared()
                .map(|(field, step)| (field.to_string(), step))
                .collect(),
            balls_per_level: self.extra_balls.into(),
        }
    }
}
