//! The fitted cost of `push`, and what it asks of the dice.

use crate::{
    algorithm::{effort, effort::Cost},
    dice::{Die, Pool, Span},
    distribution::Accuracy,
    error::Need,
};

pub fn estimate(dice: &Pool, span: Span) -> Cost {
    let operations = effort::over_rows(dice, span, |row| row.before * row.faces);
    let nanoseconds = 9.0 * operations + effort::over_rows(dice, span, |row| 4.0 * row.cells + 60.0);
    // A row rounds each share a few times, and then once for each share that is added to it.
    let error = (effort::over_rows(dice, span, |row| row.faces + 4.0) + 1.0) * f64::EPSILON;
    Cost::new(operations, nanoseconds, 32.0 * span.len as f64).with_accuracy(Accuracy::Within(error))
}

/// No roll may be so unlikely that a double would lose it.
pub fn needs(dice: &Pool) -> Option<Need> {
    let lightest = |die: &Die| die.runs().iter().map(|run| run.weight).min().unwrap_or(1);
    let least_likely = dice.log_power(lightest) - dice.bits();
    (least_likely < f64::MIN_POSITIVE.log2()).then_some(Need::WithinDouble)
}
