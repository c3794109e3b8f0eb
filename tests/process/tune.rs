use std::fs;
use std::path::Path;

use anyhow::Result;
use xtask::{cargo, repo_shell};

use crate::queues;

/// Whether it succeeded, and what it printed.
fn tune(arguments: &str, out: &Path) -> Result<(bool, String)> {
    let _turn = queues::wait_for(&queues::GAME);
    let sh = repo_shell()?;
    let command = cargo::without_own_variables(sh.cmd("timeout").args(["20m", env!("CARGO")]));
    let command = command.args(["xtask", "tune"]).args(arguments.split(' '));
    let output = command.arg("--out").arg(out).ignore_status().output()?;
    Ok((output.status.success(), String::from_utf8([output.stdout, output.stderr].concat())?))
}

#[test]
fn a_sweep_writes_a_row_for_each_point_and_a_map_for_each_venue() -> Result<()> {
    let out = tempfile::tempdir()?;
    let sweeps = "--hours 1 --sweep ai_reaction_frames=0,30 --sweep paddle_height=-1:90:2";
    let (has_passed, printed) = tune(sweeps, out.path())?;
    assert!(has_passed, "{printed}");
    let csv = fs::read_to_string(out.path().join("results.csv"))?;
    assert_eq!((csv.lines().count(), csv.matches("impossible").count()), (1 + 5 * 4, 5 * 2));
    assert!(csv.lines().any(|row| row.starts_with("meadow,30,90,") && row.ends_with("too_short")));
    for venue in ["meadow", "ridge", "moon_hill", "harbour", "pond"] {
        assert!(
            fs::read_to_string(out.path().join(venue).with_extension("svg"))?
                .contains("paddle_height")
        );
    }
    Ok(())
}

#[test]
fn a_failed_check_or_a_bad_request_names_its_cause() -> Result<()> {
    let out = tempfile::tempdir()?;
    for (arguments, cause) in [
        ("--check --hours 0.001", "left its range"),
        ("--sweep bounce=1,2", "bounce is not a tunable"),
        ("--venue mars", "no venue mars"),
    ] {
        let (has_passed, printed) = tune(arguments, out.path())?;
        assert!(!has_passed && printed.contains(cause), "{printed}");
    }
    Ok(())
}
