//! What an absence costs: the launch, the wait for the away report, and the files after a year.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use super::{LATE_GAME, Measure, empty, run_for_json, run_for_json_in};
use crate::display::Display;
use crate::godot::Godot;
use crate::report::Target::Max;
use crate::{in_repo, step, unix_time};

const ROUNDS: usize = 12;
const NIGHT_SECONDS: u64 = 8 * 3600;

/// What `bench_launch.gd` prints, in seconds.
#[derive(Deserialize)]
struct Launch {
    first_frame: f64,
    report: f64,
}

/// What `bench_year.gd` prints. The sizes are in bytes.
#[derive(Deserialize)]
struct Files {
    save: f64,
    replays: Vec<f64>,
    pages: u64,
}

pub(super) fn measure(godot: &Godot) -> Result<Vec<Measure>> {
    let (scratch, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let empty = empty::export(godot, scratch.path(), Some("bench_empty.gd"))?;
    let display = Display::start()?;
    step("Launching with and without a night away, in turn");
    // One home serves every launch, so that the shader cache is warm, as a player's is.
    let launch = |is_away| -> Result<Launch> {
        write_late_game(home.path(), is_away)?;
        run_for_json_in(display.show(&mut godot.with_script("bench_launch.gd")), home.path())
    };
    let [mut frame, mut plain, mut after_night, mut report] = [f64::INFINITY; 4];
    for _ in 0..ROUNDS {
        frame = frame.min(empty::frame_seconds(&empty)?);
        plain = plain.min(launch(false)?.first_frame);
        let night = launch(true)?;
        (after_night, report) = (after_night.min(night.first_frame), report.min(night.report));
    }

    step("Playing a year of days and nights");
    let Files { save, replays, pages } =
        run_for_json(godot.with_script("bench_year.gd").arg("--headless"))?;
    let replays_kib = replays.iter().sum::<f64>() / 1024.0;
    Ok(vec![
        Measure::time_ratio(
            "First frame after 8 hours away (x no absence)",
            after_night,
            plain,
            Max(1.1),
        ),
        Measure::time_ratio(
            "From there to the report (empty frames)",
            report,
            frame,
            Max(150_000.0),
        ),
        Measure::new(
            "The save after a year (KiB)",
            save / 1024.0,
            Max(100.0),
            format!("{pages} pages"),
        ),
        Measure::new(
            "The replays after a year (KiB)",
            replays_kib,
            Max(1024.0),
            format!("{} files", replays.len()),
        ),
    ])
}

pub(super) fn write_late_game(home: &Path, is_away: bool) -> Result<()> {
    let mut save: Value = serde_json::from_slice(&fs::read(in_repo(LATE_GAME))?)?;
    // Making a wish takes a core for some seconds, once a day. `holds` measures that.
    save["last_wish_due_at"] = (unix_time() as u64).into();
    if is_away {
        save["last_quit_at"] = (unix_time() as u64 - NIGHT_SECONDS).into();
    }
    let sh = xshell::Shell::new()?;
    let folder = sh.create_dir(home.join("idle-court"))?;
    // With the last launch's backups there, the game would report a conflict.
    for file in sh.read_dir(&folder)? {
        if file.to_string_lossy().contains("save.json.backup") {
            fs::remove_file(file)?;
        }
    }
    Ok(fs::write(folder.join("save.json"), save.to_string())?)
}
