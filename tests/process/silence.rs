use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::json;
use xtask::process::{Process, isolate};

use crate::desk::{Desk, PATIENCE, now};

#[test]
fn a_silent_game_starts_again_with_no_audio_stream_and_pays_once() -> Result<()> {
    let desk = Desk::new()?;
    desk.write_save(&json!({"last_quit_at": now() as i64 - 3600, "idle_fp_per_minute": 1000}))?;
    fs::write(desk.path("idle-court/settings.json"), r#"{"silent": true}"#)?;
    // A real driver, on a device that plays nothing.
    fs::write(desk.path("alsa.conf"), "pcm.default { type null }")?;
    let mut command = desk.game();
    desk.display.show(isolate(&mut command, &desk.path("")));
    command.args(["--audio-driver", "ALSA"]).env("ALSA_CONFIG_PATH", desk.path("alsa.conf"));
    let log = Process::start(&mut command)?.finish(PATIENCE)?;
    assert!(log.contains("Welcome back! +60"));

    let window = desk.display.xdotool(&["search", "--sync", "--onlyvisible", "--name", "Court"])?;
    let process = format!("/proc/{}", desk.display.xdotool(&["getwindowpid", &window])?);
    let arguments = fs::read_to_string(format!("{process}/cmdline"))?;
    let is_played = || desk.save().is_ok_and(|save| save["absences_waiting"] == json!([]));
    let started = Instant::now();
    while !is_played() && started.elapsed() < PATIENCE {
        sleep(Duration::from_millis(100));
    }
    desk.display.close(&window)?;
    assert_eq!(desk.save()?["absences_played"].as_array().unwrap().len(), 1);
    assert!(arguments.contains("--audio-driver\0Dummy") && arguments.contains("--welcome=60"));
    assert!((60_000..61_000).contains(&desk.save()?["soul_balance"].as_i64().unwrap()));
    Ok(())
}
