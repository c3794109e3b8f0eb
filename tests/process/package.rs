use std::fs::{self, File};

use anyhow::{Context, Result};
use serde_json::Value;
use xtask::{addon, in_repo, package};

use crate::desk::{Desk, PATIENCE, script};

#[test]
fn the_zip_runs_the_example_and_the_tutorial_in_an_empty_project() -> Result<()> {
    let desk = Desk::new()?;
    package::run()?;
    let project = desk.empty_project("[physics]\ncommon/physics_ticks_per_second=120\n")?;
    let mut archive = zip::ZipArchive::new(File::open(in_repo(package::ARCHIVE))?)?;
    assert!(archive.file_names().all(|name| name.starts_with("addons/idle_court/")));
    archive.extract(&project)?;
    let unpacked = |file: &str| fs::read_to_string(project.join(addon::FOLDER).join(file));
    assert!(
        unpacked("THIRD-PARTY.txt")?.contains("godot-core") && unpacked("LICENSE")?.contains("MIT")
    );
    assert!(unpacked("README.md")?.contains("docs/tutorial.md"));
    for page in ["tutorial", "venues"] {
        let text = unpacked(&format!("docs/{page}.md"))?;
        let code = text.split("```gdscript\n").nth(1).and_then(|rest| rest.split("```").next());
        fs::write(project.join(format!("{page}.gd")), code.context("the page has no script")?)?;
    }
    addon::import(&desk.godot, &project)?;

    for is_tutorial in [false, true] {
        let mut command = desk.godot.in_project(&project);
        command.args(["--headless", "--fixed-fps", "90", "--script"]).arg(script("host_probe.gd"));
        let log =
            desk.start(command.envs(is_tutorial.then_some(("TUTORIAL", "1"))))?.finish(PATIENCE)?;
        let result = log.lines().find_map(|line| serde_json::from_str::<Value>(line).ok());
        let result = result.with_context(|| log.clone())?;
        assert!((3595..=3605).contains(&result["ticks"].as_i64().unwrap()), "{result}");
        assert!(result["friendship"].as_i64().unwrap() >= 5 && result["is_host_untouched"] == true);
        assert!(
            result["score"]
                .as_str()
                .unwrap()
                .contains(&format!("Friendship {}", result["friendship"]))
        );
        assert_eq!(log.matches("WARNING").count(), usize::from(is_tutorial), "{log}");
    }
    Ok(())
}
