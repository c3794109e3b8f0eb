//! Plays the whole game, from its first launch to its last purchase and page, and checks its targets.

mod builder;
mod chart;
mod targets;

use std::fs;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Options;
use crate::godot::Godot;
use crate::{in_repo, report, step};
use builder::Building;

/// Two hours open and eight away.
const DAY_SECONDS: f64 = 10.0 * 3600.0;

/// What `--search` found.
const FINDS: &str = "rust/xtask/layouts.json";

/// `CourtCampaign.get_report()`, which docs/reference.md describes.
#[derive(Clone, Deserialize)]
struct Campaign {
    orders: Vec<Vec<Step>>,
    unbought: Vec<String>,
    pages: Vec<Page>,
    rules: Vec<Rule>,
    unearned: Vec<String>,
    first_purchase_seconds: f64,
    long_rally_ratio: f64,
}

#[derive(Clone, Deserialize)]
struct Page {
    feat: String,
    seconds: f64,
}

#[derive(Clone, Deserialize)]
struct Rule {
    id: String,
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
    Campaign(Box<(Campaign, Building)>),
}

impl Step {
    /// The mean of its own study and the idle rate's, which has less noise than either.
    fn income(&self) -> f64 {
        let measured = self.friendship_per_minute;
        self.idle_rates.first().map_or(measured, |rate| rate.midpoint(measured))
    }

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
        "Playing the campaign: the buyer, the builder, and {} random orders",
        options.orders
    ));
    let finds = if options.search { String::new() } else { fs::read_to_string(in_repo(FINDS))? };
    let (options, mut campaign) = (&Options { finds, ..options.clone() }, None);
    let log = options.run_script(godot, "campaign.gd", |message| match message {
        Message::Progress(share) => eprint!("\r{:.0}%", 100.0 * share),
        Message::Campaign(played) => campaign = Some(played),
    })?;
    let (campaign, building) =
        *campaign.with_context(|| format!("Godot played no campaign:\n{log}"))?;
    if options.search {
        fs::write(in_repo(FINDS), format!("{}\n", building.finds))?;
    }

    let measures = [targets::measure(&campaign), builder::measure(&building)];
    let measures = Vec::from_iter(measures.into_iter().flatten());
    let (pages, layouts) = (page_rows(&campaign.pages), builder::layout_rows(&building));
    report::print_table(&rows(&campaign.orders[..1]));
    report::print_table(&pages);
    report::print_table(&layouts);
    report::print_table(&builder::wish_rows(&building));
    report::print_measures(&measures);
    report::write_csv(&options.output("campaign.csv")?, &rows(&campaign.orders))?;
    report::write_csv(&options.output("pages.csv")?, &pages)?;
    report::write_csv(&options.output("layouts.csv")?, &layouts)?;
    report::write_csv(
        &options.output("rules.csv")?,
        &rule_rows([&campaign.rules, &building.rules]),
    )?;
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

fn rule_rows([buyer, builder]: [&[Rule]; 2]) -> Vec<Vec<String>> {
    let mut rows = vec![report::headings("player rule day")];
    for (player, rules) in [("buyer", buyer), ("builder", builder)] {
        let day = |rule: &Rule| format!("{:.2}", rule.seconds / DAY_SECONDS);
        rows.extend(rules.iter().map(|rule| vec![player.into(), rule.id.clone(), day(rule)]));
    }
    rows
}

fn rows(orders: &[Vec<Step>]) -> Vec<Vec<String>> {
    let headings = "order purchase price day wait_hours venue partner ball balls median p99 \
                    longest_seconds friendship_per_minute gain_percent unattended_share verdict";
    let mut rows = vec![report::headings(headings)];
    for (order, steps) in orders.iter().enumerate() {
        // Only the buyer has times, and keeps its choices from one step to the next.
        let if_cheapest = |cell: String| if order == 0 { cell } else { String::new() };
        for (index, step) in steps.iter().enumerate() {
            let before = &steps[index.saturating_sub(1)];
            let gain = step.income() / before.income() - 1.0;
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
