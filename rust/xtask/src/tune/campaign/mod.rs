//! Plays the whole game, from its first launch to its last purchase and page, and holds it to its targets.

mod chart;
mod targets;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Options, table};
use crate::godot::Godot;
use crate::step;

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

    let findings = targets::judge(&campaign);
    let pages = page_rows(&campaign.pages);
    println!("{}\n{}", table::align(&rows(&campaign.orders[..1])), table::align(&pages));
    print!("{}", targets::text(&findings));
    options.write_files(vec![
        ("campaign.csv".into(), table::to_csv(&rows(&campaign.orders))),
        ("pages.csv".into(), table::to_csv(&pages)),
        ("campaign.svg".into(), chart::svg(&campaign.orders[0])),
    ])?;
    let missed = findings.iter().filter(|finding| options.check && !finding.is_met);
    let missed: Vec<_> = missed.map(ToString::to_string).collect();
    ensure!(missed.is_empty(), "the campaign misses a target.\n{}", missed.join("\n"));
    Ok(())
}

fn page_rows(pages: &[Page]) -> Vec<Vec<String>> {
    let rows = pages.iter().map(|Page { feat, seconds }| {
        vec![
            feat.clone(),
            format!("{:.2}", seconds / DAY_SECONDS),
            format!("{:.0}", seconds / 60.0),
        ]
    });
    [["page", "day", "paid_minutes"].map(str::to_owned).into()].into_iter().chain(rows).collect()
}

fn rows(orders: &[Vec<Step>]) -> Vec<Vec<String>> {
    let headings = "order purchase price day wait_hours venue partner ball balls median p99 \
                    longest_seconds friendship_per_minute gain_percent unattended_share verdict";
    let mut rows = vec![headings.split(' ').map(str::to_owned).collect()];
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
