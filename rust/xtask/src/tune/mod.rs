//! Plays the game's real content headless, and reports how its rallies climb and fall.

mod axis;
mod campaign;
mod heat_map;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::addon;
use crate::godot::Godot;
use crate::library::Profile;
use crate::process::Process;
use crate::{in_repo, report, step};
use axis::Axis;

/// The font and size of the text in the pictures.
const FONT: (&str, u32) = ("sans-serif", 16);

#[derive(Clone, clap::Args, Serialize)]
pub struct Options {
    /// A tunable and its values, as NAME=FROM:TO:STEPS or NAME=A,B,C. Give it twice for a grid
    #[arg(long, value_name = "NAME=VALUES")]
    sweep: Vec<Axis>,
    /// Play one venue only, by its id
    #[arg(long)]
    venue: Option<String>,
    /// Play the whole game, from a new save to the last purchase
    #[arg(long, conflicts_with_all = ["sweep", "venue"])]
    campaign: bool,
    /// Random orders of buying in the campaign, beside the cheapest first
    #[arg(long, default_value_t = 4, requires = "campaign", value_parser = clap::value_parser!(u32).range(..=200))]
    orders: u32,
    /// Search for the builder's layouts again, and store them. This takes about 20 minutes
    #[arg(long, requires = "campaign")]
    search: bool,
    /// Simulated hours for each result, up to 168
    #[arg(long, default_value_t = 8.0)]
    hours: f64,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    seed: u32,
    /// Fail unless every venue, as shipped, has a good climb and fall, or the campaign meets its targets
    #[arg(long, conflicts_with = "sweep")]
    check: bool,
    /// What the builder's last search found, for `campaign.gd`. It is empty for a new search.
    #[arg(skip)]
    finds: String,
    /// Where the CSV and the pictures go [default: dist/tune]
    #[arg(long, value_name = "FOLDER")]
    #[serde(skip)]
    out: Option<PathBuf>,
}

/// One venue at one point of the sweep.
#[derive(Deserialize)]
struct Outcome {
    index: usize,
    venue: String,
    values: Vec<f64>,
    #[serde(flatten)]
    figures: Figures,
    verdict: String,
    advice: String,
}

/// All zero for a config that cannot be played.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Figures {
    rallies: u64,
    median: u64,
    p99: u64,
    longest: u64,
    longest_seconds: f64,
    friendship_per_minute: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Total(usize),
    Outcome(Outcome),
    Error(String),
}

impl Options {
    /// Gives these options to one of the scripts, and passes on each message that it prints.
    /// Returns its log.
    fn run_script<T: DeserializeOwned>(
        &self,
        godot: &Godot,
        script: &str,
        mut on_message: impl FnMut(T),
    ) -> Result<String> {
        let scratch = tempfile::tempdir()?;
        let request = scratch.path().join("request.json");
        fs::write(&request, serde_json::to_vec(self)?)?;
        let mut command = godot.with_script(script);
        command.args(["--headless", "--"]).arg(request);
        // `watch` checks the engine's own lines when it exits.
        let log = Process::start(&mut command)?
            .watch(Duration::MAX, |line| _ = serde_json::from_str(line).map(&mut on_message));
        eprintln!();
        log
    }

    /// The path of a result file. This creates its folder.
    fn output(&self, name: &str) -> Result<PathBuf> {
        let folder = self.out.clone().unwrap_or_else(|| in_repo("dist/tune"));
        let file = xshell::Shell::new()?.create_dir(folder)?.join(name);
        step(format_args!("Writing {}", file.display()));
        Ok(file)
    }
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.sweep.len() <= 2, "--sweep can be given at most twice");
    ensure!(
        !matches!(&options.sweep[..], [a, b] if a.name == b.name),
        "the two sweeps name the same tunable"
    );
    ensure!(
        options.hours > 0.0 && options.hours <= 168.0,
        "--hours must be above 0 and at most 168, but is {}",
        options.hours
    );
    let godot = Godot::find_or_fetch()?;
    addon::build(&godot, Profile::Debug)?;
    if options.campaign {
        return campaign::run(&godot, options);
    }
    let outcomes = play(&godot, options)?;
    let rows = rows(&options.sweep, &outcomes);
    report::print_table(&rows);
    let impossible = outcomes.iter().filter(|outcome| outcome.verdict == "impossible");
    for reason in BTreeSet::from_iter(impossible.map(|outcome| &outcome.advice)) {
        println!("impossible: {reason}");
    }

    report::write_csv(&options.output("results.csv")?, &rows)?;
    if !options.sweep.is_empty() {
        for venue in outcomes.chunk_by(|a, b| a.venue == b.venue) {
            let name = venue[0].venue.replace(|letter: char| !letter.is_alphanumeric(), "_");
            heat_map::draw(&options.output(&format!("{name}.svg"))?, &options.sweep, venue)?;
        }
    }

    let failures = outcomes.iter().filter(|outcome| options.check && outcome.verdict != "good");
    let failures: Vec<_> =
        failures.map(|outcome| format!("{}: {}", outcome.venue, outcome.advice)).collect();
    ensure!(failures.is_empty(), "a venue has left its range.\n{}", failures.join("\n"));
    Ok(())
}

fn rows(sweep: &[Axis], outcomes: &[Outcome]) -> Vec<Vec<String>> {
    let axes = String::from_iter(sweep.iter().map(|axis| format!(" {}", axis.name)));
    let mut rows = vec![report::headings(&format!(
        "venue{axes} rallies median p99 longest longest_seconds friendship_per_minute verdict"
    ))];
    for Outcome { venue, values, figures, verdict, .. } in outcomes {
        let counts = [figures.rallies, figures.median, figures.p99, figures.longest];
        let mut row = vec![venue.clone()];
        row.extend(values.iter().map(f64::to_string));
        row.extend(counts.iter().map(u64::to_string));
        row.push(format!("{:.0}", figures.longest_seconds));
        row.push(format!("{:.2}", figures.friendship_per_minute));
        row.push(verdict.clone());
        rows.push(row);
    }
    rows
}

fn play(godot: &Godot, options: &Options) -> Result<Vec<Outcome>> {
    step(format_args!("Playing {} hours for each result", options.hours));
    let (mut total, mut outcomes, mut error) = (0, Vec::new(), None);
    let finished = options.run_script(godot, "tune.gd", |message| match message {
        Message::Total(count) => total = count,
        Message::Error(reason) => error = Some(reason),
        Message::Outcome(outcome) => {
            outcomes.push(outcome);
            eprint!("\r{} of {total}", outcomes.len());
        }
    });
    if let Some(reason) = error {
        bail!(reason);
    }
    let log = finished?;
    ensure!(
        total > 0 && outcomes.len() == total,
        "Godot gave {} of {total} results:\n{log}",
        outcomes.len()
    );
    outcomes.sort_by_key(|outcome| outcome.index);
    Ok(outcomes)
}
