use std::fs;
use std::process::Command;

use anyhow::Result;
use serde_json::json;
use xtask::process::Process;
use xtask::{export, unix_time};

use crate::desktop::{Desktop, TIMEOUT, script};

fn welcome(game: &mut Process) -> Result<i64> {
    game.wait_for(TIMEOUT, |log| {
        let line = log.lines().find_map(|line| line.strip_prefix("Welcome back! +"))?;
        line.strip_suffix(" friendship")?.parse().ok()
    })
}

fn an_hour_ago(desktop: &Desktop) -> Result<()> {
    desktop.write_save(&json!({"last_quit_at": unix_time() as i64 - 3600, "idle_fp_per_minute": 1}))
}

/// Headless, or the engine may be caught halfway through writing its shader cache.
fn start_to_interrupt(desktop: &Desktop) -> Result<Process> {
    desktop.start(desktop.game().arg("--headless"))
}

fn play_quit_and_come_back(desktop: &Desktop, launch: impl Fn() -> Command) -> Result<()> {
    let mut game = desktop.start(&mut launch())?;
    let window = desktop.display.window_of(&game)?;
    game.wait_for(TIMEOUT, |_| desktop.save().ok())?;
    desktop.display.xdotool(&[
        "sleep",
        "1",
        "windowactivate",
        "--sync",
        &window,
        "key",
        "space",
    ])?;
    // An autosave shows when auto-play has earned something.
    game.wait_for(TIMEOUT, |_| {
        let save = desktop.save().ok()?;
        let is_positive = |field: &str| save[field].as_f64() > Some(0.0);
        (is_positive("soul_balance") && is_positive("idle_fp_per_minute")).then_some(())
    })?;
    let closed_at = unix_time();
    desktop.close(game)?;

    let mut save = desktop.save()?;
    let number = |field: &str| save[field].as_f64().unwrap();
    let (balance, rate) = (number("soul_balance"), number("idle_fp_per_minute"));
    assert!(balance > 0.0 && rate > 0.0 && save["auto_play"] == true, "{save}");
    assert!((closed_at.floor()..=unix_time().ceil()).contains(&number("last_quit_at")));

    save["last_quit_at"] = json!(unix_time() as i64 - 24 * 3600);
    desktop.write_save(&save)?;
    let mut game = desktop.start(&mut launch())?;
    let paid = welcome(&mut game)?;
    assert_eq!(paid, (28_800.0 * rate / 60.0) as i64);
    desktop.close(game)?;
    assert!(desktop.save()?["soul_balance"].as_f64().unwrap() >= balance + paid as f64);
    Ok(())
}

#[test]
fn the_game_is_closed_and_reopened_to_the_right_welcome() -> Result<()> {
    let desktop = Desktop::new()?;
    play_quit_and_come_back(&desktop, || desktop.game())
}

#[test]
fn the_export_is_moved_elsewhere_and_does_the_same() -> Result<()> {
    let desktop = Desktop::new()?;
    let exported = export::run(&desktop.godot, None, &desktop.path("dist"))?;
    let folder = desktop.path("my games é");
    fs::rename(exported.parent().unwrap(), &folder)?;
    play_quit_and_come_back(&desktop, || Command::new(folder.join(exported.file_name().unwrap())))
}

#[test]
fn a_kill_just_after_the_welcome_does_not_pay_it_again() -> Result<()> {
    let desktop = Desktop::new()?;
    an_hour_ago(&desktop)?;
    assert_eq!(welcome(&mut start_to_interrupt(&desktop)?)?, 60);
    let log = desktop.start(desktop.game().args(["--quit-after", "10"]))?.finish(TIMEOUT)?;
    assert!(!log.contains("Welcome"));
    assert_eq!(desktop.save()?["soul_balance"], 60);
    Ok(())
}

#[test]
fn a_second_copy_says_so_and_neither_collects_nor_writes() -> Result<()> {
    let desktop = Desktop::new()?;
    an_hour_ago(&desktop)?;
    let mut first = start_to_interrupt(&desktop)?;
    welcome(&mut first)?;
    // Stopped, the first copy keeps its lock and cannot be the one that writes.
    first.signal("STOP")?;
    an_hour_ago(&desktop)?;
    let before = desktop.save()?;
    let second = desktop.start(desktop.game().args(["--quit-after", "30"]))?;
    let log = format!("{:#}", second.finish(TIMEOUT).unwrap_err());
    assert!(log.contains("has 1 faults") && log.contains("already running"), "{log}");
    assert!(!log.contains("Welcome"));
    assert_eq!(desktop.save()?, before);
    Ok(())
}

#[test]
fn only_a_quit_just_after_a_purchase_hides_the_window_and_it_stores_the_new_rate() -> Result<()> {
    for (action, mode, gain) in [("plain", "0", 0.99..1.01), ("buy", "1", 1.5..5.0)] {
        let desktop = Desktop::new()?;
        let mut command = desktop.game();
        command.arg("--script").arg(script("quit_probe.gd")).env("QUIT_PROBE", action);
        let log = desktop.start(&mut command)?.finish(TIMEOUT)?;
        let last = |word| log.lines().rev().find_map(|line| line.strip_prefix(word)).unwrap();
        let rate = desktop.save()?["idle_fp_per_minute"].as_f64().unwrap();
        assert!(gain.contains(&(rate / last("rate ").parse::<f64>()?)), "{rate}\n{log}");
        assert_eq!(last("mode "), mode);
    }
    Ok(())
}
