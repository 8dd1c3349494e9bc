//! Walks every roll and tallies its sum. No recurrence yet, and so 6ⁿ steps.

mod cost;

use super::{
    Cell, Probe,
    probe::{How, Via},
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Die, Pool, Span},
    distribution::Values,
    number::Ways,
};

pub fn run(dice: &Pool, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let mut walk = Walk { wheels: dice.each_die().collect(), span, tally: Vec::new() };
    walk.turn(Cell { row: 0, sum: dice.constant() }, &Ways::ONE, probe)?;
    Ok(Values::counts(&walk.tally))
}

struct Walk<'a> {
    wheels: Vec<&'a Die>,
    span: Span,
    tally: Vec<Ways>,
}

impl Walk<'_> {
    /// With the first `at.row` dice showing `at.sum`, tries every face of the rest.
    fn turn(&mut self, at: Cell, weight: &Ways, probe: &mut impl Probe) -> Flow {
        let Some(die) = self.wheels.get(at.row as usize) else {
            return self.count(at, weight, probe);
        };
        let row = at.row + 1;
        if row as usize == self.wheels.len() {
            probe.begin_row(Cell { row, sum: at.sum + die.high() })?;
        }
        for (face, face_weight) in die.faces() {
            let next = Cell { row, sum: at.sum + face };
            probe.turn(next, face)?;
            match face_weight {
                1 => self.turn(next, weight, probe)?,
                _ => self.turn(next, &weight.times(face_weight), probe)?,
            }
        }
        Ok(())
    }

    #[inline]
    fn count(&mut self, roll: Cell, weight: &Ways, probe: &mut impl Probe) -> Flow {
        let index = self.span.nearest(roll.sum);
        if self.tally.len() <= index {
            self.tally.resize(index + 1, Ways::ZERO);
        }
        probe.term(Via::Roll, roll, weight, &Ways::ONE)?;
        self.tally[index].add(1, weight);
        probe.set(roll, &self.tally[index], How::Computed)
    }
}

pub const SPEC: Spec = Spec {
    name: "enumerate",
    growth: "f^n",
    family: Family::Lesson,
    order: Order::Rolls,
    keeps: Keeps::Tally,
    by_last_die: false,
    narrows: false,
    needs: |_| None,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("enumerate.py"),
};
