//! Everything that can be said about dice that are more than a sum, besides how they were read.

use crate::dice::Modifiers;

#[derive(Clone, Copy, Debug)]
pub enum Real<'a> {
    Cut {
        depth: u32,
        chance: &'a str,
    },
    TooManyToRoll(&'a str),
    Group {
        number: usize,
        of: usize,
    },
    /// An algorithm was asked for code, and the dice have several groups, of which this is one.
    OneGroupAtATime(&'a str),
    TooLongToStep,
    NoMap,

    MakingTitle(&'a str),
    /// The heading of the totals.
    OutOf,
    /// Where the weights of a stage come from. `rolled` if its faces are those of a roll.
    Made {
        modifiers: Modifiers,
        rolled: bool,
    },
    ThenTheTable,

    StateTitle,
    /// Two rolls with one sum.
    SameSum {
        rolls: [&'a str; 2],
        sum: i64,
        kept: [i64; 2],
    },
    WhyLayers,
    Dealing(&'a str),
    NextStep,

    Base {
        face: i64,
        sum: i64,
    },
    Begin {
        cell: KeptCell,
    },
    /// `shown` of the `left` dice show the face, and `kept` of those count.
    Term {
        face: i64,
        shown: u32,
        left: u32,
        kept: i64,
        rest: i64,
    },
    Finished {
        cell: KeptCell,
        ways: &'a str,
        shown: (u32, u32),
        is_last: bool,
    },
    NoWay {
        cell: KeptCell,
    },

    HandsTitle {
        cell: &'a str,
        count: &'a str,
    },
    HandsLegend,
    Shown {
        face: i64,
        shown: u32,
        term: &'a str,
    },
}

/// `placed` of `count` dice show `face` or more, and those that are kept make `sum`.
#[derive(Clone, Copy, Debug)]
pub struct KeptCell {
    pub face: i64,
    pub placed: u32,
    pub count: u32,
    pub sum: i64,
}
