//! Modules depend on each other in one direction only, in the core and in the Godot crate.

use std::fs;

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;
use xtask::addon::files_in;
use xtask::in_repo;

const CORE: &str = "rust/core/src";
const GODOT: &str = "rust/godot/src";

/// A path from the crate's root, such as `["nodes", "ball"]`.
type ModulePath = Vec<String>;

/// Resolves every path that starts with `crate` or `super` in the code of `module`. `prefix` is
/// the path before the braces of a grouped import. Reading tokens finds paths in macro calls too.
fn paths(code: TokenStream, module: &[String], prefix: Option<ModulePath>) -> Vec<ModulePath> {
    let (tokens, mut path, mut found) = (Vec::from_iter(code), prefix.clone(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Ident(name) => {
                if name == "crate" {
                    path = Some(Vec::new());
                } else if name == "super" {
                    path.get_or_insert_with(|| module.to_vec()).pop();
                } else if let Some(path) = &mut path {
                    path.push(name.to_string());
                }
                let next = tokens.get(index + 1);
                if !matches!(next, Some(TokenTree::Punct(mark)) if mark.as_char() == ':') {
                    found.extend(path.take());
                }
            }
            TokenTree::Group(group) => {
                let mut inner = module.to_vec();
                if let [.., TokenTree::Ident(keyword), name] = &tokens[..index]
                    && keyword == "mod"
                {
                    inner.push(name.to_string());
                }
                found.extend(paths(group.stream(), &inner, path.take()));
            }
            TokenTree::Punct(mark) if mark.as_char() == ':' => {}
            TokenTree::Punct(mark) if mark.as_char() == ',' => path = prefix.clone(),
            _ => found.extend(path.take()),
        }
    }
    found
}

/// The children of the module `parent` are listed in `order`. Finds each use of a later child.
fn backward_imports(root: &str, parent: &[&str], order: &[impl AsRef<str>]) -> Result<Vec<String>> {
    let place = |path: &[String]| {
        let child = path.get(parent.len()).filter(|_| path[..parent.len()] == *parent)?;
        order.iter().position(|name| name.as_ref() == child)
    };
    let mut found = Vec::new();
    for file in files_in(&in_repo(root))? {
        let stem = file.with_extension("");
        let names = stem.iter().map(|name| name.to_string_lossy().into_owned());
        let module = Vec::from_iter(names.filter(|name| name != "mod" && name != "lib"));
        if module.len() <= parent.len() || module[..parent.len()] != *parent {
            continue;
        }
        let own_place = place(&module).with_context(|| format!("{file:?} is not in the order"))?;
        let code = fs::read_to_string(in_repo(root).join(&file))?.parse().unwrap();
        let later = paths(code, &module, None).into_iter().filter(|to| place(to) > Some(own_place));
        found.extend(later.map(|to| format!("{} uses {}", file.display(), to.join("::"))));
    }
    Ok(found)
}

/// The names in the `mod` lines of a file in the Godot crate.
fn declared_modules(file: &str) -> Result<Vec<String>> {
    let source = fs::read_to_string(in_repo(GODOT).join(file))?;
    let line = Regex::new(r"(?m)^(?:pub\S* )?mod (\w+);")?;
    Ok(line.captures_iter(&source).map(|found| found[1].to_owned()).collect())
}

#[test]
fn each_core_module_uses_only_those_before_it() -> Result<()> {
    let order = [
        "tunable", "calendar", "language", "court", "control", "economy", "game", "replay",
        "study", "save",
    ];
    assert_eq!(backward_imports(CORE, &[], &order)?, [""; 0]);
    Ok(())
}

#[test]
fn each_godot_module_uses_only_those_declared_above_it() -> Result<()> {
    let order = declared_modules("lib.rs")?;
    assert_eq!(order.last().unwrap(), "editor");
    assert_eq!(backward_imports(GODOT, &[], &order)?, [""; 0]);
    if in_repo(GODOT).join("nodes/mod.rs").exists() {
        let order = declared_modules("nodes/mod.rs")?;
        assert_eq!(backward_imports(GODOT, &["nodes"], &order)?, [""; 0]);
    }
    Ok(())
}

#[test]
fn every_way_to_name_a_later_module_is_caught() -> Result<()> {
    let root = tempfile::tempdir()?;
    fs::create_dir_all(root.path().join("nodes/first"))?;
    // The code, then how often it uses the top-level `later`, and the sibling `second`.
    for (code, expected) in [
        ("use crate::later;", [1, 0]),
        ("use crate::{earlier, later as other};", [1, 0]),
        ("use crate::{earlier::{A, B}, nodes::{first, second::*}, later::{self, C}};", [2, 1]),
        ("use super::super::second::A; use super::super::super::later::B;", [1, 1]),
        ("fn f(a: crate::later::A) { vec![crate::nodes::second::g()]; }", [1, 1]),
        ("mod tests { use super::super::second; use super::super::super::second; }", [0, 1]),
        ("use super::second; use crate::earlier::later; // crate::later", [0, 0]),
    ] {
        fs::write(root.path().join("nodes/first/part.rs"), code)?;
        let root = root.path().to_str().unwrap();
        let top = backward_imports(root, &[], &["earlier", "nodes", "later"])?;
        let inner = backward_imports(root, &["nodes"], &["first", "second"])?;
        assert_eq!([top.len(), inner.len()], expected, "{code}");
    }
    Ok(())
}
