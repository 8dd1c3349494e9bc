//! Errors and refusals, as plain data. `text` puts them into words.

use std::ops::Range;

/// Why dice could not be read, or why an algorithm would not run.
///
/// Its `Display` form names the cause and shows what would work. The wording may change.
///
/// ```
/// let error = "4d0".parse::<dicedp::Dice>().unwrap_err();
/// assert!(error.to_string().contains("at least one face"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Error(pub(crate) Box<Cause>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// `at` counts characters, not bytes.
    Input {
        text: String,
        at: Range<usize>,
        flaw: Flaw,
    },
    Limit(Limit),
    UnknownAlgorithm {
        name: String,
        known: Vec<&'static str>,
    },
    /// No `algorithm` means that the choice was left to `auto`.
    Refused {
        algorithm: Option<&'static str>,
        obstacle: Obstacle,
        instead: Option<Instead>,
    },
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Cause::Limit(limit).into()
    }
}

/// What is wrong with typed text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    ExpectedDice,
    ExpectedFaces,
    ExpectedFace,
    ExpectedWeight,
    ExpectedComma,
    ExpectedSign,
    ExpectedQuestion,
    ExpectedCount,
    ExpectedCell,
    ExpectedCells,
    ExpectedModulus,
    NoDice,
    NoFaces,
    NoWeight,
    NotWhole,
    NegativeWeight,
    ZeroDenominator,
    BackwardRange,
    AmbiguousWeight,
    Percentages { total: f64 },
    Unsupported,
    Comparison,
    HugeSum,
    ThousandsOrList { first: i64, group: u16 },
    NegatedList,
    Limit(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Dice,
    Sums,
    Magnitude,
    Faces,
    WeightDigits,
    Characters,
}

impl Limit {
    pub const fn max(self) -> u64 {
        match self {
            Self::Dice | Self::Faces => 1_000_000,
            Self::Sums => 20_000_000,
            Self::Magnitude => 1_000_000_000,
            Self::WeightDigits => 30,
            Self::Characters => 10_000,
        }
    }

    pub fn check(self, value: u64) -> Result<(), Self> {
        if value <= self.max() { Ok(()) } else { Err(self) }
    }
}

/// What stands in an algorithm's way. Work is in powers of ten, since 6ⁿ outgrows `f64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Needs(Need),
    Time { log_operations: f64, log_seconds: f64, work: Work },
    Memory { bytes: f64, limit: f64 },
}

/// What an algorithm's operations are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Terms,
    Rolls,
}

/// An algorithm that would run, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instead {
    Accurate(&'static str),
    Rough(&'static str),
}

/// What an algorithm asks of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    PositiveFaces,
    SumsUpTo(u64),
    DiceUpTo(u64),
    Fair,
    EqualFair,
    Plain,
    Spread,
    WithinDouble,
}
