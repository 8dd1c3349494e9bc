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
        /// What may have been meant.
        offers: Vec<Offer>,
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

/// Text that can be typed in the place of what was refused.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub dice: String,
    /// To be asked about those dice.
    pub question: Option<String>,
}

impl Error {
    /// An error in all of `text`.
    pub(crate) fn about(text: &str, flaw: Flaw) -> Self {
        let start = text.chars().take_while(|c| c.is_whitespace()).count();
        let at = start..start + text.trim().chars().count();
        Cause::Input { text: text.to_owned(), at, flaw, offers: Vec::new() }.into()
    }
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
    ExpectedClose,
    ExpectedCondition,
    ExpectedNumber,
    ExpectedDivision,
    ExpectedArm,
    ExpectedLayerCell,
    ExpectedSweep,
    BadLabel,
    ModifierOrder,
    FloorOverCap,
    Unclear(Unclear),
    EndlessReroll,
    EndlessExplosion,
    NoExplosion,
    DivisionByZero,
    NegativeCount(i64),
    NoArm(i64),
    TooFarOut,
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

impl From<Limit> for Flaw {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Text that other programs read in different ways, or that is nearly dice. It is refused with offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unclear {
    Reroll,
    Bound,
    Keep,
    Drop,
    Times,
    ExplosionNumber,
    ExplosionKept,
    ExplosionOrQuestion,
    Rounding,
    RolledSides,
    Successes,
    Extreme,
    BareCount,
    Repeat,
    ForeignLetter,
    Fate,
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Dice,
    Sums,
    Magnitude,
    Faces,
    WeightDigits,
    Characters,
    Nesting,
    /// In one `versus`.
    Pools,
    /// The size of a result of arithmetic.
    Result,
    /// The estimated milliseconds for the rolls that are worked out as the dice are read.
    Reading,
}

impl Limit {
    pub const fn max(self) -> u64 {
        match self {
            Self::Dice | Self::Faces => 1_000_000,
            Self::Sums => 20_000_000,
            Self::Magnitude => 1_000_000_000,
            Self::WeightDigits => 30,
            Self::Characters => 10_000,
            Self::Nesting => 32,
            Self::Pools => 1_000,
            Self::Result => 10_u64.pow(16),
            Self::Reading => 250,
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
    /// It is asked for its steps or its listing, and has neither.
    NoSteps,
    /// `tilt` cannot vouch for some sums of these dice.
    Valleys,
    Time {
        log_operations: f64,
        log_seconds: f64,
        work: Work,
    },
    Memory {
        bytes: f64,
        limit: f64,
    },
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
    /// A pool in which every die is added.
    Sum,
    OneGroup,
    RowsUpTo(u64),
}
