//! What the game costs, as ratios to an empty Godot project measured in the same run.

mod simulation;
mod window;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::display::Display;
use crate::godot::Godot;
use crate::{export, game_project};

#[derive(clap::Args)]
pub struct Options {
    /// How long each window is watched in each state
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
}

enum Target {
    AtMost(f64),
    AtLeast(f64),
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
    let scratch = tempfile::tempdir()?;
    let game = export::run(&godot, scratch.path())?;
    let empty = export_empty_project(&godot, scratch.path())?;
    let display = Display::start()?;

    let mut measures =
        window::measure(&display, &game, &empty, Duration::from_secs(options.seconds))?;
    measures.extend(simulation::measure(&godot, &display, &empty)?);

    let mut missed = 0;
    for Measure { name, value, target, detail } in &measures {
        let (is_met, target) = match *target {
            Target::AtMost(most) => (*value <= most, format!("at most {most}")),
            Target::AtLeast(least) => (*value >= least, format!("at least {least}")),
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

/// The same window, renderer and export template as the game, with nothing in it.
fn export_empty_project(godot: &Godot, scratch: &Path) -> Result<PathBuf> {
    let project = scratch.join("project");
    fs::create_dir(&project)?;
    let settings = fs::read_to_string(game_project().join("project.godot"))?;
    let shared = |start: &str| {
        settings.lines().filter(|line| line.starts_with(start)).collect::<Vec<_>>().join("\n")
    };
    let (size, renderer) = (shared("window/size/viewport_"), shared("renderer/"));
    let application = "[application]\nconfig/name=\"Empty\"\nrun/main_scene=\"res://empty.tscn\"";
    fs::write(
        project.join("project.godot"),
        format!("config_version=5\n{application}\n[display]\n{size}\n[rendering]\n{renderer}\n"),
    )?;
    fs::write(
        project.join("empty.tscn"),
        "[gd_scene format=3]\n[node name=\"Empty\" type=\"Node2D\"]\n",
    )?;
    fs::copy(game_project().join("export_presets.cfg"), project.join("export_presets.cfg"))?;
    let program = scratch.join("empty.x86_64");
    export::export_project(godot, &project, &program).map(|()| program)
}
