//! Inclusion–exclusion, which gives any one count without the rows before it.
//!
//! With no top face, n dice share `m` pips above their lowest sum in C(m+n−1, n−1) ways. Force `j`
//! of them past the top, and `m − j·f` pips are left. So the count is
//! Σ (−1)ʲ C(n, j) C(m − j·f + n − 1, n − 1).

use num_bigint::{BigInt, BigUint};

use super::{Cell, Cost, Flow, Keeps, Picture, Probe, Rows, Spec, cost};
use crate::{
    dice::{Dice, Die, Span},
    distribution::Values,
    error::Need,
};

pub const SPEC: Spec = Spec {
    name: "formula",
    growth: "n^2 f",
    picture: Picture::Grid,
    rows: Rows::Last,
    keeps: Keeps::Everything,
    by_last_die: false,
    narrows: true,
    accurate: true,
    needs: |dice| dice.equal_fair().is_none().then_some(Need::EqualFair),
    cost: estimate,
    plain_listing: Some(include_str!("formula_plain.py")),
    listing: include_str!("formula.py"),
};

pub fn run(dice: &Dice, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
    let (n, faces) = (dice.count() as usize, faces(dice));
    // Both lists of binomials grow as they are needed, each entry from the one before.
    let mut signed_choices = vec![BigInt::from(dice.power(Die::low_weight))];
    let mut unbounded = vec![BigInt::ONE];
    let mut counts = Vec::<BigUint>::new();
    for sum in goal.sums() {
        let (cell, pips) = (Cell { row: dice.count(), sum }, dice.span().nearest(sum));
        probe.enter(cell)?;
        for m in unbounded.len()..=pips {
            unbounded.push(&unbounded[m - 1] * (m + n - 1) / m);
        }
        for j in signed_choices.len()..=pips / faces {
            signed_choices.push(-(&signed_choices[j - 1] * (n - j + 1) / j));
        }
        let mut ways = BigInt::ZERO;
        for (j, choices) in signed_choices[..=pips / faces].iter().enumerate() {
            let rest = &unbounded[pips - j * faces];
            probe.term(Cell { row: 0, sum: sum - (j * faces) as i64 }, choices, rest)?;
            ways += choices * rest;
        }
        probe.set(cell, &ways)?;
        counts.push(ways.into_parts().1);
    }
    Ok(Values::counts(&counts))
}

fn faces(dice: &Dice) -> usize {
    dice.equal_fair().unwrap_or(1) as usize
}

fn estimate(dice: &Dice, goal: Span) -> Cost {
    let (n, faces) = (f64::from(dice.count()), faces(dice) as f64);
    let pips = |sum| dice.span().nearest(sum) as f64;
    let (least, most) = if goal.len == 0 { (0.0, 0.0) } else { (pips(goal.low), pips(goal.high())) };
    let choose_bits =
        |a: f64, b: f64| (libm::lgamma(a + b + 1.0) - libm::lgamma(a + 1.0) - libm::lgamma(b + 1.0)) / 2_f64.ln();
    let scale_bits = dice.log_power(Die::low_weight);
    let (middle, past_top) = ((least + most) / 2.0, most / faces);
    let rest = cost::limbs(choose_bits(most, n));
    let choices = cost::limbs(scale_bits + choose_bits(past_top.min(n / 2.0), n - past_top.min(n / 2.0)));

    let operations = goal.len as f64 * (middle / faces + (1.0 + 1.0 / faces) / 2.0);
    let binomials = most * (60.0 + 12.0 * rest) + past_top * (60.0 + 12.0 * choices);
    let nanoseconds = binomials + operations * (40.0 + cost::multiply(0.7 * rest, 0.8 * choices));
    let stored = most * cost::bytes(rest)
        + past_top * cost::bytes(choices)
        + 2.0 * goal.len as f64 * cost::bytes(rest + scale_bits / 64.0);
    Cost::exact(operations, nanoseconds, stored).with_setup(cost::power(scale_bits))
}
