//! Checks, from one Linux machine, what is shipped for every platform.

mod binary;
mod runner;
mod signature;

use std::fs;

use anyhow::{Result, ensure};
pub use binary::inspect;
use runner::Runner;

use crate::platform::Platform;
use crate::{library, step};

const ENTRY_SYMBOL: &str = "idle_court_init";

#[derive(clap::Args)]
pub struct Options {
    /// Check these only
    platforms: Vec<Platform>,
    /// Run the tests, and leave out the libraries, which take minutes each to build
    #[arg(long)]
    tests_only: bool,
}

pub fn run(Options { platforms, tests_only }: &Options) -> Result<()> {
    ensure!(
        Platform::host() == Platform::Linux,
        "these checks use Wine and qemu, so they run on Linux x86-64 only"
    );
    for &platform in if platforms.is_empty() { &Platform::ALL } else { &platforms[..] } {
        let runner = Runner::start(platform)?;
        if let Some(runner) = &runner {
            step(format_args!("Testing the rules for {}", platform.preset()));
            runner.test_core()?;
        }
        if *tests_only {
            continue;
        }
        let library = library::portable(platform)?;
        inspect(platform, &fs::read(&library)?)?;
        if let Some(runner) = &runner {
            runner.load(&library)?;
        }
    }
    Ok(())
}
