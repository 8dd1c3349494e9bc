//! The two-dimensional table: `dp[i][s] = Σ weight(k) × dp[i-1][s-k]` over the faces `k`.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Probe, Row,
    row::weighted,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Die, Span},
    distribution::Values,
};

pub const SPEC: Spec = Spec {
    name: "table",
    growth: "n^2 f^2",
    picture: Picture::Grid,
    rows: Rows::Every,
    keeps: Keeps::Everything,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("table_plain.py")),
    listing: include_str!("table.py"),
};

pub fn run(dice: &Dice, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut dp = vec![Row::base(dice, probe)?];
    for stage in dice.stages() {
        let above = &dp[stage.row as usize - 1];
        dp.push(next_row(above, stage.row, stage.die, dice.needed(stage.reach, goal), probe)?);
    }
    Ok(Values::counts(&dp[dice.count() as usize].cells))
}

/// The `sums` of the row that adds `die` to the row `above`.
pub fn next_row(above: &Row, row: u32, die: &Die, sums: Span, probe: &mut impl Probe) -> Flow<Row> {
    let mut next = Row::new(sums);
    let mut ways = BigUint::ZERO;
    for sum in sums.sums() {
        probe.enter(Cell { row, sum })?;
        ways.assign_from_slice(&[]);
        for (face, weight) in die.faces_within(sum - above.span.high()..=sum - above.span.low) {
            let Some(before) = above.get(sum - face) else { continue };
            probe.term(Cell { row: row - 1, sum: sum - face }, &weight, before)?;
            ways += &*weighted(weight, before);
        }
        probe.set(Cell { row, sum }, &ways)?;
        next.cells.push(ways.clone());
    }
    Ok(next)
}
