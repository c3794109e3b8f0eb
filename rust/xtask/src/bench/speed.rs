//! How fast the release library plays, against a headless frame of the empty project.
//!
//! A shared host can run at half speed for seconds at a time. So the baseline and the measures
//! alternate in short rounds, and each keeps its best time. Both programs time themselves, which
//! leaves out start-up, shutdown and the polling in `Process`.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Deserialize;

use super::{Measure, Target, empty, run_for_json};
use crate::godot::Godot;
use crate::step;

/// Several times as long as a slow spell.
const MIN_DURATION: Duration = Duration::from_secs(45);
const MIN_ROUNDS: usize = 15;

/// What `bench_speed.gd` prints, in seconds a tick.
#[derive(Deserialize)]
struct Times {
    report: f64,
    fullest: f64,
    abilities: f64,
    four_balls: f64,
    forty_balls: f64,
    advance: f64,
    /// One restore, eight ticks and one snapshot.
    rollback: f64,
    /// These two are for one `can_buy`.
    small_shop: f64,
    large_shop: f64,
}

type Pick = fn(&Times) -> f64;

struct Round {
    frame: f64,
    times: Times,
    /// From the other checkout, if there is one.
    other: Option<Times>,
}

/// `against` is another checkout, with its release library built. It runs this checkout's script.
pub(super) fn measure(godot: &Godot, against: Option<&Path>) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let empty = empty::export(godot, scratch.path(), Some("bench_empty.gd"))?;
    let time_other = |checkout: &Path| {
        let mut command = godot.with_script_in(&checkout.join("godot_project"), "bench_speed.gd");
        run_for_json(command.arg("--headless"))
    };
    step("Timing the library and the empty project in turn");
    let (started, mut rounds) = (Instant::now(), Vec::new());
    while started.elapsed() < MIN_DURATION || rounds.len() < MIN_ROUNDS {
        rounds.push(Round {
            frame: empty::frame_seconds(&empty)?,
            times: run_for_json(godot.with_script("bench_speed.gd").arg("--headless"))?,
            other: against.map(time_other).transpose()?,
        });
    }

    let best_of = |time: &dyn Fn(&Round) -> Option<f64>| {
        rounds.iter().filter_map(time).fold(f64::INFINITY, f64::min)
    };
    let best = |time: Pick| best_of(&|round| Some(time(&round.times)));
    let frame = best_of(&|round| Some(round.frame));
    let ratio = |name: &str, time: f64, other_time: f64, target| Measure {
        name: name.into(),
        value: time / other_time,
        target,
        detail: format!(
            "{:.1} ns against {:.1}, best of {}",
            1e9 * time,
            1e9 * other_time,
            rounds.len()
        ),
    };
    let mut measures = vec![
        ratio(
            "8-hour rally_report (x empty's tick rate)",
            frame,
            best(|times| times.report),
            Target::Min(100.0),
        ),
        ratio(
            "8 hours of the fullest court (x empty's tick rate)",
            frame,
            best(|times| times.fullest),
            Target::Min(12.0),
        ),
        ratio(
            "The same with 5 toys and abilities (x empty's tick rate)",
            frame,
            best(|times| times.abilities),
            Target::Min(8.0),
        ),
        ratio(
            "A tick with 40 balls (x a tick with 4)",
            best(|times| times.forty_balls),
            best(|times| times.four_balls),
            Target::Max(20.0),
        ),
        ratio(
            "advance(1), one ball (x an empty frame)",
            best(|times| times.advance),
            frame,
            Target::Max(1.5),
        ),
        ratio(
            "Roll back 8 ticks, two balls (x an empty frame)",
            best(|times| times.rollback),
            frame,
            Target::Max(15.0),
        ),
        ratio(
            "can_buy among 2,000 items (x among 200)",
            best(|times| times.large_shop),
            best(|times| times.small_shop),
            Target::Max(2.0),
        ),
    ];
    let compared: [(_, Pick); _] = [
        ("A one-ball report", |times| times.report),
        ("The fullest court", |times| times.fullest),
        ("advance(1)", |times| times.advance),
        ("A rollback", |times| times.rollback),
    ];
    for (name, time) in compared.into_iter().filter(|_| against.is_some()) {
        let (name, other) = (
            format!("{name} (x the other checkout's)"),
            best_of(&|round| round.other.as_ref().map(time)),
        );
        measures.push(ratio(&name, best(time), other, Target::Max(1.05)));
    }
    Ok(measures)
}
