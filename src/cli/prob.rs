//! `dicedp prob`: the answer to one question.

use anyhow::Result;
use serde::Serialize;

use super::{
    args::Args,
    json,
    json::Real,
    output::{Output, finished},
};
use crate::{
    notation::Question,
    number::Number,
    text::{Label, numeral},
};

#[derive(Serialize)]
struct Json {
    dice: String,
    algorithm: &'static str,
    exact: bool,
    count: Option<String>,
    total: Option<String>,
    fraction: Option<String>,
    probability: Real,
}

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let question: Question = args.value("QUESTION").unwrap_or_default().parse()?;
    let plan = args.plan(&dice, dice.span().within(question.range()))?;
    let answer = finished(plan.answer(question.range(), out.control))?;
    let (algorithm, exact) = (plan.algorithm.name(), answer.exact.is_some());
    if args.is("format", "json") {
        let (count, total) = answer.exact.as_ref().map(|(count, total)| (count.to_string(), total.to_string())).unzip();
        let fraction = answer.fraction().map(|fraction| fraction.to_string());
        return json::write_line(
            out,
            &Json {
                dice: dice.to_string(),
                algorithm,
                exact,
                count,
                total,
                fraction,
                probability: answer.chance.into(),
            },
        );
    }
    out.heading(&dice, algorithm, exact)?;
    let ratio = answer.exact.as_ref().map(|(count, total)| (count.exact(), total.exact()));
    out.line(&out.lang.answer(question, ratio, answer.chance, 20))?;
    out.line(&format!("{} {}", out.lang.label(Label::Probability), numeral::machine_chance(answer.chance)))
}
