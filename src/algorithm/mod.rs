//! The algorithms: one file for each, beside its Python listing.

mod choice;
mod cost;
mod listing;
mod probe;
mod row;
mod value;

mod enumerate;
mod formula;
mod in_place;
mod log;
mod memo;
pub mod normal;
mod recursion;
pub mod series;
pub mod squaring;
pub mod table;
mod window;

use std::{fmt, str::FromStr};

pub use self::{
    choice::{Plan, choose, fastest, refuse},
    cost::{Cost, Limits, STACK},
    listing::{Holds, Listing, Mark},
    probe::{Cell, Probe},
    row::Row,
    value::{Number, Value},
};
pub use crate::control::{Control, Flow, Stopped};
use crate::{
    dice::{Dice, Span},
    distribution::{Distribution, Values},
    error::{Cause, Error, Need},
};

/// The list of algorithms. Each module has a `SPEC` and a `run`.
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

/// What the rest of the program knows about an algorithm.
pub struct Spec {
    pub name: &'static str,
    /// How operations grow with n dice of f faces.
    pub growth: &'static str,
    pub picture: Picture,
    pub rows: Rows,
    pub keeps: Keeps,
    /// Whether a cell is the lesson's recurrence: one term for each face of the last die.
    pub by_last_die: bool,
    /// Whether it can compute some sums without the rest.
    pub narrows: bool,
    /// Whether its probabilities are close in every tail, so that `auto` may pick it.
    pub accurate: bool,
    /// The need that these dice do not meet, if any.
    pub needs: fn(&Dice) -> Option<Need>,
    pub cost: fn(&Dice, Span) -> Cost,
    /// Python for the textbook's dice, where that is simpler.
    pub plain_listing: Option<&'static str>,
    pub listing: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Grid,
    Array,
    Tree,
    Odometer,
}

/// The rows that an algorithm fills. A row's number is how many dice it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    Every,
    Last,
    Doubling,
}

impl Rows {
    pub fn numbers(self, dice: &Dice) -> Vec<u32> {
        match self {
            Self::Every => (0..=dice.count()).collect(),
            Self::Last => vec![dice.count()],
            Self::Doubling => squaring::rows(dice),
        }
    }

    /// The dice that a row stands for.
    pub fn dice(self, dice: &Dice, row: u32) -> Dice {
        match self {
            Self::Every | Self::Last => dice.prefix(row),
            Self::Doubling => squaring::part(dice, row),
        }
    }
}

/// The cells that an algorithm holds on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    Everything,
    /// Those that took work, and not those that it looked up.
    Computed,
    TwoRows,
    OneArray,
    Answers,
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

    /// Computes the whole distribution.
    ///
    /// # Errors
    /// At once, if the algorithm does not apply to these dice, or would need more than 1 GiB or
    /// about a minute. The error names an algorithm that works.
    ///
    /// ```
    /// let refusal = dicedp::Algorithm::Enumerate.run(&"30d6".parse()?).unwrap_err();
    /// assert!(refusal.to_string().contains("series"));
    /// # Ok::<(), dicedp::Error>(())
    /// ```
    pub fn run(self, dice: &Dice) -> Result<Distribution, Error> {
        choose(dice, Some(self), dice.span(), Limits::RUN).map(|plan| plan.finish())
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|algorithm| algorithm.name().eq_ignore_ascii_case(name))
    }
}

impl Distribution {
    /// Computes the distribution with the fastest exact algorithm or, if none fits in 1 GiB and
    /// about a minute, with an approximate one that is accurate in every tail.
    ///
    /// # Errors
    /// At once, if there is no such algorithm.
    pub fn of(dice: &Dice) -> Result<Self, Error> {
        choose(dice, None, dice.span(), Limits::RUN).map(|plan| plan.finish())
    }

    /// The algorithm that ran.
    pub fn algorithm(&self) -> Algorithm {
        Algorithm::named(self.source).expect("only an algorithm makes a distribution")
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

#[cfg(test)]
mod tests;
