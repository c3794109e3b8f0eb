use godot::classes::{Control, IVBoxContainer, Label, VBoxContainer};
use godot::prelude::*;
use idle_court_core::study::{Campaign, DAY_SECONDS, Outcome, Plan};

use super::campaign_chart::CourtCampaignChart;
use super::panel::{self, paragraph};
use crate::nodes::court_shop::CourtShop;
use crate::support::worker::Worker;

/// Short studies and no random orders, so that a designer waits about two minutes.
const PLAN: Plan = Plan { seed: 1, random_orders: 0, seconds: 2.0 * 3600.0 };

/// The panel at the top of a CourtShop's inspector.
#[derive(GodotClass)]
#[class(tool, init, internal, base = VBoxContainer)]
pub struct CourtCampaignPanel {
    campaign: Option<Worker<Outcome>>,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for CourtCampaignPanel {
    fn process(&mut self, _delta: f64) {
        if let Some(outcome) = panel::poll(self.to_gd().upcast(), &mut self.campaign) {
            let mut chart = self.base().get_node_as::<CourtCampaignChart>("Chart");
            chart.bind_mut().plot(outcome.orders.first().cloned().unwrap_or_default());
            self.say(&summary(&outcome));
        }
    }
}

#[godot_api]
impl CourtCampaignPanel {
    #[func]
    fn play(&mut self) {
        let Some(shop) = panel::inspected::<CourtShop>() else { return };
        self.campaign = None;
        for name in ["Chart", "Figures"] {
            self.base().get_node_as::<Control>(name).hide();
        }
        let Some(game) = CourtShop::copy_game(&shop).filter(|game| game.can_rally()) else {
            return self
                .say("The shop needs a SaveManager whose Court has a ball and two paddles.");
        };
        match Campaign::new(&game, PLAN) {
            Ok(campaign) => {
                let steps = campaign.steps();
                self.campaign = Some(Worker::start(steps, |progress| campaign.play(progress)));
            }
            Err(problem) => self.say(&format!("This shop cannot be played: {problem}.")),
        }
    }
}

impl CourtCampaignPanel {
    pub fn build() -> Gd<Self> {
        let mut built = Self::new_alloc();
        let tooltip = "Simulates a player who always buys the cheapest item.\nA day is 2 hours of auto-play and 8 hours away.";
        let parts = [("Chart", CourtCampaignChart::new_alloc().upcast()), ("Figures", paragraph())];
        panel::fill(&mut built, ("Play the Campaign", tooltip), parts);
        built
    }

    fn say(&self, text: &str) {
        let mut label = self.base().get_node_as::<Label>("Figures");
        label.set_text(text);
        label.show();
    }
}

fn summary(outcome: &Outcome) -> String {
    let steps = outcome.orders.first().map_or(&[][..], Vec::as_slice);
    let waits = steps.windows(2).map(|pair| (pair[1].seconds - pair[0].seconds, &pair[1]));
    let mut lines = Vec::new();
    if let Some(((wait, awaited), last)) =
        waits.max_by(|a, b| a.0.total_cmp(&b.0)).zip(steps.last())
    {
        lines.push(format!(
            "{} purchases in {:.1} days.",
            steps.len() - 1,
            last.seconds / DAY_SECONDS
        ));
        lines.push(format!(
            "The first takes up to {:.1} minutes.",
            outcome.first_purchase_seconds / 60.0
        ));
        let days = wait / DAY_SECONDS;
        lines.push(format!(
            "The longest wait is {days:.1} days, for {} {}.",
            awaited.item, awaited.level
        ));
    } else {
        lines.push("Nothing was bought.".into());
    }
    for (what, ids) in [("Never bought", &outcome.unbought), ("Never earned", &outcome.unearned)] {
        lines.extend((!ids.is_empty()).then(|| format!("{what}: {}.", ids.join(", "))));
    }
    lines.join("\n")
}
