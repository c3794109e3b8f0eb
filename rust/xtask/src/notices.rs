//! Third-party notices, generated from the linked crates so that they stay current.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::Result;
use cargo_metadata::{MetadataCommand, Package};
use walkdir::WalkDir;

use crate::godot::Godot;
use crate::process::Process;
use crate::{cargo, game_project, repo_shell};

const SEPARATOR: &str =
    "\n----------------------------------------------------------------------\n";
const LICENSE_FILES: [&str; 4] = ["LICENSE", "COPYING", "COPYRIGHT", "NOTICE"];

pub fn for_library() -> Result<String> {
    let sh = repo_shell()?;
    let linked = cargo::command(&sh)
        .args(["tree", "--package", "idle-court", "--edges", "normal,no-proc-macro"])
        .args(["--target", "all", "--prefix", "none", "--format", "{p}"])
        .read()?;
    let linked: BTreeSet<_> = linked.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = MetadataCommand::new().current_dir(sh.current_dir()).exec()?;

    let mut notices = String::from(
        "The Idle Court library contains the Rust standard library (MIT OR Apache-2.0) and these crates,\n\
         unchanged. The source of each is at the address given. The text of the MPL-2.0 is at\n\
         https://www.mozilla.org/MPL/2.0/\n\n",
    );
    let mut crates_by_text = BTreeMap::<String, Vec<&str>>::new();
    for Package { name, version, license, repository, manifest_path, .. } in &metadata.packages {
        if !linked.contains(format!("{name} v{version}").as_str()) {
            continue;
        }
        let [license, address] = [license, repository].map(|text| text.as_deref().unwrap_or(""));
        writeln!(notices, "{name} {version}: {license}\n    {address}")?;
        for path in sh.read_dir(manifest_path.with_file_name(""))? {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if !LICENSE_FILES.iter().any(|start| file_name.starts_with(start)) {
                continue;
            }
            // Some crates keep their licences in a folder.
            for entry in WalkDir::new(path) {
                let file = entry?.into_path();
                if file.is_file() {
                    crates_by_text.entry(sh.read_file(file)?).or_default().push(name);
                }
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
