//! `dicedp prob`: the answer to one question.

use std::slice;

use anyhow::{Result, bail};
use clap::Arg;
use serde::Serialize;

use super::{
    args::Args,
    command::{Command, Next},
    define::{self, ALGORITHM, AUTO, QUESTION},
    json::{self, Cut, Real},
    output::{Output, finished},
    usage::BadUsage,
};
use crate::{
    budget::Budget,
    dice::{Dice, Question, Span},
    distribution::Answer,
    engine::{Plan, fastest, run_for},
    notation::Modulus,
    number::Number,
    text::{Label, Lang, Say, Usage, numeral},
};

pub const COMMAND: Command = Command { name: "prob", about: Usage::Prob, arguments, run };

const MODULUS: &str = "mod";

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
        // So that -1 is a bad modulus, and not an unknown option.
        define::option(lang, MODULUS, Usage::Modulus).value_name("M").allow_hyphen_values(true),
        define::algorithm(lang, AUTO),
        define::format(lang, FORMATS),
    ]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let question: Question = args.notation(QUESTION)?;
    let modulus: Option<Modulus> = args.optional::<String>(MODULUS).map(|text| text.parse()).transpose()?;
    let ranges = question.ranges();
    let goal = dice.span().across(&ranges);
    let plan = if modulus.is_some() { exact_plan(args, &dice, goal, out.lang)? } else { args.plan(&dice, goal)? };
    let (plan, answer) = if dice.cut().is_some() {
        let questions = slice::from_ref(&ranges);
        let (plan, distribution) =
            finished(run_for(&dice, args.value(ALGORITHM), questions, Budget::RUN, out.control))??;
        (plan, distribution.answer(&ranges))
    } else {
        let answer = finished(plan.answer(&ranges, out.control))?;
        (plan, answer)
    };
    let residue = modulus.zip(answer.exact.as_ref()).map(|(Modulus(modulus), (count, _))| Residue {
        modulus: modulus.to_string(),
        count_mod: (count % modulus).to_string(),
    });
    match args.format() {
        Format::Text => text(&plan, &question, &answer, residue, out)?,
        Format::Json => json(&plan, &answer, residue, out)?,
    }
    Ok(Next::SUCCESS)
}

/// A remainder cannot be had from a rounded count.
fn exact_plan(args: &Args, dice: &Dice, goal: Span, lang: Lang) -> Result<Plan> {
    let Some((exact, _)) = fastest(dice, goal).filter(|(_, cost)| cost.accuracy.is_exact()) else {
        bail!(BadUsage(lang.say(Say::ModulusOutOfReach)));
    };
    let plan = args.plan(dice, goal)?;
    if !plan.cost.accuracy.is_exact() {
        bail!(BadUsage(lang.say(Say::ModulusNeedsCounts { algorithm: plan.algorithm.name(), instead: exact.name() })));
    }
    Ok(plan)
}

/// What `--mod` adds to the answer.
struct Residue {
    modulus: String,
    count_mod: String,
}

fn text(plan: &Plan, question: &Question, answer: &Answer, residue: Option<Residue>, out: &mut Output) -> Result<()> {
    let lang = out.lang;
    let ratio = answer.exact.as_ref().map(|(count, total)| (count.exact(), total.exact()));
    out.heading(&plan.dice, plan.algorithm.name(), answer.exact.is_some())?;
    out.line(&lang.answer(question, ratio, answer.chance, COUNT_COLUMNS))?;
    out.line(&format!("{} {}", lang.label(Label::Probability), numeral::machine_chance(answer.chance)))?;
    let Some(Residue { modulus, count_mod }) = &residue else { return Ok(()) };
    // The dice are named as they were counted, which may not be as they were typed.
    let (dice, weighted) = (&plan.dice.to_string(), plan.dice.is_weighted());
    out.line(&lang.say(Say::CountModulo { modulus, remainder: count_mod, dice, weighted }))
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
    #[serde(flatten)]
    cut: Cut,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "mod")]
    modulus: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count_mod: Option<String>,
}

fn json(plan: &Plan, answer: &Answer, residue: Option<Residue>, out: &mut Output) -> Result<()> {
    let (modulus, count_mod) = residue.map(|residue| (residue.modulus, residue.count_mod)).unzip();
    let object = Json {
        dice: plan.dice.to_string(),
        algorithm: plan.algorithm.name(),
        exact: answer.exact.is_some(),
        count: answer.exact.as_ref().map(|(count, _)| count.to_string()),
        total: answer.exact.as_ref().map(|(_, total)| total.to_string()),
        fraction: answer.fraction().map(|fraction| fraction.to_string()),
        probability: answer.chance.into(),
        cut: (&plan.dice).into(),
        modulus,
        count_mod,
    };
    json::write_line(out, &object)
}
