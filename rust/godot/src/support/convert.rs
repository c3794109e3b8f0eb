//! Between the core's types and Godot's.

use std::path::PathBuf;

use godot::classes::{ProjectSettings, TranslationServer};
use godot::prelude::*;
use idle_court_core::DVec2;
use idle_court_core::language::Language;
use idle_court_core::save::Problem;

pub fn to_core(vector: Vector2) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}

pub fn to_godot(vector: DVec2) -> Vector2 {
    Vector2::new(vector.x as f32, vector.y as f32)
}

/// The core's id for a node.
pub fn core_id<T: GodotClass>(node: &Gd<T>) -> u64 {
    node.instance_id_unchecked().to_i64() as u64
}

pub fn to_strings(lines: impl IntoIterator<Item = String>) -> PackedStringArray {
    lines.into_iter().map(|line| GString::from(&line)).collect()
}

pub fn system_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

/// In the project's language, where it has a translation.
pub fn describe(problem: &Problem) -> String {
    problem.describe(Language(|text| TranslationServer::singleton().translate(text).to_string()))
}

/// As `==`, but a NaN that a script wrote equals itself, or it would count as a change for ever.
pub fn is_same<T: PartialEq + std::fmt::Debug>(a: &T, b: &T) -> bool {
    #[expect(clippy::eq_op)]
    let has_nan = a != a;
    if has_nan { format!("{a:?}") == format!("{b:?}") } else { a == b }
}
