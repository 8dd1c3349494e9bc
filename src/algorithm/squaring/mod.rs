//! Repeated squaring.
//!
//! Adding a die multiplies the row by a banded Toeplitz matrix, which is kept as one polynomial.
//! The row for 2e dice is the square of the row for e, so only about log₂ n rows are needed. A
//! mixed pool shares the squarings: each binary digit of a group's count adds one of its dice.

mod cost;
pub mod schedule;

use num_bigint::BigUint;

use self::schedule::Step;
use super::{
    Cell, Probe, Row,
    spec::{Keeps, Picture, Rows, Spec},
    table,
};
use crate::{
    control::Flow,
    dice::{Dice, Span},
    distribution::Values,
};

pub const SPEC: Spec = Spec {
    name: "squaring",
    growth: "n^2 f^2",
    picture: Picture::Grid,
    rows: Rows::Doubling,
    keeps: Keeps::TwoRows,
    by_last_die: false,
    narrows: false,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("squaring_plain.py")),
    listing: include_str!("squaring.py"),
};

pub fn run(dice: &Dice, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut power = Row::base(dice, probe)?;
    for (row, step) in schedule::steps(dice) {
        let span = schedule::part(dice, row).span();
        power = match step {
            Step::Square => square(&power, row, span, probe)?,
            Step::Add(die) => table::next_row(&power, row, die, span, probe)?,
        };
    }
    Ok(Values::counts(&power.cells))
}

/// The first half of the dice makes one sum, and the second half makes the rest.
fn square(half: &Row, row: u32, span: Span, probe: &mut impl Probe) -> Flow<Row> {
    let mut whole = Row::new(span);
    let last = half.cells.len() - 1;
    for (index, sum) in span.sums().enumerate() {
        probe.enter(Cell { row, sum })?;
        let mut ways = BigUint::ZERO;
        for first in index.saturating_sub(last)..=index.min(last) {
            let (a, b) = (&half.cells[first], &half.cells[index - first]);
            probe.term(Cell { row: row / 2, sum: half.span.sum(first) }, b, a)?;
            ways += a * b;
        }
        probe.set(Cell { row, sum }, &ways)?;
        whole.cells.push(ways);
    }
    Ok(whole)
}
