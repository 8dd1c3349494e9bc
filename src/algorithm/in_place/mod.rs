//! The table in one array.
//!
//! A cell reads only lower sums. Going from high sums to low, those still hold the old row.

mod cost;

use super::{
    Cell, Probe,
    probe::How,
    row::Row,
    spec::{Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Span, Stage},
    distribution::Values,
    number::Ways,
};

pub fn run(dice: &Dice, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let slot = |sum: i64| (sum - dice.constant()) as usize;
    let mut stages = dice.stages();
    let Some(first) = stages.next() else {
        return Ok(Values::counts(&Row::base(dice, probe)?.cells));
    };

    // The array starts as the first die.
    let mut dp = vec![Ways::ZERO; slot(first.reach.high()) + 1];
    for sum in first.reach.sums() {
        dp[slot(sum)] = Ways::ONE.times(first.die.weight(sum - dice.constant()));
        probe.set(Cell { row: 1, sum }, &dp[slot(sum)], How::Base)?;
    }

    for Stage { row, die, before: old_row, reach } in stages {
        probe.begin_row(Cell { row, sum: reach.low })?;
        dp.resize(slot(reach.high()) + 1, Ways::ZERO);
        for sum in reach.sums().rev() {
            let cell = Cell { row, sum };
            probe.enter(cell)?;
            let (lower, rest) = dp.split_at_mut(slot(sum));
            let ways = &mut rest[0];
            ways.clear();
            // Below the old row's lowest sum lie stale cells of older rows.
            for (face, weight) in die.faces_within(1..=sum - old_row.low) {
                let before = &lower[slot(sum - face)];
                probe.by_face(cell, face, weight, before)?;
                ways.add(weight, before);
            }
            probe.set(cell, ways, How::Computed)?;
        }
    }
    Ok(Values::counts(dp[slot(span.low)..].iter().step_by(span.step as usize)))
}

pub const SPEC: Spec = Spec {
    name: "in-place",
    growth: "n^2 f^2",
    order: Order::EveryRow,
    keeps: Keeps::OneArray,
    by_last_die: true,
    narrows: false,
    needs: cost::needs,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("in_place.py"),
};
