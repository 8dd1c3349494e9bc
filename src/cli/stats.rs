//! `dicedp stats`: what sums up the distribution.

use anyhow::Result;
use clap::Arg;
use serde::Serialize;

use super::{
    args::Args,
    command::{Command, Next},
    define::{self, AUTO},
    json::{self, Cut, Real},
    output::{Output, finished},
};
use crate::{
    distribution::{Distribution, Statistics},
    text::{Label, Lang, Usage, numeral},
};

pub const COMMAND: Command = Command { name: "stats", about: Usage::Stats, arguments, run };

const PERCENTS: [u32; 4] = [5, 25, 75, 95];
/// Significant digits, in the text.
const DIGITS: u32 = 8;
/// A longer list of modes is shortened.
const MODES_COLUMNS: usize = 56;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Json,
}

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![define::dice(lang), define::algorithm(lang, AUTO), define::format(lang, FORMATS)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let plan = args.plan(&dice, dice.span())?;
    let distribution = finished(plan.run(out.control))?;
    let statistics = finished(distribution.statistics(out.control))?;
    let mut percentiles = [0; PERCENTS.len()];
    for (sum, percent) in percentiles.iter_mut().zip(PERCENTS) {
        *sum = finished(distribution.percentile(percent, out.control))?;
    }
    match args.format() {
        Format::Text => text(&distribution, statistics, percentiles, out)?,
        Format::Json => json(&distribution, statistics, percentiles, out)?,
    }
    Ok(Next::SUCCESS)
}

fn text(
    distribution: &Distribution,
    statistics: Statistics,
    [p5, p25, p75, p95]: [i64; 4],
    out: &mut Output,
) -> Result<()> {
    let Statistics { moments, median, modes, .. } = &statistics;
    let span = distribution.span();
    out.heading(distribution.dice(), distribution.source, distribution.is_exact())?;
    let rows = [
        (Label::Range, format!("{}..{}", span.low, span.high())),
        (Label::Mean, numeral::mean(&statistics, DIGITS)),
        (Label::Variance, numeral::decimal(&moments.variance, DIGITS)),
        (Label::Deviation, numeral::statistic_to(moments.deviation(), DIGITS)),
        (Label::Median, median.to_string()),
        (Label::Quartiles, format!("{p25}, {p75}")),
        (Label::Percentiles, format!("{p5}, {p95}")),
        (Label::modes(modes), numeral::sums(modes, MODES_COLUMNS)),
    ];
    out.columns(&rows.map(|(label, value)| [out.lang.label(label).to_owned(), value]), 2)
}

#[derive(Serialize)]
struct Json {
    dice: String,
    min: i64,
    max: i64,
    mean: Real,
    variance: Real,
    sd: Real,
    median: i64,
    p5: i64,
    p25: i64,
    p75: i64,
    p95: i64,
    modes: Vec<i64>,
    algorithm: &'static str,
    exact: bool,
    #[serde(flatten)]
    cut: Cut,
}

fn json(
    distribution: &Distribution,
    statistics: Statistics,
    [p5, p25, p75, p95]: [i64; 4],
    out: &mut Output,
) -> Result<()> {
    let Statistics { moments, median, modes, .. } = statistics;
    let span = distribution.span();
    let object = Json {
        dice: distribution.dice().to_string(),
        min: span.low,
        max: span.high(),
        mean: Real(numeral::machine_fraction(&moments.mean)),
        variance: Real(numeral::machine_fraction(&moments.variance)),
        sd: Real(numeral::machine(false, moments.deviation())),
        median,
        p5,
        p25,
        p75,
        p95,
        modes,
        algorithm: distribution.source,
        exact: distribution.is_exact(),
        cut: distribution.dice().into(),
    };
    json::write_line(out, &object)
}
