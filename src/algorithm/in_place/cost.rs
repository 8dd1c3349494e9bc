//! The fitted cost of `in-place`, and what it asks of the dice.

use crate::{
    algorithm::{effort, effort::Cost},
    dice::{Pool, Span},
    error::{Limit, Need},
};

pub fn estimate(dice: &Pool, span: Span) -> Cost {
    // It also adds the zeros above the old row, and the first row costs nothing.
    let terms = |row: &effort::RowSize| if row.before > 1.0 { row.faces * (row.before + row.cells) / 2.0 } else { 0.0 };
    let operations = effort::over_rows(dice, span, terms);
    let nanoseconds = effort::over_rows(dice, span, |row| terms(row) * row.addition() + row.cells * row.storing());
    let array = 48.0 * slots(dice) as f64;
    Cost::new(operations, nanoseconds + array / 2.0, array + 1.5 * effort::result_bytes(dice, span))
}

pub fn needs(dice: &Pool) -> Option<Need> {
    if dice.groups().any(|group| group.die.low() < 1) {
        return Some(Need::PositiveFaces);
    }
    Limit::Sums.check(slots(dice)).err().map(|limit| Need::SumsUpTo(limit.max()))
}

fn slots(dice: &Pool) -> u64 {
    (dice.span().high() - dice.constant()) as u64
}
