use std::fs;

use anyhow::Result;
use serde_json::json;
use xtask::process::{Process, isolate, poll};
use xtask::unix_time;

use crate::desktop::{Desktop, TIMEOUT};

#[test]
fn a_silent_game_starts_again_with_no_audio_stream_and_pays_once() -> Result<()> {
    let desktop = Desktop::new()?;
    desktop.write_save(
        &json!({"last_quit_at": unix_time() as i64 - 3600, "idle_fp_per_minute": 1000}),
    )?;
    fs::write(desktop.path("idle-court/settings.json"), r#"{"silent": true}"#)?;
    // A real driver, on a device that plays nothing.
    fs::write(desktop.path("alsa.conf"), "pcm.default { type null }")?;
    let mut command = desktop.game();
    desktop.display.show(isolate(&mut command, &desktop.path("")));
    command.args(["--audio-driver", "ALSA"]).env("ALSA_CONFIG_PATH", desktop.path("alsa.conf"));
    let log = Process::start(&mut command)?.finish(TIMEOUT)?;
    assert!(log.contains("Welcome back! +60"));

    let window =
        desktop.display.xdotool(&["search", "--sync", "--onlyvisible", "--name", "Court"])?;
    let process = format!("/proc/{}", desktop.display.xdotool(&["getwindowpid", &window])?);
    let arguments = fs::read_to_string(format!("{process}/cmdline"))?;
    let is_played = || desktop.save().is_ok_and(|save| save["absences_waiting"] == json!([]));
    poll(TIMEOUT, || Ok(is_played().then_some(())))?;
    desktop.display.close(&window)?;
    assert_eq!(desktop.save()?["absences_played"].as_array().unwrap().len(), 1);
    assert!(arguments.contains("--audio-driver\0Dummy") && arguments.contains("--welcome=60"));
    assert!((60_000..61_000).contains(&desktop.save()?["soul_balance"].as_i64().unwrap()));
    Ok(())
}
