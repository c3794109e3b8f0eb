//! The scrapbook, as scripts see it.

use std::collections::HashMap;

use godot::prelude::*;

use super::CourtShop;
use crate::resources::CourtFeat;

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_pages(&self) -> Array<Gd<CourtFeat>> {
        let feats = self.read_feats_by_id();
        self.progression().pages.iter().filter_map(|(id, _)| feats.get(&**id).cloned()).collect()
    }

    #[func]
    fn get_page_date(&self, feat: Gd<CourtFeat>) -> i64 {
        self.progression().page_date(&feat.bind().values().id).unwrap_or(-1)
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

impl CourtShop {
    /// By index among the catalog's feats. `None` for another shop's.
    pub(super) fn feat(&self, index: u16) -> Option<Gd<CourtFeat>> {
        let id =
            self.read_owned(|catalog, _| Some(catalog.feats().get(usize::from(index))?.id.clone()));
        self.feats_by_id.get(&*id??).cloned()
    }

    /// Of two with one id, the first.
    pub(super) fn read_feats_by_id(&self) -> HashMap<String, Gd<CourtFeat>> {
        let mut feats = HashMap::new();
        for feat in self.typed_feats.iter_shared().flatten() {
            let id = feat.bind().id.to_string();
            feats.entry(id).or_insert(feat);
        }
        feats
    }
}
