//! The few SVG elements that the pictures share.

use std::fmt::Display;

pub fn document(width: impl Display, height: impl Display, parts: &[String]) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
{}
</svg>
"#,
        parts.join("\n")
    )
}

pub fn text(x: impl Display, y: impl Display, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escape(words))
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
