//! `dicedp table`: each sum that can occur. Each format has a module.

mod array;
mod csv;
mod json;
mod markdown;
mod rows;
mod text;

use anyhow::Result;
use clap::Arg;

use super::{
    args::Args,
    command::{Command, Next},
    define::{self, ALGORITHM, AUTO},
    output::{Output, finished},
};
use crate::{
    algorithm::Algorithm,
    budget::Budget,
    dice::Dice,
    distribution::Profile,
    engine::choose,
    text::{Lang, Usage},
};

pub const COMMAND: Command = Command { name: "table", about: Usage::Table, arguments, run };

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Csv,
    Json,
    Markdown,
    Array,
}

const FORMATS: &[(&str, Format)] = &[
    ("text", Format::Text),
    ("csv", Format::Csv),
    ("json", Format::Json),
    ("markdown", Format::Markdown),
    ("array", Format::Array),
];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![define::dice(lang), define::algorithm(lang, AUTO), define::format(lang, FORMATS)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    print(&args.dice()?, args.value(ALGORITHM), args.format(), out)
}

pub fn print(dice: &Dice, wanted: Option<Algorithm>, format: Format, out: &mut Output) -> Result<Next> {
    let plan = choose(dice, wanted, dice.span(), Budget::RUN)?;
    let distribution = finished(plan.run(out.control))?;
    let profile = finished(Profile::new(distribution, out.control))?;
    match format {
        Format::Text => text::write(&profile, out)?,
        Format::Csv => csv::write(&profile, out)?,
        Format::Json => json::write(&profile, out)?,
        Format::Markdown => markdown::write(&profile, out)?,
        Format::Array => array::write(&profile, out)?,
    }
    Ok(Next::SUCCESS)
}
