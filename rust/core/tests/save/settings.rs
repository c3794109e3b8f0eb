use std::fs;

use idle_court_core::language::Language;
use idle_court_core::save::settings::{self, Settings};
use idle_court_core::save::{Problem, RealDisk};
use serde_json::{Value, json};

use crate::folder::Folder;

const RELEASED: &str = include_str!("../../../../tests/fixtures/f16cd0e/settings.cfg");

fn from_config_file(bytes: impl AsRef<[u8]>) -> (Value, String) {
    let folder = Folder::new();
    fs::write(folder.path(""), &bytes).unwrap();
    let Settings { values, problem } =
        settings::read_config_file(&RealDisk, &folder.path("")).unwrap();
    assert_eq!(fs::read(folder.path("")).unwrap(), bytes.as_ref());
    (values.into(), problem.map(|problem| problem.to_string()).unwrap_or_default())
}

#[test]
fn the_released_file_is_carried_over_whole_however_an_editor_saved_it() {
    let (values, problem) = from_config_file(RELEASED);
    assert_eq!((values.as_object().unwrap().len(), problem.as_str()), (14, ""));
    assert_eq!(values["window_rect"], json!([100, 80, 900, 600]));
    assert_eq!(values["keys"]["paddle_up"], json!([4194320, 87]));
    assert_eq!((&values["volume"], &values["has_toggled"]), (&json!(0.25), &json!(true)));
    let windows =
        format!("\u{feff}; mine\r\n{}", RELEASED.replace('\n', "\r\n").replace('=', " = "));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(from_config_file(windows), (values.clone(), String::new()));
    assert_eq!(from_config_file(utf_16), (values, String::new()));
}

#[test]
fn an_object_is_named_and_left_out_and_text_stays_text() {
    let text = "volume=Object(Node,\"script\":Resource(\"user://a.gd\"))\nname=\"Rect2i(1) \\\" :)\"\nframe_cap=30";
    let (values, problem) = from_config_file(text);
    assert_eq!(values, json!({"name": "Rect2i(1) \" :)", "frame_cap": 30}));
    assert!(problem.ends_with("were reset: volume."), "{problem}");
}

#[test]
fn a_damaged_file_is_kept_and_an_unreadable_one_is_refused() {
    let folder = Folder::new();
    fs::write(folder.path(""), "{\"volume\": ").unwrap();
    let Settings { values, problem } = settings::read(&RealDisk, &folder.path("")).unwrap();
    assert!(values.is_empty() && problem.unwrap().to_string().contains("save.json.damaged-1"));
    assert_eq!(fs::read(folder.path(".damaged-1")).unwrap(), b"{\"volume\": ");
    fs::create_dir(folder.path("")).unwrap();
    assert!(settings::read(&RealDisk, &folder.path("")).is_err());
}

#[test]
fn a_problem_is_translated_around_its_values() {
    let problem = Problem::SettingsSkipped { names: "{file}".into(), file: "a{b".into() };
    assert_eq!(problem.describe(Language(|_| "{cause} in {file} {x}".into())), "{file} in a{b {x}");
}
