//! A player's settings: a JSON object of plain values, replaced as safely as a save.

use std::path::Path;

use serde_json::{Deserializer, Map, Value};

use super::copies::Reason;
use super::disk::Disk;
use super::files;
use super::format::{self, FormatError};
use super::problem::{FileError, Problem};

#[derive(Default)]
pub struct Settings {
    pub values: Map<String, Value>,
    pub problem: Option<Problem>,
}

/// A missing file gives no values. A damaged one is renamed, so the next write does not destroy it.
pub fn read(disk: &dyn Disk, path: &Path) -> Result<Settings, Problem> {
    let Some(bytes) = read_bytes(disk, path)? else { return Ok(Settings::default()) };
    let cause = match format::parse(&bytes) {
        Ok(Value::Object(values)) => return Ok(Settings { values, problem: None }),
        Ok(_) => FormatError::NotAnObject,
        Err(cause) => cause,
    };
    let path = files::resolve(path).map_err(Problem::SettingsUnreadable)?;
    let aside = Reason::Damaged.unused_name(&path);
    files::rename(disk, &path, &aside).map_err(Problem::SettingsUnreadable)?;
    let problem = Problem::SettingsReset { cause, kept_as: files::name_of(&aside) };
    Ok(Settings { values: Map::new(), problem: Some(problem) })
}

pub fn write(disk: &dyn Disk, path: &Path, values: Map<String, Value>) -> Result<(), Problem> {
    let text = format!("{:#}\n", Value::Object(values));
    if text.len() > format::MAX_FILE_BYTES {
        return Err(Problem::SettingsNotSaved(FormatError::TooLarge.into()));
    }
    disk.create_folder(files::folder_of(path))
        .and_then(|()| files::replace(disk, path, text.as_bytes()))
        .map_err(|error| Problem::SettingsNotSaved(FileError::Io(error)))
}

/// Reads the plain values of a Godot `ConfigFile`. Godot's own reader is avoided because it builds
/// any object that the file describes. A `Rect2i` or a `PackedInt32Array` becomes a list.
pub fn read_config_file(disk: &dyn Disk, path: &Path) -> Result<Settings, Problem> {
    let Some(bytes) = read_bytes(disk, path)? else { return Ok(Settings::default()) };
    let text = match format::to_text(&bytes) {
        Ok(text) => with_json_lists(&text),
        Err(cause) => {
            let problem = Problem::SettingsReset { cause, kept_as: files::name_of(path) };
            return Ok(Settings { values: Map::new(), problem: Some(problem) });
        }
    };
    let (mut values, mut skipped) = (Map::new(), Vec::new());
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let mut used = line.len();
        if let Some((name, _)) = line.split_once('=').filter(|(name, _)| is_name(name.trim())) {
            let mut reader = Deserializer::from_str(&rest[name.len() + 1..]).into_iter();
            match reader.next() {
                Some(Ok(value)) => {
                    values.insert(name.trim().to_owned(), value);
                    used = name.len() + 1 + reader.byte_offset();
                }
                _ => skipped.push(name.trim()),
            }
        }
        rest = &rest[used..];
    }
    // A few names are enough to find the fault by.
    skipped.truncate(5);
    let problem = (!skipped.is_empty()).then(|| Problem::SettingsSkipped {
        names: skipped.join(", "),
        file: files::name_of(path),
    });
    Ok(Settings { values, problem })
}

/// Rewrites `Rect2i(...)` and `PackedInt32Array(...)` as JSON lists, except inside strings.
fn with_json_lists(text: &str) -> String {
    let (mut json, mut is_quoted, mut is_escaped) = (String::new(), false, false);
    for letter in text.chars() {
        let list = ["Rect2i", "PackedInt32Array"].into_iter().find(|name| json.ends_with(name));
        match (letter, list) {
            ('(', Some(name)) if !is_quoted => json.replace_range(json.len() - name.len().., "["),
            (')', _) if !is_quoted => json.push(']'),
            _ => json.push(letter),
        }
        is_quoted = (is_quoted ^ (letter == '"' && !is_escaped)) && letter != '\n';
        is_escaped = letter == '\\' && !is_escaped;
    }
    json
}

fn is_name(word: &str) -> bool {
    (1..=64).contains(&word.len()) && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn read_bytes(disk: &dyn Disk, path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    files::read(disk, path, format::MAX_FILE_BYTES).map_err(Problem::SettingsUnreadable)
}
