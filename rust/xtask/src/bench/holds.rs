//! How long a purchase, a save and a quit hold the game, in headless frames of the empty project.

use std::collections::HashMap;

use anyhow::Result;

use super::{Measure, Target, empty, run_for_json};
use crate::godot::Godot;
use crate::step;

const ROUNDS: usize = 8;
/// The name in what `bench_holds.gd` prints, the name to show, and the most empty frames.
const HOLDS: [(&str, &str, Option<f64>); 6] = [
    ("purchase", "A purchase", Some(2000.0)),
    ("venue", "A change to the slowest venue", Some(2000.0)),
    ("flat_custom", "A background save, 1 MB flat", Some(2000.0)),
    ("nested_custom", "A background save, 1 MB nested", Some(2000.0)),
    ("quit", "An ordinary quit", None),
    ("quit_after_purchase", "A quit after a purchase", Some(200_000.0)),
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
    let holds = HOLDS.map(|(key, name, max)| Measure {
        name: format!("{name} (empty frames)"),
        value: best(key) / frame,
        target: max.map_or(Target::None, Target::Max),
        detail: format!("{:.1} ms, with a frame of {:.2} µs", 1e3 * best(key), 1e6 * frame),
    });
    let (large, small) = (best("large_scrapbook"), best("small_scrapbook"));
    let scrapbook = Measure {
        name: "Each of 1,000 pages (x each of 100)".into(),
        value: large / small,
        target: Target::Max(2.0),
        detail: format!("{:.1} µs against {:.1}, best of {ROUNDS}", 1e6 * large, 1e6 * small),
    };
    Ok(holds.into_iter().chain([scrapbook]).collect())
}
