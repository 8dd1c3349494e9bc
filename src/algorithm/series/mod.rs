//! The generating function, one coefficient at a time.
//!
//! The counts are the coefficients of A = Π Pᵢ^eᵢ, the product of the dice as polynomials. A solves
//! a differential equation, which gives each count from a few before it (see [`recurrence`]). No
//! row but the last is ever made.

mod blocks;
pub(super) mod floats;
mod fused;
mod recurrence;

use std::thread;

use num_bigint::BigInt;

use self::{blocks::Blocks, recurrence::Recurrence};
use super::{Cell, Control, Cost, Flow, Keeps, Limits, Picture, Probe, Rows, Spec, Stopped, cost};
use crate::{
    dice::{Dice, Die, Span},
    distribution::{Packed, Values},
};

pub const SPEC: Spec = Spec {
    name: "series",
    growth: "n f",
    picture: Picture::Grid,
    rows: Rows::Last,
    keeps: Keeps::Computed,
    by_last_die: false,
    narrows: false,
    accurate: true,
    needs: |_| None,
    cost: estimate,
    plain_listing: Some(include_str!("series_plain.py")),
    listing: include_str!("series.py"),
};

/// Below this many limbs, a second thread costs more than it saves.
const WORTH_A_THREAD: f64 = 30_000.0;

pub fn run<P: Probe>(dice: &Dice, span: Span, probe: &mut P) -> Flow<Values> {
    let half = span.len.div_ceil(2);
    if !estimate(dice, span).exact {
        floats::run(dice, probe)
    } else if dice.is_symmetric() {
        let counts = lowest(dice, half, probe)?;
        mirror(dice, probe, |cell, index, probe| probe.set(cell, &counts.get(index)))?;
        Ok(Values::Counts { from_bottom: counts, from_top: None })
    } else if P::TRACED || span.len as f64 * dice.bits() / 64.0 < WORTH_A_THREAD {
        Ok(Values::Counts { from_bottom: lowest(dice, span.len, probe)?, from_top: None })
    } else {
        from_both_ends(dice, half, probe)
    }
}

/// The counts of the `len` lowest sums.
fn lowest<P: Probe>(dice: &Dice, len: usize, probe: &mut P) -> Flow<Packed> {
    let cell = |k: usize| Cell { row: dice.count(), sum: dice.span().sum(k) };
    let recurrence = Recurrence::new(dice, len);
    let (mut a, blocks) = (Packed::default(), Blocks::new(len, dice.bits(), !P::TRACED));
    blocks.make_room(&mut a);
    a.push(&dice.power(Die::low_weight));
    probe.set(cell(0), &a.get(0))?;
    for k in 1..len {
        probe.enter(cell(k))?;
        for (lag, multiplier) in recurrence.terms(k) {
            probe.term(cell(k - lag), &multiplier, &a.get(k - lag))?;
        }
        blocks.make_room(&mut a);
        recurrence.push_next(&mut a);
        probe.set(cell(k), &a.get(k))?;
    }
    Ok(a)
}

/// Reports the upper half of a symmetric distribution, which needs no work and no room.
fn mirror<P: Probe>(dice: &Dice, probe: &mut P, set: impl Fn(Cell, usize, &mut P) -> Flow) -> Flow {
    let span = dice.span();
    for k in (span.len.div_ceil(2)..span.len).filter(|_| P::TRACED) {
        let cell = Cell { row: dice.count(), sum: span.sum(k) };
        probe.enter(cell)?;
        set(cell, span.len - 1 - k, probe)?;
    }
    Ok(())
}

/// The highest sums of some dice are the lowest of their negation, so two threads can meet halfway.
fn from_both_ends(dice: &Dice, half: usize, probe: &mut impl Probe) -> Flow<Values> {
    let helper = Control::default();
    let top = || lowest(&dice.negated(), dice.span().len - half, &mut helper.probe());
    thread::scope(|scope| {
        let Ok(thread) = thread::Builder::new().spawn_scoped(scope, top) else {
            return Ok(Values::Counts { from_bottom: lowest(dice, half, probe)?, from_top: Some(top()?) });
        };
        let from_bottom = lowest(dice, half, probe).inspect_err(|Stopped| helper.cancel())?;
        let from_top = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(Values::Counts { from_bottom, from_top: Some(from_top) })
    })
}

/// What the terms for `sum` are divided by: k·Q₀, where Q₀ is 1 in floats.
pub fn divisor(dice: &Dice, sum: i64, exact: bool) -> BigInt {
    (if exact { recurrence::leading(dice) } else { BigInt::ONE }) * dice.span().nearest(sum)
}

fn estimate(dice: &Dice, _: Span) -> Cost {
    let cells = dice.distinct_counts();
    let size = recurrence::size(dice, cells);
    let (cells, limbs) = (cells as f64, cost::limbs(dice.bits()));
    let operations = cells * size.terms;
    let nanoseconds = match size.multiplier_limbs {
        None => operations * (6.0 + 0.8 * limbs) + cells * (20.0 + 5.0 * limbs),
        Some(long) => {
            operations * (100.0 + 2.0 * limbs + cost::multiply(long, limbs))
                + cells * (100.0 + 4.0 * cost::multiply(long, limbs))
        }
    };
    let end_bits = dice.log_power(|die| die.low_weight().max(die.weight(die.high())));
    let bytes = cells * (dice.bits() / 8.0 + 24.0) + size.bytes;
    let exact = Cost::exact(operations, nanoseconds, bytes).with_setup(size.nanoseconds + cost::power(end_bits));
    exact.obstacle(Limits::RUN, false).and(floats::estimate(dice)).unwrap_or(exact)
}
