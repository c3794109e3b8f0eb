class_name Keepsake
extends CourtShopItem
## An upgrade that puts one more prop on the court with each level.
