//! What the game costs, as ratios to an empty Godot project measured in the same run.

mod away;
mod clock;
mod compare;
mod empty;
mod holds;
mod launch;
mod memory;
mod speed;
mod window;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde::de::DeserializeOwned;

use crate::addon;
use crate::godot::Godot;
use crate::library::Profile;
use crate::log::json_lines;
use crate::process::{Process, isolate};
use crate::report::{self, Measure, Target};

/// The simulated year takes about a quarter of an hour.
const TIMEOUT: Duration = Duration::from_secs(3600);
const LATE_GAME: &str = "tests/fixtures/everything_bought.json";
/// Makes Mesa drop all drawing. What is left is close to the CPU used beside a graphics card.
const NO_DRAWING: (&str, &str) = ("GALLIUM_NOOP", "1");

#[derive(clap::Args)]
pub struct Options {
    /// Measure one part only
    part: Option<Part>,
    /// How long each window is watched in each state
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// Another checkout to compare speed with. Run `cargo xtask bench speed` there first
    #[arg(long, value_name = "FOLDER")]
    against: Option<PathBuf>,
}

#[derive(Clone, ValueEnum)]
enum Part {
    /// CPU and memory of the exported game, unfocused, minimized and as the ribbon
    Window,
    /// From starting the exported game to its first frame
    Launch,
    /// Memory growth over a simulated day
    Memory,
    /// Reports and calls from a script, headless
    Speed,
    /// How long a purchase, a save and a quit block the main thread
    Holds,
    /// A launch after a night away, and the files after a year
    Away,
    /// The addon beside Godot's own physics and a hand-written save
    Compare,
    /// Simulated time against the wall clock: minimized, at 1 FPS and with a stop
    Clock,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the benchmark reads /proc and drives X11, so it runs on Linux only"
    );
    let godot = Godot::find_or_fetch()?;
    addon::build(&godot, Profile::Release)?;
    let mut measures = Vec::new();
    for part in options.part.as_ref().map_or(Part::value_variants(), std::slice::from_ref) {
        measures.extend(match part {
            Part::Window => window::measure(&godot, Duration::from_secs(options.seconds))?,
            Part::Launch => vec![launch::measure(&godot)?],
            Part::Memory => vec![memory::measure(&godot)?],
            Part::Speed => speed::measure(&godot, options.against.as_deref())?,
            Part::Holds => holds::measure(&godot)?,
            Part::Away => away::measure(&godot)?,
            Part::Compare => compare::measure(&godot)?,
            Part::Clock => clock::measure(&godot)?,
        });
    }
    report::print_measures(&measures);
    report::require_met(&measures).context("a target was missed")
}

/// Writes `override.cfg`, which takes precedence over an exported program's project settings.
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
    let figures = json_lines(&log).next();
    figures.with_context(|| format!("the benchmark's script printed no figures:\n{log}"))
}
