//! A sliding window. Neighbouring cells share all their terms but two, so a cell is its neighbour,
//! plus the term that enters, minus the term that leaves.

use num_bigint::BigUint;

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Row, Rows, Spec, cost, row::weighted};
use crate::{
    dice::{Dice, Span},
    distribution::Values,
    error::Need,
};

pub const SPEC: Spec = Spec {
    name: "window",
    growth: "n^2 f",
    picture: Picture::Grid,
    rows: Rows::Every,
    keeps: Keeps::TwoRows,
    by_last_die: false,
    narrows: false,
    accurate: true,
    needs: |dice| dice.groups().any(|group| !group.die.is_fair()).then_some(Need::Fair),
    cost: estimate,
    plain_listing: Some(include_str!("window_plain.py")),
    listing: include_str!("window.py"),
};

pub fn run(dice: &Dice, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut above = Row::base(dice, probe)?;
    for stage in dice.stages() {
        let (row, die) = (stage.row, stage.die);
        let weight = die.low_weight();
        let mut next = Row::new(stage.reach);
        let mut window = BigUint::ZERO;
        for sum in stage.reach.sums() {
            probe.enter(Cell { row, sum })?;
            if sum > stage.reach.low {
                probe.term(Cell { row, sum: sum - 1 }, &1_u128, &window)?;
            }
            let (enters, leaves) = (sum - die.low(), sum - die.high() - 1);
            if let Some(ways) = above.get(enters) {
                probe.term(Cell { row: row - 1, sum: enters }, &weight, ways)?;
                window += &*weighted(weight, ways);
            }
            if let Some(ways) = above.get(leaves) {
                probe.term(Cell { row: row - 1, sum: leaves }, &-(weight as i128), ways)?;
                window -= &*weighted(weight, ways);
            }
            probe.set(Cell { row, sum }, &window)?;
            next.cells.push(window.clone());
        }
        above = next;
    }
    Ok(Values::counts(&above.cells))
}

fn estimate(dice: &Dice, span: Span) -> Cost {
    let terms = |row: &cost::RowSize| row.cells + 2.0 * row.before - 2.0;
    let nanoseconds =
        cost::over_rows(dice, span, |row| 2.0 * row.before * row.addition() + row.cells * row.storing() + 50.0);
    Cost::exact(cost::over_rows(dice, span, terms), nanoseconds, cost::result_bytes(dice, span))
}
