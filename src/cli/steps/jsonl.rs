//! A line of JSON for each finished cell.

use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use crate::{
    algorithm::Order,
    cli::{
        json,
        output::Output,
        steps::states::{each_state, is_news},
    },
    number::Value,
    text::{Lang, Reading, numeral},
    trace,
    trace::{Kind, Shape, State},
};

pub fn write(shape: &Arc<Shape>, out: &mut Output) -> Result<()> {
    each_state(shape, out, |state, out| line(state).map_or(Ok(()), |line| json::write_line(out, &line)))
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pushes: Vec<Push>,
}

#[derive(Serialize)]
struct Push {
    row: u32,
    sum: i64,
    share: String,
    value: String,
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
    let term = |term: &trace::Term| Term {
        row: term.from.row,
        sum: term.from.sum,
        value: figures(&term.value),
        weight: figures(&term.weight),
    };
    let push = |push: &trace::Push| Push {
        row: push.to.row,
        sum: push.to.sum,
        share: figures(&push.share),
        value: figures(&push.held),
    };
    let terms: Vec<_> = if given {
        // A first cell that is not in row 0 is that row's 1, times the weight of the roll that leads to it.
        vec![Term { row: 0, sum: shape.dice.constant(), value: "1".to_owned(), weight: value.clone() }]
    } else {
        frame.terms.iter().map(term).collect()
    };
    Some(Line {
        row: frame.cell.row,
        sum: frame.cell.sum,
        value,
        terms,
        roll: (shape.order == Order::Rolls).then(|| state.roll.clone()),
        divisor: Reading::new(state, Lang::default(), 0).divisor().as_ref().map(figures),
        mirror: state.mirror().map(|twin| twin.sum),
        pushes: frame.pushes.iter().map(push).collect(),
    })
}

fn figures(value: &Value) -> String {
    match value {
        Value::Whole(whole) => whole.to_string(),
        Value::Rounded(wide) | Value::Probability(wide) => numeral::machine(wide.is_negative(), (*wide).into()),
        Value::Log(ln) => ln.to_string(),
    }
}
