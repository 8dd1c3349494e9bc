//! Keeping some of the dice: what must the state remember?
//!
//! Whether a die counts depends on its rank, which no sum tells. So deal the faces from high to low, and remember how
//! many dice have been placed. `dp[f][m][s]` is the ways for m of the dice to show f or more, with a kept sum of s:
//!
//! `dp[f][m][s] = Σ C(n-m+c, c) × weight(f)^c × dp[f+1][m-c][s - f × kept]` over the c dice that show f.

mod cost;

use num_bigint::BigUint;

use super::{
    Cell, Layers, Place, Probe, Row,
    probe::{How, Via},
    spec::{Family, Keeps, Order, Spec},
};
use crate::{
    control::Flow,
    dice::{Pool, Span},
    distribution::Values,
    error::Need,
    number::Ways,
};

const MOST_ROWS: u64 = 1_000_000;

pub fn run(dice: &Pool, _: Span, probe: &mut impl Probe) -> Flow<Values> {
    let layers = Layers::of(dice);
    let last = layer(dice, &layers, layers.faces.len() as u32, probe)?;
    Ok(Values::counts(&last[dice.count() as usize].cells))
}

/// The grid once the first `faces` have been dealt, by the number of dice placed.
pub fn layer(dice: &Pool, layers: &Layers, faces: u32, probe: &mut impl Probe) -> Flow<Vec<Row>> {
    let mut dp = vec![Row::base(dice, probe)?];
    for layer in 1..=faces {
        let rows = (0..=layers.count).map(|placed| next_row(&dp, layers, Place { layer, placed }, probe));
        dp = rows.collect::<Flow<_>>()?;
    }
    Ok(dp)
}

fn next_row(above: &[Row], layers: &Layers, place: Place, probe: &mut impl Probe) -> Flow<Row> {
    let Place { layer, placed } = place;
    let (row, sums) = (layers.row(place), layers.reach(place));
    let worth = layers.faces[layer as usize - 1].worth;
    let factors = factors(layers, place);
    probe.begin_row(Cell { row, sum: sums.high() })?;
    let mut next = Row::new(sums);
    for sum in sums.sums() {
        let cell = Cell { row, sum };
        probe.enter(cell)?;
        let mut ways = Ways::ZERO;
        for (shown, factor) in (0..).zip(&factors) {
            let earlier = placed - shown;
            let rest = sum - worth * (layers.kept(placed) - layers.kept(earlier));
            if let Some(before) = above.get(earlier as usize).and_then(|row| row.get(rest)) {
                let from = Cell { row: layers.row(Place { layer: layer - 1, placed: earlier }), sum: rest };
                probe.term(Via::Shown(shown), from, factor, before)?;
                ways.0 += factor * &before.0;
            }
        }
        probe.set(cell, &ways, How::Computed)?;
        next.cells.push(ways);
    }
    Ok(next)
}

/// For each c: the ways to choose the c dice that show the layer's face from those that were left, weights included.
pub fn factors(layers: &Layers, Place { layer, placed }: Place) -> Vec<BigUint> {
    let weight = layers.faces[layer as usize - 1].weight;
    let mut factors = vec![BigUint::ONE];
    for shown in 1..=placed {
        factors.push(&factors[shown as usize - 1] * weight * (layers.count - placed + shown) / shown);
    }
    factors
}

fn needs(dice: &Pool) -> Option<Need> {
    if dice.all_groups().len() > 1 {
        return Some(Need::OneGroup);
    }
    (Layers::last_row(dice) > MOST_ROWS).then_some(Need::RowsUpTo(MOST_ROWS))
}

pub const SPEC: Spec = Spec {
    name: "keep",
    growth: "n^3 f^2",
    family: Family::RealDice,
    order: Order::Layers,
    keeps: Keeps::TwoLayers,
    by_last_die: false,
    narrows: false,
    needs,
    cost: cost::estimate,
    plain_listing: None,
    listing: include_str!("keep.py"),
};
