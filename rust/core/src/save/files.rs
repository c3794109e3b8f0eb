//! Reading, replacing and locking a file as safely as its disk allows.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::Disk;
use super::format::MAX_FILE_BYTES;
use super::problem::FileError;
use super::save_file::SaveFile;

/// A virus scanner or a sync client holds a new file for a moment. These add up to 0.6 s.
const RETRY_DELAYS_MS: [u64; 6] = [10, 20, 40, 80, 160, 320];
/// Windows' sharing and lock violations, which have no `ErrorKind`.
const BUSY_CODES: &[i32] = if cfg!(windows) { &[32, 33] } else { &[] };
/// "Not supported", where it has no `ErrorKind`: two codes of Windows', and macOS's ENOTTY and ENOTSUP.
const UNSUPPORTED_CODES: &[i32] = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => &[1, 50],
    (_, true) => &[25, 45],
    _ => &[],
};

/// `None` when there is no such file.
pub(super) fn read(disk: &dyn Disk, path: &Path, max_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let path = resolve(path)?;
    // One byte over is enough to know that a file is too large.
    match retry(|| disk.read(&path, max_bytes as u64 + 1)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => bytes.map(Some),
    }
}

/// Atomic: even after a crash or a power cut, `path` holds either the old bytes or all the new ones.
pub(super) fn replace(disk: &dyn Disk, path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::write(disk, path, bytes)?.put_in_place(disk)
}

/// A synced temporary file with `target`'s next contents. Dropping it deletes the temporary file.
pub(super) struct Draft {
    /// The file to replace, with symlinks resolved.
    pub target: PathBuf,
    path: Option<PathBuf>,
}

impl Draft {
    pub fn write(disk: &dyn Disk, target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = resolve(target)?;
        let path = target.with_added_extension("tmp");
        let draft = Self { target, path: Some(path.clone()) };
        retry(|| disk.write(&path, bytes))?;
        retry(|| disk.sync(&path))
            .or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })?;
        Ok(draft)
    }

    pub fn put_in_place(mut self, disk: &dyn Disk) -> io::Result<()> {
        self.path.iter().try_for_each(|path| rename(disk, path, &self.target))?;
        self.path = None;
        // The file is in place either way, and Windows and many shares cannot sync a folder.
        _ = disk.sync_folder(folder_of(&self.target));
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = self.path.as_ref().map(fs::remove_file);
    }
}

pub(super) fn rename_if_present(disk: &dyn Disk, from: &Path, to: &Path) -> io::Result<()> {
    match rename(disk, from, to) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

pub(super) fn rename(disk: &dyn Disk, from: &Path, to: &Path) -> io::Result<()> {
    retry(|| disk.rename(from, to))
}

/// `None` if another process holds the lock. On a file system without locks, it always succeeds.
pub(super) fn lock(disk: &dyn Disk, path: &Path) -> io::Result<Option<File>> {
    disk.create_folder(folder_of(path))?;
    let file = retry(|| disk.open_lock(path))?;
    Ok((!matches!(disk.try_lock(&file), Err(TryLockError::WouldBlock))).then_some(file))
}

/// Follows a symlink, because renaming over one would replace the link. A broken link, as to an
/// unmounted drive, is an error so that it is not mistaken for a missing file.
pub(super) fn resolve(path: &Path) -> io::Result<PathBuf> {
    if let Some(link) = path.ancestors().find(|part| part.is_symlink() && !part.exists()) {
        let (link, target) = (link.display(), fs::read_link(link)?);
        return Err(io::Error::other(format!(
            "{link} is a link to {}, which is missing",
            target.display()
        )));
    }
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) }
}

/// Whether both name one file, through links too.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn retry<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for delay in RETRY_DELAYS_MS {
        match operation() {
            Err(error) if is_busy(&error) => std::thread::sleep(Duration::from_millis(delay)),
            result => return result,
        }
    }
    operation()
}

/// Windows also reports `PermissionDenied` for a file that another process has open.
fn is_busy(error: &io::Error) -> bool {
    error.kind() == ErrorKind::ResourceBusy
        || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied)
        || has_code(error, BUSY_CODES)
}

fn is_unsupported(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
    ) || has_code(error, UNSUPPORTED_CODES)
}

fn has_code(error: &io::Error, codes: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// `None` when there is no such file.
pub(super) fn load(disk: &dyn Disk, path: &Path) -> Result<Option<SaveFile>, FileError> {
    let bytes = read(disk, path, MAX_FILE_BYTES)?;
    Ok(bytes.as_deref().map(SaveFile::decode).transpose()?)
}
