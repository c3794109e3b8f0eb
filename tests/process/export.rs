use std::fs;
use std::process::Command;

use anyhow::Result;
use xtask::export;

use crate::desktop::{Desktop, TIMEOUT, script};

/// An export passes each resource through the editor, which empties a packed array whose script
/// gives it the default `[]`.
#[test]
fn the_export_holds_all_of_the_content() -> Result<()> {
    let desktop = Desktop::new()?;
    let exported = export::run(&desktop.godot, None, &desktop.path("dist"))?;
    let probe = script("content_probe.gd");
    let content = |command: &mut Command| -> Result<Vec<String>> {
        let log = desktop.start(command.arg("--headless"))?.finish(TIMEOUT)?;
        Ok(log.lines().filter(|line| line.starts_with("shop/")).map(str::to_owned).collect())
    };
    let scene = desktop.path("probe.tscn");
    let resource = format!("[ext_resource type=\"Script\" path={probe:?} id=\"1\"]");
    let node = "[node name=\"Probe\" type=\"Node\"]\nscript = ExtResource(\"1\")";
    fs::write(&scene, format!("[gd_scene format=3]\n{resource}\n{node}\n"))?;
    let source = content(desktop.game().arg(&scene))?;
    fs::write(exported.with_file_name("override.cfg"), format!("[autoload]\nProbe={probe:?}\n"))?;
    let shipped = content(&mut Command::new(exported))?;
    assert!(source.iter().any(|line| line.contains("/places = [(")));
    assert_eq!(source.len(), shipped.len());
    for (source, shipped) in source.iter().zip(&shipped) {
        assert_eq!(source, shipped);
    }
    Ok(())
}
