//! `dicedp compare`: work, memory, time and agreement for each algorithm.

use anyhow::Result;
use serde::Serialize;

use super::{
    args::Args,
    json,
    output::{Output, finished},
};
use crate::{
    algorithm::Algorithm,
    budget::Budget,
    dice::Dice,
    lesson::compare::{Agreement, Outcome, compare},
    text::{Label, Lang, numeral, plain},
};

#[derive(Default, Serialize)]
struct Json {
    algorithm: &'static str,
    status: &'static str,
    operations: Option<u64>,
    cells: Option<u64>,
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_error: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated_operations: Option<json::Real>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated_seconds: Option<json::Real>,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let named = args.values("algorithm").map(|name| Args::resolve(name, &dice)).collect::<Result<Vec<_>>>()?;
    let algorithms: Vec<_> =
        Algorithm::ALL.iter().copied().filter(|algorithm| named.is_empty() || named.contains(algorithm)).collect();
    // An algorithm that was asked for by name is worth a longer wait.
    let budget = if named.is_empty() { Budget::LIVE } else { Budget::RUN };
    if !args.is("format", "json") {
        return text(&dice, &algorithms, budget, out);
    }
    let mut outcomes = Vec::new();
    finished(compare(&dice, &algorithms, budget, out.control, |algorithm, outcome| {
        outcomes.push((algorithm, outcome))
    }))?;
    outcomes.sort_by_key(|&(algorithm, _)| algorithm as usize);
    json::write_line(out, &outcomes.iter().map(entry).collect::<Vec<_>>())
}

/// Each row as its run finishes, the cheapest first, and then the algorithms that did not run.
fn text(dice: &Dice, algorithms: &[Algorithm], budget: Budget, out: &mut Output) -> Result<()> {
    let (lang, control) = (out.lang, out.control);
    // The widths are fixed, since the first rows go out before the last are known.
    let aligned = |cells| plain::align(&[cells], [9, 7, 12, 12, 11, 11], 2, 2).concat();
    let row = |algorithm, outcome: &Outcome| aligned(lang.outcome(algorithm, Some(outcome), 12));
    let heading = [Label::Algorithm, Label::Growth, Label::Operations, Label::Stored, Label::Time, Label::Result];
    out.line_now(&format!("{dice}\n{}", aligned(heading.map(|label| lang.label(label).to_owned()))))?;

    let (mut skipped, mut written) = (Vec::new(), Ok(()));
    let flow = compare(dice, algorithms, budget, control, |algorithm, outcome| match outcome {
        Outcome::Skipped { obstacle, .. } => {
            skipped.push((row(algorithm, &outcome), lang.obstacle(algorithm, obstacle)))
        }
        Outcome::Ran { .. } => written = out.line_now(&row(algorithm, &outcome)).inspect_err(|_| control.cancel()),
    });
    written.and(finished(flow))?;
    skipped.iter().try_for_each(|(row, _)| out.line(row))?;
    out.line(lang.label(Label::EstimateNote))?;
    skipped.iter().try_for_each(|(_, reason)| out.line(reason))
}

fn entry((algorithm, outcome): &(Algorithm, Outcome)) -> Json {
    let blank = Json { algorithm: algorithm.name(), ..Json::default() };
    match *outcome {
        Outcome::Ran { counts, time, agreement } => {
            let (status, max_error) = match agreement {
                Agreement::Exact => ("exact", None),
                Agreement::Differs => ("differs", None),
                Agreement::Approximate(error) => ("approximate", Some(error)),
            };
            Json {
                status,
                max_error,
                operations: Some(counts.operations),
                cells: Some(counts.most_stored),
                seconds: Some(time.as_secs_f64()),
                ..blank
            }
        }
        Outcome::Skipped { obstacle, cost } => Json {
            status: "skipped",
            reason: Some(Lang::default().obstacle(*algorithm, obstacle)),
            estimated_operations: cost.map(|cost| json::Real(numeral::signed(cost.operations, 2))),
            estimated_seconds: cost.map(|cost| json::Real(numeral::signed(cost.seconds, 2))),
            ..blank
        },
    }
}
