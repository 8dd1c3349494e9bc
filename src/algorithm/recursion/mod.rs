//! The recurrence from the top down. It solves the same subproblems again and again.

mod cost;

use super::{
    Cell, Probe,
    probe::How,
    rows::Rows,
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Pool, Span},
    distribution::Values,
    number::Ways,
};

pub fn run(dice: &Pool, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let rows = Rows::of(dice);
    let mut counts = Vec::new();
    for sum in goal.sums() {
        let cell = Cell { row: dice.count(), sum };
        probe.begin_row(cell)?;
        counts.push(ways(cell, &rows, probe)?);
    }
    Ok(Values::counts(&counts))
}

/// The ways for the first `row` dice to make `sum`.
fn ways(cell: Cell, rows: &Rows, probe: &mut impl Probe) -> Flow<Ways> {
    let Cell { row, sum } = cell;
    probe.enter(cell)?;
    if !rows.reach(row).contains(sum) {
        return probe.settle(cell, Ways::ZERO, How::OutOfReach);
    }
    if row == 0 {
        return probe.settle(cell, Ways::ONE, How::Base);
    }
    let mut count = Ways::ZERO;
    for (face, weight) in rows.die(row).faces() {
        let before = ways(Cell { row: row - 1, sum: sum - face }, rows, probe)?;
        probe.by_face(cell, face, weight, &before)?;
        count.add(weight, &before);
    }
    probe.settle(cell, count, How::Computed)
}

pub const SPEC: Spec = Spec {
    name: "recursion",
    growth: "f^(n+1)",
    family: Family::Lesson,
    order: Order::Calls,
    keeps: Keeps::Answers,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("recursion.py"),
};
