//! The commands and their arguments, from which the help, the completions and the manual page come.

use clap::{Arg, ArgAction, Command, ValueEnum, builder::PossibleValuesParser};
use clap_complete::Shell;

use crate::{
    algorithm::Algorithm,
    lesson::mistake::Mistake,
    text::{Lang, Usage},
    tui::{STOPS, View},
};

pub const AUTO: &str = "auto";

pub fn definition(lang: Lang) -> Command {
    let text = |usage| lang.usage(usage);
    let flag = |name: &'static str, usage| {
        Arg::new(name).long(name).help(text(usage)).help_heading(text(Usage::OptionsHeading))
    };
    // Dice and questions may start with a minus.
    let operand = |name: &'static str, usage| {
        Arg::new(name).help(text(usage)).help_heading(text(Usage::ArgumentsHeading)).allow_hyphen_values(true)
    };
    let one_of = |arg: Arg, values: Vec<String>, default: Option<&str>| {
        let default = default.map(|default| format!(" ({}: {default})", text(Usage::Default))).unwrap_or_default();
        let help = format!(
            "{}{default}:\n{}",
            arg.get_help().cloned().unwrap_or_default(),
            textwrap::fill(&values.join(", "), 52)
        );
        arg.help(help).value_parser(PossibleValuesParser::new(values)).hide_possible_values(true).ignore_case(true)
    };
    let choice = |name, usage, values: &[&str], default| {
        one_of(flag(name, usage).value_name("NAME"), values.iter().map(|&value| value.to_owned()).collect(), default)
    };

    let names: Vec<_> = Algorithm::ALL.iter().map(|algorithm| algorithm.name()).chain([AUTO]).collect();
    let algorithm = |default| choice("algorithm", Usage::Algorithm, &names, default);
    let format = |others: &[&str]| choice("format", Usage::Format, &[&["text"], others].concat(), Some("text"));
    let seed =
        flag("seed", Usage::Seed).value_name("N").value_parser(clap::value_parser!(u64)).allow_hyphen_values(true);
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", text(Usage::Synopsis));
    let command = |name: &'static str, usage| {
        Command::new(name).about(text(usage)).help_template(&template).disable_help_flag(true)
    };
    let on_dice = |name, usage| command(name, usage).arg(operand("DICE", Usage::Dice).required(true));
    let stops = (1..=STOPS.len()).map(|stop| stop.to_string()).collect();
    let shells = Shell::value_variants().iter().map(Shell::to_string).collect();

    command("dicedp", Usage::About)
        .bin_name("dicedp")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(text(Usage::Examples))
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(text(Usage::CommandsHeading))
        .args([
            operand("DICE", Usage::Dice),
            algorithm(Some("table")),
            choice("view", Usage::View, &View::ALL.map(View::name), Some("explore")),
            seed.clone(),
            choice("lang", Usage::Lang, &Lang::all().map(Lang::code).collect::<Vec<_>>(), None).global(true),
            flag("ascii", Usage::Ascii).action(ArgAction::SetTrue).global(true),
            flag("help", Usage::Help).short('h').action(ArgAction::Help).global(true),
            flag("version", Usage::Version).short('V').action(ArgAction::Version),
        ])
        .subcommands([
            on_dice("table", Usage::Table).args([algorithm(Some(AUTO)), format(&["csv", "json", "markdown", "array"])]),
            on_dice("prob", Usage::Prob).args([
                operand("QUESTION", Usage::Question).required(true),
                algorithm(Some(AUTO)),
                format(&["json"]),
            ]),
            on_dice("stats", Usage::Stats).args([algorithm(Some(AUTO)), format(&["json"])]),
            on_dice("steps", Usage::Steps).args([algorithm(Some("table")), format(&["jsonl", "markdown"])]),
            on_dice("code", Usage::Code).args([
                algorithm(Some("table")),
                choice("mistake", Usage::Mistake, &Mistake::ALL.map(Mistake::name), None),
                flag("probabilities", Usage::Probabilities).action(ArgAction::SetTrue),
                format(&[]),
            ]),
            on_dice("compare", Usage::Compare).args([algorithm(None).action(ArgAction::Append), format(&["json"])]),
            on_dice("mistakes", Usage::Mistakes).arg(format(&["json"])),
            command("tour", Usage::Tour)
                .args([one_of(flag("stop", Usage::Stop).value_name("N"), stops, Some("1")), seed]),
            command("completions", Usage::Completions).arg(one_of(
                operand("SHELL", Usage::Shell).required(true),
                shells,
                None,
            )),
            command("man", Usage::Man),
        ])
}
