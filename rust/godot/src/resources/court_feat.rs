use godot::prelude::*;
use idle_court_core::economy::{Feat, Measure};

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct CourtFeat {
    #[export]
    pub id: GString,
    #[export]
    title: GString,
    #[export(multiline)]
    description: GString,
    #[export(multiline)]
    hint: GString,

    #[export_group(name = "Goal")]
    #[export(enum = (
        BestRally, BestByHand, LifetimeHits, FriendLevel, Owned, OneShort, SameTwice, BestAway,
        SecondsAway, OtherPages, Volleys, Seconds, Prizes, HandTargets, Saves, HighReturns,
        DoubleHits, Boomerangs, Bumps, SkyBumps, BallsAloft, BallsAtTopSpeed, Throws
    ))]
    #[var(get, set)]
    measure: PhantomVar<i64>,
    #[export(range = (1.0, 1000.0, 1.0, or_greater))]
    #[init(val = 1)]
    amount: i64,
    #[export]
    subject: GString,

    typed_measure: Measure,
}

/// Gives each measure a constant.
macro_rules! api {
    ($($constant:ident = $measure:ident,)*) => {
        #[godot_api]
        impl CourtFeat {
            $(
                #[constant]
                const $constant: i64 = Measure::$measure as i64;
            )*

            #[func]
            fn needs_hand(&self) -> bool {
                self.typed_measure.needs_hand()
            }

            #[func]
            fn counts_in_rally(&self) -> bool {
                self.typed_measure.rally_index().is_some()
            }

            #[func]
            fn get_measure(&self) -> i64 {
                self.typed_measure as i64
            }

            #[func]
            fn set_measure(&mut self, number: i64) {
                match Measure::ALL.into_iter().find(|&measure| measure as i64 == number) {
                    Some(measure) => self.typed_measure = measure,
                    None => godot_error!("CourtFeat: measure must be one of its constants, but is {number}."),
                }
            }
        }
    };
}

api! {
    BEST_RALLY = BestRally,
    BEST_BY_HAND = BestByHand,
    LIFETIME_HITS = LifetimeHits,
    FRIEND_LEVEL = FriendLevel,
    OWNED = Owned,
    ONE_SHORT = OneShort,
    SAME_TWICE = SameTwice,
    BEST_AWAY = BestAway,
    SECONDS_AWAY = SecondsAway,
    OTHER_PAGES = OtherPages,
    VOLLEYS = Volleys,
    SECONDS = Seconds,
    PRIZES = Prizes,
    HAND_TARGETS = HandTargets,
    SAVES = Saves,
    HIGH_RETURNS = HighReturns,
    DOUBLE_HITS = DoubleHits,
    BOOMERANGS = Boomerangs,
    BUMPS = Bumps,
    SKY_BUMPS = SkyBumps,
    BALLS_ALOFT = BallsAloft,
    BALLS_AT_TOP_SPEED = BallsAtTopSpeed,
    THROWS = Throws,
}

impl CourtFeat {
    pub fn values(&self) -> Feat {
        Feat {
            id: self.id.to_string().into(),
            measure: self.typed_measure,
            amount: self.amount,
            subject: self.subject.to_string().into(),
        }
    }
}
