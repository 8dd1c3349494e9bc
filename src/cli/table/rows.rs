//! The rows that every format prints, and how the formats for people shorten them.

use num_bigint::BigUint;

use crate::{
    control::Control,
    distribution::{Chance, Profile},
    text::numeral,
};

/// Longer counts are shortened, in the formats for people.
pub const COUNT_COLUMNS: usize = 20;
const LEAST_PLACES: usize = 4;
/// How many sums on each side of the mode make up the peak.
const PEAK_REACH: i64 = 2;

pub struct Row {
    pub sum: i64,
    /// `None` if the result is approximate.
    pub count: Option<BigUint>,
    pub exactly: Chance,
    pub at_most: Chance,
    pub at_least: Chance,
}

impl Row {
    /// Empty if the result is approximate.
    pub fn short_count(&self) -> String {
        self.count.as_ref().map(|count| numeral::count(count, COUNT_COLUMNS)).unwrap_or_default()
    }
}

/// Each row is made when it is asked for, so that output is streamed.
pub fn rows<'a>(profile: &'a Profile, control: &'a Control) -> impl Iterator<Item = Row> + 'a {
    let distribution = &profile.distribution;
    let span = distribution.span();
    control.expect(span.len as f64);
    distribution.sums().scan(BigUint::ZERO, move |ways_so_far, sum| {
        let index = span.nearest(sum);
        control.report(index as u64).ok();
        let row = match distribution.count_at(index).zip(distribution.big_total()) {
            Some((count, total)) => {
                let at_least = Chance::exact(&(total - &*ways_so_far), total);
                *ways_so_far += &count;
                let at_most = Chance::exact(ways_so_far, total);
                let exactly = Chance::exact(&count, total);
                Row { sum, count: Some(count), exactly, at_most, at_least }
            }
            None => Row {
                sum,
                count: None,
                exactly: profile.chance(sum..=sum),
                at_most: profile.chance(i64::MIN..=sum),
                at_least: profile.chance(sum..=i64::MAX),
            },
        };
        Some(row)
    })
}

/// The decimal places that tell the rows apart where they are most alike: on the peak.
pub fn places(profile: &Profile, modes: &[i64]) -> usize {
    let span = profile.distribution.span();
    let reach = PEAK_REACH * span.step;
    let peak = span.within(modes[0] - reach..=modes[0] + reach);
    let chances: Vec<_> = peak.sums().map(|sum| profile.chance(sum..=sum)).collect();
    numeral::telling_places(&chances, LEAST_PLACES)
}
