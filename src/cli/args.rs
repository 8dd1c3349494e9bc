//! Reads the arguments, and puts what is wrong with them into our own words.

use std::{env, fmt};

use anyhow::{Result, bail};
use clap::{
    ArgMatches,
    error::{ContextKind, ErrorKind},
    parser::ValueSource,
};

use super::definition::{AUTO, definition};
use crate::{
    algorithm::Algorithm,
    budget::Budget,
    dice::{Dice, Span},
    engine::{Plan, choose},
    notation::Question,
    text::{Lang, Say, Usage, plain::quote},
    tui::{Options, View},
};

/// A sentence about the command line.
#[derive(Debug)]
pub struct BadUsage(pub String);

impl fmt::Display for BadUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadUsage {}

/// The language that `--lang` names. It is needed before the arguments are parsed, for their help and errors.
pub fn language(words: &[String]) -> Option<Lang> {
    let separate = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    Lang::named(separate.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))?)
}

pub struct Args {
    /// Empty for the explorer.
    pub command: String,
    matches: ArgMatches,
    lang: Lang,
}

impl Args {
    /// The arguments, or else the help or the version that they ask for.
    pub fn parse(words: &[String], lang: Lang) -> Result<Result<Self, String>> {
        let mut root = match definition(lang).try_get_matches_from(words) {
            Ok(root) => root,
            Err(error) if !error.use_stderr() => return Ok(Err(error.to_string())),
            Err(error) => bail!(BadUsage(misread(words, lang).unwrap_or_else(|| explain(&error, lang)))),
        };
        if let Some(sentence) = misread(words, lang) {
            bail!(BadUsage(sentence));
        }
        let Some((command, matches)) = root.remove_subcommand() else {
            return Ok(Ok(Self { command: String::new(), matches: root, lang }));
        };
        let given = |id: &&str| root.value_source(id) == Some(ValueSource::CommandLine);
        if let Some(id) = ["DICE", "algorithm", "view", "seed"].into_iter().find(given) {
            let word = if id == "DICE" {
                quote(root.get_one::<String>(id).map_or("", String::as_str))
            } else {
                format!("--{id}")
            };
            bail!(BadUsage(lang.say(Say::MisplacedOption(&word))));
        }
        Ok(Ok(Self { command, matches, lang }))
    }

    /// `None` too where the command has no such argument.
    pub fn value(&self, id: &str) -> Option<&str> {
        self.values(id).next()
    }

    pub fn values<'a>(&'a self, id: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.matches.try_get_many::<String>(id).ok().flatten().into_iter().flatten().map(String::as_str)
    }

    /// Whether an option has this value, in either case.
    pub fn is(&self, id: &str, value: &str) -> bool {
        self.value(id).is_some_and(|given| given.eq_ignore_ascii_case(value))
    }

    pub fn flag(&self, id: &str) -> bool {
        self.matches.get_flag(id)
    }

    pub fn dice(&self) -> Result<Dice> {
        Ok(self.value("DICE").unwrap_or("3d6").parse()?)
    }

    /// The run for the sums in `goal`, by the algorithm that was named or else by `auto`.
    pub fn plan(&self, dice: &Dice, goal: Span) -> Result<Plan> {
        let wanted = self.value("algorithm").filter(|_| !self.is("algorithm", AUTO)).map(str::parse).transpose()?;
        Ok(choose(dice, wanted, goal, Budget::RUN)?)
    }

    /// The algorithm, for a command whose default is `table`.
    pub fn algorithm(&self, dice: &Dice) -> Result<Algorithm> {
        self.value("algorithm").map_or(Ok(Algorithm::Table), |name| Self::resolve(name, dice))
    }

    pub fn resolve(name: &str, dice: &Dice) -> Result<Algorithm> {
        Ok(if name.eq_ignore_ascii_case(AUTO) {
            choose(dice, None, dice.span(), Budget::RUN)?.algorithm
        } else {
            name.parse()?
        })
    }

    pub fn options(&self) -> Result<Options> {
        let dice = self.dice()?;
        Ok(Options {
            algorithm: self.algorithm(&dice)?,
            dice,
            view: View::ALL.into_iter().find(|view| self.is("view", view.name())).unwrap_or(View::Explore),
            lang: self.lang,
            ascii: self.matches.get_flag("ascii"),
            colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            seed: self.matches.get_one("seed").copied(),
            stop: (self.command == "tour")
                .then(|| self.value("stop").and_then(|stop| stop.parse::<usize>().ok()).map_or(0, |stop| stop - 1)),
        })
    }
}

/// A mistyped command or option that would otherwise be taken for dice, since those may start with a minus.
fn misread(words: &[String], lang: Lang) -> Option<String> {
    let root = definition(lang);
    let commands: Vec<_> = root.get_subcommands().map(clap::Command::get_name).collect();
    let first = words.get(1)?.as_str();
    let is_word = first.len() > 2
        && first.chars().all(|c| c.is_ascii_alphabetic())
        && !first.to_ascii_lowercase().starts_with("df");
    if is_word && !commands.contains(&first) {
        return Some(lang.say(Say::UnknownCommand { name: &quote(first), known: &commands.join(", ") }));
    }
    let command = words.iter().find_map(|word| root.find_subcommand(word));
    let known: Vec<_> = root
        .get_arguments()
        .chain(command.into_iter().flat_map(clap::Command::get_arguments))
        .filter_map(clap::Arg::get_long)
        .collect();
    let mut options =
        words.iter().take_while(|word| *word != "--").filter_map(|word| word.strip_prefix("--")?.split('=').next());
    options
        .find(|option| !known.contains(option))
        .map(|option| lang.say(Say::UnknownOption(&quote(&format!("--{option}")))))
}

fn explain(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (quote(&context(ContextKind::InvalidArg)), quote(&context(ContextKind::InvalidValue)));
    let option = argument.split(' ').next().unwrap_or_default();
    let extra = if argument.is_empty() { quote(&context(ContextKind::InvalidSubcommand)) } else { argument.clone() };
    let allowed = context(ContextKind::ValidValue);
    lang.say(match error.kind() {
        ErrorKind::MissingRequiredArgument if argument.contains("DICE") => Say::MissingDice,
        ErrorKind::MissingRequiredArgument if argument.contains("QUESTION") => Say::MissingQuestion,
        ErrorKind::InvalidValue if !value.is_empty() => Say::BadValue { option, value: &value, allowed: &allowed },
        ErrorKind::ValueValidation => Say::BadValue { option, value: &value, allowed: lang.usage(Usage::WholeNumber) },
        ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument => Say::MissingValue(option),
        ErrorKind::ArgumentConflict => Say::RepeatedOption(option),
        _ if argument.starts_with("--") => Say::UnknownOption(&argument),
        _ if extra.parse::<Question>().is_ok() && extra.parse::<i64>().is_err() => Say::StrayQuestion,
        _ => Say::ExtraArgument(&extra),
    })
}
