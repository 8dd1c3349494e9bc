//! `dicedp stats`: what sums up the distribution.

use anyhow::Result;
use serde::Serialize;

use super::{
    args::Args,
    json,
    json::Real,
    output::{Output, finished},
};
use crate::{
    distribution::{Moments, Statistics},
    text::{Label, numeral},
};

const DIGITS: u32 = 8;

#[derive(Serialize)]
struct Json {
    dice: String,
    min: i64,
    max: i64,
    mean: Real,
    variance: Real,
    sd: Real,
    median: i64,
    modes: Vec<i64>,
    algorithm: &'static str,
    exact: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let distribution = finished(args.plan(&dice, dice.span())?.run(out.control))?;
    let statistics = finished(distribution.statistics(out.control))?;
    let deviation = statistics.moments.deviation();
    let Statistics { moments: Moments { mean, variance }, median, modes } = statistics;
    let (min, max, algorithm, exact) =
        (dice.span().low, dice.span().high(), distribution.source, distribution.is_exact());
    if args.is("format", "json") {
        let [mean, variance] = [&mean, &variance].map(numeral::machine_fraction).map(Real);
        let sd = Real(numeral::machine(false, deviation));
        return json::write_line(
            out,
            &Json { dice: dice.to_string(), min, max, mean, variance, sd, median, modes, algorithm, exact },
        );
    }
    out.heading(&dice, algorithm, exact)?;
    let rows = [
        (Label::Range, format!("{min}..{max}")),
        (Label::Mean, numeral::mean(&mean, DIGITS)),
        (Label::Variance, numeral::decimal(&variance, DIGITS)),
        (Label::Deviation, numeral::statistic_to(deviation, DIGITS)),
        (Label::Median, median.to_string()),
        (Label::modes(&modes), numeral::sums(&modes, 56)),
    ];
    out.columns(&rows.map(|(label, value)| [out.lang.label(label).to_owned(), value]), 2)
}
