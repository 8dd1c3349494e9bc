//! `dicedp steps`: each finished cell, as the run reaches it.

mod filled;

use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Arg;
use serde::Serialize;

use super::{
    args::Args,
    command::{Command, Next},
    define, json,
    output::{Output, finished},
};
use crate::{
    algorithm::{Algorithm, Cost, How, Order},
    budget::Budget,
    control::Stopped,
    engine::{choose, refuse},
    number::Value,
    text::{Lang, Reading, Usage, numeral},
    trace::{Kind, Shape, State, walk},
};

pub const COMMAND: Command = Command { name: "steps", about: Usage::Steps, arguments, run };

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Jsonl,
    Markdown,
}

const FORMATS: &[(&str, Format)] = &[("text", Format::Text), ("jsonl", Format::Jsonl), ("markdown", Format::Markdown)];

fn arguments(lang: Lang) -> Vec<Arg> {
    vec![define::dice(lang), define::algorithm(lang, Some(Algorithm::Table)), define::format(lang, FORMATS)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let plan = choose(&dice, Some(args.algorithm(&dice)?), dice.span(), Budget::RUN)?;
    let shape = Shape::of(&plan);
    if let Some(obstacle) = traced(&shape).obstacle(Budget::RUN) {
        bail!(refuse(&dice, Some(plan.algorithm), dice.span(), obstacle));
    }
    let heading = |out: &mut Output| out.heading(&dice, plan.algorithm.name(), plan.cost.accuracy.is_exact());
    match args.format() {
        Format::Text => {
            heading(out)?;
            text(&shape, out)?;
        }
        Format::Jsonl => jsonl(&shape, out)?,
        Format::Markdown => {
            filled::markdown(&shape, out)?;
            out.line("")?;
            heading(out)?;
        }
    }
    Ok(Next::SUCCESS)
}

fn jsonl(shape: &Arc<Shape>, out: &mut Output) -> Result<()> {
    each_state(shape, out, |state, out| line(state).map_or(Ok(()), |line| json::write_line(out, &line)))
}

fn text(shape: &Arc<Shape>, out: &mut Output) -> Result<()> {
    each_state(shape, out, |state, out| {
        let reading = reading(state, out.lang);
        let opening = state.kind == Kind::Start && state.frame().value.is_none();
        if !(opening || is_news(state) || state.kind == Kind::Finish) {
            return Ok(());
        }
        let description = reading.describe();
        let division = (state.kind == Kind::Finish).then(|| reading.division(&reading.total()));
        match description.equation.map(|equation| equation.one_line()).or(division) {
            Some(equation) => out.line(&format!("{equation}\n    {}", description.sentence)),
            None => out.line(&description.sentence),
        }
    })?;
    out.line("")?;
    filled::text(shape, out)
}

/// The cost with the cells that are held until they are printed: two rows, or all of a tree's.
fn traced(shape: &Shape) -> Cost {
    const BYTES_A_CELL: f64 = 150.0;
    let rows = if shape.nests() { shape.rows.len() as f64 / 2.0 + 1.0 } else { 2.0 };
    Cost { bytes: shape.cost.bytes + BYTES_A_CELL * rows * shape.dice.span().len as f64, ..shape.cost }
}

fn reading(state: &State, lang: Lang) -> Reading<'_> {
    Reading::new(state, lang, 20)
}

/// Walks the run, and stops it at the first failure to write.
fn each_state(
    shape: &Arc<Shape>,
    out: &mut Output,
    mut visit: impl FnMut(&State, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut written = Ok(());
    let flow = walk(&shape.algorithm, shape, out.control, |state| {
        written = visit(state, out);
        if written.is_ok() { Ok(()) } else { Err(Stopped) }
    });
    written.and(finished(flow))
}

/// Whether a cell has just been finished. A call that only looks something up finishes none.
fn is_news(state: &State) -> bool {
    let Kind::Set(how) = state.kind else { return false };
    matches!(how, How::Computed | How::Repeated) || !state.shape().nests()
}

#[derive(Serialize)]
struct Line {
    row: u32,
    sum: i64,
    value: String,
    terms: Vec<Term>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Vec<i64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    divisor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mirror: Option<i64>,
}

#[derive(Serialize)]
struct Term {
    row: u32,
    sum: i64,
    value: String,
    weight: String,
}

fn line(state: &State) -> Option<Line> {
    let (frame, shape) = (state.frame(), state.shape());
    let given = state.kind == Kind::Start && frame.cell.row > 0;
    let value = figures(frame.value.as_ref().filter(|_| given || is_news(state))?);
    let term = |term: &crate::trace::Term| Term {
        row: term.from.row,
        sum: term.from.sum,
        value: figures(&term.value),
        weight: figures(&term.weight),
    };
    let terms: Vec<_> = match () {
        // A first cell that is not in row 0 is that row's 1, times the weight of the roll that leads to it.
        () if given => {
            vec![Term { row: 0, sum: shape.dice.constant(), value: "1".to_owned(), weight: value.clone() }]
        }
        () => frame.terms.iter().map(term).collect(),
    };
    Some(Line {
        row: frame.cell.row,
        sum: frame.cell.sum,
        value,
        terms,
        roll: (shape.order == Order::Rolls).then(|| state.roll.clone()),
        divisor: reading(state, Lang::default()).divisor().as_ref().map(figures),
        mirror: state.mirror().map(|twin| twin.sum),
    })
}

fn figures(value: &Value) -> String {
    match value {
        Value::Whole(whole) => whole.to_string(),
        Value::Rounded(wide) | Value::Probability(wide) => numeral::machine(wide.is_negative(), (*wide).into()),
        Value::Log(ln) => ln.to_string(),
    }
}
