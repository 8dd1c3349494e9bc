//! The table in one array.
//!
//! A cell reads only lower sums. Going from high sums to low, those still hold the old row.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Probe,
    row::weighted,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Span},
    distribution::Values,
};

pub const SPEC: Spec = Spec {
    name: "in-place",
    growth: "n^2 f^2",
    picture: Picture::Array,
    rows: Rows::Every,
    keeps: Keeps::OneArray,
    by_last_die: true,
    narrows: false,
    needs: cost::needs,
    cost: cost::estimate,
    plain_listing: Some(include_str!("in_place_plain.py")),
    listing: include_str!("in_place.py"),
};

pub fn run(dice: &Dice, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let slot = |sum: i64| (sum - dice.constant()) as usize;
    let mut stages = dice.stages();
    let Some(first) = stages.next() else {
        probe.set(Cell { row: 0, sum: span.low }, &BigUint::ONE)?;
        return Ok(Values::counts(&[BigUint::ONE]));
    };
    let mut dp = vec![BigUint::ZERO; slot(first.reach.high()) + 1];
    for sum in first.reach.sums() {
        dp[slot(sum)] = first.die.weight(sum - dice.constant()).into();
        probe.set(Cell { row: 1, sum }, &dp[slot(sum)])?;
    }

    for stage in stages {
        dp.resize(slot(stage.reach.high()) + 1, BigUint::ZERO);
        for sum in stage.reach.sums().rev() {
            probe.enter(Cell { row: stage.row, sum })?;
            let (lower, rest) = dp.split_at_mut(slot(sum));
            let ways = &mut rest[0];
            ways.assign_from_slice(&[]);
            // Below the old row's lowest sum lie stale cells of older rows.
            for (face, weight) in stage.die.faces_within(1..=sum - stage.before.low) {
                let before = &lower[slot(sum - face)];
                probe.term(Cell { row: stage.row - 1, sum: sum - face }, &weight, before)?;
                *ways += &*weighted(weight, before);
            }
            probe.set(Cell { row: stage.row, sum }, ways)?;
        }
    }
    Ok(Values::counts(dp[slot(span.low)..].iter().step_by(span.step as usize)))
}
