//! Writes the addon as a zip that unpacks into any project.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::addon::{self, FOLDER, Profile};
use crate::{in_repo, notices, step};

pub const ARCHIVE: &str = "dist/idle_court.zip";
const MANUAL: [&str; 5] = ["tutorial.md", "recipes.md", "reference.md", "venues.md", "saves.md"];

/// Libraries for other systems go in too, if they have been put in the addon's `bin` folder.
pub fn run() -> Result<()> {
    addon::build_library(Profile::Shipping)?;
    fs::create_dir_all(in_repo("dist"))?;
    let mut zip = ZipWriter::new(File::create(in_repo(ARCHIVE))?);
    let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
        zip.start_file(format!("{FOLDER}/{name}"), SimpleFileOptions::default())?;
        Ok(zip.write_all(bytes)?)
    };
    for file in addon::files_in(&in_repo(FOLDER))? {
        add(&file.to_string_lossy().replace('\\', "/"), &fs::read(in_repo(FOLDER).join(&file))?)?;
    }
    for page in MANUAL {
        add(&format!("docs/{page}"), &fs::read(in_repo("docs").join(page))?)?;
    }
    add("THIRD-PARTY.txt", notices::for_library()?.as_bytes())?;
    zip.finish()?;
    step(format_args!("Wrote {ARCHIVE}"));
    Ok(())
}
