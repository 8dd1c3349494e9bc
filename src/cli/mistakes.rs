//! `dicedp mistakes`: what each classic bug does.

use anyhow::Result;
use clap::Arg;
use num_bigint::BigInt;
use serde::Serialize;

use super::{
    args::Args,
    command::{Command, Next},
    define,
    json::{self, Real},
    output::{Output, finished},
};
use crate::{
    budget::Budget,
    dice::Dice,
    lesson::report::{self, Report},
    text::{Lang, Say, Usage, numeral},
};

pub const COMMAND: Command = Command { name: "mistakes", about: Usage::Mistakes, arguments, run };

const LINE_COLUMNS: usize = 80;
const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Json,
}

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![define::dice(lang), define::format(lang, FORMATS)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    report::check(&dice, Budget::RUN)?;
    let reports = finished(Report::all(&dice, out.control))?;
    match args.format() {
        Format::Text => text(&dice, &reports, out)?,
        Format::Json => json::write_line(out, &json::Streamed(|| reports.iter().map(entry)))?,
    }
    Ok(Next::SUCCESS)
}

fn text(dice: &Dice, reports: &[Report], out: &mut Output) -> Result<()> {
    let lang = out.lang;
    let indented = textwrap::Options::new(LINE_COLUMNS).initial_indent(INDENT).subsequent_indent(INDENT);
    out.line(&dice.to_string())?;
    for report in reports {
        out.line(&format!("\n{}: {}", report.mistake.name(), lang.say(Say::Bug(report.mistake))))?;
        for (_, line) in lang.account(report, None) {
            out.line(&textwrap::fill(&line, &indented))?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Json {
    name: &'static str,
    counts: Option<Vec<String>>,
    total: String,
    probabilities: Option<Vec<Real>>,
    first_wrong: Option<Wrong>,
    bites: bool,
    bites_at: Option<u32>,
}

#[derive(Serialize)]
struct Wrong {
    row: u32,
    sum: i64,
    expected: String,
    got: Option<String>,
}

fn entry(report: &Report) -> Json {
    let probability = |count| {
        let (negative, size) = report.probability(count);
        Real(numeral::machine(negative, size))
    };
    let wrong = |wrong: &report::Wrong| Wrong {
        row: wrong.cell.row,
        sum: wrong.cell.sum,
        expected: wrong.expected.to_string(),
        got: wrong.got.as_ref().map(BigInt::to_string),
    };
    Json {
        name: report.mistake.name(),
        counts: report.ending.counts().map(|counts| counts.iter().map(BigInt::to_string).collect()),
        total: report.total.to_string(),
        probabilities: report.ending.counts().map(|counts| counts.iter().map(probability).collect()),
        first_wrong: report.first_wrong.as_ref().map(wrong),
        bites: report.bites,
        bites_at: report.bites_at.as_ref().map(Dice::count),
    }
}
