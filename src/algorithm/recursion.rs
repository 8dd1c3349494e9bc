//! The recurrence from the top down. It solves the same subproblems again and again.

use num_bigint::BigUint;

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Rows, Spec, cost, row::weighted};
use crate::{
    dice::{Dice, Span, Stage},
    distribution::{Values, Wide},
};

pub const SPEC: Spec = Spec {
    name: "recursion",
    growth: "f^(n+1)",
    picture: Picture::Tree,
    rows: Rows::Every,
    keeps: Keeps::Answers,
    by_last_die: true,
    narrows: true,
    accurate: true,
    needs: |_| None,
    cost: estimate,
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

fn estimate(dice: &Dice, goal: Span) -> Cost {
    // How far into the distribution the goal reaches, from the nearer end.
    let depth = ((goal.high() - dice.span().low).min(dice.span().high() - goal.low) / goal.step).max(0) as f64;
    let mut log_rolls = dice.log_power(|die| die.face_count().into());
    let most_faces = dice.groups().map(|group| group.die.face_count()).max().unwrap_or(1) as f64;
    let mut operations = Wide::ZERO;
    for stage in dice.stages().take(cost::DEPTH as usize) {
        // A row is called once for each roll of the later dice and each sum that it leaves in reach.
        let (faces, later) = (stage.die.face_count() as f64, f64::from(dice.count() - stage.row));
        log_rolls -= faces.log2();
        let near_end =
            Wide::from_ln(libm::lgamma(depth + later + 1.0) - libm::lgamma(depth + 1.0) - libm::lgamma(later + 1.0));
        let rolls = Wide::from_log2(log_rolls).min(near_end);
        operations = operations + rolls * (stage.reach.len.min(goal.len) as f64 * faces);
        if rolls * (goal.len as f64 * most_faces * later) < operations * 0.001 {
            break;
        }
    }
    let each = if dice.is_weighted() { 20.0 } else { 12.0 };
    Cost { depth: dice.count(), ..Cost::exact(operations, operations * each, cost::result_bytes(dice, goal)) }
}
