//! `enumerate`.

use super::{
    reading::{Narrator, Reading, Variable},
    terms,
};
use crate::{
    algorithm::Cell,
    figure::Picture,
    text::{
        equation::{Equation, Part, Sign},
        numeral,
        phrase::Why,
    },
    trace::Term,
};

const ROLL_COLUMNS: usize = 24;

pub struct Odometer;

impl Narrator for Odometer {
    fn picture(&self) -> Picture {
        Picture::Odometer
    }

    fn name(&self, _: &Reading, cell: Cell) -> String {
        format!("tally[{}]", cell.sum)
    }

    fn answer(&self, _: &Reading) -> String {
        "tally[s]".to_owned()
    }

    fn variables(&self, reading: &Reading) -> Vec<Variable> {
        let mut variables = vec![("roll", format!("({})", numeral::list(&reading.state.roll, ROLL_COLUMNS)))];
        if reading.cell().row == reading.dice().count() {
            variables.push(("s", reading.cell().sum.to_string()));
        }
        variables
    }

    fn opening(&self, reading: &Reading) -> String {
        reading.why(Why::OdometerStart)
    }

    fn finishing(&self, reading: &Reading, last: &Term) -> String {
        terms::sentence(reading, last)
    }

    /// A roll is added to what the tally held, in one go.
    fn amend(&self, reading: &Reading, mut equation: Equation) -> Option<Equation> {
        let frame = reading.frame();
        frame.value.as_ref()?;
        let before = frame.replaced.as_ref().map_or("0".to_owned(), |entry| reading.figure(&entry.value, entry.row));
        equation.terms.insert(0, (Sign::Plus, Part::new(reading.name(frame.cell), before)));
        Some(equation)
    }
}
