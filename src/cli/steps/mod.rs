//! `dicedp steps`: each finished cell, as the run reaches it.

mod filled;
mod jsonl;
mod states;

use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Arg;

use super::{
    args::Args,
    command::{Command, Next},
    define,
    output::Output,
};
use crate::{
    algorithm::{Algorithm, Cost},
    budget::Budget,
    cli::steps::states::{each_state, is_news},
    engine::{choose, refuse},
    text::{Lang, Reading, Usage},
    trace::{Kind, Shape},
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
    vec![define::dice(lang), define::algorithm(lang, Some(Algorithm::Table)), define::format(lang, FORMATS)]
}

fn run(args: &Args, out: &mut Output) -> Result<Next> {
    let dice = args.dice()?;
    let plan = choose(&dice, Some(args.algorithm(&dice)?), dice.span(), Budget::RUN)?;
    let shape = Shape::of(&dice, &plan.algorithm, plan.cost);
    if let Some(obstacle) = traced(&shape).obstacle(Budget::RUN) {
        bail!(refuse(&dice, Some(plan.algorithm), dice.span(), obstacle));
    }
    let heading = |out: &mut Output| out.heading(&dice, plan.algorithm.name(), plan.cost.accuracy.is_exact());
    match args.format() {
        Format::Text => {
            heading(out)?;
            text(&shape, out)?;
        }
        Format::Jsonl => jsonl::write(&shape, out)?,
        Format::Markdown => {
            filled::markdown(&shape, out)?;
            out.line("")?;
            heading(out)?;
        }
    }
    Ok(Next::SUCCESS)
}

fn text(shape: &Arc<Shape>, out: &mut Output) -> Result<()> {
    each_state(shape, out, |state, out| {
        let reading = Reading::new(state, out.lang, DIGITS);
        let opening = state.kind == Kind::Start && state.frame().value.is_none();
        if !(opening || is_news(state) || matches!(state.kind, Kind::Reuse(_) | Kind::Finish)) {
            return Ok(());
        }
        let mut equations: Vec<_> = reading.equations().iter().map(|equation| equation.one_line()).collect();
        if state.kind == Kind::Finish {
            equations.push(reading.division(&reading.total()));
        }
        for equation in &equations {
            out.line(equation)?;
        }
        let indent = if equations.is_empty() { "" } else { "    " };
        out.line(&format!("{indent}{}", reading.describe().sentence))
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
