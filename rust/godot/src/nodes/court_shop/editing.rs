//! In the editor, the shop shows a moment of the game on its Court. None of it is saved.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};
use idle_court_core::economy::Progression;
use idle_court_core::game::Preview;

use super::CourtShop;
use crate::nodes::save_manager::SaveManager;
use crate::objects::stock::Stock;

/// The shop polls, as no signal covers every edit to its items and their resources.
const POLL_SECONDS: f64 = 0.1;
pub const MAX_MARK: u32 = 12;

#[derive(Default)]
pub struct Editing {
    seconds_since_poll: f64,
    /// The Court, the progress and the mark that are on show.
    shown: Option<(InstanceId, Progression, u32)>,
}

impl CourtShop {
    pub(super) fn poll_preview(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut shop = handle.bind_mut();
        shop.editing.seconds_since_poll += shop.base().get_process_delta_time();
        if shop.editing.seconds_since_poll >= POLL_SECONDS {
            shop.editing.seconds_since_poll = 0.0;
            drop(shop);
            Self::show_preview(this);
        }
    }

    fn show_preview(this: &Gd<Self>) -> Option<()> {
        let manager = this.bind().get_save_manager()?;
        let court = manager.bind().get_court()?;
        SaveManager::join_for_preview(&manager);
        Self::restock(this);
        let (game, mut preview) = (this.bind().game()?, this.bind().preview());
        let catalog = game.read(|game| game.catalog().cloned())?;
        // Until a venue is bought or picked, use the one whose config the Court has.
        if preview.progression(&catalog).venue.is_empty() {
            let config = court.bind().config.clone();
            let own = game.with(|shared| {
                let mut items = shared.stock().items.iter();
                items
                    .find(|(_, item)| config.is_some() && item.venue == config)
                    .map(|(id, _)| id.clone())
            });
            preview.venue = own.unwrap_or_default();
        }
        let wanted = Some((court.instance_id(), preview.progression(&catalog), preview.marks));
        if std::mem::replace(&mut this.clone().bind_mut().editing.shown, wanted.clone()) != wanted {
            game.command(|game| game.show_preview(&preview));
        }
        Some(())
    }

    /// For a shop that was deleted from the scene. The editor keeps it alive, for undo.
    pub(super) fn close_preview(this: &Gd<Self>) {
        let is_scene_open =
            this.bind().get_save_manager().is_some_and(|node| node.is_inside_tree());
        let game = this.bind().game().filter(|_| is_scene_open && !this.is_inside_tree());
        if let Some(game) = game {
            this.clone().bind_mut().editing.shown = None;
            game.set_shop(None, Stock::default());
            game.command(|game| game.show_preview(&Preview::default()));
        }
    }

    /// Offers this shop's own venues and number of purchases, and keeps the choices out of the scene.
    pub(super) fn describe_preview(&self, property: &mut PropertyInfo) {
        let name = property.property_name.to_string();
        if !name.starts_with("preview_") {
            return;
        }
        property.usage = PropertyUsageFlags::EDITOR;
        let (catalog, ..) = self.read_items();
        if name == "preview_purchases" {
            property.hint_info.hint_string = (&format!("0,{}", catalog.purchases())).into();
        } else if name == "preview_venue" {
            let venues = catalog.items().iter().filter(|item| item.venue.is_some());
            let ids = Vec::from_iter(venues.map(|item| &*item.id));
            property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
            property.hint_info.hint_string = (&ids.join(",")).into();
        }
    }

    fn preview(&self) -> Preview {
        Preview {
            purchases: self.preview_purchases as usize,
            venue: self.preview_venue.to_string().into(),
            marks: self.preview_mark.min(MAX_MARK),
        }
    }
}
