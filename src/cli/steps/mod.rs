//! `dicedp steps`: each finished cell, as the run reaches it.

mod filled;
mod jsonl;
mod states;

use std::slice;

use anyhow::{Result, bail};
use clap::Arg;

use self::{report::Report, states::Stepped};
use super::{
    args::Args,
    command::{Command, Next},
    define,
    output::{Output, finished},
    subject::subject,
};
use crate::{
    algorithm::{Algorithm, CodeLanguage, Cost},
    budget::Budget,
    cli::{
        Label,
        steps::states::{each_state, is_news},
    },
    engine::{choose, refuse},
    lesson::Subject,
    solution::report,
    text::{Lang, Reading, Usage, last_line},
    trace::{Kind, Program, Shape},
};

pub const COMMAND: Command = Command { name: "steps", about: Usage::Steps, arguments, run };

/// Longer values are shortened.
const DIGITS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Jsonl,
    Markdown,
}

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("jsonl", Format::Jsonl), ("markdown", Format::Markdown)];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![
        define::dice(lang),
        define::algorithm(lang, Some(Algorithm::Table)),
        define::mistakes(lang),
        define::format(lang, FORMATS),
    ]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let subject = subject(args, &dice, out.lang)?;
    let plan = choose(&dice, Some(subject.algorithm()), dice.span(), Budget::RUN)?;
    let shape = Shape::of(&dice, &subject, plan.cost);
    if let Some(obstacle) = traced(&shape).obstacle(Budget::RUN) {
        bail!(refuse(&dice, Some(plan.algorithm), dice.span(), obstacle));
    }
    let mut heading = format!("{dice} · {} · ", plan.algorithm);
    let mut report = None;
    if let Subject::Wrong(solution) = &subject {
        let solutions = slice::from_ref(solution);
        report::check(solutions, &dice, Budget::RUN)?;
        report = finished(Report::all(solutions, CodeLanguage::Python, &dice, out.control))?.pop();
        heading += &format!("{} · {}", solution.name(), out.lang.label(Label::Buggy));
    } else {
        heading += out.lang.exactness(plan.cost.accuracy.is_exact());
    }
    let run = Stepped { subject, shape };
    match args.format() {
        Format::Text => {
            out.line(&heading)?;
            text(&run, report.as_ref(), out)?;
        }
        Format::Jsonl => jsonl::write(&run, out)?,
        Format::Markdown => {
            filled::markdown(&run, out)?;
            out.line(&format!("\n{heading}"))?;
        }
    }
    Ok(Next::SUCCESS)
}

fn text(run: &Stepped, report: Option<&Report>, out: &mut Output) -> Result<()> {
    each_state(run, out, |state, out| {
        let reading = Reading { buggy: report.is_some(), ..Reading::new(state, out.lang, DIGITS) };
        let opening = state.kind == Kind::Start && state.frame().value.is_none();
        if !(opening || is_news(state) || matches!(state.kind, Kind::Reuse(_) | Kind::Finish)) {
            return Ok(());
        }
        let mut equations: Vec<_> = reading.equations().iter().map(|equation| equation.one_line()).collect();
        let mut sentence = reading.describe().sentence;
        match (state.kind, report) {
            (Kind::Finish, Some(report)) => {
                equations.extend(last_line(report));
                sentence = out.lang.finding(report);
            }
            (Kind::Finish, None) => equations.push(reading.division(&reading.total())),
            _ => {}
        }
        for equation in &equations {
            out.line(equation)?;
        }
        let indent = if equations.is_empty() { "" } else { "    " };
        out.line(&format!("{indent}{sentence}"))
    })?;
    out.line("")?;
    filled::text(run, out)
}

/// The cost with the cells that are held until they are printed: two rows, or all of a tree's.
fn traced(shape: &Shape) -> Cost {
    const BYTES_A_CELL: f64 = 150.0;
    let rows = if shape.nests() { shape.rows.len() as f64 / 2.0 + 1.0 } else { 2.0 };
    Cost { bytes: shape.cost.bytes + BYTES_A_CELL * rows * shape.dice.span().len as f64, ..shape.cost }
}
