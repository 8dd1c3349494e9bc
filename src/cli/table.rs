//! `dicedp table`: each sum that can occur.

use std::io::Write;

use anyhow::Result;
use num_bigint::BigUint;
use serde::Serialize;

use super::{
    args::Args,
    json,
    json::{Real, Streamed},
    output::{Output, finished},
};
use crate::{
    control::Control,
    distribution::{Chance, Profile},
    number::Wide,
    text::{Label, numeral, plain},
};

const BAR_COLUMNS: usize = 30;
/// Longer counts are shortened, in the formats for people.
const COUNT_COLUMNS: usize = 20;
const LEAST_PLACES: usize = 4;

struct Row {
    sum: i64,
    count: Option<BigUint>,
    /// Exactly this sum, at most, and at least.
    chances: [Chance; 3],
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let distribution = finished(args.plan(&dice, dice.span())?.run(out.control))?;
    let profile = finished(Profile::new(distribution, out.control))?;
    let write = match args.value("format").unwrap_or_default().to_ascii_lowercase().as_str() {
        "csv" => csv,
        "json" => json,
        "markdown" => markdown,
        "array" => array,
        _ => text,
    };
    write(&profile, out)
}

fn rows<'a>(profile: &'a Profile, control: &'a Control) -> impl Iterator<Item = Row> + 'a {
    let (distribution, mut below) = (&profile.distribution, BigUint::ZERO);
    let span = distribution.span();
    control.expect(span.len as f64);
    distribution.sums().map(move |sum| {
        control.report(span.nearest(sum) as u64).ok();
        let count = distribution.count_at(span.nearest(sum));
        let chances = match count.as_ref().zip(distribution.big_total()) {
            Some((count, total)) => {
                let at_least = total - &below;
                below += count;
                [count, &below, &at_least].map(|count| Chance::exact(count, total))
            }
            None => [sum..=sum, i64::MIN..=sum, sum..=i64::MAX].map(|range| profile.chance(range)),
        };
        Row { sum, count, chances }
    })
}

/// The places that tell the rows apart where they are most alike: on the peak.
fn places(profile: &Profile, modes: &[i64]) -> usize {
    let span = profile.distribution.span();
    let around = span.within(modes[0] - 2 * span.step..=modes[0] + 2 * span.step);
    numeral::telling_places(&around.sums().map(|sum| profile.chance(sum..=sum)).collect::<Vec<_>>(), LEAST_PLACES)
}

fn text(profile: &Profile, out: &mut Output) -> Result<()> {
    let (distribution, lang) = (&profile.distribution, out.lang);
    let (dice, span) = (distribution.dice(), distribution.span());
    out.heading(dice, distribution.source, distribution.is_exact())?;
    let statistics = finished(distribution.statistics(out.control))?;
    let places = places(profile, &statistics.modes);

    // The widest cells are known beforehand, so the rows can be streamed.
    let chances = || (0..span.len).map(|index| distribution.at(index)).filter(|chance| !chance.is_zero());
    let (least, most) = (chances().fold(Wide::ONE, Wide::min), chances().fold(Wide::ZERO, Wide::max));
    let heading = [Label::Sum, Label::Count, Label::Probability].map(|label| lang.label(label));
    let widest = [
        span.low.to_string().len().max(span.high().to_string().len()),
        (((most * distribution.wide_total()).log10() + 1e-9) as usize + 1).min(COUNT_COLUMNS),
        numeral::column_percent(Chance::rounded(least, false), places).len()
            + if least * 100.0 < 0.1_f64.powi(places as i32).into() { places } else { 0 },
    ];
    let line = |cells: [&str; 3], bar: &str| {
        let shown = (0..3).filter(|&column| column != 1 || distribution.is_exact());
        let cells: Vec<_> = shown
            .map(|column| plain::pad_left(cells[column], widest[column].max(plain::width(heading[column]))))
            .collect();
        format!("{}  {bar}", cells.join("  ")).trim_end().to_owned()
    };
    out.line(&line(heading, ""))?;
    for Row { sum, count, chances: [chance, ..] } in rows(profile, out.control) {
        let eighths = (((chance.wide() / most).to_f64() * (8 * BAR_COLUMNS) as f64).round() as usize).max(1);
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let count = count.map(|count| numeral::count(&count, COUNT_COLUMNS)).unwrap_or_default();
        out.line(&line([&sum.to_string(), &count, &numeral::column_percent(chance, places)], &bar))?;
    }
    let total = distribution
        .big_total()
        .map(|total| format!("{} {}   ", lang.label(Label::Total), numeral::count(total, COUNT_COLUMNS)));
    out.line(&(total.unwrap_or_default() + &lang.statistics(&statistics)))
}

fn markdown(profile: &Profile, out: &mut Output) -> Result<()> {
    let (distribution, lang) = (&profile.distribution, out.lang);
    let places = places(profile, &distribution.modes());
    let heading =
        [Label::Sum, Label::Count, Label::Probability, Label::AtMost, Label::AtLeast].map(|label| lang.label(label));
    out.line(&format!("| {} |\n{}|", heading.join(" | "), "|---:".repeat(heading.len())))?;
    for Row { sum, count, chances } in rows(profile, out.control) {
        let count = count.map(|count| numeral::count(&count, COUNT_COLUMNS)).unwrap_or_default();
        out.line(&format!(
            "| {sum} | {count} | {} |",
            chances.map(|chance| numeral::column_percent(chance, places)).join(" | ")
        ))?;
    }
    out.line("")?;
    out.heading(distribution.dice(), distribution.source, distribution.is_exact())
}

/// Every field is a number, so none needs quoting, and none is a formula to a spreadsheet.
fn csv(profile: &Profile, out: &mut Output) -> Result<()> {
    writeln!(out, "sum,count,probability,at_most,at_least")?;
    for Row { sum, count, chances } in rows(profile, out.control) {
        let count = count.map(|count| count.to_string()).unwrap_or_default();
        writeln!(out, "{sum},{count},{}", chances.map(numeral::machine_chance).join(","))?;
    }
    Ok(())
}

fn json(profile: &Profile, out: &mut Output) -> Result<()> {
    #[derive(Serialize)]
    struct Table<R> {
        dice: String,
        algorithm: &'static str,
        exact: bool,
        total: Option<String>,
        rows: R,
    }
    #[derive(Serialize)]
    struct Entry {
        sum: i64,
        count: Option<String>,
        probability: Real,
        at_most: Real,
        at_least: Real,
    }
    let entry = |Row { sum, count, chances }| {
        let [probability, at_most, at_least] = chances.map(Real::from);
        Entry { sum, count: count.map(|count| count.to_string()), probability, at_most, at_least }
    };
    let (distribution, control) = (&profile.distribution, out.control);
    let rows = Streamed(|| rows(profile, control).map(entry));
    json::write_line(
        out,
        &Table {
            dice: distribution.dice().to_string(),
            algorithm: distribution.source,
            exact: distribution.is_exact(),
            total: distribution.total(),
            rows,
        },
    )
}

/// Five decimals, as on LeetCode.
fn array(profile: &Profile, out: &mut Output) -> Result<()> {
    for (index, Row { chances: [chance, ..], .. }) in rows(profile, out.control).enumerate() {
        write!(out, "{}{:.5}", if index == 0 { '[' } else { ',' }, chance.wide().to_f64())?;
    }
    Ok(writeln!(out, "]")?)
}
