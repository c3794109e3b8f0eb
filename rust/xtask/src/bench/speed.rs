//! How fast the release library plays, against a headless frame of the empty project.
//!
//! A shared host can run at half speed for seconds at a time. So the baseline and the measures
//! alternate in short rounds, and each keeps its best time. Both programs time themselves, which
//! leaves out start-up, shutdown and the polling in `Process`.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Deserialize;

use super::{Measure, Target, empty, run_for_json};
use crate::godot::Godot;
use crate::step;

/// Several times as long as a slow spell.
const MIN_DURATION: Duration = Duration::from_secs(45);
const MIN_ROUNDS: usize = 10;

/// What `bench_speed.gd` prints, in seconds a tick.
#[derive(Deserialize)]
struct Times {
    report: f64,
    fullest: f64,
    four_balls: f64,
    forty_balls: f64,
    advance: f64,
    /// One restore, eight ticks and one snapshot.
    rollback: f64,
    /// These two are for one `can_buy`.
    small_shop: f64,
    large_shop: f64,
}

pub(super) fn measure(godot: &Godot) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let empty = empty::export(godot, scratch.path(), Some("bench_empty.gd"))?;
    step("Timing the library and the empty project in turn");
    let (started, mut rounds) = (Instant::now(), Vec::<(f64, Times)>::new());
    while started.elapsed() < MIN_DURATION || rounds.len() < MIN_ROUNDS {
        rounds.push((
            empty::frame_seconds(&empty)?,
            run_for_json(godot.with_script("bench_speed.gd").arg("--headless"))?,
        ));
    }

    let frame = rounds.iter().map(|&(frame, _)| frame).fold(f64::INFINITY, f64::min);
    let best = |time: fn(&Times) -> f64| {
        rounds.iter().map(|(_, times)| time(times)).fold(f64::INFINITY, f64::min)
    };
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
    Ok(vec![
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
    ])
}
