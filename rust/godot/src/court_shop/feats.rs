//! The scrapbook, as scripts see it.

use godot::prelude::*;

use super::CourtShop;
use crate::resources::CourtFeat;

#[godot_api(secondary)]
impl CourtShop {
    #[func]
    fn get_pages(&self) -> Array<Gd<CourtFeat>> {
        self.progression().pages.iter().filter_map(|(id, _)| self.find_feat(id)).collect()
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
        self.find_feat(&id??)
    }

    fn find_feat(&self, id: &str) -> Option<Gd<CourtFeat>> {
        self.typed_feats.iter_shared().flatten().find(|feat| feat.bind().id == id)
    }
}
