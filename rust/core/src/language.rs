//! Puts the core's messages into the player's language. `cargo xtask texts` collects each `say`.

use std::io::{self, ErrorKind};

/// Looks an English sentence up, and returns it unchanged if it has no translation.
#[derive(Clone, Copy)]
pub struct Language(pub fn(&str) -> String);

impl Language {
    pub const ENGLISH: Self = Self(str::to_owned);

    /// Each `{name}` in the sentence takes its value. Braces in a value stay as they are.
    pub fn say(self, sentence: &str, values: &[(&str, &str)]) -> String {
        let translated = self.0(sentence);
        let mut pieces = translated.split('{');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|(key, _)| *key == name).map(|(_, value)| [*value, rest])
            });
            said.extend(filled.unwrap_or(["{", piece]));
        }
        said
    }

    /// The OS's messages are in English, so common errors get translatable messages of our own.
    pub fn describe_io(self, error: &io::Error) -> String {
        let in_own_words = |language: Self| match error.kind() {
            ErrorKind::StorageFull => language.say("the disk is full", &[]),
            ErrorKind::PermissionDenied => language.say("permission was denied", &[]),
            ErrorKind::ReadOnlyFilesystem => language.say("the disk is read-only", &[]),
            ErrorKind::NotFound => language.say("there is no such file or folder", &[]),
            _ => error.to_string(),
        };
        let translated = in_own_words(self);
        if translated == in_own_words(Self::ENGLISH) { error.to_string() } else { translated }
    }
}
