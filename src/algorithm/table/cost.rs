//! The fitted cost of `table`.

use crate::{
    algorithm::{effort, effort::Cost},
    dice::{Pool, Span},
};

pub fn estimate(dice: &Pool, goal: Span) -> Cost {
    let operations = effort::over_rows(dice, goal, |row| row.terms());
    let nanoseconds = effort::over_rows(dice, goal, |row| {
        row.terms() * row.addition() + row.cells * (row.storing() + 4.0 * row.limbs) + 50.0
    });
    let table = effort::over_rows(dice, goal, |row| row.cells * effort::bytes(row.limbs) + 100.0);
    Cost::new(operations, nanoseconds, table + effort::result_bytes(dice, goal) / 2.0)
}
