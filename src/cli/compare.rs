//! `dicedp compare`: work, memory, time and agreement for each algorithm.

use anyhow::Result;
use serde::Serialize;

use super::{
    args::Args,
    json,
    output::{Output, finished},
};
use crate::{
    algorithm::{Algorithm, Limits},
    lesson::compare::{Agreement, Outcome, compare},
    text::{Label, Lang, number},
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
    let limits = if named.is_empty() { Limits::LIVE } else { Limits::RUN };
    let mut outcomes = Vec::new();
    finished(compare(&dice, &algorithms, limits, out.control, |algorithm, outcome| {
        outcomes.push((algorithm, outcome))
    }))?;
    outcomes.sort_by_key(|&(algorithm, _)| algorithm as usize);
    if args.is("format", "json") {
        return json::write_line(out, &outcomes.iter().map(entry).collect::<Vec<_>>());
    }

    let lang = out.lang;
    let heading = [Label::Algorithm, Label::Growth, Label::Operations, Label::Stored, Label::Time, Label::Result]
        .map(|label| lang.label(label).to_owned());
    let rows = outcomes.iter().map(|(algorithm, outcome)| lang.outcome(*algorithm, Some(outcome), 12));
    out.line(&dice.to_string())?;
    out.columns(&[heading].into_iter().chain(rows).collect::<Vec<_>>(), 2)?;
    out.line(lang.label(Label::EstimateNote))?;
    for (algorithm, outcome) in outcomes {
        if let Outcome::Skipped { obstacle, .. } = outcome {
            out.line(&lang.obstacle(algorithm, obstacle))?;
        }
    }
    Ok(())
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
            estimated_operations: cost.map(|cost| json::Real(number::signed(cost.operations, 2))),
            estimated_seconds: cost.map(|cost| json::Real(number::signed(cost.seconds, 2))),
            ..blank
        },
    }
}
