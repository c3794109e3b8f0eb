use godot::prelude::*;
use idle_court_core::economy::{Feat, FeatMetric, Scope};

use crate::support::enums::EnumValue;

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
    #[export]
    #[var(get, set)]
    measure: PhantomVar<EnumValue<FeatMetric>>,
    #[export(range = (1.0, 1000.0, 1.0, or_greater))]
    #[init(val = 1)]
    amount: i64,
    #[export]
    subject: GString,

    metric: FeatMetric,
}

#[godot_api]
impl CourtFeat {
    #[func]
    fn needs_hand(&self) -> bool {
        self.metric.needs_hand()
    }

    #[func]
    fn counts_in_rally(&self) -> bool {
        self.metric.scope() == Scope::Rally
    }

    #[func]
    fn get_measure(&self) -> EnumValue<FeatMetric> {
        self.metric.into()
    }

    #[func]
    fn set_measure(&mut self, measure: EnumValue<FeatMetric>) {
        self.metric = measure.get("CourtFeat: measure").unwrap_or(self.metric);
    }
}

impl CourtFeat {
    pub fn values(&self) -> Feat {
        Feat {
            id: self.id.to_string().into(),
            metric: self.metric,
            amount: self.amount,
            subject: self.subject.to_string().into(),
        }
    }
}
