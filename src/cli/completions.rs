//! `dicedp completions`: a script for a shell.

use anyhow::Result;
use clap::{Command, ValueEnum};
use clap_complete::Shell;

use super::{args::Args, definition::definition, output::Output};

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let shell = Shell::from_str(args.value("SHELL").unwrap_or_default(), true).map_err(anyhow::Error::msg)?;
    let root = definition(out.lang);
    let script = if shell == Shell::Zsh { zsh_script(&root) } else { script(shell, root) };
    out.line(script.trim_end())
}

fn script(shell: Shell, mut root: Command) -> String {
    // The generator panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "dicedp", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The generator expects the optional dice before a command, never in its place, and so takes a command for dice.
/// Here the dice are one more command, which is never offered and matches any word that the others do not.
fn zsh_script(root: &Command) -> String {
    let options = || root.get_arguments().filter(|arg| !arg.is_positional()).cloned();
    let bare = |name: &'static str| Command::new(name).disable_help_flag(true).disable_help_subcommand(true);
    let root = bare("dicedp")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args(options())
        .subcommands(root.get_subcommands().cloned())
        .subcommand(bare("DICE").args(options().filter(|option| option.get_id() != "version")));
    script(Shell::Zsh, root).replace("\n'DICE:' \\", "").replace("\n(DICE)\n", "\n(*)\n")
}
