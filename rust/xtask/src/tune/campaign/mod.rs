//! Plays the whole game, from its first launch to its last purchase and page, and checks its targets.

mod chart;
mod targets;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Options;
use crate::godot::Godot;
use crate::{report, step};

/// Two hours open and eight away.
const DAY_SECONDS: f64 = 10.0 * 3600.0;

/// `CourtCampaign.get_report()`, which docs/reference.md describes.
#[derive(Clone, Deserialize)]
struct Campaign {
    orders: Vec<Vec<Step>>,
    unbought: Vec<String>,
    pages: Vec<Page>,
    unearned: Vec<String>,
    first_purchase_seconds: f64,
    long_rally_ratio: f64,
}

#[derive(Clone, Deserialize)]
struct Page {
    feat: String,
    seconds: f64,
}

#[derive(Clone, Default, Deserialize)]
struct Step {
    item: String,
    level: u64,
    price: u64,
    seconds: f64,
    idle_rates: Vec<f64>,
    venue: String,
    partner: String,
    ball: String,
    balls: u64,
    median: u64,
    p99: u64,
    longest_seconds: f64,
    friendship_per_minute: f64,
    unattended_per_minute: f64,
    verdict: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Progress(f64),
    Campaign(Campaign),
}

impl Step {
    fn name(&self) -> String {
        if self.item.is_empty() {
            "new game".into()
        } else {
            format!("{} {}", self.item, self.level)
        }
    }
}

pub(super) fn run(godot: &Godot, options: &Options) -> Result<()> {
    step(format_args!(
        "Playing the campaign: the cheapest buyer, and {} random orders",
        options.orders
    ));
    let mut campaign = None;
    let log = options.run_script(godot, "campaign.gd", |message| match message {
        Message::Progress(share) => eprint!("\r{:.0}%", 100.0 * share),
        Message::Campaign(played) => campaign = Some(played),
    })?;
    let campaign = campaign.with_context(|| format!("Godot played no campaign:\n{log}"))?;

    let (measures, pages) = (targets::measure(&campaign), page_rows(&campaign.pages));
    report::print_table(&rows(&campaign.orders[..1]));
    report::print_table(&pages);
    report::print_measures(&measures);
    report::write_csv(&options.output("campaign.csv")?, &rows(&campaign.orders))?;
    report::write_csv(&options.output("pages.csv")?, &pages)?;
    chart::draw(&options.output("campaign.svg")?, &campaign.orders[0])?;
    if options.check {
        report::require_met(&measures).context("the campaign misses a target")?;
    }
    Ok(())
}

fn page_rows(pages: &[Page]) -> Vec<Vec<String>> {
    let mut rows = vec![report::headings("page day paid_minutes")];
    for Page { feat, seconds } in pages {
        let (day, minutes) = (seconds / DAY_SECONDS, seconds / 60.0);
        rows.push(vec![feat.clone(), format!("{day:.2}"), format!("{minutes:.0}")]);
    }
    rows
}

fn rows(orders: &[Vec<Step>]) -> Vec<Vec<String>> {
    let headings = "order purchase price day wait_hours venue partner ball balls median p99 \
                    longest_seconds friendship_per_minute gain_percent unattended_share verdict";
    let mut rows = vec![report::headings(headings)];
    for (order, steps) in orders.iter().enumerate() {
        // Only the cheapest buyer has times, and keeps its choices from one step to the next.
        let if_cheapest = |cell: String| if order == 0 { cell } else { String::new() };
        for (index, step) in steps.iter().enumerate() {
            let before = &steps[index.saturating_sub(1)];
            let gain = step.friendship_per_minute / before.friendship_per_minute - 1.0;
            rows.push(vec![
                order.to_string(),
                step.name(),
                step.price.to_string(),
                if_cheapest(format!("{:.2}", step.seconds / DAY_SECONDS)),
                if_cheapest(format!("{:.2}", (step.seconds - before.seconds) / 3600.0)),
                step.venue.clone(),
                step.partner.clone(),
                step.ball.clone(),
                step.balls.to_string(),
                step.median.to_string(),
                step.p99.to_string(),
                format!("{:.0}", step.longest_seconds),
                format!("{:.1}", step.friendship_per_minute),
                if_cheapest(format!("{:.1}", 100.0 * gain)),
                format!("{:.2}", step.unattended_per_minute / step.friendship_per_minute),
                step.verdict.clone(),
            ]);
        }
    }
    rows
}
