//! Third-party notices, generated from the linked crates so that they stay current.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::godot::Godot;
use crate::process::Process;
use crate::{cargo, game_project, repo_shell};

const SEPARATOR: &str =
    "\n----------------------------------------------------------------------\n";

pub fn for_library() -> Result<String> {
    let sh = repo_shell()?;
    let linked = cargo::command(&sh)
        .args(["tree", "--package", "idle-court", "--edges", "normal,no-proc-macro"])
        .args(["--target", "all", "--prefix", "none", "--format", "{p}"])
        .read()?;
    let linked: BTreeSet<_> = linked.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cargo::command(&sh).args(["metadata", "--format-version", "1"]).read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut notices = String::from(
        "The Idle Court library contains the Rust standard library (MIT OR Apache-2.0) and these crates,\n\
         unchanged. The source of each is at the address given. The text of the MPL-2.0 is at\n\
         https://www.mozilla.org/MPL/2.0/\n\n",
    );
    let mut crates_by_text = BTreeMap::<String, Vec<&str>>::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        if !linked.contains(format!("{} v{}", field("name"), field("version")).as_str()) {
            continue;
        }
        writeln!(
            notices,
            "{} {}: {}\n    {}",
            field("name"),
            field("version"),
            field("license"),
            field("repository")
        )?;
        for entry in fs::read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if ["LICENSE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name.starts_with(start))
            {
                crates_by_text
                    .entry(fs::read_to_string(entry.path())?)
                    .or_default()
                    .push(field("name"));
            }
        }
    }
    for (text, crates) in crates_by_text {
        write!(notices, "{SEPARATOR}{}\n\n{text}", crates.join(", "))?;
    }
    Ok(notices)
}

pub fn for_game(godot: &Godot) -> Result<String> {
    let mut command = godot.with_script("engine_notices.gd");
    command.args(["--headless", "--no-header"]);
    let engine = Process::start(&mut command)?.finish(Duration::from_secs(120))?;
    let font = fs::read_to_string(game_project().join("art/fonts/OFL.txt"))?;
    let chinese = fs::read_to_string(game_project().join("art/fonts/OFL-noto.txt"))?;
    Ok(format!(
        "{}{SEPARATOR}The Fredoka font\n\n{font}{SEPARATOR}The Noto Sans CJK font\n\n{chinese}\
         {SEPARATOR}Godot Engine\n\n{engine}",
        for_library()?
    ))
}
