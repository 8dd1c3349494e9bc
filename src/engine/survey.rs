//! A distribution, with all that Explore needs from it worked out on the worker.

use std::ops::RangeInclusive;

use super::choice::choose;
use crate::{
    algorithm::{Algorithm, normal::Curve},
    budget::{Budget, KEPT_COUNTS},
    control::{Control, Flow},
    dice::{Dice, Span},
    distribution::{Accuracy, Profile, Statistics},
    error::Error,
    number::{Number, Value, Wide},
};

/// A range of more sums than this is added up in floats, to keep a frame quick.
const MOST_ADDED: usize = 5_000;

#[derive(Debug)]
pub struct Survey {
    pub profile: Profile,
    pub statistics: Statistics,
    /// Of the run, whose counts may since have been let go.
    pub accuracy: Accuracy,
    pub stands_in: Option<Error>,
    /// The sums where nearly all the probability lies.
    pub bulk: RangeInclusive<i64>,
    /// Where the sums that can occur stand in the span, if it has others too.
    possible: Option<Vec<u32>>,
}

/// The same dice by the same algorithm give the same result.
impl PartialEq for Survey {
    fn eq(&self, other: &Self) -> bool {
        self.dice() == other.dice() && self.profile.distribution.source == other.profile.distribution.source
    }
}

/// The normal curve, held against a distribution.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub curve: Curve,
    pub largest_error: f64,
    pub worst_sum: i64,
}

impl Survey {
    pub fn new(dice: &Dice, algorithm: Algorithm, budget: Budget, control: &Control) -> Flow<Result<Self, Error>> {
        let span = dice.span();
        let lets_counts_go = span.len as f64 * dice.bits() / 8.0 > KEPT_COUNTS as f64;
        // For a moment, the probabilities then stand beside the counts.
        let beside = if lets_counts_go { dice.distinct_counts() * size_of::<Wide>() } else { 0 };
        let plan = match choose(dice, Some(algorithm), span, budget.holding(beside)) {
            Ok(plan) => plan,
            Err(error) => return Ok(Err(error)),
        };
        let mut distribution = plan.run(control)?;
        let statistics = distribution.statistics(control)?;
        let accuracy = distribution.accuracy;
        if accuracy.is_exact() && lets_counts_go {
            distribution = distribution.without_counts(control)?;
        }
        let occurs = |index: &usize| !distribution.at(*index).is_zero();
        let has_gaps = !distribution.indices(control).all(|index| occurs(&index));
        let possible =
            has_gaps.then(|| distribution.indices(control).filter(occurs).map(|index| index as u32).collect());
        control.check()?;
        let profile = Profile::new(distribution, control)?;
        Ok(Ok(Self { bulk: profile.bulk(1e-4), profile, statistics, accuracy, stands_in: plan.stands_in, possible }))
    }

    /// For dice with more than one sum.
    pub fn fit(&self, control: &Control) -> Flow<Fit> {
        let (curve, span) = (Curve::new(self.dice()), self.span());
        let area = |sum| if curve.edges(sum, sum).0 > 12.0 { Wide::ZERO } else { curve.area(sum, sum) };
        let (largest_error, worst_sum) =
            self.profile.distribution.largest_error(|index| area(span.sum(index)), control)?;
        Ok(Fit { curve, largest_error, worst_sum })
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.profile.bytes() + self.possible.as_ref().map_or(0, |possible| size_of_val(&possible[..]))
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
        self.accuracy.is_exact().then(|| whole.unwrap_or_else(rounded))
    }
}
