//! Whether a day of play leaks.

use anyhow::Result;
use serde::Deserialize;

use super::{Measure, NO_DRAWING, Target, run_for_json};
use crate::display::Display;
use crate::godot::Godot;
use crate::step;

/// What `bench_memory.gd` prints.
#[derive(Deserialize)]
struct ResidentSize {
    early_mib: f64,
    late_mib: f64,
}

pub(super) fn measure(godot: &Godot) -> Result<Measure> {
    step("Playing 24 hours in the game");
    let display = Display::start()?;
    let ResidentSize { early_mib, late_mib } =
        run_for_json(display.show(godot.with_script("bench_memory.gd").envs([NO_DRAWING])))?;
    let name = "Memory growth over 24 simulated hours (MiB)";
    let detail = format!("{early_mib:.1} MiB, then {late_mib:.1}");
    Ok(Measure::new(name, late_mib - early_mib, Target::Max(2.0), detail))
}
