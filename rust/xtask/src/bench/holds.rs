//! How long a purchase, a toy, a save and a quit block the main thread, in frames of the empty project.

use std::collections::HashMap;

use anyhow::Result;

use super::{Measure, Target, empty, run_for_json};
use crate::godot::Godot;
use crate::step;

const ROUNDS: usize = 8;
/// The key that `bench_holds.gd` prints, the name to show, and the target in empty frames.
const CALLS: [(&str, &str, Target); 11] = [
    ("purchase", "A purchase", Target::Max(2000.0)),
    ("venue", "A change to the slowest venue", Target::Max(2000.0)),
    ("first_arranging", "Opening the toy tray for the first time", Target::None),
    ("arranging", "Carrying or dropping a toy", Target::Max(2000.0)),
    ("forecast", "The first forecast after a drop", Target::Max(25_000.0)),
    ("wish", "A frame while a wish is made", Target::Max(2000.0)),
    ("quit_while_wishing", "A quit while a wish is made", Target::Max(2000.0)),
    ("flat_custom", "A background save, 1 MB flat", Target::Max(2000.0)),
    ("nested_custom", "A background save, 1 MB nested", Target::Max(2000.0)),
    ("quit", "An ordinary quit", Target::None),
    ("quit_after_purchase", "A quit after a purchase", Target::Max(200_000.0)),
];

pub(super) fn measure(godot: &Godot) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let empty = empty::export(godot, scratch.path(), Some("bench_empty.gd"))?;
    step("Timing the game's slow calls and the empty project in turn");
    let (mut frame, mut rounds) = (f64::INFINITY, Vec::<HashMap<String, f64>>::new());
    for _ in 0..ROUNDS {
        frame = frame.min(empty::frame_seconds(&empty)?);
        let flags = ["--headless", "--fixed-fps", "60"];
        rounds.push(run_for_json(godot.with_script("bench_holds.gd").args(flags))?);
    }
    let best = |key: &str| rounds.iter().map(|times| times[key]).fold(f64::INFINITY, f64::min);
    let mut measures = Vec::from(CALLS.map(|(key, name, target)| {
        Measure::time_ratio(format!("{name} (empty frames)"), best(key), frame, target)
    }));
    let (large, small) = (best("large_scrapbook"), best("small_scrapbook"));
    let name = "Each of 1,000 pages (x each of 100)";
    measures.push(Measure::time_ratio(name, large, small, Target::Max(2.0)));
    Ok(measures)
}
