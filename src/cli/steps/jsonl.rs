//! A line of JSON for each finished cell.

use anyhow::Result;
use serde::Serialize;

use super::states::Stepped;
use crate::{
    algorithm::Order,
    cli::{
        json,
        json::figures,
        output::Output,
        steps::states::{each_state, is_news},
    },
    text::{Lang, Reading},
    trace,
    trace::{Kind, State},
};

pub fn write(run: &Stepped, out: &mut Output) -> Result<()> {
    each_state(run, out, |state, out| line(state).map_or(Ok(()), |line| json::write_line(out, &line)))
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
