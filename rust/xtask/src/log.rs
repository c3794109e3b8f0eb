//! Reads Godot's log. A panic or a script error leaves the exit code at 0, so only the log shows it.

use anyhow::{Result, ensure};
use serde::de::DeserializeOwned;

/// After causing an error on purpose, a test prints this prefix and the message to excuse it.
const EXPECTED: &str = "EXPECTED: ";
const FAULT_MARKERS: [&str; 6] =
    ["ERROR:", "WARNING:", "panicked", "leaked", "still in use", "handle_crash"];
/// The machine causes these warnings in any project, so they are ignored.
const MACHINE_WARNINGS: [&str; 3] =
    ["Could not set V-Sync mode", "as `root`/superuser", "XCreateIC couldn't create"];
/// Debian's build of Godot logs these in any project, as docs/exporting.md says.
const DEBIAN_MESSAGES: [&str; 4] = [
    "Missing text server data",
    // An export's summary. Each of its warnings also has a line of its own.
    "completed with warnings",
    "Signal: 'size_flags_changed', callable: ''",
    "Signal: 'visibility_changed', callable: ''",
];
/// The editor's probe for Vulkan may fail. The project does not use Vulkan.
const VULKAN_ORIGIN: &str = "(drivers/vulkan/";

pub fn faults(log: &str) -> Vec<&str> {
    let has_any = |line: &str, texts: &[&str]| texts.iter().any(|text| line.contains(text));
    let of_this_build: &[&str] =
        if log.contains(".stable.debian") { &DEBIAN_MESSAGES } else { &[] };
    let mut faults: Vec<&str> = Vec::new();
    // The line after a message says where in the engine it came from.
    for (line, origin) in log.lines().zip(log.lines().skip(1).chain([""])) {
        if let Some(message) = line.strip_prefix(EXPECTED) {
            if let Some(excused) = faults.iter().rposition(|fault| fault.contains(message)) {
                faults.remove(excused);
            }
        } else if has_any(line, &FAULT_MARKERS)
            && !has_any(line, &MACHINE_WARNINGS)
            && !has_any(line, of_this_build)
            && !origin.contains(VULKAN_ORIGIN)
        {
            faults.push(line);
        }
    }
    faults
}

pub fn require_clean(log: &str) -> Result<()> {
    let faults = faults(log);
    // The lines after a fault say where it happened.
    let from_first = || log.lines().skip_while(|line| !faults.contains(line)).take(40);
    ensure!(
        faults.is_empty(),
        "Godot's log has {} faults, the first of them here:\n{}",
        faults.len(),
        from_first().collect::<Vec<_>>().join("\n")
    );
    Ok(())
}

/// The lines that are JSON for a `T`. A script reports its results this way.
pub fn json_lines<T: DeserializeOwned>(log: &str) -> impl Iterator<Item = T> {
    log.lines().filter_map(|line| serde_json::from_str(line).ok())
}

#[cfg(test)]
mod tests {
    use super::faults;

    #[test]
    fn errors_panics_and_leaks_are_faults() {
        let log = "Godot Engine v4.6\nSCRIPT ERROR: no\nERROR: [panic src/a.rs:1]\nWARNING: ObjectDB instances leaked at exit\nok";
        assert_eq!(faults(log).len(), 3);
    }

    #[test]
    fn only_debians_build_is_excused_its_own_messages() {
        let log = |build| format!("Godot v4.6.3.stable.{build}\nWARNING: Missing text server data");
        assert_eq!(["debian", "official"].map(|build| faults(&log(build)).len()), [0, 1]);
    }

    #[test]
    fn an_expected_message_excuses_nothing_that_comes_later() {
        let log = "ERROR: a, b\nEXPECTED: a\nERROR: b\nEXPECTED: b\nEXPECTED: c\nERROR: c";
        assert_eq!(faults(log), ["ERROR: c"]);
    }

    #[test]
    fn an_expected_message_excuses_one_line_only() {
        let log = "ERROR: bad size\nERROR: bad size\nEXPECTED: bad size";
        assert_eq!(faults(log), ["ERROR: bad size"]);
    }
}
