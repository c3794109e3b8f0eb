//! Reads a save that a person has picked.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::disk::RealDisk;
use super::files;
use super::format::{self, MAX_FILE_BYTES};
use super::problem::{FileError, Problem};
use crate::economy::Progression;

/// Clears `last_quit_at`. The time since the export belongs to the original game, so it is not paid.
pub fn import(path: &Path) -> Result<Progression, Problem> {
    let loaded = files::read(&RealDisk, path, MAX_FILE_BYTES)
        .and_then(|bytes| {
            bytes.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such file"))
        })
        .map_err(FileError::from)
        .and_then(|bytes| Ok(format::decode_import(&bytes)?));
    loaded
        .map(|progression| Progression { last_quit_at: 0, ..progression })
        .map_err(Problem::NotImported)
}
