//! Simulated time against the wall's, while the game is starved of frames.

use anyhow::Result;
use xtask::process::Process;

use crate::desk::{Desk, PATIENCE, now, script};

fn start(desk: &Desk, flags: &[&str]) -> Result<Process> {
    desk.start(desk.game().args(flags).arg("--script").arg(script("clock_probe.gd")))
}

/// The first frame that is at least `seconds` from now: its Unix time and its simulated seconds.
fn reading_in(game: &mut Process, seconds: f64) -> Result<(f64, f64)> {
    let earliest = now() + seconds;
    game.wait_for(PATIENCE, |log| {
        let mut readings = log.lines().filter_map(|line| serde_json::from_str(line).ok());
        readings.find(|&(wall, _): &(f64, f64)| wall >= earliest)
    })
}

fn keeps_time(flags: &[&str], disturb: impl FnOnce(&Process) -> Result<()>) -> Result<()> {
    let desk = Desk::new()?;
    // With a rate, a gap taken for time away would print a welcome.
    desk.write_save(&serde_json::json!({"idle_fp_per_minute": 11}))?;
    let mut game = start(&desk, flags)?;
    reading_in(&mut game, 0.0)?;
    let first = reading_in(&mut game, 3.0)?;
    disturb(&game)?;
    let last = reading_in(&mut game, first.0 + 40.0 - now())?;
    let ratio = (last.1 - first.1) / (last.0 - first.0);
    println!("simulated time is {ratio:.4} of wall time");
    assert!((ratio - 1.0).abs() < 0.01);
    assert!(!desk.close(game)?.contains("Welcome"));
    assert!(desk.save()?["idle_fp_per_minute"].as_f64().unwrap() > 12.0);
    Ok(())
}

#[test]
fn one_frame_a_second_loses_no_time() -> Result<()> {
    keeps_time(&["--max-fps", "1"], |_| Ok(()))
}

#[test]
fn a_ten_second_stop_loses_no_time() -> Result<()> {
    keeps_time(&[], |game| {
        game.signal("STOP")?;
        std::thread::sleep(std::time::Duration::from_secs(10));
        game.signal("CONT")
    })
}

#[test]
fn a_date_is_shown_with_the_offset_that_held_then() -> Result<()> {
    let desk = Desk::new()?;
    let mut command = desk.game();
    command.args(["--headless", "--script"]).arg(script("date_probe.gd"));
    // Berlin's rule, written out, as a machine may have no time zone database.
    let log = desk.start(command.env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3"))?.finish(PATIENCE)?;
    assert!(log.contains("25 Oct 2026 00:30\n25 Oct 2026 12:00"), "{log}");
    Ok(())
}
