//! Unpacks Godot and its export templates from a newer Debian release into a private folder.
//!
//! They come with their own C library, so the system's sources and packages stay as they are.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use which::which;
use xshell::{Shell, cmd};

use crate::{step, system};

const SUITE: &str = "forky";
const PROGRAMS: [&str; 3] = ["godot", "godot-template-debug", "godot-template-release"];
const GRAPHICS: [&str; 3] = ["libgl1", "libegl1", "libgl1-mesa-dri"];

pub fn fetch(cache: &Path) -> Result<PathBuf> {
    let folder = cache.join("godot-debian");
    let (root, finished) = (folder.join("root"), folder.join("finished"));
    let editor = root.join("usr/bin/godot");
    fs::create_dir_all(cache)?;
    let lock = File::create(cache.join("godot-debian.lock"))?;
    lock.lock()?;
    if finished.exists() {
        return Ok(editor);
    }
    let sh = Shell::new()?;
    sh.remove_path(&folder)?;
    if mirror(&sh)?.is_none() || which("patchelf").is_err() {
        system::install(&["patchelf", "debian-archive-keyring"])?;
    }
    step(format_args!(
        "Fetching Godot from Debian {SUITE} into {} (once, 700 MB on disk)",
        folder.display()
    ));
    let apt = folder.join("apt");
    let packages = download(&sh, &apt)?;
    step(format_args!("Unpacking {} packages", packages.len()));
    for package in packages {
        cmd!(sh, "dpkg-deb -x {package} {root}").quiet().run()?;
    }
    fs::remove_dir_all(apt)?;
    link_to_own_libraries(&sh, &root)?;
    install_templates(&sh, &editor)?;
    File::create(finished)?;
    Ok(editor)
}

/// The system's Debian mirror, or `None` before its first `apt-get update`.
fn mirror(sh: &Shell) -> Result<Option<String>> {
    let targets = cmd!(sh, "apt-get indextargets --format '$(LABEL) $(REPO_URI)'").read()?;
    Ok(targets
        .lines()
        .find_map(|line| line.strip_prefix("Debian ").filter(|rest| !rest.contains(' ')))
        .map(str::to_owned))
}

fn download(sh: &Shell, apt: &Path) -> Result<Vec<PathBuf>> {
    let mirror = mirror(sh)?.context("apt has no Debian mirror in its sources")?;
    for folder in ["lists/partial", "cache/archives/partial", "empty"] {
        fs::create_dir_all(apt.join(folder))?;
    }
    File::create(apt.join("status"))?;
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    fs::write(
        apt.join("sources.list"),
        format!("deb [signed-by={keyring}] {mirror} {SUITE} main\n"),
    )?;
    let user = cmd!(sh, "id -un").read()?;
    let folders = &[
        ("Etc::sourcelist", "sources.list"),
        ("Etc::sourceparts", "empty"),
        ("State::Lists", "lists"),
        ("State::status", "status"),
        ("Cache", "cache"),
    ]
    .map(|(option, path)| format!("-oDir::{option}={}", apt.join(path).display()));
    let private_apt = || {
        cmd!(sh, "apt-get {folders...} -oDebug::NoLocking=1 -oAPT::Sandbox::User={user}").quiet()
    };
    private_apt().arg("update").run()?;
    private_apt()
        .args(["install", "-y", "--download-only", "--no-install-recommends"])
        .args(PROGRAMS)
        .args(GRAPHICS)
        .run()?;
    list_files(&apt.join("cache/archives"), |name| name.ends_with(".deb"))
}

fn link_to_own_libraries(sh: &Shell, root: &Path) -> Result<()> {
    let libraries = root.join(format!("usr/lib/{}-linux-gnu", std::env::consts::ARCH));
    let loader = list_files(&libraries, |name| name.starts_with("ld-linux-"))?
        .pop()
        .context("no loader was unpacked")?;
    let search_path = format!("{0}:{0}/pulseaudio", libraries.display());
    for program in PROGRAMS.map(|program| root.join("usr/bin").join(program)) {
        cmd!(sh, "patchelf --set-interpreter {loader} {program}").quiet().run()?;
        // DT_RPATH, unlike DT_RUNPATH, also applies to what the libraries load in turn.
        cmd!(sh, "patchelf --force-rpath --set-rpath {search_path} {program}").quiet().run()?;
    }
    // A library's own search path would override the program's.
    for library in list_files(&libraries, |name| name.contains(".so"))?
        .into_iter()
        .filter(|file| !file.is_symlink())
    {
        // Not every match is an ELF file, so patchelf may fail.
        let rpath =
            cmd!(sh, "patchelf --print-rpath {library}").ignore_status().ignore_stderr().read()?;
        if !rpath.is_empty() {
            cmd!(sh, "patchelf --remove-rpath {library}").quiet().run()?;
        }
    }
    Ok(())
}

fn install_templates(sh: &Shell, editor: &Path) -> Result<()> {
    // With this marker, the editor keeps its settings and templates beside itself.
    File::create(editor.with_file_name("._sc_"))?;
    let version = cmd!(sh, "{editor} --version").read()?;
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

fn list_files(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = Shell::new()?.read_dir(folder)?;
    files.retain(|file| is_wanted(&file.file_name().unwrap_or_default().to_string_lossy()));
    Ok(files)
}
