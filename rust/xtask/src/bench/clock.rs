//! Whether simulated time keeps up with the wall clock while the game gets few frames.

use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;

use super::{Measure, TIMEOUT, Target};
use crate::display::Display;
use crate::godot::Godot;
use crate::log::json_lines;
use crate::process::{Process, isolate};
use crate::{step, unix_time};

const WARM_UP_SECONDS: f64 = 3.0;
const MEASURED_SECONDS: f64 = 40.0;

pub(super) fn measure(godot: &Godot) -> Result<Vec<Measure>> {
    let display = Display::start()?;
    let run = |state: &str, flags: &[&str], disturb: &dyn Fn(&Process) -> Result<()>| {
        step(format_args!("Timing the game {state}"));
        let (home, mut command) = (tempfile::tempdir()?, godot.with_script("clock_probe.gd"));
        let mut game =
            Process::start(display.show(isolate(&mut command, home.path())).args(flags))?;
        let (launched, _) = reading_after(&mut game, unix_time())?;
        let first = reading_after(&mut game, launched + WARM_UP_SECONDS)?;
        disturb(&game)?;
        let last = reading_after(&mut game, first.0 + MEASURED_SECONDS)?;
        let name = format!("Simulated time {state} (% of wall time)");
        let (wall, simulated) = (last.0 - first.0, last.1 - first.1);
        let detail = format!("{simulated:.2} s in {wall:.2}");
        anyhow::Ok(Measure::new(
            name,
            100.0 * simulated / wall,
            Target::Between(99.0, 101.0),
            detail,
        ))
    };
    Ok(vec![
        run("while minimized", &[], &|game| display.minimize(&display.window_of(game)?))?,
        run("at 1 FPS", &["--max-fps", "1"], &|_| Ok(()))?,
        run("with a 10 s stop", &[], &|game| {
            game.signal("STOP")?;
            sleep(Duration::from_secs(10));
            game.signal("CONT")
        })?,
    ])
}

/// Waits for the first frame at or after a Unix time. Returns its time and its simulated seconds.
fn reading_after(game: &mut Process, time: f64) -> Result<(f64, f64)> {
    game.wait_for(TIMEOUT, |log| json_lines(log).find(|&(wall, _): &(f64, f64)| wall >= time))
}
