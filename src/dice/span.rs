//! Evenly spaced sums.

use std::ops::RangeInclusive;

use num_integer::Integer;

/// The `len` sums `low`, `low + step`, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: i64,
    pub step: i64,
    pub len: usize,
}

impl Span {
    /// From `low` to at most `high`; empty if `high` is the lower.
    pub fn new(low: i64, high: i64, step: i64) -> Self {
        let len = if high < low { 0 } else { (high - low) / step + 1 };
        Self { low, step, len: len as usize }
    }

    pub fn high(self) -> i64 {
        self.low + (self.len as i64 - 1) * self.step
    }

    pub fn sum(self, index: usize) -> i64 {
        self.low + index as i64 * self.step
    }

    #[inline]
    pub fn index(self, sum: i64) -> Option<usize> {
        let offset = sum.checked_sub(self.low)?;
        let index = match self.step {
            1 => offset,
            step if offset % step == 0 => offset / step,
            _ => return None,
        };
        usize::try_from(index).ok().filter(|&index| index < self.len)
    }

    #[inline]
    pub fn contains(self, sum: i64) -> bool {
        self.index(sum).is_some()
    }

    /// The index of the last sum not above `sum`, or else of the first.
    pub fn nearest(self, sum: i64) -> usize {
        ((sum.min(self.high()).max(self.low) - self.low) / self.step) as usize
    }

    pub fn sums(self) -> impl DoubleEndedIterator<Item = i64> + Clone {
        (0..self.len).map(move |index| self.sum(index))
    }

    /// The fewest evenly spaced sums that include both spans, neither of which is empty.
    pub fn union(self, other: Self) -> Self {
        let step = self.step.gcd(&other.step).gcd(&(self.low - other.low));
        Self::new(self.low.min(other.low), self.high().max(other.high()), step)
    }

    /// The sums that also lie in `range`.
    pub fn within(self, range: RangeInclusive<i64>) -> Self {
        let skipped = (*range.start()).clamp(self.low, self.high() + self.step) - self.low;
        let low = self.low + (skipped + self.step - 1) / self.step * self.step;
        Self::new(low, self.high().min(*range.end()), self.step)
    }
}
