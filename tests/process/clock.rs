//! The game catches up after slow frames. These tests set only bounds that a slow machine cannot
//! break. `cargo xtask bench clock` measures how exact the time is.

use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use xtask::log::json_lines;
use xtask::process::Process;
use xtask::unix_time;

use crate::desktop::{Desktop, TIMEOUT, script};

/// The simulated seconds in each line that `clock_probe.gd` has printed.
fn simulated_seconds(log: &str) -> Vec<f64> {
    json_lines(log).map(|(_, simulated): (f64, f64)| simulated).collect()
}

/// Starts the game for `test`, and then checks that no time was played twice or paid as an absence.
fn with_game(flags: &[&str], test: impl FnOnce(&mut Process) -> Result<()>) -> Result<()> {
    let desktop = Desktop::new()?;
    // With an idle rate, a gap that was taken for an absence would print a welcome.
    desktop.write_save(&serde_json::json!({"idle_fp_per_minute": 11, "lifetime_hits": 1}))?;
    let launched = unix_time();
    let mut game = desktop.start(desktop.godot.with_script("clock_probe.gd").args(flags))?;
    game.wait_for(TIMEOUT, |log| simulated_seconds(log).pop())?;
    test(&mut game)?;
    game.wait_for(TIMEOUT, |_| {
        desktop.save().ok()?["idle_fp_per_minute"].as_f64().filter(|&rate| rate > 12.0)
    })?;
    let log = desktop.close(game)?;
    assert!(!log.contains("Welcome"));
    assert!(simulated_seconds(&log).pop().unwrap() < unix_time() - launched + 1.0);
    Ok(())
}

#[test]
fn one_frame_a_second_loses_no_time() -> Result<()> {
    with_game(&["--max-fps", "1"], |game| {
        let twelve_frames = game.wait_for(TIMEOUT, |log| {
            let seconds = simulated_seconds(log);
            Some(seconds.get(14)? - seconds[2])
        })?;
        assert!(twelve_frames > 10.0, "{twelve_frames}");
        Ok(())
    })
}

#[test]
fn a_ten_second_stop_loses_no_time() -> Result<()> {
    with_game(&[], |game| {
        game.signal("STOP")?;
        sleep(Duration::from_secs(10));
        game.signal("CONT")?;
        game.wait_for(TIMEOUT, |log| {
            simulated_seconds(log).windows(2).any(|pair| pair[1] - pair[0] > 9.0).then_some(())
        })
    })
}

#[test]
fn a_date_is_shown_with_the_offset_that_held_then() -> Result<()> {
    let desktop = Desktop::new()?;
    let mut command = desktop.game();
    command.args(["--headless", "--script"]).arg(script("date_probe.gd"));
    // Berlin's rule, written out, as a machine may have no time zone database.
    let log = desktop.start(command.env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3"))?.finish(TIMEOUT)?;
    assert!(log.contains("25 Oct 2026 00:30\n25 Oct 2026 12:00"), "{log}");
    Ok(())
}
