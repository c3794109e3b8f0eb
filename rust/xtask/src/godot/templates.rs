//! Finds where a Godot keeps its export templates, and fetches the official ones that it lacks.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use which::which;

use super::Godot;
use super::official::Release;
use crate::platform::Platform;
use crate::user_folder;

const ADVICE: &str = "Add them in the editor, with Editor > Manage Export Templates";

pub fn require(godot: &Godot, platform: Platform) -> Result<()> {
    let name = folder_name(&godot.version);
    let folder =
        data_folder(&which(&godot.path)?.canonicalize()?)?.join("export_templates").join(&name);
    if folder.join(platform.template()).exists() {
        return Ok(());
    }
    let missing =
        format!("{} has no export template for {}. {ADVICE}", folder.display(), platform.preset());
    let (version, flavour) = name.split_once(".stable").with_context(|| missing.clone())?;
    let release = Release { version: version.into(), ..Release::pinned() };
    release
        .fetch_templates(&folder, platform.template(), flavour == ".mono")
        .with_context(|| missing.clone())?;
    ensure!(folder.join(platform.template()).exists(), missing);
    Ok(())
}

/// The version's numbers, its status and `mono`, without the name of whoever built it.
fn folder_name(version: &str) -> String {
    let words: Vec<_> = version.split('.').collect();
    let status = words.iter().take_while(|word| word.parse::<u32>().is_ok()).count();
    let is_dotnet = words.get(status + 1) == Some(&"mono");
    words[..words.len().min(status + 1 + usize::from(is_dotnet))].join(".")
}

fn data_folder(editor: &Path) -> Result<PathBuf> {
    // A self-contained editor has a marker beside it, or on macOS beside its app.
    let is_in_app = editor.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS"));
    let home = editor.ancestors().nth(if is_in_app { 4 } else { 1 }).unwrap_or(editor);
    if ["._sc_", "_sc_"].iter().any(|marker| home.join(marker).exists()) {
        return Ok(home.join("editor_data"));
    }
    Ok(match Platform::host() {
        Platform::Windows => user_folder("APPDATA", "AppData/Roaming")?.join("Godot"),
        Platform::Macos => user_folder("HOME", "")?.join("Library/Application Support/Godot"),
        _ => user_folder("XDG_DATA_HOME", ".local/share")?.join("godot"),
    })
}

#[cfg(test)]
mod tests {
    use super::{data_folder, folder_name};

    #[test]
    fn every_build_of_a_version_shares_its_templates_but_dotnet() {
        for (version, name) in [
            ("4.6.3.stable.official.35e80b3a8", "4.6.3.stable"),
            ("4.6.stable.mono.official.89cea1439", "4.6.stable.mono"),
            ("4.6.3.stable.arch_linux", "4.6.3.stable"),
            ("4.6.3.stable.fedora", "4.6.3.stable"),
            ("4.7.beta2.official.1", "4.7.beta2"),
        ] {
            assert_eq!(folder_name(version), name);
        }
    }

    #[test]
    fn a_self_contained_editor_keeps_them_beside_itself() {
        let home = tempfile::tempdir().unwrap();
        let editors =
            ["godot", "Godot.app/Contents/MacOS/Godot"].map(|name| home.path().join(name));
        assert!(!data_folder(&editors[0]).unwrap().starts_with(&home));
        std::fs::write(home.path().join("_sc_"), "").unwrap();
        for editor in editors {
            assert_eq!(data_folder(&editor).unwrap(), home.path().join("editor_data"));
        }
    }
}
