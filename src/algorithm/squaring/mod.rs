//! Repeated squaring.
//!
//! Adding a die multiplies the row by a banded Toeplitz matrix, which is kept as one polynomial.
//! The row for 2e dice is the square of the row for e, so only about log₂ n rows are needed. A
//! mixed pool shares the squarings: each binary digit of a group's count adds one of its dice.

mod cost;
pub mod schedule;

use self::schedule::Step;
use super::{
    Cell, Probe, Row,
    probe::{How, Via},
    spec::{Family, Keeps, Order, Spec},
    table,
};
use crate::{
    control::Flow,
    dice::{Pool, Span},
    distribution::Values,
    number::Ways,
};

pub fn run(dice: &Pool, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut power = Row::base(dice, probe)?;
    for (row, step) in schedule::steps(dice) {
        let sums = schedule::part(dice, row).span();
        power = match step {
            Step::Square => square(&power, row, sums, probe)?,
            Step::Add(die) => table::next_row(&power, row, die, sums, probe)?,
        };
    }
    Ok(Values::counts(&power.cells))
}

/// The first half of the dice makes one sum, and the second half makes the rest.
fn square(half: &Row, row: u32, sums: Span, probe: &mut impl Probe) -> Flow<Row> {
    probe.begin_row(Cell { row, sum: sums.high() })?;
    let mut whole = Row::new(sums);
    let last = half.cells.len() - 1;
    for (index, sum) in sums.sums().enumerate() {
        let cell = Cell { row, sum };
        probe.enter(cell)?;
        let mut ways = Ways::ZERO;
        for first in index.saturating_sub(last)..=index.min(last) {
            let second = index - first;
            let from = Cell { row: row / 2, sum: half.span.sum(first) };
            probe.term(Via::OtherHalf(half.span.sum(second)), from, &half.cells[second], &half.cells[first])?;
            ways.0 += &half.cells[first].0 * &half.cells[second].0;
        }
        probe.set(cell, &ways, How::Computed)?;
        whole.cells.push(ways);
    }
    Ok(whole)
}

pub const SPEC: Spec = Spec {
    name: "squaring",
    growth: "n^2 f^2",
    family: Family::Faster,
    order: Order::Doubling,
    keeps: Keeps::TwoRows,
    by_last_die: false,
    narrows: false,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("squaring_plain.py")),
    listing: include_str!("squaring.py"),
};
