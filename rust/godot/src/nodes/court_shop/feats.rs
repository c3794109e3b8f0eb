//! CourtShop's script API for feats and pages.

use std::collections::HashMap;

use godot::prelude::*;

use super::CourtShop;
use crate::resources::CourtFeat;

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_pages(&self) -> Array<Gd<CourtFeat>> {
        let with_id = |feat: Gd<CourtFeat>| (feat.clone().bind().id.to_string(), feat);
        // Reversed, so that the first feat wins when two share an id.
        let feats = Vec::from_iter(self.typed_feats.iter_shared().flatten());
        let feats: HashMap<_, _> = feats.into_iter().rev().map(with_id).collect();
        self.read_progression(|progress| {
            progress.pages.iter().filter_map(|(id, _)| feats.get(&**id).cloned()).collect()
        })
    }

    #[func]
    fn get_page_date(&self, feat: Gd<CourtFeat>) -> i64 {
        let id = feat.bind().values().id;
        self.read_progression(|progress| progress.page_date(&id)).unwrap_or(-1)
    }

    #[func]
    fn get_feat_progress(&self, feat: Gd<CourtFeat>) -> i64 {
        let feat = feat.bind().values();
        self.game().map_or(0, |game| game.read(|game| game.feat_progress(&feat)))
    }

    #[func]
    fn get_feat_goal(&self, feat: Gd<CourtFeat>) -> i64 {
        let feat = feat.bind().values();
        self.game().map_or(feat.amount, |game| game.read(|game| game.feat_goal(&feat)))
    }
}
