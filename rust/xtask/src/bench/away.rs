//! What coming home costs: the launch, the wait for the account, and the files after a year.

use std::fs;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;

use super::{LATE_GAME, Measure, Target, empty, run_for_json, run_for_json_in};
use crate::display::Display;
use crate::godot::Godot;
use crate::{in_repo, step};

const ROUNDS: usize = 12;
const NIGHT_SECONDS: u64 = 8 * 3600;

/// What `bench_launch.gd` prints, in seconds.
#[derive(Deserialize)]
struct Launch {
    first_frame: f64,
    account: f64,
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
    let [mut frame, mut plain, mut after_night, mut account] = [f64::INFINITY; 4];
    for _ in 0..ROUNDS {
        frame = frame.min(empty::frame_seconds(&empty)?);
        plain = plain.min(launch(false)?.first_frame);
        let night = launch(true)?;
        (after_night, account) = (after_night.min(night.first_frame), account.min(night.account));
    }

    step("Playing a year of days and nights");
    let Files { save, replays, pages } =
        run_for_json(godot.with_script("bench_year.gd").arg("--headless"))?;
    let measure = |name: &str, value, max, detail| Measure {
        name: name.into(),
        value,
        target: Target::Max(max),
        detail,
    };
    Ok(vec![
        measure(
            "First frame after 8 hours away (x no absence)",
            after_night / plain,
            1.1,
            format!("{:.0} ms against {:.0}, best of {ROUNDS}", 1e3 * after_night, 1e3 * plain),
        ),
        measure(
            "From there to the account (1,000 empty frames)",
            account / frame / 1e3,
            150.0,
            format!("{:.0} ms, with a frame of {:.2} µs", 1e3 * account, 1e6 * frame),
        ),
        measure("The save after a year (KiB)", save / 1024.0, 100.0, format!("{pages} pages")),
        measure(
            "The replays after a year (KiB)",
            replays.iter().sum::<f64>() / 1024.0,
            1024.0,
            format!("{} files", replays.len()),
        ),
    ])
}

pub(super) fn write_late_game(home: &Path, is_away: bool) -> Result<()> {
    let mut save: Value = serde_json::from_slice(&fs::read(in_repo(LATE_GAME))?)?;
    if is_away {
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs();
        save["last_quit_at"] = (now - NIGHT_SECONDS).into();
    }
    fs::create_dir_all(home.join("idle-court"))?;
    // Otherwise the game would keep the last launch's save aside, and say so.
    for file in fs::read_dir(home.join("idle-court"))? {
        let file = file?;
        if file.file_name().to_string_lossy().starts_with("save.json.backup") {
            fs::remove_file(file.path())?;
        }
    }
    Ok(fs::write(home.join("idle-court/save.json"), save.to_string())?)
}
