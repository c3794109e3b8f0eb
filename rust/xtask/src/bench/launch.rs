//! From starting the exported game to its first frame.

use std::path::Path;
use std::process::Command;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use serde::Deserialize;

use super::{Measure, Target, away, empty, override_settings, run_for_json_in};
use crate::display::Display;
use crate::godot::{Godot, SCRIPTS};
use crate::{export, in_repo, step};

const ROUNDS: usize = 21;

/// What `bench_first_frame.gd` prints.
#[derive(Deserialize)]
struct FirstFrame {
    unix_time: f64,
}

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
        let started = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs_f64();
        let FirstFrame { unix_time } =
            run_for_json_in(display.show(&mut Command::new(program)), home.path())?;
        Ok(unix_time - started)
    };
    // The two of a round meet the machine at about the same speed.
    let round = |_| Ok((launch(&game)?, launch(&empty)?));
    let mut rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (seconds, empty_seconds) = rounds[ROUNDS / 2];
    Ok(Measure {
        name: "Launch to the first frame (x empty)".into(),
        value: seconds / empty_seconds,
        target: Target::Max(1.25),
        detail: format!(
            "{:.0} ms against {:.0}, the median of {ROUNDS} rounds",
            1e3 * seconds,
            1e3 * empty_seconds
        ),
    })
}
