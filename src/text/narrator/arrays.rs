//! `in-place`.

use super::{
    reading::{Narrator, Reading, Variable},
    table,
};
use crate::{algorithm::Cell, figure::Picture, text::phrase::Why, trace::Term};

pub struct OneArray;

impl Narrator for OneArray {
    fn picture(&self) -> Picture {
        Picture::Array
    }

    fn name(&self, _: &Reading, cell: Cell) -> String {
        format!("dp[{}]", cell.sum)
    }

    fn answer(&self, _: &Reading, _: &str) -> String {
        "dp[s]".to_owned()
    }

    fn variables(&self, reading: &Reading) -> Vec<Variable> {
        reading.row_and_sum()
    }

    fn opening(&self, reading: &Reading) -> String {
        if reading.dice().count() == 0 { table::base_case(reading) } else { reading.why(Why::ArrayStart) }
    }

    fn finishing(&self, reading: &Reading, _: &Term) -> String {
        let Cell { row, sum } = reading.cell();
        reading.why(Why::Overwrite { dice: row, sum })
    }
}
