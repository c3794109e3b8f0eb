//! Writes the addon as a zip that unpacks into any project.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::addon::{self, FOLDER, MANIFEST};
use crate::library::{self, Profile};
use crate::platform::Platform;
use crate::{in_repo, notices, platform_checks, step};

pub const ARCHIVE: &str = "dist/idle_court.zip";
const MANUAL: [&str; 10] = [
    "install",
    "glossary",
    "tutorial",
    "recipes",
    "venues",
    "abilities",
    "toys",
    "saves",
    "reference",
    "shipping",
];
/// The Asset Library drops a zip's top folder unless something lies beside it.
const ROOT_FILE: (&str, &str) = (
    "idle_court.txt",
    "Idle Court is in addons/idle_court. Start with the README.md there.\n\n\
     This file only keeps Godot's Asset Library from dropping the addons folder. You can delete it.\n",
);

/// Without `is_for_all`, the zip has this system's library and any others in the addon's `bin`.
pub fn run(is_for_all: bool) -> Result<()> {
    let mut files = BTreeMap::new();
    for file in addon::files_in(&in_repo(FOLDER))? {
        let name = file.to_string_lossy().replace('\\', "/");
        let is_other_library =
            |other: &Platform| *other != Platform::host() && other.library() == name;
        if !name.starts_with("bin/") || Platform::ALL.iter().any(is_other_library) {
            files.insert(name, fs::read(in_repo(FOLDER).join(&file))?);
        }
    }
    // New libraries go straight into the zip. In `bin` they would go stale and be packaged again.
    if is_for_all {
        for platform in Platform::ALL {
            let library = fs::read(library::portable(platform)?)?;
            platform_checks::inspect(platform, &library)?;
            files.insert(platform.library().into(), library);
        }
    } else {
        let library = fs::read(library::for_host(Profile::Shipping)?)?;
        files.insert(Platform::host().library().into(), library);
    }
    for page in
        MANUAL.map(|page| format!("docs/{page}.md")).into_iter().chain(["CHANGELOG.md".into()])
    {
        files.insert(page.clone(), fs::read(in_repo(&page))?);
    }
    files.insert("THIRD-PARTY.txt".into(), notices::for_library()?.into());
    let manifest = manifest_for(str::from_utf8(&files[MANIFEST])?, |file| files.contains_key(file));
    files.insert(MANIFEST.into(), manifest.into());

    fs::create_dir_all(in_repo("dist"))?;
    let mut zip = ZipWriter::new(File::create(in_repo(ARCHIVE))?);
    let in_folder = files.iter().map(|(name, bytes)| (format!("{FOLDER}/{name}"), &bytes[..]));
    for (name, bytes) in in_folder.chain([(ROOT_FILE.0.into(), ROOT_FILE.1.as_bytes())]) {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    step(format_args!("Wrote {ARCHIVE}"));
    Ok(())
}

/// Leaves out the libraries that are not there, as one that is listed and missing fails an export.
fn manifest_for(manifest: &str, has_file: impl Fn(&str) -> bool) -> String {
    let missing = Vec::from_iter(
        Platform::ALL.map(Platform::library).into_iter().filter(|file| !has_file(file)),
    );
    manifest
        .split_inclusive('\n')
        .filter(|line| !missing.iter().any(|file| line.contains(file)))
        .collect()
}
