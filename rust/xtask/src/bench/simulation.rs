//! How fast the release library plays, and whether a day of play leaks.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::{Measure, Target};
use crate::display::Display;
use crate::godot::Godot;
use crate::process::{Process, isolate};
use crate::shell;

const PATIENCE: Duration = Duration::from_secs(600);
const REPORT_TICKS: f64 = 8.0 * 3600.0 * 60.0;

/// What `bench.gd` prints. Each time is the best of several.
#[derive(Deserialize)]
struct Figures {
    report_seconds: f64,
    four_balls_seconds: f64,
    forty_balls_seconds: f64,
    early_mib: f64,
    late_mib: f64,
}

pub(super) fn measure(godot: &Godot, display: &Display, empty: &Path) -> Result<Vec<Measure>> {
    shell::step("Timing reports, and playing 24 hours in the game");
    let home = tempfile::tempdir()?;
    let empty_rate = headless_tick_rate(empty, home.path())?;
    let mut command = godot.with_script("bench.gd");
    display.show(isolate(&mut command, home.path()));
    let log = Process::start(&mut command)?.finish(PATIENCE)?;
    let figures = log.lines().find_map(|line| serde_json::from_str::<Figures>(line).ok());
    let figures = figures.with_context(|| format!("bench.gd printed no figures:\n{log}"))?;
    Ok(vec![
        Measure {
            name: "Memory growth over 24 simulated hours (MiB)".into(),
            value: figures.late_mib - figures.early_mib,
            target: Target::AtMost(2.0),
            detail: format!("{:.1} MiB, then {:.1}", figures.early_mib, figures.late_mib),
        },
        Measure {
            name: "8-hour rally_report (x empty's tick rate)".into(),
            value: REPORT_TICKS / figures.report_seconds / empty_rate,
            target: Target::AtLeast(100.0),
            detail: format!(
                "{:.1} ms; the empty project runs {empty_rate:.0} ticks a second",
                1e3 * figures.report_seconds
            ),
        },
        Measure {
            name: "A tick with 40 balls (x a tick with 4)".into(),
            value: figures.forty_balls_seconds / figures.four_balls_seconds,
            target: Target::AtMost(20.0),
            detail: format!(
                "{:.0} ms an hour against {:.0}",
                1e3 * figures.forty_balls_seconds,
                1e3 * figures.four_balls_seconds
            ),
        },
    ])
}

/// The difference between a long run and a short one leaves out start-up.
fn headless_tick_rate(empty: &Path, home: &Path) -> Result<f64> {
    const TICKS: u32 = 1_000_000;
    let best_time = |ticks: u32| -> Result<Duration> {
        let mut best = Duration::MAX;
        for _ in 0..3 {
            let mut command = Command::new(empty);
            isolate(&mut command, home).args([
                "--headless",
                "--fixed-fps",
                "60",
                "--quit-after",
                &ticks.to_string(),
            ]);
            let started = Instant::now();
            Process::start(&mut command)?.finish(PATIENCE)?;
            best = best.min(started.elapsed());
        }
        Ok(best)
    };
    Ok(f64::from(TICKS) / best_time(TICKS + 1)?.saturating_sub(best_time(1)?).as_secs_f64())
}
