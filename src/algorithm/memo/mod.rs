//! The recursion with a cache, so that each subproblem is solved once.

mod cost;

use std::collections::HashMap;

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
    name: "memo",
    growth: "n^2 f^2",
    picture: Picture::Tree,
    rows: Rows::Every,
    keeps: Keeps::Computed,
    by_last_die: true,
    narrows: true,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("memo_plain.py")),
    listing: include_str!("memo.py"),
};

type Cache = HashMap<Cell, BigUint>;

pub fn run(dice: &Dice, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let stages: Vec<_> = dice.stages().collect();
    let mut cache = Cache::new();
    let counts = goal.sums().map(|sum| ways(&stages, dice.constant(), sum, &mut cache, probe));
    Ok(Values::counts(&counts.collect::<Flow<Vec<_>>>()?))
}

/// The ways for the dice of `stages` to make `sum`, counting from `start`.
fn ways(stages: &[Stage], start: i64, sum: i64, cache: &mut Cache, probe: &mut impl Probe) -> Flow<BigUint> {
    let cell = Cell { row: stages.len() as u32, sum };
    probe.enter(cell)?;
    let count = match (stages.split_last(), cache.get(&cell)) {
        (_, Some(known)) => known.clone(),
        (None, _) if sum == start => BigUint::ONE,
        (Some((last, rest)), _) if last.reach.contains(sum) => {
            let mut count = BigUint::ZERO;
            for (face, weight) in last.die.faces() {
                let before = ways(rest, start, sum - face, cache, probe)?;
                probe.term(Cell { row: cell.row - 1, sum: sum - face }, &weight, &before)?;
                count += &*weighted(weight, &before);
            }
            cache.insert(cell, count.clone());
            count
        }
        _ => BigUint::ZERO,
    };
    probe.set(cell, &count)?;
    Ok(count)
}
