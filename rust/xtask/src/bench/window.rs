//! CPU and memory of the exported game, unfocused and minimized.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use tempfile::TempDir;

use super::{Measure, Target, empty};
use crate::display::Display;
use crate::godot::Godot;
use crate::process::{Process, isolate};
use crate::{export, in_repo, step};

const WARM_UP: Duration = Duration::from_secs(6);
const SETTLE: Duration = Duration::from_secs(3);

struct OpenWindow {
    process: Process,
    window: String,
    _home: TempDir,
}

pub(super) fn measure(godot: &Godot, watch: Duration) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let game = &export::run(godot, scratch.path())?;
    let empty = &empty::export(godot, scratch.path(), None)?;
    let display = &Display::start()?;
    let mut measures = Vec::new();
    let late_game = in_repo("tests/fixtures/everything_bought.json");
    for (name, save) in [("new game", None), ("everything bought", Some(late_game.as_path()))] {
        step(format_args!("Watching the game and the empty project: {name}"));
        let cpu = |state: &str, game: f64, empty: f64, max| Measure {
            name: format!("CPU {state}, {name} (x empty)"),
            value: game / empty,
            target: Target::Max(max),
            detail: format!("{game:.2}% of a core against {empty:.2}%"),
        };
        // Visible windows take turns, as one would cover the other.
        let unfocused = |open: &OpenWindow| -> Result<(f64, f64)> {
            let _other_window = display.steal_focus()?;
            let [percent] = cpu_percent([open], watch)?;
            Ok((percent, open.process.resident_mib()?))
        };
        let (empty_percent, empty_mib) =
            unfocused(&open(display, Command::new(empty).args(["--max-fps", "30"]), None)?)?;
        let game = open(display, &mut Command::new(game), save)?;
        let (percent, mib) = unfocused(&game)?;
        measures.push(cpu("unfocused", percent, empty_percent, 2.0));
        measures.push(Measure {
            name: format!("Memory, {name} (MiB over empty)"),
            value: mib - empty_mib,
            target: Target::Max(40.0),
            detail: format!("{mib:.0} MiB against {empty_mib:.0}"),
        });

        // A minimized program's cost is mostly the engine's polling, which varies with the
        // machine's speed. So both are measured at the same time.
        let empty = open(display, Command::new(empty).args(["--max-fps", "5"]), None)?;
        for open in [&game, &empty] {
            display.xdotool(&["windowminimize", "--sync", &open.window])?;
        }
        let [percent, empty_percent] = cpu_percent([&game, &empty], watch)?;
        measures.push(cpu("minimized", percent, empty_percent, 1.25));
    }
    Ok(measures)
}

fn open(display: &Display, command: &mut Command, save: Option<&Path>) -> Result<OpenWindow> {
    let home = tempfile::tempdir()?;
    if let Some(save) = save {
        fs::create_dir(home.path().join("idle-court"))?;
        fs::copy(save, home.path().join("idle-court/save.json"))?;
    }
    let process = Process::start(display.show(isolate(command, home.path())))?;
    let window = display.window_of(&process)?;
    sleep(WARM_UP);
    Ok(OpenWindow { process, window, _home: home })
}

fn cpu_percent<const N: usize>(programs: [&OpenWindow; N], watch: Duration) -> Result<[f64; N]> {
    sleep(SETTLE);
    let mut percents = [0.0; N];
    let before = programs.map(|open| open.process.cpu_time());
    sleep(watch);
    for ((percent, open), before) in percents.iter_mut().zip(programs).zip(before) {
        *percent = 100.0 * open.process.cpu_time()?.saturating_sub(before?).div_duration_f64(watch);
    }
    Ok(percents)
}
