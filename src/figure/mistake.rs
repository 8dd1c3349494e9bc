//! What a buggy program prints, under the truth.

use super::histogram::{OverlayKind, Plot, Role};
use crate::{dice::Span, lesson::report::Report, number::Wide};

/// Where a bug's probabilities add up to more than this, only a log scale also shows the truth.
const BLOWN_UP: f64 = 20.0;

pub fn plot_mistake(report: &Report) -> Plot<'_> {
    let span = report.truth.span;
    let total = report.dice.wide_total();
    // Of the sums that a bar stands for, the middle one speaks for it.
    let middle = move |sums: Span| span.nearest(sums.sum(sums.len / 2));
    let printed = move |sums| match report.ending.counts() {
        Some(counts) => report.wide_probability(&counts[middle(sums)]),
        None => Wide::ZERO,
    };
    let role = if report.bites { Role::Wrong } else { Role::Plain };

    let mut plot = Plot::new(span, printed, move |_| role);
    plot.overlay(OverlayKind::Truth, move |sums| Wide::from(&report.truth.cells[middle(sums)].0) / total);
    plot.log = report.checks.as_ref().is_some_and(|checks| checks.probabilities > BLOWN_UP.into());
    plot
}
