use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use xtask::export;
use xtask::process::Process;

use crate::desk::{Desk, PATIENCE, now, script};

fn welcome(game: &mut Process) -> Result<i64> {
    game.wait_for(PATIENCE, |log| {
        let line = log.lines().find_map(|line| line.strip_prefix("Welcome back! +"))?;
        line.strip_suffix(" friendship")?.parse().ok()
    })
}

fn an_hour_ago(desk: &Desk) -> Result<()> {
    desk.write_save(&json!({"last_quit_at": now() as i64 - 3600, "idle_fp_per_minute": 1}))
}

/// Headless, or the engine may be caught halfway through writing its shader cache.
fn start_to_interrupt(desk: &Desk) -> Result<Process> {
    desk.start(desk.game().arg("--headless"))
}

fn play_quit_and_come_back(desk: &Desk, launch: impl Fn() -> Command) -> Result<()> {
    let mut game = desk.start(&mut launch())?;
    let window = desk.display.window_of(&game)?;
    game.wait_for(PATIENCE, |_| desk.save().ok())?;
    desk.display.xdotool(&["sleep", "1", "windowactivate", "--sync", &window, "key", "space"])?;
    sleep(Duration::from_secs(15));
    desk.close(game)?;

    let mut save = desk.save()?;
    let number = |field: &str| save[field].as_f64().unwrap();
    let (balance, rate) = (number("soul_balance"), number("idle_fp_per_minute"));
    assert!(balance > 0.0 && rate > 0.0 && save["auto_play"] == true, "{save}");
    assert!((number("last_quit_at") - now()).abs() < 10.0);

    save["last_quit_at"] = json!(now() as i64 - 24 * 3600);
    desk.write_save(&save)?;
    let mut game = desk.start(&mut launch())?;
    let paid = welcome(&mut game)?;
    assert_eq!(paid, (28_800.0 * rate / 60.0) as i64);
    desk.close(game)?;
    assert!(desk.save()?["soul_balance"].as_f64().unwrap() >= balance + paid as f64);
    Ok(())
}

#[test]
fn the_game_is_closed_and_reopened_to_the_right_welcome() -> Result<()> {
    let desk = Desk::new()?;
    play_quit_and_come_back(&desk, || desk.game())
}

#[test]
fn the_export_is_moved_elsewhere_and_does_the_same() -> Result<()> {
    let desk = Desk::new()?;
    let exported = export::run(&desk.godot, None, &desk.path("dist"))?;
    let folder = desk.path("my games é");
    fs::rename(exported.parent().unwrap(), &folder)?;
    play_quit_and_come_back(&desk, || Command::new(folder.join(exported.file_name().unwrap())))
}

#[test]
fn a_kill_just_after_the_welcome_does_not_pay_it_again() -> Result<()> {
    let desk = Desk::new()?;
    an_hour_ago(&desk)?;
    assert_eq!(welcome(&mut start_to_interrupt(&desk)?)?, 60);
    let log = desk.start(desk.game().args(["--quit-after", "10"]))?.finish(PATIENCE)?;
    assert!(!log.contains("Welcome"));
    assert_eq!(desk.save()?["soul_balance"], 60);
    Ok(())
}

#[test]
fn a_second_copy_says_so_and_neither_collects_nor_writes() -> Result<()> {
    let desk = Desk::new()?;
    an_hour_ago(&desk)?;
    let mut first = start_to_interrupt(&desk)?;
    welcome(&mut first)?;
    // Stopped, the first copy keeps its lock and cannot be the one that writes.
    first.signal("STOP")?;
    an_hour_ago(&desk)?;
    let before = desk.save()?;
    let second = desk.start(desk.game().args(["--quit-after", "30"]))?;
    let log = format!("{:#}", second.finish(PATIENCE).unwrap_err());
    assert!(log.contains("has 1 faults") && log.contains("already running"), "{log}");
    assert!(!log.contains("Welcome"));
    assert_eq!(desk.save()?, before);
    Ok(())
}

#[test]
fn only_a_quit_just_after_a_purchase_hides_the_window_and_it_stores_the_new_rate() -> Result<()> {
    for (action, mode, gain) in [("plain", "0", 0.99..1.01), ("buy", "1", 1.5..5.0)] {
        let desk = Desk::new()?;
        let mut command = desk.game();
        command.arg("--script").arg(script("quit_probe.gd")).env("QUIT_PROBE", action);
        let log = desk.start(&mut command)?.finish(PATIENCE)?;
        let last = |word| log.lines().rev().find_map(|line| line.strip_prefix(word)).unwrap();
        let rate = desk.save()?["idle_fp_per_minute"].as_f64().unwrap();
        assert!(gain.contains(&(rate / last("rate ").parse::<f64>()?)), "{rate}\n{log}");
        assert_eq!(last("mode "), mode);
    }
    Ok(())
}
