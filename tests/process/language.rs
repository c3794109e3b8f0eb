use anyhow::Result;
use xtask::process::Process;

use crate::desktop::{Desktop, TIMEOUT, script};

#[test]
fn the_game_starts_in_the_display_language_unless_told_another() -> Result<()> {
    let desktop = Desktop::new()?;
    for (messages, flags, expected) in [
        ("en_US.UTF-8", &[][..], "en"),
        ("pt_PT.UTF-8", &[], "pt_BR"),
        ("", &[], "de"),
        ("en_US.UTF-8", &["--language", "fr"], "fr"),
    ] {
        let mut command = desktop.game();
        command.args(flags).args(["--headless", "--script"]).arg(script("language_probe.gd"));
        command.envs([("LANGUAGE", ""), ("LC_ALL", ""), ("LANG", "de_DE.UTF-8")]);
        // `Desktop::start` would add a `--language` of its own.
        command.env("LC_MESSAGES", messages).env("XDG_DATA_HOME", desktop.path(""));
        let log = Process::start(&mut command)?.finish(TIMEOUT)?;
        assert!(log.contains(&format!("Language: {expected}\n")), "{log}");
    }
    Ok(())
}
