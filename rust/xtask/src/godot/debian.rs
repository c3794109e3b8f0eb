//! Unpacks Godot and its export templates from a newer Debian release into a private folder.
//!
//! They come with their own C library, so the system's sources and packages stay as they are.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{shell, system};

const SUITE: &str = "forky";
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
const GRAPHICS: [&str; 3] = ["libgl1", "libegl1", "libgl1-mesa-dri"];

pub fn fetch(cache: &Path) -> Result<PathBuf> {
    let folder = cache.join("godot-debian");
    let (root, finished) = (folder.join("root"), folder.join("finished"));
    let editor = root.join("usr/bin/godot");
    fs::create_dir_all(cache)?;
    let turn = File::create(cache.join("godot-debian.lock"))?;
    turn.lock()?;
    if finished.exists() {
        return Ok(editor);
    }
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    if mirror()?.is_none() || !shell::is_on_path("patchelf") {
        system::install(&["patchelf", "debian-archive-keyring"])?;
    }
    shell::step(format_args!(
        "Fetching Godot from Debian {SUITE} into {} (once, 700 MB on disk)",
        folder.display()
    ));
    let apt = folder.join("apt");
    let packages = download(&apt)?;
    shell::step(format_args!("Unpacking {} packages", packages.len()));
    for package in packages {
        shell::run(Command::new("dpkg-deb").arg("-x").arg(package).arg(&root))?;
    }
    fs::remove_dir_all(apt)?;
    link_to_own_libraries(&root)?;
    install_templates(&editor)?;
    File::create(finished)?;
    Ok(editor)
}

/// Whichever one this system already uses. There is none until the package lists have been fetched.
fn mirror() -> Result<Option<String>> {
    let targets = shell::output(Command::new("apt-get").args([
        "indextargets",
        "--format",
        "$(LABEL) $(REPO_URI)",
    ]))?;
    Ok(targets
        .lines()
        .find_map(|line| line.strip_prefix("Debian ").filter(|rest| !rest.contains(' ')))
        .map(str::to_owned))
}

fn download(apt: &Path) -> Result<Vec<PathBuf>> {
    let mirror = mirror()?.context("apt has no Debian mirror in its sources")?;
    for folder in ["lists/partial", "cache/archives/partial", "empty"] {
        fs::create_dir_all(apt.join(folder))?;
    }
    File::create(apt.join("status"))?;
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    fs::write(
        apt.join("sources.list"),
        format!("deb [signed-by={keyring}] {mirror} {SUITE} main\n"),
    )?;
    let user = shell::output(Command::new("id").arg("-un"))?;
    let private_apt = || {
        let mut command = Command::new("apt-get");
        for (option, path) in [
            ("Etc::sourcelist", "sources.list"),
            ("Etc::sourceparts", "empty"),
            ("State::Lists", "lists"),
            ("State::status", "status"),
            ("Cache", "cache"),
        ] {
            command.arg(format!("-oDir::{option}={}", apt.join(path).display()));
        }
        command.args(["-oDebug::NoLocking=1", &format!("-oAPT::Sandbox::User={user}")]);
        command
    };
    shell::run(private_apt().arg("update"))?;
    shell::run(
        private_apt()
            .args(["install", "-y", "--download-only", "--no-install-recommends"])
            .args(PROGRAMS)
            .args(GRAPHICS),
    )?;
    files_named(&apt.join("cache/archives"), |name| name.ends_with(".deb"))
}

fn link_to_own_libraries(root: &Path) -> Result<()> {
    let libraries = root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
    let loader = files_named(&libraries, |name| name.starts_with("ld-linux-"))?
        .pop()
        .context("no loader was unpacked")?;
    let search_path = format!("{0}:{0}/pulseaudio", libraries.display());
    for program in PROGRAMS.map(|program| root.join("usr/bin").join(program)) {
        shell::run(Command::new("patchelf").arg("--set-interpreter").arg(&loader).arg(&program))?;
        // DT_RPATH, unlike DT_RUNPATH, also applies to what the libraries load in turn.
        shell::run(
            Command::new("patchelf")
                .args(["--force-rpath", "--set-rpath", &search_path])
                .arg(&program),
        )?;
    }
    // A library's own search path would hide the program's.
    for library in files_named(&libraries, |name| name.contains(".so"))?
        .into_iter()
        .filter(|file| !file.is_symlink())
    {
        if !Command::new("patchelf")
            .arg("--print-rpath")
            .arg(&library)
            .output()?
            .stdout
            .trim_ascii()
            .is_empty()
        {
            shell::run(Command::new("patchelf").arg("--remove-rpath").arg(&library))?;
        }
    }
    Ok(())
}

fn install_templates(editor: &Path) -> Result<()> {
    // With this marker, the editor keeps its settings and templates beside itself.
    File::create(editor.with_file_name("._sc_"))?;
    let version = shell::output(Command::new(editor).arg("--version"))?;
    let release = version.split(".debian").next().unwrap_or_default();
    let templates = editor.with_file_name("editor_data").join("export_templates").join(release);
    fs::create_dir_all(&templates)?;
    let architecture = std::env::consts::ARCH.replace("aarch64", "arm64");
    for kind in ["debug", "release"] {
        let template = editor.with_file_name(format!("godot-template-{kind}"));
        fs::hard_link(template, templates.join(format!("linux_{kind}.{architecture}")))?;
    }
    Ok(())
}

fn files_named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    Ok(entries
        .iter()
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect())
}
