//! From starting the exported game to its first frame.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::{Measure, Target, away, empty, override_settings, run_for_json_in};
use crate::display::Display;
use crate::godot::{Godot, SCRIPTS};
use crate::{export, in_repo, step, unix_time};

const ROUNDS: usize = 21;

pub(super) fn measure(godot: &Godot) -> Result<Measure> {
    let (scratch, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let game = export::run(godot, None, scratch.path())?;
    let empty = empty::export(godot, scratch.path(), None)?;
    let probe = in_repo(SCRIPTS).join("bench_first_frame.gd");
    let display = Display::start()?;
    step("Launching the game and the empty project, in turn");
    away::write_late_game(home.path(), false)?;
    // One home serves every launch, so that the shader cache is warm, as a player's is.
    let launch = |program: &Path| -> Result<f64> {
        override_settings(program, &format!("[autoload]\nProbe={probe:?}\n"))?;
        let mut command = Command::new(program);
        // The game skips the engine's probe of each graphics card. This makes both skip it.
        command.env("DRI_PRIME", "0");
        let started = unix_time();
        let drawn: f64 = run_for_json_in(display.show(&mut command), home.path())?;
        Ok(drawn - started)
    };
    // The machine's speed drifts, so each launch is compared with the one that follows it.
    let round = |_| Ok((launch(&game)?, launch(&empty)?));
    let mut rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (seconds, empty_seconds) = rounds[ROUNDS / 2];
    let name = "Launch to the first frame (x empty)";
    Ok(Measure::time_ratio(name, seconds, empty_seconds, Target::Max(1.5)))
}
