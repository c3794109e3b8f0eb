//! What can go wrong with a save, in the words that the player is shown.

use std::io;

use super::format::FormatError;
use crate::replay::ReplayError;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Format(#[from] FormatError),
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayFileError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Format(#[from] ReplayError),
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("The game is already running. This second copy collects and saves nothing.")]
    AlreadyRunning,
    #[error(
        "Your save comes from a newer version of the game. It is left untouched, and nothing played here is saved."
    )]
    Newer,
    #[error(
        "Your save could not be read: {0}. It is left untouched, and nothing played here is saved."
    )]
    Unreadable(io::Error),
    #[error(
        "Your save was damaged, so the newest good backup was loaded. The file is kept as {kept_as}; {cause}."
    )]
    Restored { cause: FormatError, kept_as: String },
    #[error(
        "Your save was damaged and has no good backup, so this is a new game. The file is kept as {kept_as}; {cause}."
    )]
    Lost { cause: FormatError, kept_as: String },
    #[error("Your save was missing, so the newest good backup was loaded.")]
    Missing,
    #[error("Could not save: {0}. Nothing was overwritten, and the game will try again.")]
    NotSaved(FileError),
    #[error("The game is saved, but its backup could not be written: {0}.")]
    NotBackedUp(io::Error),
    #[error("The game is saved, but a replay could not be written: {0}.")]
    ReplayNotSaved(ReplayFileError),
    #[error("The replay in {file} cannot be shown: {cause}. Your progress is unharmed.")]
    BadReplay { file: String, cause: ReplayFileError },
    #[error("Nothing was changed, because your current save could not be backed up first: {0}.")]
    NotArchived(FileError),
    #[error(
        "Nothing was changed, here or on the disk, because the new save could not be written: {0}."
    )]
    NotReplaced(FileError),
    #[error("Nothing was changed, because this copy of the game cannot save.")]
    ReadOnly,
    #[error("Your progress is saved, but the game's own data was left as last saved: {0}.")]
    CustomNotSaved(String),
    #[error("Could not export the save: {0}.")]
    NotExported(FileError),
    #[error("That file was not imported, and nothing was changed: {0}.")]
    NotImported(FileError),
}

impl Problem {
    /// Whether the write that reported this still reached the disk whole.
    pub fn is_saved(&self) -> bool {
        matches!(self, Self::NotBackedUp(_) | Self::ReplayNotSaved(_))
    }
}
