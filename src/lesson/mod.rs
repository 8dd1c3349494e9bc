//! What a lesson adds to the algorithms: comparisons, mistakes, a quiz and real rolls.

pub mod breakdown;
pub mod compare;
pub mod mistake;
pub mod quiz;
pub mod random;
pub mod report;

use self::mistake::Mistake;
use crate::{
    algorithm::{Algorithm, Holds, Listing, Probe},
    control::Flow,
    dice::Dice,
    trace::Program,
};

/// What can be stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Right(Algorithm),
    Wrong(Mistake),
}

impl Subject {
    pub fn listing(self, dice: &Dice, holds: Holds) -> Listing {
        let mut listing = Listing::new(self.algorithm(), dice, holds);
        if let Self::Wrong(mistake) = self {
            mistake.lines().iter().for_each(|(right, wrong)| listing.replace(right, wrong));
        }
        listing
    }
}

impl Program for Subject {
    fn algorithm(&self) -> Algorithm {
        match *self {
            Self::Right(algorithm) => algorithm,
            Self::Wrong(_) => Algorithm::InPlace,
        }
    }

    fn trace(&self, dice: &Dice, probe: &mut impl Probe) -> Flow {
        match self {
            Self::Right(algorithm) => algorithm.trace(dice, probe),
            Self::Wrong(mistake) => mistake.run(dice, probe).map(drop),
        }
    }

    fn base_row(&self) -> u32 {
        self.algorithm().base_row()
    }

    fn holds_chances(&self) -> bool {
        self.algorithm().holds_chances()
    }
}

#[cfg(test)]
mod tests;
