//! What the rest of the program knows about an algorithm.

use super::{effort::Cost, squaring::schedule};
use crate::{
    dice::{Dice, Span},
    error::Need,
};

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
            Self::Doubling => schedule::rows(dice),
        }
    }

    /// The dice that a row stands for.
    pub fn dice(self, dice: &Dice, row: u32) -> Dice {
        match self {
            Self::Every | Self::Last => dice.prefix(row),
            Self::Doubling => schedule::part(dice, row),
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
