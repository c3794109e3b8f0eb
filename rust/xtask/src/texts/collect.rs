//! Finds every text that a player can read, in scripts, scenes, content and the core.

use std::fs;
use std::path::Path;

use anyhow::Result;
use regex::Regex;

use crate::addon::files_in;
use crate::in_repo;

const STRING: &str = r#""((?s:[^"\\]|\\.)*)""#;
const SCENE_PROPERTIES: &str =
    "text|title|tooltip_text|accessibility_name|accessibility_description";
const CONTENT_PROPERTIES: &str = "title|description|hint|flaw_title|excuse";

/// The strings keep their backslash escapes, which are the same in gettext, GDScript and Rust.
/// The exception is `\'`, which the editor writes and gettext lacks.
#[derive(Debug, PartialEq)]
pub struct Text {
    pub one: String,
    pub many: Option<String>,
    pub file: String,
}

/// In the order of the files, and with repeats.
pub fn collect() -> Result<Vec<Text>> {
    let mut texts = Vec::new();
    for folder in ["godot_project", "rust/core/src"] {
        for file in files_in(&in_repo(folder))? {
            let is_ours = !file.starts_with("addons") && !file.starts_with(".godot");
            let kind = file.extension().and_then(|kind| kind.to_str()).unwrap_or_default();
            if is_ours && ["gd", "tscn", "tres", "rs"].contains(&kind) {
                let path = Path::new(folder).join(&file).to_string_lossy().replace('\\', "/");
                texts.extend(find(&path, &fs::read_to_string(in_repo(&path))?)?);
            }
        }
    }
    Ok(texts)
}

fn find(file: &str, source: &str) -> Result<Vec<Text>> {
    // A match of `single` is one text. In a match of `list`, every string but a StringName is one.
    let (single, list) = match file.rsplit('.').next() {
        Some("gd") => (
            format!(r"Words\s*\.\s*(?:of|translatable|plural)\(\s*{STRING}(?:,\s*{STRING})?"),
            Some(r"(?m)^## Translated\..*\nconst .*? = (.*[^\[{\n]$|(?s:.*?)^[\]}])"),
        ),
        Some("tscn") => (format!("(?m)^(?:{SCENE_PROPERTIES}) = {STRING}"), None),
        Some("tres") => (
            format!("(?m)^(?:{CONTENT_PROPERTIES}) = {STRING}"),
            Some(r#"(?m)^"\w+": PackedStringArray\((.*)\)"#),
        ),
        _ => (format!(r"\bsay\(\s*{STRING}"), None),
    };
    let continuation = Regex::new(r"\\\n\s*")?;
    let text = |one: &str, many: Option<&str>| Text {
        one: continuation.replace_all(one, "").replace("\\'", "'"),
        many: many.map(str::to_owned),
        file: file.to_owned(),
    };
    let mut texts: Vec<_> = Regex::new(&single)?
        .captures_iter(source)
        .map(|found| text(&found[1], found.get(2).map(|many| many.as_str())))
        .collect();
    if let Some(list) = list {
        let string = Regex::new(&format!("(&?){STRING}"))?;
        for found in Regex::new(list)?.captures_iter(source) {
            let plain = string.captures_iter(&found[1]).filter(|each| each[1].is_empty());
            texts.extend(plain.map(|each| text(&each[2], None)));
        }
    }
    texts.retain(|text| text.one.contains(char::is_alphabetic));
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::find;

    fn found(file: &str, source: &str) -> Vec<String> {
        let texts = find(file, source).unwrap().into_iter();
        texts.map(|text| text.one + &text.many.unwrap_or_default()).collect()
    }

    #[test]
    fn a_script_gives_its_calls_and_its_marked_constants() {
        let source = "## Translated.\nconst A: String = \"a\"\nconst B: String = \"b\"\n\
            ## Translated.\nconst C: Dictionary = {\n\t&\"key\": \"c\",\n}\n\
            func f():\n\tWords.plural(\n\"d\", \"ds\", 2)\n\tWords.of(\"e\", {\"name\": 1})\n\
            \tWords.translatable(\"f\")\n";
        assert_eq!(found("f.gd", source), ["dds", "e", "f", "a", "c"]);
    }

    #[test]
    fn a_line_that_the_editor_saved_keeps_its_apostrophe() {
        assert_eq!(found("f.tres", r#""miss": PackedStringArray("I\'ll try")"#), ["I'll try"]);
    }

    #[test]
    fn a_rust_string_is_joined_across_lines() {
        assert_eq!(found("f.rs", "say(\n\"one \\\n   two\")"), ["one two"]);
    }
}
