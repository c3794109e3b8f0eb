//! Builds the editor's F1 help from `docs/reference.md`, so that the two cannot differ.
//!
//! In that page, `## Name` opens a class and its paragraphs describe it. A table's first heading says
//! what its rows are, and each row is a member's name in backticks, with its description last. A
//! table of a Dictionary's keys becomes part of the description.

use std::fmt::Write;

use godot::classes::{EditorInterface, GDScript};
use godot::prelude::*;

use crate::support::reference;

pub fn register() {
    for (name, text) in reference::classes() {
        let xml = class_xml(name, text);
        // SAFETY: called on the main thread once the editor level is loaded, with valid UTF-8 and its length.
        unsafe {
            godot::sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len)(
                xml.as_ptr().cast(),
                xml.len() as i64,
            );
        }
    }
}

/// On finding a new extension, the editor reloads its help on a thread. It crashes if it quits before
/// that ends, as a project's first `--import` does. Clearing any script's docs waits for that thread.
pub fn wait_until_loaded() {
    let mut script = GDScript::new_gd();
    script.set_source_code("## Has help.\nextends Object");
    script.reload();
    if let Some(mut editor) = EditorInterface::singleton().get_script_editor() {
        editor.clear_docs_from_script(&script);
    }
}

/// The editor takes only the descriptions; types and defaults come from the classes themselves.
fn class_xml(name: &str, text: &str) -> String {
    let blocks = text.split("\n\n");
    let (tables, paragraphs): (Vec<_>, Vec<_>) =
        blocks.partition(|block| block.starts_with('|') && !block.starts_with("| Key "));
    let paragraphs: Vec<_> = paragraphs.into_iter().map(paragraph_markup).collect();
    let (brief, details) = paragraphs
        .split_first()
        .map_or(("", String::new()), |(first, rest)| (first, rest.join("\n")));
    let members: String = tables.into_iter().map(table_xml).collect();
    format!(
        "<class name=\"{name}\"><brief_description>{brief}</brief_description>\
         <description>{details}</description>{members}</class>"
    )
}

fn paragraph_markup(block: &str) -> String {
    if !block.starts_with('|') {
        return markup(&block.replace('\n', " "));
    }
    let keys = rows(block).skip(2).map(|row| markup(&format!("`{}`: {}", row[0], row[1])));
    Vec::from_iter(keys).join("\n")
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|row| row.trim_matches('|').split('|').map(str::trim).collect())
}

fn table_xml(table: &str) -> String {
    let mut rows = rows(table);
    let tag = match rows.next().and_then(|headings| headings.first().copied()) {
        Some("Property") => "member",
        Some("Method") => "method",
        Some("Signal") => "signal",
        Some("Constant") => "constant",
        _ => return String::new(),
    };
    let mut xml = format!("<{tag}s>");
    for row in rows.skip(1) {
        let name = row[0].trim_matches('`').split('(').next().unwrap_or_default();
        let text = markup(row[row.len() - 1]);
        _ = match tag {
            "member" => write!(xml, "<member name=\"{name}\" type=\"Variant\">{text}</member>"),
            "constant" => {
                write!(xml, "<constant name=\"{name}\" value=\"{}\">{text}</constant>", row[1])
            }
            _ => write!(xml, "<{tag} name=\"{name}\"><description>{text}</description></{tag}>"),
        };
    }
    xml + &format!("</{tag}s>")
}

/// Backticks become the editor's code style.
fn markup(markdown: &str) -> String {
    let escaped = markdown.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let pieces = escaped.split('`').enumerate();
    pieces
        .map(
            |(index, piece)| {
                if index % 2 == 1 { format!("[code]{piece}[/code]") } else { piece.to_owned() }
            },
        )
        .collect()
}
