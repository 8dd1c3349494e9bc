//! The recurrence from the top down. It solves the same subproblems again and again.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Probe,
    row::weighted,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Span, Stage},
    distribution::Values,
};

pub const SPEC: Spec = Spec {
    name: "recursion",
    growth: "f^(n+1)",
    picture: Picture::Tree,
    rows: Rows::Every,
    keeps: Keeps::Answers,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("recursion_plain.py")),
    listing: include_str!("recursion.py"),
};

pub fn run(dice: &Dice, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let stages: Vec<_> = dice.stages().collect();
    let counts = goal.sums().map(|sum| ways(&stages, dice.constant(), sum, probe));
    Ok(Values::counts(&counts.collect::<Flow<Vec<_>>>()?))
}

/// The ways for the dice of `stages` to make `sum`, counting from `start`.
fn ways(stages: &[Stage], start: i64, sum: i64, probe: &mut impl Probe) -> Flow<BigUint> {
    let cell = Cell { row: stages.len() as u32, sum };
    probe.enter(cell)?;
    let mut count = BigUint::ZERO;
    match stages.split_last() {
        None if sum == start => count = BigUint::ONE,
        Some((last, rest)) if last.reach.contains(sum) => {
            for (face, weight) in last.die.faces() {
                let before = ways(rest, start, sum - face, probe)?;
                probe.term(Cell { row: cell.row - 1, sum: sum - face }, &weight, &before)?;
                count += &*weighted(weight, &before);
            }
        }
        _ => {}
    }
    probe.set(cell, &count)?;
    Ok(count)
}
