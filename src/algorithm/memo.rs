//! The recursion with a cache, so that each subproblem is solved once.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Rows, Spec, cost, row::weighted};
use crate::{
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
    accurate: true,
    needs: |_| None,
    cost: estimate,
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

fn estimate(dice: &Dice, goal: Span) -> Cost {
    let operations = cost::over_rows(dice, goal, |row| row.cells * row.faces);
    let nanoseconds =
        cost::over_rows(dice, goal, |row| row.cells * (row.faces * (50.0 + row.addition()) + 100.0 + row.storing()));
    // While a hash table grows, it holds the old buckets beside twice as many new ones.
    let cache = cost::over_rows(dice, goal, |row| row.cells * (110.0 + cost::bytes(row.limbs)));
    Cost { depth: dice.count(), ..Cost::exact(operations, nanoseconds, cache + cost::result_bytes(dice, goal)) }
}
