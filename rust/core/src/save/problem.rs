//! What can go wrong with a save, a replay or the settings, in the words that the player is shown.

use std::io;

use super::format::FormatError;
use crate::language::Language;
use crate::replay::ReplayError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub enum FileError {
    Io(#[from] io::Error),
    Format(#[from] FormatError),
}

impl FileError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => language.describe_io(error),
            Self::Format(error) => error.describe(language),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub enum ReplayFileError {
    Io(#[from] io::Error),
    Format(#[from] ReplayError),
}

impl ReplayFileError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => language.describe_io(error),
            Self::Format(error) => error.describe(language),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::ENGLISH))]
pub enum Problem {
    AlreadyRunning,
    Newer,
    Unreadable(io::Error),
    Restored { cause: FormatError, kept_as: String },
    Lost { cause: FormatError, kept_as: String },
    Missing,
    Foreign { file: String },
    LeftBehind { kept_as: String },
    Conflict,
    OtherUnreadable(FileError),
    NotSaved(FileError),
    NotBackedUp(io::Error),
    ReplayNotSaved(ReplayFileError),
    BadReplay { file: String, cause: ReplayFileError },
    NotArchived(FileError),
    NotReplaced(FileError),
    ReadOnly,
    CustomNotSaved(String),
    NotExported(FileError),
    NotImported(FileError),
    SettingsUnreadable(io::Error),
    SettingsReset { cause: FormatError, kept_as: String },
    SettingsSkipped { names: String, file: String },
    SettingsNotSaved(FileError),
}

impl Problem {
    /// Whether the write that reported this still reached the disk whole.
    pub fn is_saved(&self) -> bool {
        matches!(self, Self::NotBackedUp(_) | Self::ReplayNotSaved(_))
    }

    pub fn describe(&self, language: Language) -> String {
        let (cause, file) = self.details(language);
        let say = |sentence| language.say(sentence, &[("cause", &cause), ("file", file)]);
        match self {
            Self::AlreadyRunning => {
                say("The game is already running. This second copy collects and saves nothing.")
            }
            Self::Newer => say(
                "Your save comes from a newer version of the game. It is left untouched, and nothing played here is saved.",
            ),
            Self::Unreadable(_) => say(
                "Your save could not be read: {cause}. It is left untouched, and nothing played here is saved.",
            ),
            Self::Restored { .. } => say(
                "Your save was damaged, so the newest good backup was loaded. The file is kept as {file}; {cause}.",
            ),
            Self::Lost { .. } => say(
                "Your save was damaged and has no good backup, so this is a new game. The file is kept as {file}; {cause}.",
            ),
            Self::Missing => say("Your save was missing, so the newest good backup was loaded."),
            Self::Foreign { .. } => say(
                "{file} is another program's file, or a newer version's save. It is left untouched, and nothing played here is saved. To save, the game needs another save_path.",
            ),
            Self::LeftBehind { .. } => say(
                "The save that was loaded does not continue the game last played on this computer. That game is kept as {file}.",
            ),
            Self::Conflict => say(
                "Your save was changed by another computer or program. Both games are kept until you choose one.",
            ),
            Self::OtherUnreadable(_) => say(
                "The other save cannot be read, so nothing was changed: {cause}. If it is still being synced, try again soon.",
            ),
            Self::NotSaved(_) => say(
                "Could not save: {cause}. Nothing was overwritten, and the game will try again.",
            ),
            Self::NotBackedUp(_) => {
                say("The game is saved, but its backup could not be written: {cause}.")
            }
            Self::ReplayNotSaved(_) => {
                say("The game is saved, but a replay could not be written: {cause}.")
            }
            Self::BadReplay { .. } => {
                say("The replay in {file} cannot be shown: {cause}. Your progress is unharmed.")
            }
            Self::NotArchived(_) => say(
                "Nothing was changed, because your current save could not be backed up first: {cause}.",
            ),
            Self::NotReplaced(_) => say(
                "Nothing was changed, here or on the disk, because the new save could not be written: {cause}.",
            ),
            Self::ReadOnly => {
                say("Nothing was changed, because this copy of the game cannot save.")
            }
            Self::CustomNotSaved(_) => say(
                "Your progress is saved, but the game's own data was left as last saved: {cause}.",
            ),
            Self::NotExported(_) => say("Could not export the save: {cause}."),
            Self::NotImported(_) => {
                say("That file was not imported, and nothing was changed: {cause}.")
            }
            Self::SettingsUnreadable(_) => say(
                "Your settings could not be read: {cause}. They are left untouched, and changes will not be kept.",
            ),
            Self::SettingsReset { .. } => say(
                "Your settings could not be read, and were reset. The file is kept as {file}; {cause}.",
            ),
            Self::SettingsSkipped { .. } => {
                say("Some settings in {file} are not plain values, and were reset: {cause}.")
            }
            Self::SettingsNotSaved(_) => {
                say("Could not save your settings: {cause}. The old ones are kept.")
            }
        }
    }

    /// The cause and the file's name, where it has them.
    fn details(&self, language: Language) -> (String, &str) {
        match self {
            Self::AlreadyRunning
            | Self::Newer
            | Self::Missing
            | Self::Conflict
            | Self::ReadOnly => Default::default(),
            Self::Foreign { file } | Self::LeftBehind { kept_as: file } => (String::new(), file),
            Self::Unreadable(cause)
            | Self::NotBackedUp(cause)
            | Self::SettingsUnreadable(cause) => (language.describe_io(cause), ""),
            Self::Restored { cause, kept_as }
            | Self::Lost { cause, kept_as }
            | Self::SettingsReset { cause, kept_as } => (cause.describe(language), kept_as),
            Self::NotSaved(cause)
            | Self::NotArchived(cause)
            | Self::NotReplaced(cause)
            | Self::NotExported(cause)
            | Self::NotImported(cause)
            | Self::OtherUnreadable(cause)
            | Self::SettingsNotSaved(cause) => (cause.describe(language), ""),
            Self::ReplayNotSaved(cause) => (cause.describe(language), ""),
            Self::BadReplay { file, cause } => (cause.describe(language), file),
            Self::CustomNotSaved(cause) => (cause.clone(), ""),
            Self::SettingsSkipped { names, file } => (names.clone(), file),
        }
    }
}
