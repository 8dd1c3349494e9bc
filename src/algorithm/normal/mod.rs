//! The central limit theorem: a sum's probability is the area under the normal curve, from half a
//! step below it to half a step above, as a share of the area over all the sums.

mod cost;
mod curve;

pub use self::curve::Curve;
use super::{
    Cell, Probe,
    probe::{How, Via},
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Pool, Span},
    distribution::Values,
    error::Need,
    number::{Value, Wide},
};

pub fn run(dice: &Pool, span: Span, probe: &mut impl Probe) -> Flow<Values> {
    let curve = Curve::new(dice);
    let whole = curve.whole();
    let mut areas = Vec::new();
    probe.begin_row(Cell { row: dice.count(), sum: span.high() })?;
    for sum in span.sums() {
        let cell = Cell { row: dice.count(), sum };
        probe.enter(cell)?;
        let slice = curve.slice(sum, sum);
        let [near, far] = [slice.near, slice.far].map(|tail| Value::Probability(Wide::from_ln(tail)));
        probe.term(Via::NearTail, Cell { row: 0, sum }, &1_i128, &near)?;
        probe.term(Via::FarTail, Cell { row: 0, sum }, &-1_i128, &far)?;
        let area = slice.area / whole;
        probe.set(cell, &Value::Probability(area), How::Computed)?;
        areas.push(area);
    }
    Ok(Values::Probabilities(areas))
}

pub const SPEC: Spec = Spec {
    name: "normal",
    growth: "n f",
    family: Family::Approximate,
    order: Order::LastRow,
    keeps: Keeps::Everything,
    by_last_die: false,
    narrows: false,
    needs: |dice| (dice.span().len == 1).then_some(Need::Spread),
    cost: cost::estimate,
    plain_listing: Some(include_str!("normal_plain.py")),
    listing: include_str!("normal.py"),
};
