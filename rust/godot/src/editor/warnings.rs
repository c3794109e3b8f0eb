//! The configuration warnings shown in the scene tree.

use godot::prelude::*;
use idle_court_core::court::{MOST_BALLS, Refusal};

use crate::ball::Ball;
use crate::court::Court;
use crate::court::roster::children_of;
use crate::court_config::CourtConfig;
use crate::paddle::Paddle;
use crate::save::SaveManager;

pub fn to_godot(warnings: Vec<String>) -> PackedStringArray {
    warnings.iter().map(GString::from).collect()
}

pub fn of_court(config: Option<&Gd<CourtConfig>>, court: &Node) -> PackedStringArray {
    let mut warnings = Vec::new();
    match config.map(Gd::bind) {
        None => warnings.push("config is missing: assign a CourtConfig.".into()),
        Some(config) => {
            warnings
                .extend(config.rules().err().map(|problem| format!("In the config, {problem}.")));
            if config.physics.as_ref().is_some_and(|physics| physics.bind().has_dormant_script()) {
                warnings.push("The physics script has no @tool, so previews and reports here use the built-in arc.".into());
            }
        }
    }
    match children_of::<Ball>(court).len() {
        0 => warnings.push("There is no ball: add a Ball as a child.".into()),
        1..=MOST_BALLS => {}
        _ => warnings
            .push(format!("Some Ball nodes will not play, because {}.", Refusal::TooManyBalls)),
    }
    match children_of::<Paddle>(court).len() {
        0 | 1 => warnings
            .push("A rally takes two paddles: add a Paddle as a child for each side.".into()),
        2 => {}
        _ => warnings
            .push(format!("Some Paddle nodes will not play, because {}.", Refusal::TooManyPaddles)),
    }
    to_godot(warnings)
}

pub fn of_court_child(node: &Node) -> PackedStringArray {
    // The root of a scene of its own gets its Court when that scene is used.
    let is_placed = Court::of(node).is_some() || node.get_owner().is_none();
    to_godot(if is_placed {
        Vec::new()
    } else {
        vec!["This node must be a direct child of a Court.".into()]
    })
}

pub fn of_save_manager(manager: &SaveManager) -> PackedStringArray {
    let mut warnings = Vec::new();
    if manager.get_court().is_none() {
        warnings.push("court is missing: assign the Court whose hits earn friendship.".into());
    }
    if manager.save_path.is_empty() || manager.save_path.begins_with("res://") {
        warnings.push(
            "save_path must name a file that an exported game can write, such as user://save.json."
                .into(),
        );
    }
    to_godot(warnings)
}
