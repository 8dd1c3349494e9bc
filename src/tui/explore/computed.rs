//! A distribution, with all that Explore needs from it worked out on the worker.

use std::ops::RangeInclusive;

use crate::{
    algorithm::{Algorithm, Control, Flow, Limits, Number, Value, choose, normal::Curve},
    dice::{Dice, Span},
    distribution::{Profile, Statistics, Wide},
    error::Error,
};

/// Counts that take more than this are let go once they have given their probabilities.
const MOST_BYTES: f64 = 32e6;
/// A range of more sums than this is added up in floats, to keep a frame quick.
const MOST_ADDED: usize = 5_000;

#[derive(Debug)]
pub struct Computed {
    pub profile: Profile,
    pub statistics: Statistics,
    pub exact: bool,
    pub stands_in: Option<Error>,
    /// The sums where nearly all the probability lies.
    pub bulk: RangeInclusive<i64>,
    /// The normal curve, its largest error and the sum where that is.
    pub curve: Option<(Curve, f64, i64)>,
    /// Where the sums that can occur stand in the span, if it has others too.
    possible: Option<Vec<u32>>,
}

impl Computed {
    pub fn new(dice: &Dice, algorithm: Algorithm, curve: bool, control: &Control) -> Flow<Result<Self, Error>> {
        let span = dice.span();
        let plan = match choose(dice, Some(algorithm), span, Limits::LIVE) {
            Ok(plan) => plan,
            Err(error) => return Ok(Err(error)),
        };
        let mut distribution = plan.run(control)?;
        let (statistics, exact) = (distribution.statistics(), distribution.is_exact());
        if exact && span.len as f64 * dice.bits() / 8.0 > MOST_BYTES {
            distribution = distribution.without_counts();
        }
        control.check()?;
        let curve = (curve && span.len > 1).then(|| {
            let curve = Curve::new(dice);
            let area = |sum| if curve.edges(sum, sum).0 > 12.0 { Wide::ZERO } else { curve.area(sum, sum) };
            let (error, sum) = distribution.largest_error(|index| area(span.sum(index)));
            (curve, error, sum)
        });
        let has_gaps = (0..span.len).any(|index| distribution.at(index).is_zero());
        let possible = has_gaps.then(|| distribution.sums().map(|sum| span.nearest(sum) as u32).collect());
        let profile = Profile::new(distribution);
        Ok(Ok(Self {
            bulk: profile.bulk(1e-4),
            profile,
            statistics,
            exact,
            stands_in: plan.stands_in,
            curve,
            possible,
        }))
    }

    pub fn dice(&self) -> &Dice {
        self.profile.distribution.dice()
    }

    pub fn span(&self) -> Span {
        self.dice().span()
    }

    /// How many sums can occur. Each is a row of the table.
    pub fn rows(&self) -> usize {
        self.possible.as_ref().map_or(self.span().len, Vec::len)
    }

    pub fn sum_in(&self, row: usize) -> i64 {
        self.span().sum(self.possible.as_ref().map_or(row, |possible| possible[row] as usize))
    }

    /// The row of the nearest sum that can occur.
    pub fn row_of(&self, sum: i64) -> usize {
        let index = self.span().nearest(sum);
        let Some(possible) = &self.possible else { return index };
        let above = possible.partition_point(|&other| (other as usize) < index).min(possible.len() - 1);
        let distance = |row: usize| (possible[row] as usize).abs_diff(index);
        if above > 0 && distance(above - 1) < distance(above) { above - 1 } else { above }
    }

    /// The count of some sums and the total, as far as a screen can show them. `None` if approximate.
    pub fn ratio(&self, range: RangeInclusive<i64>) -> Option<(Value, Value)> {
        let distribution = &self.profile.distribution;
        let short = self.dice().bits() < 128.0 && self.span().within(range.clone()).len <= MOST_ADDED;
        let whole = short
            .then(|| distribution.answer(range.clone()).exact)
            .flatten()
            .map(|(count, total)| (count.exact(), total.exact()));
        let rounded = || {
            (
                Value::Rounded(self.profile.between(range) * distribution.wide_total()),
                Value::Rounded(distribution.wide_total()),
            )
        };
        self.exact.then(|| whole.unwrap_or_else(rounded))
    }
}
