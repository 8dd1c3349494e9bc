//! Repeated squaring.
//!
//! Adding a die multiplies the row by a banded Toeplitz matrix, which is kept as one polynomial.
//! The row for 2e dice is the square of the row for e, so only about log₂ n rows are needed. A
//! mixed pool shares the squarings: each binary digit of a group's count adds one of its dice.

use num_bigint::BigUint;

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Row, Rows, Spec, cost, table};
use crate::{
    dice::{Dice, Die, Span},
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
    accurate: true,
    needs: |_| None,
    cost: estimate,
    plain_listing: Some(include_str!("squaring_plain.py")),
    listing: include_str!("squaring.py"),
};

pub fn run(dice: &Dice, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut power = Row::base(dice, probe)?;
    for (row, step) in schedule(dice) {
        let span = part(dice, row).span();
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

enum Step<'a> {
    Square,
    Add(&'a Die),
}

/// The binary places of the counts, highest first.
fn places(dice: &Dice) -> impl Iterator<Item = u32> {
    (0..u32::BITS - dice.count().leading_zeros()).rev()
}

/// Each row after the base case, and how it is made.
fn schedule(dice: &Dice) -> Vec<(u32, Step<'_>)> {
    let (mut steps, mut row) = (Vec::new(), 0);
    for place in places(dice) {
        if row > 0 {
            row *= 2;
            steps.push((row, Step::Square));
        }
        for group in dice.groups().filter(|group| group.count >> place & 1 == 1) {
            row += 1;
            steps.push((row, Step::Add(&group.die)));
        }
    }
    steps
}

pub fn rows(dice: &Dice) -> Vec<u32> {
    [0].into_iter().chain(schedule(dice).into_iter().map(|(row, _)| row)).collect()
}

/// The last row that a binary place makes.
fn through(dice: &Dice, place: u32) -> u32 {
    dice.groups().map(|group| group.count >> place).sum()
}

/// Whether one of [`rows`] is made by squaring. Row 2 may also be row 1 with another die added.
pub fn is_square(dice: &Dice, row: u32) -> bool {
    row > 0 && places(dice).any(|place| 2 * through(dice, place + 1) == row)
}

/// The dice that one of [`rows`] stands for.
pub fn part(dice: &Dice, row: u32) -> Dice {
    let place = places(dice).find(|&place| through(dice, place) >= row).unwrap_or(0);
    let mut added = row.saturating_sub(2 * through(dice, place + 1));
    dice.part(|count| {
        let one = (count >> place & 1).min(added);
        added -= one;
        2 * (count >> (place + 1)) + one
    })
}

fn estimate(dice: &Dice, span: Span) -> Cost {
    let (mut operations, mut nanoseconds, mut cells, mut bits) = (0.0, 0.0, 1.0, 0.0);
    for (_, step) in schedule(dice) {
        let limbs = cost::limbs(bits);
        let (terms, each) = match step {
            Step::Square => (cells * cells, 10.0 + cost::multiply(limbs, limbs)),
            Step::Add(die) => (cells * die.face_count() as f64, 12.0 + limbs),
        };
        (cells, bits) = match step {
            Step::Square => (2.0 * cells - 1.0, 2.0 * bits),
            Step::Add(die) => {
                (cells + ((die.high() - die.low()) / span.step) as f64, bits + (die.total() as f64).log2())
            }
        };
        let runs = if let Step::Add(die) = step { die.runs().len() as f64 } else { 0.0 };
        operations += terms;
        nanoseconds += terms * each + cells * (40.0 + 2.0 * runs) + 300.0;
    }
    Cost::exact(operations, nanoseconds, 1.5 * cost::result_bytes(dice, span))
}
