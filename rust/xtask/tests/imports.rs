//! Imports run one way, in the core and in the Godot crate.

use std::fs;

use anyhow::Result;
use xtask::addon::files_in;
use xtask::in_repo;

/// Each file below `folder` that names a module which comes after its own in `order`.
fn backward_imports(folder: &str, order: &[&str]) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for file in files_in(&in_repo(folder))? {
        let module = file.with_extension("").iter().next().unwrap().to_string_lossy().into_owned();
        if module == "lib" {
            continue;
        }
        let place =
            order.iter().position(|name| *name == module).expect("it has a place in the order");
        let text = fs::read_to_string(in_repo(folder).join(&file))?;
        let is_used = |name: &&&str| {
            [':', ';'].iter().any(|end| text.contains(&format!("crate::{name}{end}")))
        };
        let later = order[place + 1..].iter().filter(is_used);
        found.extend(later.map(|name| format!("{} uses {name}", file.display())));
    }
    Ok(found)
}

#[test]
fn each_core_folder_uses_only_those_before_it() -> Result<()> {
    let mut order = [
        "tunable", "calendar", "language", "court", "control", "economy", "game", "replay",
        "study", "save",
    ];
    assert_eq!(backward_imports("rust/core/src", &order)?, [""; 0]);
    order.reverse();
    assert!(!backward_imports("rust/core/src", &order)?.is_empty());
    Ok(())
}

#[test]
fn each_godot_module_uses_only_those_above_it_in_lib_rs() -> Result<()> {
    let lib = fs::read_to_string(in_repo("rust/godot/src/lib.rs"))?;
    let order: Vec<_> =
        lib.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    assert_eq!(order.last(), Some(&"editor"));
    assert_eq!(backward_imports("rust/godot/src", &order)?, [""; 0]);
    Ok(())
}
