//! Keeps the gettext template and the translations in step with the game's texts.

mod collect;

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use self::collect::{Text, collect};
use crate::{in_repo, repo_shell, step, system};

const FOLDER: &str = "godot_project/text";
const HEADER: &str = "# Written by `cargo xtask texts`.\nmsgid \"\"\nmsgstr \"\"\n\
    \"Project-Id-Version: Idle Court\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n";

/// Rewrites the template, and gives each translation its new texts and takes away its old ones.
pub fn update() -> Result<()> {
    let (sh, template) = (repo_shell()?, format!("{FOLDER}/game.pot"));
    sh.write_file(&template, write_template(&collect()?)?)?;
    for translation in translations()? {
        cmd!(sh, "msgmerge --quiet --no-wrap {translation} {template} -o {translation}").run()?;
        cmd!(sh, "msgattrib --no-obsolete --no-wrap {translation} -o {translation}").run()?;
    }
    check()
}

/// Fails on a text that a translation lacks, or whose `{values}` it has changed.
pub fn check() -> Result<()> {
    step("Checking the translations");
    let (sh, template) = (repo_shell()?, format!("{FOLDER}/game.pot"));
    ensure!(
        sh.read_file(&template)?.replace('\r', "") == write_template(&collect()?)?,
        "the game's texts have changed. Run: cargo xtask texts"
    );
    let compiled = tempfile::NamedTempFile::new()?;
    let compiled = compiled.path();
    for translation in translations()? {
        let advice = || format!("translate or mend those texts in {translation}");
        cmd!(sh, "msgcmp {translation} {template}").quiet().run().with_context(advice)?;
        let compile = cmd!(sh, "msgfmt --check-format {translation} -o {compiled}");
        compile.quiet().run().with_context(advice)?;
    }
    Ok(())
}

fn translations() -> Result<Vec<String>> {
    system::require(&[("msgcmp", "gettext", "gettext")])?;
    let mut paths = Vec::new();
    for entry in fs::read_dir(in_repo(FOLDER))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        paths.extend(name.ends_with(".po").then(|| format!("{FOLDER}/{name}")));
    }
    Ok(paths)
}

/// Files are named without lines, so that an edit nearby changes nothing here.
fn write_template(texts: &[Text]) -> Result<String> {
    let mut template = HEADER.to_owned();
    for (index, Text { one, many, .. }) in texts.iter().enumerate() {
        if texts[..index].iter().any(|earlier| earlier.one == *one) {
            continue;
        }
        let mut files: Vec<_> =
            texts.iter().filter(|text| text.one == *one).map(|text| text.file.as_str()).collect();
        files.dedup();
        writeln!(template, "\n#: {}", files.join(" "))?;
        if one.contains('{') {
            writeln!(template, "#, python-brace-format")?;
        }
        writeln!(template, "msgid \"{one}\"")?;
        match many {
            Some(many) => {
                writeln!(template, "msgid_plural \"{many}\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"")?;
            }
            None => writeln!(template, "msgstr \"\"")?,
        }
    }
    Ok(template)
}
