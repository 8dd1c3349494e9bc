//! Everything that can be said about pools side by side, and about pictures to take away.

#[derive(Clone, Copy, Debug)]
pub enum Side<'a> {
    Pool,
    Against,
    Win,
    Tie,
    Lose,
    OnOneScale {
        title: &'a str,
        top: &'a str,
    },
    Grouped {
        sums: usize,
        averaged: bool,
    },
    AllCut(&'a str),
    /// An error follows.
    InPool(&'a str),
    InQuestion,
    NeedsSweep,
    NothingToSweep,
    ModeNeedsChart,
    SeveralPools(&'a str),

    Pin {
        dice: &'a str,
        mean: &'a str,
        deviation: &'a str,
    },
    /// Of a pin, against the dice at hand.
    Duel([&'a str; 3]),
    PinsFull(usize),
    TooManyPins(usize),
    PinnedAlready,

    WithMean {
        name: &'a str,
        mean: &'a str,
        exact: bool,
    },
    Rolls(u64),
    NormalCurve,
    Truth,
    NoNegativeBars,
    NumberOfDice,
    Shading,
    CellAtHand,
    Sources,
    Contrary,
    Saved(&'a str),
    CannotSave(&'a str),
    NothingToSave,
}
