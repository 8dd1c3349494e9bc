//! The table in one array.
//!
//! A cell reads only lower sums. Going from high sums to low, those still hold the old row.

use num_bigint::BigUint;

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Rows, Spec, cost, row::weighted};
use crate::{
    dice::{Dice, Span},
    distribution::Values,
    error::{Limit, Need},
};

pub const SPEC: Spec = Spec {
    name: "in-place",
    growth: "n^2 f^2",
    picture: Picture::Array,
    rows: Rows::Every,
    keeps: Keeps::OneArray,
    by_last_die: true,
    narrows: false,
    accurate: true,
    needs,
    cost: estimate,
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

fn needs(dice: &Dice) -> Option<Need> {
    if dice.groups().any(|group| group.die.low() < 1) {
        return Some(Need::PositiveFaces);
    }
    Limit::Sums.check(slots(dice)).err().map(|limit| Need::SumsUpTo(limit.max()))
}

fn slots(dice: &Dice) -> u64 {
    (dice.span().high() - dice.constant()) as u64
}

fn estimate(dice: &Dice, span: Span) -> Cost {
    // It also adds the zeros above the old row, and the first row costs nothing.
    let terms = |row: &cost::RowSize| if row.before > 1.0 { row.faces * (row.before + row.cells) / 2.0 } else { 0.0 };
    let operations = cost::over_rows(dice, span, terms);
    let nanoseconds = cost::over_rows(dice, span, |row| terms(row) * row.addition() + row.cells * row.storing());
    let array = 48.0 * slots(dice) as f64;
    Cost::exact(operations, nanoseconds + array / 2.0, array + 1.5 * cost::result_bytes(dice, span))
}
