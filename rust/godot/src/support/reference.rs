//! `docs/reference.md`, embedded in the library.

const PAGE: &str = include_str!("../../../../docs/reference.md");

/// The name of each public class, and the text under that heading.
pub fn classes() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAGE.split("\n## ").skip(1).filter_map(|section| section.split_once("\n\n"))
}
