//! The fitted cost of `two-arrays`, and what it asks of the dice.

use crate::{
    algorithm::{effort, effort::Cost},
    dice::{Pool, Span},
    error::{Limit, Need},
};

pub fn estimate(dice: &Pool, span: Span) -> Cost {
    // It also adds the zeros beside the old row, and the first row costs nothing.
    let first_cells = dice.stages().next().map_or(0.0, |first| first.reach.len as f64 * first.die.face_count() as f64);
    let terms = |row: &effort::RowSize| row.cells * row.faces;
    let operations = (effort::over_rows(dice, span, terms) - first_cells).max(0.0);
    let nanoseconds = effort::over_rows(dice, span, |row| {
        let adding = if row.before > 1.0 || row.cells == 1.0 { terms(row) * (row.addition() + 4.0) } else { 0.0 };
        adding + row.cells * row.storing()
    });
    let arrays = 48.0 * dice.every_sum().len as f64;
    Cost::new(operations, nanoseconds + arrays / 2.0, arrays + 2.0 * effort::result_bytes(dice, span))
}

pub fn needs(dice: &Pool) -> Option<Need> {
    Limit::Sums.check(dice.every_sum().len as u64 - 1).err().map(|limit| Need::SumsUpTo(limit.max()))
}
