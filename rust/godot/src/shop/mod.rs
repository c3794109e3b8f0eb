mod court_shop;
mod court_shop_item;

pub use court_shop_item::CourtShopItem;
