//! Checks, from one Linux machine, what is shipped for every platform.

mod binary;
mod runner;
mod signature;

use std::fs;

use anyhow::{Result, ensure};
pub use binary::inspect;
use regex::bytes::Regex;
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
        let bytes = fs::read(&library)?;
        inspect(platform, &bytes)?;
        require_refusals(platform, &bytes)?;
        if let Some(runner) = &runner {
            runner.load(&library)?;
        }
    }
    Ok(())
}

/// Shows that the checks can fail, on damaged copies of a library that passed them.
fn require_refusals(platform: Platform, library: &[u8]) -> Result<()> {
    for other in Platform::ALL.into_iter().filter(|&other| other != platform) {
        ensure!(inspect(other, library).is_err(), "it also passed as {}", other.preset());
    }
    // A text in the file, what replaces it, and what the refusal must say.
    let damages: &[_] = match platform {
        Platform::Windows => &[("ntdll.dll", "other.dll", "not part")],
        Platform::Macos => {
            &[("libSystem", "libOthers", "not part"), ("volleys", "valleys", "signature")]
        }
        _ => &[("libc.so", "libx.so", "not part"), ("GLIBC_2.2", "GLIBC_2.9", "needs glibc")],
    };
    for (text, damaged, cause) in damages.iter().chain(&[("court_init", "court_exit", "export")]) {
        let copy = Regex::new(&regex::escape(text))?.replace_all(library, damaged.as_bytes());
        let error = inspect(platform, &copy).err().map(|error| format!("{error:#}"));
        ensure!(
            error.is_some_and(|error| error.contains(cause)),
            "{damaged} for {text} was not caught"
        );
    }
    Ok(())
}
