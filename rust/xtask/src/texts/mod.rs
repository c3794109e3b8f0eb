//! Keeps the gettext template and the translations in step with the game's texts.

mod collect;

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use self::collect::{Text, collect};
use crate::{repo_shell, step, system};

const FOLDER: &str = "godot_project/text";
const TEMPLATE: &str = "godot_project/text/game.pot";
const HEADER: &str = "# Written by `cargo xtask texts`.\nmsgid \"\"\nmsgstr \"\"\n\
    \"Project-Id-Version: Idle Court\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n";

/// Rewrites the template, adds its new texts to each translation, and removes the obsolete ones.
pub fn update() -> Result<()> {
    let sh = repo_shell()?;
    sh.write_file(TEMPLATE, build_template()?)?;
    for translation in translations()? {
        cmd!(sh, "msgmerge --quiet --no-wrap {translation} {TEMPLATE} -o {translation}").run()?;
        cmd!(sh, "msgattrib --no-obsolete --no-wrap {translation} -o {translation}").run()?;
    }
    check()
}

/// Fails on a text that a translation lacks, or whose `{values}` it has changed.
pub fn check() -> Result<()> {
    step("Checking the translations");
    let sh = repo_shell()?;
    ensure!(
        sh.read_file(TEMPLATE)?.replace('\r', "") == build_template()?,
        "the game's texts have changed. Run: cargo xtask texts"
    );
    let compiled = tempfile::NamedTempFile::new()?;
    let compiled = compiled.path();
    for translation in translations()? {
        let advice = || format!("translate or correct those texts in {}", translation.display());
        cmd!(sh, "msgcmp {translation} {TEMPLATE}").quiet().run().with_context(advice)?;
        let compile = cmd!(sh, "msgfmt --check-format {translation} -o {compiled}");
        compile.quiet().run().with_context(advice)?;
    }
    Ok(())
}

fn translations() -> Result<Vec<PathBuf>> {
    let mut files = repo_shell()?.read_dir(FOLDER)?;
    files.retain(|file| file.extension() == Some("po".as_ref()));
    Ok(files)
}

/// The references have no line numbers, so that most edits to a file leave the template as it is.
fn build_template() -> Result<String> {
    system::require(&[("msguniq", "gettext", "gettext")])?;
    let mut entries = HEADER.to_owned();
    for Text { one, many, file } in collect()? {
        let flags = if one.contains('{') { "#, python-brace-format\n" } else { "" };
        write!(entries, "\n#: {file}\n{flags}msgid \"{one}\"\n")?;
        match many {
            Some(many) => {
                writeln!(entries, "msgid_plural \"{many}\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"")?;
            }
            None => writeln!(entries, "msgstr \"\"")?,
        }
    }
    let sh = repo_shell()?;
    let merged = cmd!(sh, "msguniq --width=100000").stdin(entries).read()?;
    Ok(merged.replace('\r', "") + "\n")
}
