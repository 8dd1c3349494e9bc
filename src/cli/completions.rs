//! `dicedp completions`: a script for a shell.

use anyhow::Result;
use clap::ValueEnum;
use clap_complete::Shell;

use super::{args::Args, definition::definition, output::Output};

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let shell = Shell::from_str(args.value("SHELL").unwrap_or_default(), true).map_err(anyhow::Error::msg)?;
    // The generator panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(out.lang), "dicedp", &mut script);
    out.line(String::from_utf8_lossy(&script).trim_end())
}
