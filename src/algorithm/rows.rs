//! Every row's die and sums at hand, for algorithms that come to the rows in no order.

use crate::dice::{Die, Pool, Span};

pub struct Rows<'a> {
    dice: Vec<&'a Die>,
    reaches: Vec<Span>,
}

impl<'a> Rows<'a> {
    pub fn of(dice: &'a Pool) -> Self {
        Self { dice: dice.each_die().collect(), reaches: dice.reaches().collect() }
    }

    /// The die that a row adds, from row 1 on.
    #[inline]
    pub fn die(&self, row: u32) -> &'a Die {
        self.dice[row as usize - 1]
    }

    #[inline]
    pub fn reach(&self, row: u32) -> Span {
        self.reaches[row as usize]
    }
}
