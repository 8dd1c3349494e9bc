//! The two-dimensional table: `dp[i][s] = Σ weight(k) × dp[i-1][s-k]` over the faces `k`.

mod cost;

use super::{
    Cell, Probe, Row,
    probe::How,
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Die, Pool, Span, Stage},
    distribution::Values,
    number::Ways,
};

pub fn run(dice: &Pool, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    run_from(0, Row::base(dice, probe)?, dice, goal, probe)
}

/// Goes on from the row for the first `done` dice.
pub fn run_from(done: u32, start: Row, dice: &Pool, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut dp = vec![start];
    for Stage { row, die, reach, .. } in dice.stages().skip(done as usize) {
        let above = &dp[dp.len() - 1];
        let sums = dice.needed(reach, goal);
        dp.push(next_row(above, row, die, sums, probe)?);
    }
    Ok(Values::counts(&dp[dp.len() - 1].cells))
}

/// The `sums` of the row that adds `die` to the row `above`.
pub fn next_row(above: &Row, row: u32, die: &Die, sums: Span, probe: &mut impl Probe) -> Flow<Row> {
    probe.begin_row(Cell { row, sum: sums.high() })?;
    let mut next = Row::new(sums);
    let mut ways = Ways::ZERO;
    for sum in sums.sums() {
        let cell = Cell { row, sum };
        probe.enter(cell)?;
        ways.clear();
        for (face, weight) in die.faces_within(above.faces_to(sum)) {
            if let Some(before) = above.get(sum - face) {
                probe.by_face(cell, face, weight, before)?;
                ways.add(weight, before);
            }
        }
        probe.set(cell, &ways, How::Computed)?;
        next.cells.push(ways.clone());
    }
    Ok(next)
}

pub const SPEC: Spec = Spec {
    name: "table",
    growth: "n^2 f^2",
    family: Family::Lesson,
    order: Order::EveryRow,
    keeps: Keeps::Everything,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("table.py"),
};
