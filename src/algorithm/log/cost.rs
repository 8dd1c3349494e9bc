//! The fitted cost of `log`.

use crate::{
    algorithm::{effort, effort::Cost},
    dice::{Dice, Span},
};

pub fn estimate(dice: &Dice, span: Span) -> Cost {
    let operations = effort::over_rows(dice, span, |row| row.terms());
    let nanoseconds = 10.0 * operations + effort::over_rows(dice, span, |row| 25.0 * row.cells + 80.0);
    Cost::approximate(operations, nanoseconds, 32.0 * span.len as f64)
}
