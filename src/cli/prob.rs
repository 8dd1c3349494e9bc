//! `dicedp prob`: the answer to one question.

use anyhow::Result;
use clap::Arg;
use serde::Serialize;

use super::{
    args::Args,
    command::{Command, Next},
    define::{self, AUTO, QUESTION},
    json::{self, Real},
    output::{Output, finished},
};
use crate::{
    distribution::Answer,
    engine::Plan,
    notation::Question,
    number::Number,
    text::{Label, Lang, Usage, numeral},
};

pub const COMMAND: Command = Command { name: "prob", about: Usage::Prob, arguments, run };

/// Longer counts are shortened in the text.
const COUNT_COLUMNS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Json,
}

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("json", Format::Json)];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![
        define::dice(lang),
        define::operand(lang, QUESTION, Usage::Question),
        define::algorithm(lang, AUTO),
        define::format(lang, FORMATS),
    ]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let question: Question = args.notation(QUESTION)?;
    let plan = args.plan(&dice, dice.span().within(question.range()))?;
    let answer = finished(plan.answer(question.range(), out.control))?;
    match args.format() {
        Format::Text => text(&plan, question, &answer, out)?,
        Format::Json => json(&plan, &answer, out)?,
    }
    Ok(Next::SUCCESS)
}

fn text(plan: &Plan, question: Question, answer: &Answer, out: &mut Output) -> Result<()> {
    let lang = out.lang;
    let ratio = answer.exact.as_ref().map(|(count, total)| (count.exact(), total.exact()));
    out.heading(&plan.dice, plan.algorithm.name(), answer.exact.is_some())?;
    out.line(&lang.answer(question, ratio, answer.chance, COUNT_COLUMNS))?;
    out.line(&format!("{} {}", lang.label(Label::Probability), numeral::machine_chance(answer.chance)))
}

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

fn json(plan: &Plan, answer: &Answer, out: &mut Output) -> Result<()> {
    let object = Json {
        dice: plan.dice.to_string(),
        algorithm: plan.algorithm.name(),
        exact: answer.exact.is_some(),
        count: answer.exact.as_ref().map(|(count, _)| count.to_string()),
        total: answer.exact.as_ref().map(|(_, total)| total.to_string()),
        fraction: answer.fraction().map(|fraction| fraction.to_string()),
        probability: answer.chance.into(),
    };
    json::write_line(out, &object)
}
