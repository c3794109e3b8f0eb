//! What the zip holds.

use std::collections::BTreeSet;
use std::fs::File;

use anyhow::Result;
use regex::Regex;
use xtask::addon::{self, FOLDER, MANIFEST};

use crate::host::{Host, ZIP};

/// The Asset Library drops a folder that holds everything else.
#[test]
fn addons_is_not_alone_at_the_top() -> Result<()> {
    let archive = zip::ZipArchive::new(File::open(&*ZIP)?)?;
    let outside = archive.file_names().filter(|name| !name.starts_with("addons/idle_court/"));
    assert_eq!(Vec::from_iter(outside), ["idle_court.txt"]);
    Ok(())
}

#[test]
fn it_lists_the_libraries_that_it_holds_and_their_notices() -> Result<()> {
    let host = Host::new("")?;
    let manifest = host.read_in_addon(MANIFEST)?;
    let listed = manifest.split('"').filter_map(|word| word.strip_prefix("bin/")).map(Into::into);
    let held = addon::files_in(&host.project.join(FOLDER).join("bin"))?;
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(held));
    let notices = host.read_in_addon("THIRD-PARTY.txt")?;
    assert!(["godot-core", "x11rb", "windows-core"].iter().all(|name| notices.contains(name)));
    assert!(host.read_in_addon("LICENSE")?.contains("MIT"));
    Ok(())
}

#[test]
fn the_manual_needs_nothing_outside_the_zip() -> Result<()> {
    let host = Host::new("")?;
    let (folder, link) = (host.project.join(FOLDER), Regex::new(r"\]\(([^):#]+)[)#]")?);
    let mut links = 0;
    for page in addon::files_in(&folder)?
        .iter()
        .filter(|file| file.extension().is_some_and(|end| end == "md"))
    {
        let text = std::fs::read_to_string(folder.join(page))?;
        for found in link.captures_iter(&text) {
            assert!(
                folder.join(page).with_file_name(&found[1]).exists(),
                "{page:?}: {}",
                &found[1]
            );
            links += 1;
        }
        for ours in ["cargo ", "godot_project", "tests/"] {
            assert!(!text.contains(ours), "{page:?} speaks of {ours}");
        }
    }
    assert!(links > 10);
    Ok(())
}
