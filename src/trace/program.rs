//! What can be traced.

use crate::{
    algorithm::{Algorithm, Probe},
    control::Flow,
    dice::Dice,
};

/// Any function of dice and a probe.
pub trait Program {
    /// The algorithm whose order and cost it shares.
    fn algorithm(&self) -> Algorithm;
    fn trace(&self, dice: &Dice, probe: &mut impl Probe) -> Flow;
}

impl Program for Algorithm {
    fn algorithm(&self) -> Algorithm {
        *self
    }

    fn trace(&self, dice: &Dice, probe: &mut impl Probe) -> Flow {
        self.compute(dice, dice.span(), probe).map(drop)
    }
}
