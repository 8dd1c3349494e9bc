//! The list of algorithms.

use std::{fmt, str::FromStr};

use super::{
    effort, effort::Cost, enumerate, formula, in_place, log, memo, normal, probe::Probe, recursion, series, spec::Spec,
    squaring, table, window,
};
use crate::{
    budget::Budget,
    control::Flow,
    dice::{Dice, Span},
    distribution::Values,
    error::{Cause, Error, Obstacle},
};

/// Each module has a `SPEC` and a `run`.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $variant:ident => $module:ident,)*) => {
        /// A way to compute a [`Distribution`].
        ///
        /// ```
        /// use dicedp::Algorithm;
        ///
        /// let dice = "2d6".parse()?;
        /// let distribution = "in-place".parse::<Algorithm>()?.run(&dice)?;
        /// assert_eq!(distribution.algorithm(), Algorithm::InPlace);
        /// assert_eq!(distribution.count(7).as_deref(), Some("6"));
        /// # Ok::<(), dicedp::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)*
        }

        impl Algorithm {
            /// Every algorithm, in the order of the lesson. Later versions may add to it.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$variant => &$module::SPEC,)*
                }
            }

            /// Computes the sums in `goal`, which is all of them unless the algorithm `narrows`.
            /// The dice must meet its `needs`.
            pub(crate) fn compute(self, dice: &Dice, goal: Span, probe: &mut impl Probe) -> Flow<Values> {
                match self {
                    $(Self::$variant => $module::run(dice, goal, probe),)*
                }
            }
        }
    };
}

algorithms! {
    /// Walks every roll and tallies its sum.
    Enumerate => enumerate,
    /// The recurrence from the top down.
    Recursion => recursion,
    /// The recurrence from the top down, with a cache.
    Memo => memo,
    /// The two-dimensional table, row by row.
    Table => table,
    /// One array, updated from high sums to low. Needs faces of 1 or more.
    InPlace => in_place,
    /// Each cell from its neighbour, by a sliding window. Needs fair dice.
    Window => window,
    /// Inclusion–exclusion. Needs equal fair dice.
    Formula => formula,
    /// The die's polynomial, raised to a power by repeated squaring.
    Squaring => squaring,
    /// The coefficients of the generating function, each from a few before it. Approximate for
    /// equal fair dice whose counts would not fit in memory.
    Series => series,
    /// The table in log-probabilities. Approximate.
    Log => log,
    /// The normal curve, with continuity correction. Approximate, and wrong in the far tails.
    Normal => normal,
}

impl Algorithm {
    /// The name that [`str::parse`] and the command line take.
    ///
    /// ```
    /// assert_eq!(dicedp::Algorithm::InPlace.name(), "in-place");
    /// ```
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name))
    }

    /// What the sums in `goal` would cost, if the algorithm applies.
    pub(crate) fn estimate(self, dice: &Dice, goal: Span) -> Result<Cost, Obstacle> {
        let spec = self.spec();
        if let Some(need) = (spec.needs)(dice) {
            return Err(Obstacle::Needs(need));
        }
        let cost = (spec.cost)(dice, if spec.narrows { goal } else { dice.span() });
        let total = if cost.accuracy.is_exact() { effort::power(dice.bits()) * 1e-9 } else { 0.0 };
        Ok(Cost { seconds: cost.seconds + total.into(), ..cost })
    }

    pub(crate) fn fit(self, dice: &Dice, goal: Span, budget: Budget) -> Result<Cost, Obstacle> {
        let cost = self.estimate(dice, goal)?;
        cost.obstacle(budget).map_or(Ok(cost), Err)
    }
}

impl FromStr for Algorithm {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = || Self::ALL.iter().map(|algorithm| algorithm.name()).collect();
        Self::named(name).ok_or_else(|| Cause::UnknownAlgorithm { name: name.to_owned(), known: known() }.into())
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
