//! The table in probabilities, the other way round: a cell does not gather its terms, it hands them out.

mod cost;

use super::{
    Cell, Probe,
    probe::How,
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Pool, Span, Stage},
    distribution::Values,
    number::{Number, Value, Wide},
};

pub fn run(dice: &Pool, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut dp = vec![1.0];
    probe.set(Cell { row: 0, sum: dice.constant() }, &Chance(1.0), How::Base)?;
    for Stage { row, die, before: old_row, reach } in dice.stages() {
        probe.begin_row(Cell { row: row - 1, sum: old_row.high() })?;
        let total = die.total() as f64;
        let mut next = vec![0.0; reach.len];
        for (sum, &chance) in old_row.sums().zip(&dp) {
            let cell = Cell { row: row - 1, sum };
            probe.enter(cell)?;
            for (face, weight) in die.faces() {
                let share = chance * weight as f64 / total;
                let held = &mut next[reach.nearest(sum + face)];
                *held += share;
                probe.push(face, Cell { row, sum: sum + face }, &Chance(share), &Chance(*held))?;
            }
            probe.set(cell, &Chance(chance), How::Pushed)?;
        }
        dp = next;
    }
    Ok(Values::Probabilities(dp.into_iter().map(Wide::from).collect()))
}

struct Chance(f64);

impl Number for Chance {
    fn exact(&self) -> Value {
        Value::Probability(self.0.into())
    }
}

pub const SPEC: Spec = Spec {
    name: "push",
    growth: "n^2 f^2",
    family: Family::Lesson,
    order: Order::Onward,
    keeps: Keeps::TwoRows,
    by_last_die: false,
    narrows: false,
    needs: cost::needs,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("push.py"),
};
