//! The command line: the arguments, and one file for each command.

mod args;
mod code;
mod compare;
mod completions;
mod definition;
mod json;
mod locale;
mod man;
mod mistakes;
mod output;
mod prob;
mod stats;
mod steps;
mod table;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};

use self::{
    args::{Args, BadUsage},
    output::Output,
};
use crate::{
    error::Error,
    text::{Label, Lang, Say, plain},
    tui::{self, CannotReadKeys, Explorer, Terminal},
};

/// Runs the program. Bad input gives status 2, and a failure to write or to read keys gives 1.
pub fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let lang = args::language(&words).unwrap_or_else(locale::language);
    let ascii = words.iter().any(|word| word == "--ascii");
    let error = match run(&words, lang, ascii) {
        Ok(status) => return status.into(),
        Err(error) => error,
    };
    let (status, message) = match (error.downcast_ref::<Error>(), error.downcast_ref::<io::Error>()) {
        (Some(error), _) => (2, lang.error_in_place(error)),
        (_, Some(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (_, Some(error)) => (1, lang.say(Say::CannotWrite(&error.to_string()))),
        _ if error.is::<CannotReadKeys>() => (1, lang.say(Say::CannotReadKeys(&error.to_string()))),
        _ => (2, error.to_string()),
    };
    let message = if ascii { message.chars().map(plain::ascii).collect() } else { message };
    // If even this cannot be written, the status is all that is left to say.
    writeln!(io::stderr(), "{}{message}", lang.label(Label::Error)).ok();
    status.into()
}

fn run(words: &[String], lang: Lang, ascii: bool) -> Result<u8> {
    let args = match Args::parse(words, lang)? {
        Ok(args) => args,
        Err(help) => return output::with_progress(lang, ascii, |out| out.line(help.trim_end())),
    };
    let command: fn(&Args, &mut Output) -> Result<()> = match args.command.as_str() {
        "" | "tour" if Terminal::is_available() => return tui::run(args.options()?),
        "tour" => bail!(BadUsage(lang.say(Say::NeedsTerminal))),
        "prob" => prob::run,
        "stats" => stats::run,
        "steps" => steps::run,
        "code" => code::run,
        "compare" => compare::run,
        "mistakes" => mistakes::run,
        "completions" => completions::run,
        "man" => man::run,
        _ => table::run,
    };
    output::with_progress(lang, ascii, |out| command(&args, out))
}

/// The explorer that these arguments would open, with no terminal. The locale has no say.
///
/// # Errors
/// If the arguments are bad.
pub fn headless(arguments: &[&str]) -> Result<Explorer> {
    let words: Vec<_> = ["dicedp"].iter().chain(arguments).map(|&word| word.to_owned()).collect();
    let args = Args::parse(&words, args::language(&words).unwrap_or_default())?.map_err(BadUsage)?;
    Ok(Explorer::new(args.options()?, || {})?)
}
