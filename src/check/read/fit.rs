//! Reads a sequence of numbers as an answer, with so many of them for each sum.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use crate::check::{
    answer::{Answer, Column, Figure, Kind},
    trial::Trial,
};

/// `None` unless the numbers cover more than half of the sums.
pub fn fit(figures: &[&Figure], width: usize, trial: &Trial, mentions_percent: bool) -> Option<Answer> {
    if !figures.len().is_multiple_of(width) || 2 * figures.len() / width <= trial.span().len {
        return None;
    }
    let reader = Reader { trial, mentions_percent };
    if width == 1 { reader.bare(figures) } else { reader.named(&figures.chunks(width).collect::<Vec<_>>()) }
}

struct Reader<'a> {
    trial: &'a Trial,
    mentions_percent: bool,
}

impl Reader<'_> {
    /// Values from the lowest sum up, or a whole array with zeros around them.
    fn bare(&self, figures: &[&Figure]) -> Option<Answer> {
        let span = self.trial.span();
        let is_heading = span.low > 1 && figures.iter().map(|figure| figure.as_sum()).eq(span.sums().map(Some));
        if is_heading {
            return None;
        }
        let is_padded_from = |&first: &i64| {
            let reaches_top = first + figures.len() as i64 > span.high();
            reaches_top && (first..).zip(figures).all(|(sum, figure)| span.contains(sum) || figure.is_zero())
        };
        let first =
            if figures.len() <= span.len { span.low } else { [0, 1, span.low].into_iter().find(is_padded_from)? };
        let values = figures[(span.low - first) as usize..].iter().map(|&figure| figure.clone());
        Some(Answer::bare(self.kind(figures), span.sums(), values))
    }

    /// Entries that each have a sum and its values.
    fn named(&self, entries: &[&[&Figure]]) -> Option<Answer> {
        let span = self.trial.span();
        let width = entries[0].len();
        let covered = |sums: &[i64]| sums.iter().filter(|&&sum| span.contains(sum)).count();
        let candidates = (0..width).rev().map(|place| (place, last_sums(entries, place)));
        let (place, sums) = candidates.max_by_key(|(_, sums)| covered(sums))?;
        if 2 * covered(&sums) <= span.len {
            return None;
        }
        let entries = &entries[entries.len() - sums.len()..];
        let column = |place: usize| entries.iter().map(|entry| entry[place]).collect::<Vec<_>>();
        let mut values: Vec<_> = if place + 1 < width { place + 1..width } else { 0..place }.map(column).collect();
        if values.iter().any(|figures| !self.is_label(figures)) {
            values.retain(|figures| !self.is_label(figures));
        }

        let mut columns: Vec<Column> = Vec::new();
        let is_padding =
            |index: usize| !span.contains(sums[index]) && values.iter().all(|figures| figures[index].is_zero());
        for figures in &values {
            let kind = self.kind(figures);
            // A second column of a kind is something else, such as a running total.
            if columns.iter().all(|column| column.kind != kind) {
                let kept = (0..sums.len()).filter(|&index| !is_padding(index));
                columns
                    .push(Column { kind, figures: kept.map(|index| (sums[index], figures[index].clone())).collect() });
            }
        }
        Some(Answer { columns, names_sums: true })
    }

    /// Whether a column only repeats the number of dice, or of rolls.
    fn is_label(&self, figures: &[&Figure]) -> bool {
        let labels = [self.trial.dice.into(), self.trial.total().into()].map(|label| Some((label, BigInt::ONE)));
        labels.iter().any(|label| figures.iter().all(|figure| figure.exact == *label && figure.kind.is_none()))
    }

    fn kind(&self, figures: &[&Figure]) -> Kind {
        let finite = || figures.iter().filter(|figure| figure.value.is_finite());
        let has_large = finite().any(|figure| figure.value.abs() >= 1.0);
        if let Some(kind) = figures.iter().find_map(|figure| figure.kind) {
            kind
        } else if finite().all(|figure| figure.value.fract() == 0.0) && has_large {
            Kind::Count
        } else if self.mentions_percent && has_large {
            Kind::Percentage
        } else {
            Kind::Probability
        }
    }
}

/// The numbers at this place of the last entries, as far back as they are whole and all different.
fn last_sums(entries: &[&[&Figure]], place: usize) -> Vec<i64> {
    let mut seen = BTreeSet::new();
    let mut sums = Vec::new();
    for entry in entries.iter().rev() {
        match entry[place].as_sum() {
            Some(sum) if seen.insert(sum) => sums.push(sum),
            _ => break,
        }
    }
    sums.reverse();
    sums
}
