//! A row of the table, looked up by sum.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::{Cell, Probe};
use crate::{
    control::Flow,
    dice::{Dice, Span},
};

/// A value for each sum in `span`, pushed in ascending order.
#[derive(Clone, Debug)]
pub struct Row<T = BigUint> {
    pub span: Span,
    pub cells: Vec<T>,
}

impl<T> Row<T> {
    pub fn new(span: Span) -> Self {
        Self { span, cells: Vec::with_capacity(span.len) }
    }

    #[inline]
    pub fn get(&self, sum: i64) -> Option<&T> {
        self.cells.get(self.span.index(sum)?)
    }
}

impl Row {
    /// The base case: with no dice there is one way, and its sum is the constant.
    pub fn base(dice: &Dice, probe: &mut impl Probe) -> Flow<Self> {
        probe.set(Cell { row: 0, sum: dice.constant() }, &BigUint::ONE)?;
        Ok(Self { span: dice.origin(), cells: vec![BigUint::ONE] })
    }
}

/// `weight × value`, with no work for the usual weight of 1.
#[inline(always)]
pub fn weighted(weight: u128, value: &BigUint) -> Cow<'_, BigUint> {
    if weight == 1 { Cow::Borrowed(value) } else { Cow::Owned(value * weight) }
}
