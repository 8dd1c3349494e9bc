//! The probability of any range of sums, at once.

use std::ops::{Range, RangeInclusive};

use super::{Distribution, answer::Chance};
use crate::{
    control::{Control, Flow},
    dice::Span,
    number::{Fine, Wide},
};

const FAN: usize = 16;
/// The probability that lies beyond each end of a frame, at most.
const TAIL: f64 = 1e-4;

/// A distribution under a pyramid of partial sums.
///
/// A range is added up from a few blocks. Differences of running totals would be as quick, but
/// would lose a far tail to cancellation.
#[derive(Debug)]
pub struct Profile {
    pub distribution: Distribution,
    /// Each entry adds up `FAN` entries of the level below, finely enough that the order of adding changes no
    /// printed digit.
    levels: Vec<Vec<Fine>>,
}

impl Profile {
    pub fn new(distribution: Distribution, control: &Control) -> Flow<Self> {
        let mut len = distribution.span().len;
        let mut profile = Self { distribution, levels: Vec::new() };
        while len >= FAN {
            len /= FAN;
            let below = profile.levels.len();
            let blocks = control.until_cancelled(0..len);
            profile.levels.push(blocks.map(|block| profile.add(below, block * FAN..(block + 1) * FAN)).collect());
            control.check()?;
        }
        Ok(profile)
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.distribution.bytes() + self.levels.iter().map(|level| size_of_val(&level[..])).sum::<usize>()
    }

    fn add(&self, level: usize, entries: Range<usize>) -> Fine {
        match level.checked_sub(1) {
            None => entries.map(|index| Fine::from(self.distribution.at(index))).sum(),
            Some(above) => self.levels[above][entries].iter().copied().sum(),
        }
    }

    pub fn between(&self, range: RangeInclusive<i64>) -> Wide {
        self.finely_between(range).into()
    }

    fn finely_between(&self, range: RangeInclusive<i64>) -> Fine {
        let span = self.distribution.span();
        let part = span.within(range);
        let Some(mut start) = span.index(part.low) else { return Fine::ZERO };
        let (mut end, mut level, mut sum) = (start + part.len, 0, Fine::ZERO);
        while start.div_ceil(FAN) < end / FAN {
            sum = sum + self.add(level, start..start.next_multiple_of(FAN)) + self.add(level, end / FAN * FAN..end);
            (start, end, level) = (start.div_ceil(FAN), end / FAN, level + 1);
        }
        sum + self.add(level, start..end)
    }

    pub fn chance(&self, range: RangeInclusive<i64>) -> Chance {
        self.chance_of_any(&[range])
    }

    /// The ranges do not overlap.
    pub fn chance_of_any(&self, ranges: &[RangeInclusive<i64>]) -> Chance {
        let span = self.distribution.span();
        let value: Fine = ranges.iter().map(|range| self.finely_between(range.clone())).sum();
        Chance::rounded(value, span.count_within(ranges) == span.len)
    }

    /// The sums where nearly all the probability lies.
    pub fn frame(&self) -> Span {
        self.distribution.span().within(self.bulk(TAIL))
    }

    /// The sums that are left when `tail` of the probability is cut from each end.
    pub fn bulk(&self, tail: f64) -> RangeInclusive<i64> {
        let span = self.distribution.span();
        let cut = |beyond: &dyn Fn(usize) -> RangeInclusive<i64>| {
            let bits = (0..=span.len.ilog2()).rev().map(|bit| 1 << bit);
            bits.fold(0, |cut, more| match cut + more < span.len && self.between(beyond(cut + more)) < tail.into() {
                true => cut + more,
                false => cut,
            })
        };
        let low = span.sum(cut(&|count| i64::MIN..=span.sum(count - 1)));
        let high = span.sum(span.len - 1 - cut(&|count| span.sum(span.len - count)..=i64::MAX));
        low.min(high)..=high.max(low)
    }
}
