//! The central limit theorem: a sum's probability is the area under the normal curve, from half a
//! step below it to half a step above, as a share of the area over all the sums.

mod cost;
mod curve;

pub use self::curve::Curve;
use self::curve::between;
use super::{
    Cell, Probe,
    spec::{Keeps, Picture, Rows, Spec},
};
use crate::{
    control::Flow,
    dice::{Dice, Span},
    distribution::Values,
    error::Need,
    number::{Value, Wide},
};

pub const SPEC: Spec = Spec {
    name: "normal",
    growth: "n f",
    picture: Picture::Grid,
    rows: Rows::Last,
    keeps: Keeps::Everything,
    by_last_die: false,
    narrows: false,
    needs: |dice| (dice.span().len == 1).then_some(Need::Spread),
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("normal.py"),
};

pub fn run(dice: &Dice, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let curve = Curve::new(dice);
    let whole = curve.whole();
    let mut areas = Vec::new();
    for sum in span.sums() {
        let cell = Cell { row: dice.count(), sum };
        probe.enter(cell)?;
        let (near, far) = curve.tails(sum, sum);
        probe.term(Cell { row: 0, sum }, &1_i128, &Value::Probability(Wide::from_ln(near)))?;
        probe.term(Cell { row: 0, sum }, &-1_i128, &Value::Probability(Wide::from_ln(far)))?;
        let area = curve.sliver(sum, sum).unwrap_or_else(|| between(near, far)) / whole;
        probe.set(cell, &Value::Probability(area))?;
        areas.push(area);
    }
    Ok(Values::Probabilities(areas))
}
