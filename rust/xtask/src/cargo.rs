//! Runs cargo from inside a program that cargo started.

use xshell::{Cmd, Shell};

pub fn command(sh: &Shell) -> Cmd<'_> {
    without_own_variables(sh.cmd(env!("CARGO")))
}

/// `cargo run` sets these for xtask. Passed on, they would rerun the build scripts that watch them.
pub fn without_own_variables(command: Cmd<'_>) -> Cmd<'_> {
    let is_inherited =
        |name: &String| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(is_inherited).fold(command.quiet(), Cmd::env_remove)
}
