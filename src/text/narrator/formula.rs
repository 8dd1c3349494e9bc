//! `formula`.

use super::reading::{Narrator, Reading, Variable};
use crate::{
    algorithm::Cell,
    figure::Picture,
    text::{equation::Part, phrase::Why},
    trace::Term,
};

pub struct Formula;

impl Narrator for Formula {
    fn picture(&self) -> Picture {
        Picture::Grid
    }

    fn name(&self, _: &Reading, cell: Cell) -> String {
        format!("dp[{}]", cell.sum)
    }

    fn answer(&self, _: &Reading, _: &str) -> String {
        "dp[s]".to_owned()
    }

    fn variables(&self, reading: &Reading) -> Vec<Variable> {
        vec![("s", reading.cell().sum.to_string())]
    }

    fn opening(&self, reading: &Reading) -> String {
        reading.why(Why::FormulaStart)
    }

    fn finishing(&self, reading: &Reading, _: &Term) -> String {
        reading.why(Why::Formula { sum: reading.cell().sum })
    }
}

/// The ways to choose the dice that go past the top, times the ways to share the pips that are left.
pub fn summand(reading: &Reading, term: &Term, past_top: u32) -> Part {
    let dice = reading.dice();
    let n = dice.count();
    let cuts = i64::from(n) - 1;
    let gaps = term.from.sum - dice.span().low + cuts;
    let scale = if dice.is_weighted() { "w×" } else { "" };
    let share = if reading.chances { format!("/{}", reading.total()) } else { String::new() };
    Part::new(
        format!("{scale}C({n},{past_top})×C({gaps},{cuts}){share}"),
        format!("{}×{}", reading.figure(&term.weight.signed().1, n), reading.number(&term.value)),
    )
}
