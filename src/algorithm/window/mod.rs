//! A sliding window. Neighbouring cells share all their terms but two, so a cell is its neighbour,
//! plus the term that enters, minus the term that leaves.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Probe, Row,
    row::weighted,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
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
    needs: |dice| dice.groups().any(|group| !group.die.is_fair()).then_some(Need::Fair),
    cost: cost::estimate,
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
