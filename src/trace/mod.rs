//! A position in a run, and the state there.
//!
//! A position counts the events since the base case. No history is kept: to get anywhere, the run
//! is replayed, and what comes back is a [`Page`] of the events around the place.

mod cells;
mod meter;
mod page;
mod replay;
mod search;
mod shape;
mod state;
mod walk;

pub use self::{
    cells::Entry,
    meter::{Counts, Grain, How, Kind, Tick},
    page::{Filter, Page, Target},
    replay::{Miss, replay},
    search::census,
    shape::Shape,
    state::{Frame, State, Term},
    walk::walk,
};
use crate::{
    algorithm::{Algorithm, Probe},
    control::Flow,
    dice::Dice,
};

/// Any function of dice and a probe.
pub trait Program {
    /// The algorithm whose picture and cost it shares.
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

#[cfg(test)]
mod tests;
