//! What the game costs, as ratios to an empty Godot project measured in the same run.

mod away;
mod compare;
mod empty;
mod holds;
mod launch;
mod memory;
mod speed;
mod window;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::de::DeserializeOwned;

use crate::addon;
use crate::godot::Godot;
use crate::library::Profile;
use crate::process::{Process, isolate};

const TIMEOUT: Duration = Duration::from_secs(1200);
const LATE_GAME: &str = "tests/fixtures/everything_bought.json";

#[derive(clap::Args)]
pub struct Options {
    /// Measure one part only
    part: Option<Part>,
    /// How long each window is watched in each state
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// CPU and memory of the exported game, unfocused, minimized and as the strip
    Window,
    /// From starting the exported game to its first frame
    Launch,
    /// Memory growth over a simulated day
    Memory,
    /// Reports and calls from a script, headless
    Speed,
    /// How long a purchase, a save and a quit hold the game
    Holds,
    /// A launch after a night away, and the files after a year
    Away,
    /// The addon beside Godot's own physics and a hand-written save
    Compare,
}

enum Target {
    Max(f64),
    Min(f64),
    /// A figure to compare with, or to know.
    None,
}

struct Measure {
    name: String,
    value: f64,
    target: Target,
    /// The raw figures behind the value.
    detail: String,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the benchmark reads /proc and drives X11, so it runs on Linux only"
    );
    let godot = Godot::find_or_fetch()?;
    addon::build(&godot, Profile::Release)?;
    let wants = |part| options.part.is_none_or(|only| only == part);
    let mut measures = Vec::new();
    if wants(Part::Window) {
        measures.extend(window::measure(&godot, Duration::from_secs(options.seconds))?);
    }
    if wants(Part::Launch) {
        measures.push(launch::measure(&godot)?);
    }
    if wants(Part::Memory) {
        measures.push(memory::measure(&godot)?);
    }
    if wants(Part::Speed) {
        measures.extend(speed::measure(&godot)?);
    }
    if wants(Part::Holds) {
        measures.extend(holds::measure(&godot)?);
    }
    if wants(Part::Away) {
        measures.extend(away::measure(&godot)?);
    }
    if wants(Part::Compare) {
        measures.extend(compare::measure(&godot)?);
    }
    report(&measures)
}

fn report(measures: &[Measure]) -> Result<()> {
    let mut missed = 0;
    for Measure { name, value, target, detail } in measures {
        let (is_met, target) = match *target {
            Target::Max(max) => (*value <= max, format!("at most {max}")),
            Target::Min(min) => (*value >= min, format!("at least {min}")),
            Target::None => (true, String::new()),
        };
        missed += usize::from(!is_met);
        println!(
            "{:<6} {name:<52} {value:>7.2}  {target:<13} {detail}",
            if is_met { "ok" } else { "MISSED" }
        );
    }
    ensure!(missed == 0, "{missed} of {} targets were missed", measures.len());
    Ok(())
}

/// An exported program reads these over its own project settings.
fn override_settings(program: &Path, settings: &str) -> Result<()> {
    Ok(fs::write(program.with_file_name("override.cfg"), settings)?)
}

/// Runs a Godot program in a new home folder, and parses the line of JSON that it prints.
fn run_for_json<T: DeserializeOwned>(command: &mut Command) -> Result<T> {
    run_for_json_in(command, tempfile::tempdir()?.path())
}

fn run_for_json_in<T: DeserializeOwned>(command: &mut Command, home: &Path) -> Result<T> {
    read_json(isolate(command, home))
}

fn read_json<T: DeserializeOwned>(command: &mut Command) -> Result<T> {
    let log = Process::start(command)?.finish(TIMEOUT)?;
    let figures = log.lines().find_map(|line| serde_json::from_str(line).ok());
    figures.with_context(|| format!("the benchmark's script printed no figures:\n{log}"))
}
