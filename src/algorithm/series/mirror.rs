//! The free half of symmetric dice.

use crate::{
    algorithm::probe::{Cell, Probe},
    control::Flow,
    dice::Dice,
};

/// Reports the upper half of a symmetric distribution, which needs no work and no room.
pub fn upper_half<P: Probe>(dice: &Dice, probe: &mut P, set: impl Fn(Cell, usize, &mut P) -> Flow) -> Flow {
    let span = dice.span();
    for k in (span.len.div_ceil(2)..span.len).filter(|_| P::TRACED) {
        let cell = Cell { row: dice.count(), sum: span.sum(k) };
        probe.enter(cell)?;
        set(cell, span.len - 1 - k, probe)?;
    }
    Ok(())
}
