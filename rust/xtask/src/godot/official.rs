//! Downloads from an official Godot release. Nothing is unpacked until its checksum matches.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::{step, system};

const VERSION: &str = "4.6.3";
const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
const UNPACKED: &str = "unpacked";
pub const LOCK: &str = "download.lock";

pub struct Release {
    /// The base URL, with a folder for each release.
    pub server: String,
    pub version: String,
}

impl Release {
    pub fn pinned() -> Self {
        let server = std::env::var("GODOT_RELEASES_URL").unwrap_or_else(|_| RELEASES.into());
        Self { server, version: VERSION.into() }
    }

    /// The name of this system's archive, and of the program inside it.
    pub fn editor_files(&self) -> Result<(String, String)> {
        use std::env::consts::{ARCH, OS};
        let stem = format!("Godot_v{}-stable", self.version);
        let linux = |architecture| {
            (format!("{stem}_linux.{architecture}.zip"), format!("{stem}_linux.{architecture}"))
        };
        Ok(match (OS, ARCH) {
            ("linux", "x86_64") => linux("x86_64"),
            ("linux", "aarch64") => linux("arm64"),
            // Only the console wrapper passes the engine's output on to its caller. The library is
            // for x86-64, so Windows on Arm needs that editor too.
            ("windows", _) => {
                (format!("{stem}_win64.exe.zip"), format!("{stem}_win64_console.exe"))
            }
            ("macos", _) => {
                (format!("{stem}_macos.universal.zip"), "Godot.app/Contents/MacOS/Godot".into())
            }
            _ => bail!("there is no download for {OS} on {ARCH}"),
        })
    }

    pub fn fetch_editor(&self, cache: &Path) -> Result<PathBuf> {
        let (archive, program) = self.editor_files()?;
        let folder = cache.join(format!("godot-{}", self.version));
        let _lock = lock(cache)?;
        // It is renamed into place last, so if it exists it is complete.
        if !folder.exists() {
            fs::rename(self.unpack(&archive, cache)?.path().join(UNPACKED), &folder)?;
        }
        Ok(folder.join(program))
    }

    /// Adds the export templates to `folder`, unless `needed` is among them. It replaces none.
    pub fn fetch_templates(&self, folder: &Path, needed: &str, is_dotnet: bool) -> Result<()> {
        let _lock = lock(folder)?;
        if folder.join(needed).exists() {
            return Ok(());
        }
        let flavour = if is_dotnet { "_mono" } else { "" };
        let archive = format!("Godot_v{}-stable{flavour}_export_templates.tpz", self.version);
        let scratch = self.unpack(&archive, folder)?;
        for entry in fs::read_dir(scratch.path().join(UNPACKED).join("templates"))? {
            let entry = entry?;
            let place = folder.join(entry.file_name());
            if !place.exists() {
                fs::rename(entry.path(), place)?;
            }
        }
        Ok(())
    }

    /// Unpacks into a temporary folder in `parent`, so that the files can be renamed into place.
    fn unpack(&self, archive: &str, parent: &Path) -> Result<TempDir> {
        let scratch = tempfile::tempdir_in(parent)?;
        step(format_args!(
            "Downloading {archive}, once, into {}: {}",
            parent.display(),
            self.size_of(archive)?
        ));
        let sums = fs::read_to_string(self.download("SHA512-SUMS.txt", scratch.path())?)?;
        let published = sums.lines().find_map(|line| {
            line.split_once(' ').filter(|(_, name)| name.trim_matches([' ', '*']) == archive)
        });
        let (published, _) =
            published.with_context(|| format!("the release lists no checksum for {archive}"))?;

        let download = self.download(archive, scratch.path())?;
        let mut hasher = Sha512::new();
        io::copy(&mut File::open(&download)?, &mut hasher)?;
        let is_intact = format!("{:x}", hasher.finalize()).eq_ignore_ascii_case(published);
        ensure!(
            is_intact,
            "{archive} does not match its published checksum, so it was thrown away"
        );

        zip::ZipArchive::new(File::open(download)?)?.extract(scratch.path().join(UNPACKED))?;
        Ok(scratch)
    }

    /// In words, as the server gives it before a download.
    pub fn size_of(&self, name: &str) -> Result<String> {
        system::require(&[("curl", "curl", "curl")])?;
        let (sh, url) = (Shell::new()?, self.url(name));
        let headers = cmd!(sh, "curl --silent --head --location {url}").read()?.to_lowercase();
        let mut lengths = headers.lines().filter_map(|line| line.strip_prefix("content-length:"));
        let bytes = lengths.next_back().and_then(|length| length.trim().parse::<u64>().ok());
        Ok(bytes.map_or("size unknown".into(), |bytes| format!("{} MB", bytes.div_ceil(1_000_000))))
    }

    fn url(&self, name: &str) -> String {
        format!("{}/{}-stable/{name}", self.server, self.version)
    }

    fn download(&self, name: &str, folder: &Path) -> Result<PathBuf> {
        let (url, file) = (self.url(name), folder.join(name));
        let sh = Shell::new()?;
        cmd!(sh, "curl --fail --location --progress-bar --output {file} {url}").quiet().run()?;
        Ok(file)
    }
}

/// Makes other threads and processes wait, so that tests that run at once download a file once.
fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(LOCK))?;
    lock.lock()?;
    Ok(lock)
}
