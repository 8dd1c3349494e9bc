//! The recursion with a cache, so that each subproblem is solved once.

mod cost;

use std::collections::HashMap;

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
    let mut cache = HashMap::new();
    let mut counts = Vec::new();
    for sum in goal.sums() {
        let cell = Cell { row: dice.count(), sum };
        probe.begin_row(cell)?;
        counts.push(ways(cell, &rows, &mut cache, probe)?);
    }
    Ok(Values::counts(&counts))
}

/// The ways for the first `row` dice to make `sum`.
fn ways(cell: Cell, rows: &Rows, cache: &mut HashMap<Cell, Ways>, probe: &mut impl Probe) -> Flow<Ways> {
    let Cell { row, sum } = cell;
    probe.enter(cell)?;
    if !rows.reach(row).contains(sum) {
        return probe.settle(cell, Ways::ZERO, How::OutOfReach);
    }
    if row == 0 {
        return probe.settle(cell, Ways::ONE, How::Base);
    }
    if let Some(known) = cache.get(&cell) {
        return probe.settle(cell, known.clone(), How::Cached);
    }
    let mut count = Ways::ZERO;
    for (face, weight) in rows.die(row).faces() {
        let before = ways(Cell { row: row - 1, sum: sum - face }, rows, cache, probe)?;
        probe.by_face(cell, face, weight, &before)?;
        count.add(weight, &before);
    }
    cache.insert(cell, count.clone());
    probe.settle(cell, count, How::Computed)
}

pub const SPEC: Spec = Spec {
    name: "memo",
    growth: "n^2 f^2",
    family: Family::Lesson,
    order: Order::Calls,
    keeps: Keeps::Computed,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("memo.py"),
};
