//! Walks every roll and tallies its sum. No recurrence yet, and so 6ⁿ steps.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Probe,
    row::weighted,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Die, Span},
    distribution::Values,
};

pub const SPEC: Spec = Spec {
    name: "enumerate",
    growth: "f^n",
    picture: Picture::Odometer,
    rows: Rows::Last,
    keeps: Keeps::OneArray,
    by_last_die: false,
    narrows: false,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: Some(include_str!("enumerate_plain.py")),
    listing: include_str!("enumerate.py"),
};

pub fn run(dice: &Dice, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut walk = Walk { wheels: dice.each_die().collect(), span, tally: Vec::new() };
    walk.turn(Cell { row: 0, sum: dice.constant() }, &BigUint::ONE, probe)?;
    Ok(Values::counts(&walk.tally))
}

struct Walk<'a> {
    wheels: Vec<&'a Die>,
    span: Span,
    tally: Vec<BigUint>,
}

impl Walk<'_> {
    /// With the first `at.row` dice showing `at.sum`, tries every face of the rest.
    fn turn(&mut self, at: Cell, weight: &BigUint, probe: &mut impl Probe) -> Flow {
        let Some(die) = self.wheels.get(at.row as usize) else {
            let index = self.span.nearest(at.sum);
            if self.tally.len() <= index {
                self.tally.resize(index + 1, BigUint::ZERO);
            }
            probe.term(at, weight, &BigUint::ONE)?;
            self.tally[index] += weight;
            return probe.set(at, &self.tally[index]);
        };
        for (face, face_weight) in die.faces() {
            let next = Cell { row: at.row + 1, sum: at.sum + face };
            probe.enter(next)?;
            self.turn(next, &weighted(face_weight, weight), probe)?;
        }
        Ok(())
    }
}
