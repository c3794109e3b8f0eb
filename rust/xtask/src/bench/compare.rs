//! Compares the addon with Godot's own physics, and with a save written by `FileAccess`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use serde::Deserialize;

use super::{Measure, TIMEOUT, Target, read_json, run_for_json};
use crate::godot::Godot;
use crate::process::{Process, isolate};
use crate::{addon, in_repo, step};

const KILLS: u64 = 50;

/// What `bench_physics.gd` prints, by the way that the ball is moved.
#[derive(Deserialize)]
struct Physics {
    shots: f64,
    passed_through: BTreeMap<String, f64>,
    tick_seconds: BTreeMap<String, f64>,
}

/// What `bench_saver.gd` prints when it is asked to check.
#[derive(Deserialize)]
struct Saver {
    is_whole: bool,
    save_seconds: f64,
}

pub(super) fn measure(godot: &Godot) -> Result<Vec<Measure>> {
    step("Shooting balls at paddles");
    // The game's own project has the engine's physics turned off.
    let project = tempfile::tempdir()?;
    fs::write(project.path().join("project.godot"), "config_version=5\n")?;
    addon::mirror(&in_repo(addon::FOLDER), &project.path().join(addon::FOLDER))?;
    addon::import(godot, project.path())?;
    let mut command = godot.with_script_in(project.path(), "bench_physics.gd");
    let Physics { shots, passed_through, tick_seconds } =
        run_for_json(command.args(["--headless", "--fixed-fps", "60"]))?;
    let mut measures = Vec::new();
    for (way, value) in passed_through {
        let target = if way == "Court" { Target::Max(0.0) } else { Target::None };
        let name = format!("Shots through a paddle: {way}");
        measures.push(Measure::new(name, value, target, format!("of {shots}")));
    }
    for (way, &seconds) in &tick_seconds {
        let name = format!("A tick: {way} (x a RigidBody2D's)");
        measures.push(Measure::time_ratio(
            name,
            seconds,
            tick_seconds["RigidBody2D"],
            Target::None,
        ));
    }
    step("Killing games as they save");
    let [(own_lost, own), (plain_lost, plain)] =
        [kill(godot, "SaveManager")?, kill(godot, "FileAccess")?];
    for (way, value, target) in
        [("SaveManager", own_lost, Target::Max(0.0)), ("FileAccess", plain_lost, Target::None)]
    {
        let name = format!("Saves lost to a kill while saving: {way}");
        measures.push(Measure::new(name, value, target, format!("of {KILLS}")));
    }
    let name = "A save that waits for the disk (x FileAccess's)";
    measures.push(Measure::time_ratio(name, own, plain, Target::None));
    Ok(measures)
}

/// How many kills lost the progress, and the best time of one save.
fn kill(godot: &Godot, way: &str) -> Result<(f64, f64)> {
    let saver = |home: &Path, task: &str| {
        let mut command = godot.with_script("bench_saver.gd");
        isolate(command.arg("--headless"), home).args(["--", way, task]);
        command
    };
    let (mut lost, mut best) = (0.0, f64::INFINITY);
    for round in 0..KILLS {
        let home = tempfile::tempdir()?;
        let mut process = Process::start(&mut saver(home.path(), "loop"))?;
        process.wait_for_text(TIMEOUT, "Saving")?;
        sleep(Duration::from_micros(97 * round));
        drop(process);
        let found: Saver = read_json(&mut saver(home.path(), "check"))?;
        lost += f64::from(!found.is_whole);
        best = best.min(found.save_seconds);
    }
    Ok((lost, best))
}
