//! `dicedp steps`: each finished cell, as the run reaches it.

mod filled;

use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use super::{
    args::Args,
    json,
    output::{Output, finished},
};
use crate::{
    algorithm::{Algorithm, Limits, Picture, Stopped, Value, choose, series},
    text::{Reading, number},
    trace::{How, Kind, Shape, State, walk},
};

pub fn run(args: &Args, out: &mut Output) -> Result<()> {
    let dice = args.dice()?;
    let plan = choose(&dice, Some(args.algorithm(&dice)?), dice.span(), Limits::RUN)?;
    let shape = Shape::new(&dice, plan.algorithm)?;
    if args.is("format", "jsonl") {
        return each_state(&shape, out, |state, out| line(state).map_or(Ok(()), |line| json::write_line(out, &line)));
    }
    if args.is("format", "markdown") {
        filled::markdown(&shape, out)?;
        out.line("")?;
        return out.heading(&dice, plan.algorithm.name(), plan.cost.exact);
    }
    out.heading(&dice, plan.algorithm.name(), plan.cost.exact)?;
    each_state(&shape, out, |state, out| {
        let reading = Reading { state, lang: out.lang, chances: false, buggy: false, columns: 20 };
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
    filled::text(&shape, out)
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
    matches!(how, How::Computed | How::Repeated) || state.shape().picture != Picture::Tree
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
    let terms: Vec<_> = match shape.picture {
        // The array starts as the first die, which is the recurrence applied to row 0.
        Picture::Array if given => {
            vec![Term { row: 0, sum: shape.dice.constant(), value: "1".to_owned(), weight: value.clone() }]
        }
        _ => frame.terms.iter().map(term).collect(),
    };
    let divides = shape.algorithm == Algorithm::Series && !terms.is_empty();
    Some(Line {
        row: frame.cell.row,
        sum: frame.cell.sum,
        value,
        terms,
        roll: (shape.picture == Picture::Odometer).then(|| state.roll()),
        divisor: divides.then(|| series::divisor(&shape.dice, frame.cell.sum, shape.cost.exact).to_string()),
        mirror: state.mirror().map(|twin| twin.sum),
    })
}

fn figures(value: &Value) -> String {
    match value {
        Value::Whole(whole) => whole.to_string(),
        Value::Rounded(wide) | Value::Probability(wide) => number::machine(wide.is_negative(), (*wide).into()),
        Value::Log(ln) => ln.to_string(),
    }
}
