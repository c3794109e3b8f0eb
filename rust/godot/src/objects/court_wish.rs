use godot::prelude::*;
use idle_court_core::economy::{Goal, Wish};

use super::stock::Stock;
use crate::resources::CourtShopItem;
use crate::support::enums::EnumValue;

/// A wish as it was when a script asked for it.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct CourtWish {
    #[var(no_set)]
    pub number: i64,
    #[var(no_set)]
    #[init(val = Goal::default().into())]
    goal: EnumValue<Goal>,
    #[var(no_set)]
    amount: i64,
    #[var(no_set)]
    best: i64,
    #[var(no_set)]
    is_met: bool,
    #[var(no_set)]
    made_at: i64,
    #[var(no_set)]
    venue: Option<Gd<CourtShopItem>>,
    #[var(no_set)]
    ball: Option<Gd<CourtShopItem>>,
}

impl CourtWish {
    pub fn of(wish: &Wish, stock: &Stock) -> Gd<Self> {
        Gd::from_object(Self {
            number: wish.number,
            goal: wish.goal.into(),
            amount: wish.amount,
            best: wish.best,
            is_met: wish.is_met(),
            made_at: wish.made_at,
            venue: stock.item(&wish.answer.venue),
            ball: stock.item(&wish.answer.ball).filter(|_| wish.needs_ball),
        })
    }
}
